"""Setting a user's text into a sentence, so that a right-to-left name cannot turn it around."""

import re
import unicodedata
from pathlib import PurePath

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_OPENERS = "\N{LEFT-TO-RIGHT ISOLATE}\N{RIGHT-TO-LEFT ISOLATE}" + _OPEN
_ISOLATED = re.compile(f"{_OPEN}[^{_OPENERS}{_CLOSE}]*{_CLOSE}")
# Unicode's classes of the characters that reorder their neighbours.
_REORDERING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI"}


def isolated(text: str) -> str:
    """The text between Unicode's invisible isolating marks, or unchanged if it needs none."""
    if text.isascii():
        return text
    if _REORDERING.isdisjoint(map(unicodedata.bidirectional, _ISOLATED.sub("", text))):
        return text
    # A pasted name may bring marks of its own, and lose their partners when it is cut short.
    unclosed = sum(map(text.count, _OPENERS)) - text.count(_CLOSE)
    return _OPEN * max(1, 1 - unclosed) + text + _CLOSE * max(1, 1 + unclosed)


def plain(text: str) -> str:
    """The text without isolating marks, for a file, the clipboard or a terminal."""
    return text.replace(_OPEN, "").replace(_CLOSE, "")


class Sentence(str):
    """A text whose `format` isolates whatever it fills in."""

    __slots__ = ()

    def format(self, *values: object, **named: object) -> str:
        return super().format(*map(_filling, values), **{k: _filling(v) for k, v in named.items()})


def _filling(value: object) -> object:
    return isolated(str(value)) if isinstance(value, str | PurePath) else value
