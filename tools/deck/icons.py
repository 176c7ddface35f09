"""The interface's icons, 24 units square. The game sets their colour when it draws them."""

from .glyphs import glyph
from .pips import pip
from .svg import box, document, fill, line, oval, place, symmetric

_INK = "currentColor"
_RING = oval(12, 12, 9)
_LINES = {
    "book": "M12 7Q8 4 3 5V18Q8 17 12 20Q16 17 21 18V5Q16 4 12 7V20",
    "bulb": "M9 17C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 17ZM10 21H14",
    "chart": "M5 20V13M12 20V4M19 20V9",
    "check": "M5 13L10 18L19 7",
    "close": "M6 6L18 18M18 6L6 18",
    "computer": box(3, 4, 18, 12, 1.5) + "M12 16V20M7 20H17",
    "down": "M6 9L12 15L18 9",
    "list": "M9 6H20M9 12H20M9 18H20M4 6H5M4 12H5M4 18H5",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "minus": "M6 12H18",
    "neve": "M3 9Q12 18 21 9M12 14V18M6.5 12.5L4.5 16M17.5 12.5L19.5 16",
    "next": "M9 6L15 12L9 18",
    "people": oval(8.5, 8, 3.5) + oval(17.5, 9, 2.6) + "M2 20C2 13 15 13 15 20M18 15Q22 15 22 19",
    "play": "M7 4L20 12L7 20Z",
    "plus": "M6 12H18M12 6V18",
    "previous": "M15 6L9 12L15 18",
    "rentz": "M5 9V17M12 4V20M19 7V15",
    "scores": box(4, 4, 16, 16, 1) + "M4 10H20M11 4V20",
    "skip": "M4 6L11 12L4 18M13 6L20 12L13 18",
    "skip-back": "M20 6L13 12L20 18M11 6L4 12L11 18",
    "up": "M6 15L12 9L18 15",
    "totals-minus": _RING + "M8 12H16",
    "totals-plus": _RING + "M8 12H16M12 8V16",
    "trick": box(4, 7, 11, 14, 1.5) + "M9 7V3H20V17H15",
    "undo": "M9 4L4 9L9 14M4 9H14A5.5 5.5 0 0 1 14 20H10",
}


def icon_svgs() -> dict[str, str]:
    crown = fill(symmetric("M0 -8L4.5 0L10 -5L8 8"), _INK)
    bodies = {name: line(path, _INK, 2) for name, path in _LINES.items()}
    bodies |= {f"pip-{suit}": pip(suit, 12, 12, 22, _INK) for suit in "CDHS"}
    bodies |= {
        "crown": place(crown, 12, 12),
        "go": fill(_LINES["play"], _INK),
        "king": place(crown, 12, 5, 0.6) + pip("H", 12, 17, 14, _INK),
        "queen": place(glyph("Q", 0, 0, _INK), 12, 12, 0.34),
    }
    return {name: document(body, 24, 24) for name, body in bodies.items()}
