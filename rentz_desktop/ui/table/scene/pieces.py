"""The things that lie on the felt, and their pixmaps."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from rentz_desktop.engine.cards import Card, rank_letter
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms

from .geometry import column_step


class Back(NamedTuple):
    """A hidden card. It is known by its place alone, so it can give nothing away."""

    seat: int
    slot: int


@dataclass(frozen=True, slots=True)
class Slot:
    """Where the next card of a trick goes."""

    label: str
    is_name: bool = False


@dataclass(frozen=True, slots=True)
class Opening:
    """Where a card would fit in the columns, and which strip of it would show."""

    card: Card
    strip: int  # −1 for the top, 0 for the whole card, 1 for the bottom.


@dataclass(frozen=True, slots=True)
class Tag:
    """A small label on a card or under the hand."""

    label: str


Piece = Card | Back | Slot | Opening | Tag


class Pose(NamedTuple):
    """How a piece lies, in design pixels."""

    x: float
    y: float
    width: float
    angle: float = 0
    layer: float = 0
    dim: float = 0
    opacity: float = 1
    ring: bool = False
    plain: bool = False  # Whether a card shows only a large rank and suit, to be read when small.

    @classmethod
    def at(cls, centre: QPointF, width: float, angle: float = 0, layer: float = 0) -> "Pose":
        return cls(centre.x(), centre.y(), width, angle, layer)


def label_pixmap(piece: Slot | Opening | Tag, pose: Pose, scale: float) -> QPixmap:
    """The pixmap of a piece that is not a card. These are quick to draw."""
    if isinstance(piece, Tag):
        spans, rect = [Span(piece.label, 12, 700)], QRectF(-pose.width / 2, -10, pose.width, 20)
        size, draw = rect.size() + QSizeF(2, 2), partial(_draw_tag, rect=rect, spans=spans)
    else:
        size = images.card_bounds(pose.width, pose.angle)
        draw = partial(_draw_outline, piece=piece, pose=pose)
    return images.cached_image((piece, pose.angle, THEME.text_scale), size, scale, draw)


def plain_pixmap(card: Card, width: float, scale: float) -> QPixmap:
    colour, rect = THEME.suit_colour(card.suit), images.card_rect(width)

    def draw(painter: QPainter) -> None:
        shapes.box(painter, rect, 4, theme.PAPER)
        upper = QRectF(rect.left(), rect.top() + 1, width, rect.height() / 2)
        rank = Span(rank_letter(card.rank), 0.68 * width, 700, colour)
        text.draw_line(painter, upper, [rank], text.CENTRE)
        pip = images.square(QPointF(0, 0.28 * rect.height()), 0.55 * width)
        images.draw_picture(painter, f"icons/pip-{card.suit.letter}", pip, colour)

    return images.cached_image((card, colour, THEME.text_scale), rect.size(), scale, draw)


def _draw_tag(painter: QPainter, rect: QRectF, spans: list[Span]) -> None:
    shapes.pill(painter, rect, spans, theme.PANEL, text.CENTRE)


def _draw_outline(painter: QPainter, piece: Slot | Opening, pose: Pose) -> None:
    rect, radius = images.card_rect(pose.width), pose.width * images.CARD_CORNER

    def draw_dashes(inner: QPainter, room: QRectF) -> None:
        inner.rotate(pose.angle)
        shapes.box(inner, rect, radius, theme.BACKING, theme.GOLD, width=1.6, dashed=True)

    room = QRectF(QPointF(), images.card_bounds(pose.width, pose.angle))
    room.moveCenter(QPointF())
    images.draw_cached(painter, ("outline", pose.angle), room, draw_dashes)  # Dashes are slow.
    inner = shapes.inset(rect, 6, 0)
    if isinstance(piece, Slot):
        label = Span(piece.label, 15, 600, theme.GOLD, is_name=piece.is_name)
        text.draw_line(painter, inner, [label], text.CENTRE)
        return
    rank = Span(rank_letter(piece.card.rank), 15 if piece.strip else 22, 700, theme.GOLD)
    suit = Span(terms.sign(piece.card.suit), rank.size, 700, theme.GOLD)
    if not piece.strip:
        text.draw_line(painter, inner, [rank, suit], text.CENTRE)
        return
    # As on the cards: the rank is top left, and bottom right.
    strip = inner.translated(0, piece.strip * (rect.height() - column_step(pose.width)) / 2)
    text.draw_line(painter, strip, [rank], text.LEFT if piece.strip < 0 else text.RIGHT)
    text.draw_line(painter, strip, [suit], text.RIGHT if piece.strip < 0 else text.LEFT)
