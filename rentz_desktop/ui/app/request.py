"""What one start of the program asks for, and what comes of it."""

from collections.abc import Callable
from typing import NamedTuple

Say = Callable[[str], object]  # Prints to the terminal.


class StartFailed(Exception):
    """The command cannot do what it was asked. The argument says why, for the terminal."""


class Request(NamedTuple):
    """What a start of the program asks of the window."""

    file: str = ""  # An absolute path.
    on_phones: bool = False
    address: str | None = None
    port: int | None = None


class Reply(NamedTuple):
    """What that start is to print. After a failure, it is the cause."""

    text: str = ""
    has_failed: bool = False
