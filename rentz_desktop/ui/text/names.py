"""Names as people type them. A stored name only has to be valid; a new one must also be legible."""

import itertools
import unicodedata
from collections.abc import Iterable

from rentz_desktop.engine.players import LONGEST_NAME, is_valid_name

from .translation import tr

# These draw nothing, although Unicode counts them as letters, marks or symbols.
_BLANKS = {
    *"\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u2800\u3164\uffa0\ufffc",
    *map(chr, (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))),  # The variation selectors.
}
# Ș and Ț are often typed with a cedilla, and these Cyrillic letters look like Latin ones.
_LOOK_ALIKES = str.maketrans("şţавекмнорстух", "șțabekmhopctyx")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def appearance(name: str) -> str:
    """A key that is equal for names that look alike, and empty for one that shows nothing."""
    shown = "".join(c for c in name if c not in _BLANKS and unicodedata.category(c) != "Cf")
    plain = " ".join(unicodedata.normalize("NFKC", shown).casefold().split())
    is_blank = all(c == " " or unicodedata.category(c).startswith("M") for c in plain)
    return "" if is_blank else plain.translate(_LOOK_ALIKES)


def name_problem(name: str, others: Iterable[str], *, if_blank: str, if_taken: str) -> str:
    """What is wrong with a new name for a player, a contract or a set of rules, if anything."""
    if not appearance(name):
        return if_blank
    if not is_valid_name(name):
        return tr("This name holds a character that cannot be shown.")
    return if_taken if appearance(name) in map(appearance, others) else ""


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """The wanted name, with a number after it if it looks like one that is taken."""
    looks = set(map(appearance, taken))
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (wanted[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(n for n in itertools.chain([wanted], numbered) if appearance(n) not in looks)
