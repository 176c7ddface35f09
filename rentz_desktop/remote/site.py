"""The answers to the phones' requests. All of it runs on the server's thread.

GET  /events  The stream of states for one page.
POST /say     A message from a phone.
POST /code    The short code, in exchange for the key.
GET  /...     One of a fixed list of files.
"""

import asyncio
import contextlib
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol, TypeVar

from aiohttp import web

from rentz_desktop.engine import fields

from . import limits
from .file import File
from .messages import Message, Wish, read_message
from .pairing import TooManyGuesses, is_phone_name, is_same_secret
from .stream import Stream

_Result = TypeVar("_Result")

_RELOAD_SECONDS = 2.0  # A phone that is back within this time was never away.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # With "no-referrer", some browsers send no Origin either.
    "Cache-Control": "no-store",
    "Server": "Rentz",
}


class Listener(Protocol):
    """Whoever runs the match. These are called on its thread, and not on the server's."""

    def open_stream(self, stream: Stream) -> None: ...

    def close_stream(self, stream: Stream) -> None: ...

    def hear(self, phone: str, message: Message) -> bool:
        """Returns whether the message was taken."""

    def check_code(self, typed: str) -> bool:
        """Raises TooManyGuesses."""


class Messenger(Protocol):
    """Runs a function on the listener's thread."""

    def __call__(self, function: Callable[[], _Result], /) -> Awaitable[_Result]: ...


class Site:
    def __init__(
        self, files: Mapping[str, File], key: str, listener: Listener, call: Messenger
    ) -> None:
        self._files, self._key, self._listener, self._call = files, key, listener, call
        self._streams: list[Stream] = []  # The oldest first.
        self._rates = limits.RateLimiter()

    async def respond(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except web.HTTPError as refusal:
            response = web.Response(status=refusal.status, text=refusal.reason, headers=_HEADERS)
            response.force_close()
            return response

    @property
    def has_streams(self) -> bool:
        return bool(self._streams)

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        # A page that follows the table has its own allowance, which nobody else can use up.
        phone = request.query.get("phone", "")
        if not self._rates.allows(phone if self._streams_of(phone) else (request.remote,)):
            raise web.HTTPTooManyRequests
        _check_host_and_origin(request)
        match request.method, request.path:
            case "GET", "/events":
                return await self._follow(request, self._phone_of(request))
            case "POST", "/say":
                return await self._hear(request, self._phone_of(request))
            case "POST", "/code":
                return await self._exchange_code(request)
            case "GET" | "HEAD", path if path in self._files:
                return _file_response(request, self._files[path])
        raise web.HTTPNotFound

    def _phone_of(self, request: web.BaseRequest) -> str:
        if not is_same_secret(request.query.get("key"), self._key):
            raise web.HTTPForbidden
        if not is_phone_name(request.query.get("phone")):
            raise web.HTTPBadRequest
        return request.query["phone"]

    def _streams_of(self, phone: str) -> list[Stream]:
        return [stream for stream in self._streams if stream.phone == phone]

    async def _follow(self, request: web.BaseRequest, phone: str) -> web.StreamResponse:
        if len(others := self._streams_of(phone)) >= limits.PAGES_PER_PHONE:
            self._streams.remove(others[0])
            others[0].end()
        elif len(self._streams) >= limits.PAGES:
            raise web.HTTPServiceUnavailable
        stream = Stream(phone, request.query.get("language", ""))
        response = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        response.force_close()
        self._streams.append(stream)
        try:
            with contextlib.suppress(TimeoutError, ConnectionError):
                async with stream.deadline:
                    await self._call(lambda: self._listener.open_stream(stream))
                    await response.prepare(request)
                    async for event in stream.events():
                        await response.write(event)
                    await response.write_eof()  # A browser may drop the end of a broken stream.
        finally:
            if stream in self._streams:
                self._streams.remove(stream)
            asyncio.get_running_loop().call_later(
                _RELOAD_SECONDS, self._call, lambda: self._listener.close_stream(stream)
            )
        return response

    async def _hear(self, request: web.BaseRequest, phone: str) -> web.Response:
        message = await _read(request, read_message)
        if message is Wish.PING:
            for stream in self._streams_of(phone):
                stream.answer_ping()
        elif not await self._call(lambda: self._listener.hear(phone, message)):
            raise web.HTTPConflict
        return web.Response(status=204, headers=_HEADERS)

    async def _exchange_code(self, request: web.BaseRequest) -> web.Response:
        typed = await _read(request, lambda data: fields.string("code", data.get("code")))

        def refusal() -> web.HTTPError | None:
            try:
                return None if self._listener.check_code(typed) else web.HTTPForbidden()
            except TooManyGuesses:
                return web.HTTPTooManyRequests()

        if (error := await self._call(refusal)) is not None:
            raise error
        return web.json_response({"key": self._key}, headers=_HEADERS)


def _check_host_and_origin(request: web.BaseRequest) -> None:
    """Refuse what a page from elsewhere has a browser send, also under a name that leads here."""
    address, port = request.get_extra_info("sockname", ("", 0))
    names = (address, "localhost") if address == "127.0.0.1" else (address,)
    if (own := request.headers.get("Host")) not in (
        n if port == 80 else f"{n}:{port}" for n in names
    ):
        raise web.HTTPMisdirectedRequest
    origin = request.headers.get("Origin")  # Browsers leave it out when a page GETs from its host.
    if origin != f"http://{own}" and (origin is not None or request.method == "POST"):
        raise web.HTTPForbidden


async def _read(
    request: web.BaseRequest, parse: Callable[[Mapping[str, object]], _Result]
) -> _Result:
    if request.content_length is None:
        raise web.HTTPLengthRequired
    if request.content_length > limits.MESSAGE_BYTES:
        raise web.HTTPRequestEntityTooLarge(limits.MESSAGE_BYTES, request.content_length)
    try:
        async with asyncio.timeout(limits.SILENT_SECONDS):
            return parse(fields.mapping("message", json.loads(await request.read())))
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None


def _file_response(request: web.BaseRequest, file: File) -> web.Response:
    headers = _HEADERS | {"Content-Type": file.media_type, "Vary": "Accept-Encoding"}
    if file.media_type.startswith("video/"):
        return _range_response(request, file.content, headers)
    if file.media_type.startswith("image/"):
        headers["Cache-Control"] = "max-age=86400"
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.content, headers=headers)
    return web.Response(body=file.compressed, headers=headers | {"Content-Encoding": "gzip"})


def _range_response(
    request: web.BaseRequest, content: bytes, headers: dict[str, str]
) -> web.Response:
    """The part of a file that is asked for. Safari plays no video from a server that cannot."""
    headers = headers | {"Accept-Ranges": "bytes"}
    if "Range" not in request.headers:
        return web.Response(body=content, headers=headers)
    try:
        wanted = range(len(content))[request.http_range]
    except ValueError:
        wanted = range(0)
    if not wanted:
        raise web.HTTPRequestRangeNotSatisfiable
    headers["Content-Range"] = f"bytes {wanted[0]}-{wanted[-1]}/{len(content)}"
    return web.Response(status=206, body=content[wanted.start : wanted.stop], headers=headers)
