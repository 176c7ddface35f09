"""The times in records and of files, which a wrong clock or an editor can set to anything."""

import os
from datetime import UTC, datetime

# Every system can turn the times between these into local time.
EARLIEST = datetime(1970, 1, 3, tzinfo=UTC)
LATEST = datetime(3000, 1, 1, tzinfo=UTC)


def parse_time(text: str) -> datetime:
    """A time of a record, which is in UTC unless it says otherwise. Raises ValueError."""
    time = datetime.fromisoformat(text)
    return min(max(EARLIEST, time if time.tzinfo else time.replace(tzinfo=UTC)), LATEST)


def of_file(status: os.stat_result) -> datetime:
    seconds = min(max(EARLIEST.timestamp(), status.st_mtime), LATEST.timestamp())
    return datetime.fromtimestamp(seconds, UTC)


def recency(time: datetime) -> tuple[bool, datetime]:
    """A key that sorts by time. A time in the future came from a wrong clock, and counts as old."""
    return time <= datetime.now(UTC), time
