"""Colours, sizes and type. Sizes elsewhere are in design pixels, which `THEME` scales."""

import math
from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette

from rentz_desktop.engine.cards import Suit
from rentz_desktop.storage.hand_order import HandOrder

from .looks import BACKS, TABLES, CardBack, Cloth, OwnPicture

PANEL = "#0D1B1C"
SUNKEN = "#081314"
RAISED = "#18292A"
HOVER = "#243B3C"
LINE = "#30484A"
BRIGHT_LINE = "#5B7071"
TEXT = "#F6EFDD"
MUTED = "#A5B6B0"
SOFT = "#CFDDD6"
GOLD = "#E9B44C"
LOSS = "#FF9F8C"
GAIN = "#9BDDB0"
PAPER = "#FBF5E6"
INK = "#1E1A22"
RED = "#B8232B"
SHADE = "#0B2622"
BACKING = "#DB0D1B1C"  # Lies under any text on the table. It is dark enough even over white.
SEATS = (
    ("sun", "#F09A86"),
    ("fir", "#86B8F0"),
    ("tulip", "#C9A6EE"),
    ("moon", "#8AD4B4"),
    ("knot", "#EFE2B8"),
    ("peak", "#F2A6C8"),
)

SMALLEST_WINDOW = QSize(960, 540)
REGULAR_WINDOW = QSize(1280, 800)
_COMPACT_WINDOW = QSize(1024, 640)
_WITH_SIDE_COLUMN = QSize(1420, 800), QSize(1137, 640)  # A 16:9 window keeps its zoom.
_LARGEST_GROWN = 30  # The text size setting enlarges no font beyond this.


@dataclass
class Theme:
    """The zoom and the settings that affect painting. A small window is `compact`."""

    zoom: float = 1.0
    compact: bool = False
    size_at_rest: QSize = field(default_factory=lambda: REGULAR_WINDOW)  # Of the window.
    is_seen_from_afar: bool = False  # Then a large window gets the compact layout too, enlarged.
    has_side_column: bool = False  # Whether the screen on show has one.
    table: Cloth | OwnPicture = TABLES["felt"]
    back: CardBack | OwnPicture = BACKS["kilim"]
    four_colours: bool = False
    text_scale: float = 1.0
    hand_order: HandOrder = field(default_factory=HandOrder)

    def fit(self, window: QSize) -> bool:
        """Choose the layout and the zoom for a window. Returns whether either changed."""
        before = self.zoom, self.compact
        self.zoom, self.compact = self._zoom_and_layout(window)
        return before != (self.zoom, self.compact)

    def roughly_fits(self, window: QSize) -> bool:
        zoom, compact = self._zoom_and_layout(window)
        return compact == self.compact and math.isclose(zoom, self.zoom, rel_tol=0.12)

    def by_size(self, regular: float, compact: float) -> float:
        return compact if self.compact else regular

    def growth(self, most: float) -> float:
        """Extra room for larger text: nothing at 100%, and `most` at 150%."""
        return most * (self.text_scale - 1) * 2

    def px(self, size: float) -> int:
        return round(size * self.zoom)

    def size(self, width: float, height: float) -> QSize:
        return QSize(math.ceil(width * self.zoom), math.ceil(height * self.zoom))

    def font(self, size: float, weight: int = 400) -> QFont:
        """A font for a widget that Qt paints."""
        return font(self.px(min(size * self.text_scale, max(size, _LARGEST_GROWN))), weight)

    def suit_colour(self, suit: Suit) -> str:
        """A suit's colour on the face of a card."""
        if self.four_colours and suit in (Suit.CLUBS, Suit.DIAMONDS):
            return "#1565C8" if suit is Suit.CLUBS else "#A85A00"
        return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK

    def _zoom_and_layout(self, window: QSize) -> tuple[float, bool]:
        large, small = (
            _WITH_SIDE_COLUMN if self.has_side_column else (REGULAR_WINDOW, _COMPACT_WINDOW)
        )
        compact = self.is_seen_from_afar or _zoom(window, large) < 0.9
        return _zoom(window, small if compact else large), compact


THEME = Theme()


def _zoom(window: QSize, design: QSize) -> float:
    exact = min(window.width() / design.width(), window.height() / design.height())
    return max(0.5, math.floor(exact * 64) / 64)  # In steps, so that a resize redraws less.


@lru_cache(maxsize=256)
def font(pixels: int, weight: int, spaced: bool = False) -> QFont:
    made = QFont()
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight(weight))
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if spaced:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, pixels / 12)
    return made


def tinted(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def points_colour(points: int) -> str:
    return GAIN if points > 0 else LOSS if points < 0 else MUTED


def palette() -> QPalette:
    """The same dark palette whether the system is light or dark."""
    made, role = QPalette(QColor(RAISED), QColor(PANEL)), QPalette.ColorRole
    for colour, roles in {
        TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        PANEL: (role.Base, role.ToolTipBase),
        MUTED: (role.PlaceholderText,),
        GOLD: (role.Highlight, role.Link, role.Accent),
        INK: (role.HighlightedText,),
    }.items():
        for each in roles:
            made.setColor(each, QColor(colour))
    return made
