"""How much the server takes from anyone. docs/phones.md lists these limits for users."""

import time
from collections.abc import Callable, Hashable

CONNECTIONS = 256
CONNECTIONS_PER_ADDRESS = 64
PAGES = 24  # The pages that follow the table at once.
PAGES_PER_PHONE = 3  # A further tab replaces the oldest.
MESSAGE_BYTES = 1024
HEADERS, HEADER_BYTES = 48, 4096
REQUESTS_PER_SECOND = 100
REQUEST_BURST = 600  # A page that opens fetches about seventy files.
SILENT_SECONDS = 12.0  # A page speaks every four seconds, so after this long it has gone.
WRONG_CODES, SECONDS_PER_WRONG_CODE = 5, 10  # After so many in a row, one try in so long.

_MOST_SENDERS = 1024


class RateLimiter:
    """Each sender has an allowance of requests, which fills up again at a steady rate."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._allowances: dict[Hashable, tuple[float, float]] = {}  # What was left, and when.

    def allows(self, sender: Hashable) -> bool:
        now = self._clock()
        left, then = self._allowances.pop(sender, (REQUEST_BURST, now))
        left = min(REQUEST_BURST, left + (now - then) * REQUESTS_PER_SECOND)
        if len(self._allowances) >= _MOST_SENDERS:
            del self._allowances[next(iter(self._allowances))]  # It has been silent the longest.
        self._allowances[sender] = (left - 1 if left >= 1 else left), now
        return left >= 1
