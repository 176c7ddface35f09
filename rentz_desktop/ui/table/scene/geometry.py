"""Where things go on a table of a given size, in design pixels."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from PySide6.QtCore import QPointF, QRectF

from rentz_desktop.ui.graphics.images import CARD_ASPECT
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.widgets.bar import bar_height

from .state import SceneMode

GAP = 16
FAN_HEIGHT = 34  # The height of the cards that show above a plate.
_NARROWEST_BADGE = 104


class Side(Enum):
    HOME = auto()
    LEFT = auto()
    TOP = auto()
    RIGHT = auto()


class Place(Enum):
    """Where a prompt lies."""

    MIDDLE = auto()
    ABOVE_HAND = auto()
    OVER_HAND = auto()
    BESIDE_HAND = auto()


@dataclass(frozen=True, slots=True)
class _Chair:
    """Where a seat's plate lies, and where its card goes in a trick."""

    side: Side
    level: float  # How far down a side plate lies, as a share of the window's height.
    card: tuple[float, float, float]  # Its x and y, in cards from the middle, and its angle.


_HOME = _Chair(Side.HOME, 0, (0, 0.54, 0))
_TOP = _Chair(Side.TOP, 0, (0, -0.54, 2))
_LEFT = _Chair(Side.LEFT, 0.46, (-1.14, 0, -5))
_RIGHT = _Chair(Side.RIGHT, 0.46, (1.14, 0, 5))
_LOW_LEFT = _Chair(Side.LEFT, 0.59, (-1.16, 0.53, 4))
_LOW_RIGHT = _Chair(Side.RIGHT, 0.59, (1.16, 0.53, -4))
_CHAIRS = {
    3: (
        _Chair(Side.HOME, 0, (0, 0.4, 0)),
        _Chair(Side.LEFT, 0.46, (-1.14, -0.3, -5)),
        _Chair(Side.RIGHT, 0.46, (1.14, -0.3, 5)),
    ),
    4: (_HOME, _LEFT, _TOP, _RIGHT),
    5: (
        _HOME,
        _LOW_LEFT,
        _Chair(Side.LEFT, 0.32, (-0.6, -0.56, -4)),
        _Chair(Side.RIGHT, 0.32, (0.6, -0.56, 4)),
        _LOW_RIGHT,
    ),
    6: (
        _HOME,
        _LOW_LEFT,
        _Chair(Side.LEFT, 0.32, (-1.16, -0.53, -4)),
        _TOP,
        _Chair(Side.RIGHT, 0.32, (1.16, -0.53, 4)),
        _LOW_RIGHT,
    ),
}


@dataclass(frozen=True, eq=False)
class TableGeometry:
    """The rectangles of one table. They are cached, so copy one before you change it."""

    width: float
    height: float
    seats: int
    home: int
    mode: SceneMode
    step: int  # 1 where the next seat is drawn clockwise, and −1 where it is anticlockwise.
    is_public: bool  # Whether no hand is ever shown, so that the middle reaches the bottom edge.
    look: tuple[bool, float]  # What the sizes take from `THEME`.

    @cached_property
    def area(self) -> QRectF:
        """The felt below the top bar, without the margins."""
        margin = THEME.by_size(24, 16)
        return QRectF(0, bar_height(), self.width, self.height - bar_height()).adjusted(
            margin, 8, -margin, -margin
        )

    def _chair(self, seat: int) -> _Chair:
        return _CHAIRS[self.seats][self._position(seat)]

    def _position(self, seat: int) -> int:
        """How many chairs a seat lies clockwise from the home seat."""
        return (seat - self.home) * self.step % self.seats

    def side(self, seat: int) -> Side:
        return self._chair(seat).side

    @property
    def plate_width(self) -> float:
        return THEME.by_size(240, 200) + THEME.growth(THEME.by_size(36, 12))

    @property
    def plate_height(self) -> float:
        usual = THEME.by_size(96, 84) if self.mode is SceneMode.TRICKS else THEME.by_size(62, 56)
        return usual + THEME.growth(6)

    def has_room_above(self, seat: int) -> bool:
        """Whether a seat's cards can show above its plate."""
        if self.mode is SceneMode.PICKING:
            return False
        return self.side(seat) is not Side.TOP or (
            self.mode is SceneMode.TRICKS and not THEME.compact
        )

    def plate(self, seat: int) -> QRectF:
        return self._plates[seat]

    @cached_property
    def _plates(self) -> list[QRectF]:
        return [self._plate(seat) for seat in range(self.seats)]

    def _plate(self, seat: int) -> QRectF:
        area, chair = self.area, self._chair(seat)
        rect = QRectF(area.left(), 0, self.plate_width, self.plate_height)
        if chair.side is Side.HOME:
            rect.moveBottom(area.bottom())
        elif self.mode is SceneMode.PICKING:
            others = self.seats - 1
            pitch = min(self.plate_width + 8, (area.width() + 8) / others)
            column = self._position(seat) - 1 - others / 2
            rect.setRect(
                self.width / 2 + column * pitch + 4, area.top() + 8, pitch - 8, rect.height()
            )
        elif chair.side is Side.TOP:
            rect.moveLeft((self.width - rect.width()) / 2)
            rect.moveTop(area.top() + (FAN_HEIGHT if self.has_room_above(seat) else 5))
        else:
            rect.moveTop(chair.level * self.height - rect.height() / 2)
            if chair.side is Side.RIGHT:
                rect.moveRight(area.right())
        return rect

    def badge(self, seat: int) -> QRectF:
        """The room for a bubble or a medal, on the table's side of a plate."""
        plate = self.plate(seat)
        width = THEME.by_size(150, _NARROWEST_BADGE)
        if self.side(seat) in (Side.LEFT, Side.RIGHT):
            width = min(width, self.columns.left() - self.area.left() - plate.width() - 4)
        elif self.side(seat) is Side.TOP:
            width = min(width, self.middle.right() - plate.right() - 4)
        rect = QRectF(plate.right() + 4, plate.top() - 2, width, plate.height() + 4)
        if self.side(seat) is Side.RIGHT:
            rect.moveRight(plate.left() - 4)
        elif self.side(seat) is Side.HOME:
            rect.moveBottomRight(plate.topRight() - QPointF(0, FAN_HEIGHT))
        return rect

    @property
    def hand_card(self) -> float:
        return THEME.by_size(144, 84)

    @property
    def open_card_step(self) -> float:
        """The width that each card of another seat's open hand takes."""
        return THEME.by_size(35, 28)

    @property
    def lift(self) -> float:
        return THEME.by_size(28, 13)

    @cached_property
    def hand(self) -> QRectF:
        """Where the unlifted cards of the hand lie."""
        left, height = self.area.left() + self.plate_width + 2 * GAP, self.hand_card * CARD_ASPECT
        return QRectF(
            left, self.height - height - THEME.by_size(21, 13), self.width - 2 * left, height
        )

    @cached_property
    def middle(self) -> QRectF:
        """The free felt between the plates and the lifted hand."""
        seats = [s for s in range(self.seats) if s != self.home]
        above = [s for s in seats if self.mode is SceneMode.PICKING or self.side(s) is Side.TOP]
        top = self.plate(above[0]).bottom() + 8 if above else self.area.top() + 8
        left = self.area.left() + self.plate_width + GAP
        bottom = self.area.bottom() if self.is_public else self.hand.top() - self.lift - 8
        return QRectF(QPointF(left, top), QPointF(self.width - left, bottom))

    @property
    def trick_card(self) -> float:
        if self.is_public:  # As large as two rows of three cards can be.
            return int(min(self.middle.width() / 3.5, self.middle.height() / 3.1))
        return THEME.by_size(104, 80)

    def trick_spot(self, seat: int) -> tuple[QPointF, float]:
        """The centre and angle of a seat's card in a trick."""
        across, down, angle = self._chair(seat).card
        return self.middle.center() + QPointF(across, down * CARD_ASPECT) * self.trick_card, angle

    @cached_property
    def column_card(self) -> float:
        """The widest card whose full columns fit, between the badges of the seats at the sides."""
        room = self.middle.height() - 12
        across = self.area.width() - 2 * (self.plate_width + 4 + _NARROWEST_BADGE)
        widest = min(104, int(across - 60) // 4)
        return 60 + bisect_right(range(61, widest + 1), room, key=self._column_height)

    def _column_height(self, card: float) -> float:
        return card * CARD_ASPECT + (2 * self.seats - 1) * column_step(card)

    @cached_property
    def columns(self) -> QRectF:
        """The rectangle around the four full columns."""
        rect = QRectF(0, 0, 4 * self.column_card + 60, self._column_height(self.column_card))
        rect.moveCenter(self.middle.center())
        return rect

    @cached_property
    def last_trick(self) -> QRectF:
        """The panel of the last trick, or of the Rentz legend."""
        height = THEME.by_size(134, 108) if self.mode is SceneMode.TRICKS else THEME.by_size(84, 72)
        rect = QRectF(0, 0, self.plate_width, height)
        rect.moveBottomRight(self.area.bottomRight())
        if self.mode is SceneMode.TRICKS and self.seats <= 4:
            rect.moveTop(self.area.top() + THEME.by_size(16, 8))
        return rect

    def tracker(self, *, hands_are_open: bool) -> QRectF:
        """The top left corner, or a low strip if two plates lie at each side.

        Open hands need the room to the left of the top plate, and more room above the others.
        """
        area, beside_top = self.area, (self.area.width() - self.plate_width) / 2 - 8
        if self.seats <= 4:
            room = beside_top - (THEME.by_size(280, 224) if hands_are_open else 0)
            top = area.top() + THEME.by_size(16, 8)
            return QRectF(area.left(), top, min(self.plate_width, room), THEME.by_size(134, 108))
        if hands_are_open:
            top = area.top() - 6
            return QRectF(area.right() - beside_top, top, beside_top, THEME.by_size(56, 40))
        return QRectF(area.left(), area.top() - 4, beside_top, THEME.by_size(80, 58))

    @cached_property
    def hand_button(self) -> QRectF:
        """The place of the button at the right, clear of the hand and of the last trick."""
        low = self.mode is not SceneMode.PICKING and self.last_trick.top() > self.height / 2
        bottom = self.last_trick.top() - 8 if low else self.area.bottom()
        return QRectF(self.last_trick.left(), bottom - 36, self.plate_width, 36)

    def room(self, place: Place) -> QRectF:
        area, right = self.area, self.area.right() - self.plate_width
        match place:
            case Place.MIDDLE:
                return self.middle
            case Place.ABOVE_HAND:
                bottom = QPointF(area.right(), self.hand.top() - 12)
                return QRectF(QPointF(area.left(), self.middle.top()), bottom)
            case Place.OVER_HAND:
                corner = QPointF(self.middle.left(), self.hand.top() - THEME.by_size(8, 20))
                return QRectF(corner, area.bottomRight())
            case Place.BESIDE_HAND:
                return QRectF(QPointF(right, area.top()), area.bottomRight())


_geometry = lru_cache(maxsize=4)(TableGeometry)


def geometry_of(
    width: float,
    height: float,
    seats: int,
    home: int,
    mode: SceneMode,
    step: int = 1,
    is_public: bool = False,
) -> TableGeometry:
    """The geometry for this table. It is cached, because it rarely changes between moves."""
    look = THEME.compact, THEME.text_scale
    return _geometry(width, height, seats, home, mode, step, is_public, look)


def column_step(card_width: float) -> int:
    return math.ceil(0.22 * card_width * CARD_ASPECT)
