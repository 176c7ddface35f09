"""The HTTP server, on a thread of its own."""

import asyncio
import logging
import socket
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError

from . import limits
from .file import File
from .site import Listener, Site

_Result = TypeVar("_Result")
Post = Callable[[Callable[[], None]], object]

_FAREWELL_SECONDS = 0.5  # How long the pages may take to be told that the table closes.
_LAST_WORDS_SECONDS = 0.05  # How long a request may go on when the server stops.

# A malformed request is its sender's fault, and must not fill the terminal with tracebacks.
_LOG = logging.getLogger(__name__)
_LOG.addFilter(lambda r: not (r.exc_info and isinstance(r.exc_info[1], HttpProcessingError)))


class Server:
    """The phones' server, which listens from when it is made until `stop`."""

    def __init__(
        self,
        place: tuple[str, int],
        files: Mapping[str, File],
        key: str,
        listener: Listener,
        post: Post,
    ) -> None:
        """`post` queues a function for the listener's thread. Raises OSError."""
        self._socket = socket.create_server(place)
        self.port: int = self._socket.getsockname()[1]
        self._post, self._site = post, Site(files, key, listener, self._call)
        # Windows' usual loop closes the port for good when a client gives up while being accepted.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._is_stopped = False
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Close the port. The listener hears nothing more, and must use no stream after this."""
        self._is_stopped = True
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        connections = _Connections(self._site)
        listening = await self._loop.create_server(connections, sock=self._socket)
        await self._stopping.wait()
        # asyncio leaks a connection that it is still accepting when the server closes.
        self._loop.remove_reader(self._socket)
        await asyncio.sleep(0.005)
        listening.close()
        deadline = self._loop.time() + _FAREWELL_SECONDS
        while self._site.has_streams and self._loop.time() < deadline:
            await asyncio.sleep(0.005)
        await connections.close_all()

    def _call(self, function: Callable[[], _Result]) -> asyncio.Future[_Result]:
        result = Future[_Result]()

        def run() -> None:
            if self._is_stopped or not result.set_running_or_notify_cancel():
                return
            try:
                result.set_result(function())
            except Exception:  # The phone gets an answer, and the program reports the fault.
                result.set_exception(web.HTTPInternalServerError())
                raise

        waiting = asyncio.wrap_future(result)
        self._post(run)
        return waiting


class _Connections(web.Server):
    """aiohttp sets no limit on the number of connections, so this closes those that are over it."""

    def __init__(self, site: Site) -> None:
        super().__init__(
            site.respond,
            handler_cancellation=True,  # This is how a stream learns that its page has closed.
            keepalive_timeout=limits.SILENT_SECONDS,  # It also ends a half-sent request.
            lingering_time=0,
            max_headers=limits.HEADERS,
            max_line_size=limits.HEADER_BYTES,
            max_field_size=limits.HEADER_BYTES,
            auto_decompress=False,
            access_log=None,
            logger=_LOG,
        )
        self._addresses: dict[web.RequestHandler, str] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address, _ = transport.get_extra_info("peername") or ("", 0)
        others = list(self._addresses.values())
        is_greedy = others.count(address) >= limits.CONNECTIONS_PER_ADDRESS
        if is_greedy or len(others) >= limits.CONNECTIONS:
            transport.abort()
        else:
            self._addresses[handler] = address

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._addresses.pop(handler, None)

    async def close_all(self) -> None:
        for handler in self._addresses:
            if handler.transport:
                handler.transport.abort()
        await self.shutdown(_LAST_WORDS_SECONDS)
