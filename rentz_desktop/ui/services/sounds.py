"""The sounds of the table. Without an audio device, the game is silent.

A sound system can take long to answer, or never answer at all. So one background thread does all
the work with it, and the GUI thread only queues requests for that thread.
"""

import time
import weakref
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from PySide6.QtCore import QObject

NAMES = ("deal", "play", "trick", "round", "match")

# The device is closed this long after the last request. No sound may be longer than this.
IDLE_SECONDS = 2.5
# A request that has waited this long is dropped, because its move is no longer on the screen.
LATE_SECONDS = 1.0
# When the game quits, it waits at most this long for the device to close.
QUIT_SECONDS = 1.0


class _Request(NamedTuple):
    name: str
    gain: float
    made_at: float


# None asks the thread to end.
_Requests = SimpleQueue[_Request | None]


class Sounds(QObject):
    """Plays the sounds in NAMES. No method waits for the sound system."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.volume = 0  # From 0 to 100.
        self._requests = _Requests()
        self._thread: Thread | None = None

    def prepare(self) -> None:
        """Load the sounds in the background, so that the first one is on time."""
        if self.volume and not self._thread:
            # It is a daemon thread, so that a stuck sound system cannot keep the game from ending.
            self._thread = Thread(target=_serve, args=[self._requests], name="sound", daemon=True)
            self._thread.start()
            # A finalizer also runs when Python exits. The device must be closed by then, because
            # it calls into Python for its samples.
            stop = weakref.finalize(self, _stop, self._thread, self._requests)
            self.destroyed.connect(lambda: stop())

    def play(self, name: str) -> None:
        """Different sounds overlap. A sound that is still playing does not start again."""
        self.prepare()
        if self.volume and self._thread and self._thread.is_alive():
            gain = (self.volume / 100) ** 2  # Squared, so that equal steps sound about equal.
            self._requests.put(_Request(name, gain, time.monotonic()))


def _serve(requests: _Requests) -> None:
    """The sound thread. Once it has closed the device, it sleeps until the next request."""
    try:
        # This import is late, so that miniaudio stays out of the start and out of a muted game.
        from .speaker import Speaker
    except ImportError:
        return
    speaker = Speaker(NAMES)
    while True:
        try:
            request = requests.get(timeout=IDLE_SECONDS if speaker.is_open else None)
        except Empty:
            speaker.close()
            continue
        if request is None:
            speaker.close()
            return
        if time.monotonic() - request.made_at < LATE_SECONDS:
            speaker.play(request.name, request.gain)


def _stop(thread: Thread, requests: _Requests) -> None:
    requests.put(None)
    thread.join(QUIT_SECONDS)
