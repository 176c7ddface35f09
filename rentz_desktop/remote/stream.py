"""The open connection on which one page is told the state, as server-sent events."""

import asyncio
import json
from collections import deque
from collections.abc import AsyncIterator

from . import limits

_BACKLOG = 32  # Each state is whole, so a page that falls further behind can miss the oldest.
_PONG = b"event: pong\ndata:\n\n"
_CLOSED = b"event: closed\ndata:\n\n"


class Stream:
    """The two that send are for the thread of the match, and all else for that of the server."""

    def __init__(self, phone: str, language: str) -> None:
        self.phone, self.language = phone, language
        self._loop = asyncio.get_running_loop()
        self._waiting = deque[bytes](maxlen=_BACKLOG)
        self._has_news = asyncio.Event()
        self._last_sent: object = None
        self.deadline = asyncio.timeout(limits.SILENT_SECONDS)  # The server waits within it.

    def send(self, state: object) -> None:
        """Send a state, unless the page has it already."""
        if state != self._last_sent:
            self._last_sent = state
            text = json.dumps(state, ensure_ascii=False, separators=(",", ":"))
            self._loop.call_soon_threadsafe(self._add, f"data: {text}\n\n".encode())

    def send_farewell(self) -> None:
        """Tell the page that the table is about to close."""
        self._loop.call_soon_threadsafe(self._add, _CLOSED)

    def answer_ping(self) -> None:
        """Keep the stream open, and let the page see that it still works."""
        self._end_in(limits.SILENT_SECONDS)
        if not self._waiting:
            self._add(_PONG)

    def end(self) -> None:
        self._end_in(0)

    async def events(self) -> AsyncIterator[bytes]:
        """Each event as it comes, up to the farewell."""
        event = b""
        while event != _CLOSED:
            while not self._waiting:
                self._has_news.clear()
                await self._has_news.wait()
            yield (event := self._waiting.popleft())

    def _add(self, event: bytes) -> None:
        self._waiting.append(event)
        self._has_news.set()

    def _end_in(self, seconds: float) -> None:
        if not self.deadline.expired():
            self.deadline.reschedule(self._loop.time() + seconds)
