"""The tables and the card backs that a user can choose. Each is one entry here."""

from pathlib import Path
from typing import NamedTuple

from rentz_desktop.i18n import tr

OWN = "own"  # The key of the user's own picture, for the table and for the back.


class Cloth(NamedTuple):
    """The surface of a table. No text lies straight on it, so any colours will do."""

    name: str
    colours: tuple[str, str, str]  # From the middle to the corners.
    hem: str  # The thread around the middle of the table, as #AARRGGBB.
    pattern: str = ""  # A tile in assets/tables.
    opacity: float = 0  # Of the pattern.


class CardBack(NamedTuple):
    name: str
    asset: str


class OwnPicture(NamedTuple):
    """A picture in the user's folder."""

    path: Path
    modified: int  # This tells a new picture from the one that it has replaced.


TABLES = {
    "felt": Cloth(tr("Green felt"), ("#1B6152", "#13493F", "#092823"), "#219BDDB0"),
    "night": Cloth(tr("Night"), ("#27497F", "#1B355F", "#0C1830"), "#408FB4E6", "stars", 0.11),
    "wine": Cloth(tr("Wine"), ("#6E2433", "#531A27", "#2A0C14"), "#48E3AA35", "lattice", 0.12),
    "walnut": Cloth(tr("Walnut"), ("#7A5030", "#5E3B22", "#301C10"), "#48EED9A4", "planks", 0.26),
    "linen": Cloth(tr("Linen"), ("#EBE1C8", "#E0D3B4", "#C6B48C"), "#A0B8232B", "weave", 0.17),
}
BACKS = {
    "kilim": CardBack(tr("Kilim"), "cards/back.svg"),
    "stars": CardBack(tr("Stars"), "cards/back-stars.svg"),
    "blouse": CardBack(tr("Blouse"), "cards/back-blouse.svg"),
    "firs": CardBack(tr("Firs"), "cards/back-firs.svg"),
    "gate": CardBack(tr("Gate"), "cards/back-gate.svg"),
}
