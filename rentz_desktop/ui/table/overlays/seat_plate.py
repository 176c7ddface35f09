"""A seat's plate: who sits there, the total, and what the seat has taken."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.scoring import ScoredPart
from rentz_desktop.engine.table import Phase
from rentz_desktop.match.shown.plate import describe_plate
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

from . import markers

MARGINS = (3, 16, 3, 6)  # Around the plate, for its tag and its shadow.


class _Content(NamedTuple):
    """What a plate says of its seat."""

    name: str
    role: str  # "You", a computer's level, or the cards left. It is empty for other people.
    is_level: bool
    chooser: str  # The word "Chooser" if this seat is the chooser, or else empty.
    total: int
    taken: tuple[tuple[ScoredPart, ...], int] | None  # What has scored, and the number of tricks.
    points: int
    open_cards: tuple[Card, ...]  # Those that lie face up beside the plate.


def _content(state: SceneState, seat: int) -> _Content:
    table, player = state.table, state.players[seat]
    plate = describe_plate(table, seat, state.away)
    note = narration.plate_note(plate)
    is_level = player.kind is not Kind.HUMAN and not note
    role = terms.kind_name(player.kind) if is_level else tr("You") if seat == state.you else ""
    chooser = tr("Chooser", "who has picked") if table.pick else tr("Chooser")
    in_tricks = state.mode is SceneMode.TRICKS
    return _Content(
        player.name,
        note or role,
        is_level,
        chooser if plate.is_chooser else "",
        plate.total,
        (plate.taken, plate.tricks) if in_tricks else None,
        plate.points,
        tuple(state.hand(seat)) if seat != state.owner and seat in state.frame.hands else (),
    )


def _tag(state: SceneState, seat: int) -> str:
    if not state.waiting or seat != state.turn:
        return ""
    playing = tr("Your turn") if seat == state.you else tr("To play")
    return playing if state.table.phase is Phase.PLAYING else tr("Choosing")


def _plate(area: QRectF) -> QRectF:
    return area.adjusted(MARGINS[0], MARGINS[1], -MARGINS[2], -MARGINS[3])


def _inner(area: QRectF) -> QRectF:
    return shapes.inset(_plate(area), THEME.by_size(13, 10), 0)


def _head(area: QRectF) -> QRectF:
    head = _inner(area).translated(0, 1)
    head.setHeight(THEME.by_size(62, 55) + THEME.growth(6))
    return head


def _foot(area: QRectF) -> QRectF:
    foot = _inner(area)
    foot.setTop(_head(area).bottom() - 2)
    return foot


def _points(points: int) -> list[Span]:
    return [Span(terms.signed(points), 17, 700, theme.points_colour(points), gap=6)]


class SeatPlate(Readout):
    def __init__(self, parent: QWidget, seat: int) -> None:
        super().__init__(parent)
        self._seat = seat
        self._content: _Content | None = None
        self._on_turn, self._tag, self._points = False, "", 0
        # The text is slow to draw, and changes less often than the turn or the counting points.
        self._whole, self._head, self._taken = KeptPainting(), KeptPainting(), KeptPainting()
        self._count = QVariantAnimation(self)
        self._count.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._count.valueChanged.connect(self._show_points)

    def present(self, state: SceneState, count_ms: int) -> None:
        self.setAccessibleDescription(terms.card_count(state.table.held[self._seat]))
        content, before = _content(state, self._seat), self._content
        turn = self._seat == state.turn, _tag(state, self._seat)
        if content == before and turn == (self._on_turn, self._tag):
            return
        self._content, (self._on_turn, self._tag) = content, turn
        if not before or content.points != before.points:
            self._count.stop()
            self._count.setDuration(count_ms)
            self._count.setStartValue(self._points if content.points else 0)
            self._count.setEndValue(content.points)
            self._count.start()
        if not before or content.name != before.name:
            self.setToolTip(text.plain_tip(content.name))
        self.setAccessibleName(self._in_words(content))
        self.update()

    def finish(self) -> None:
        self._count.setCurrentTime(self._count.duration())

    def _show_points(self, points: int) -> None:
        self._points = points
        self.update()

    def _in_words(self, content: _Content) -> str:
        parts = [content.name, self._tag, content.chooser, content.role]
        if content.taken:
            tricks = content.taken[1]
            parts.append(tr("%n trick(s)", "", tricks) if tricks else tr("no tricks"))
            cards = dict.fromkeys(card for scored in content.taken[0] for card in scored.cards)
            parts += map(terms.card_name, cards)
            parts.append(tr("this round {points}").format(points=terms.signed(content.points)))
        parts.append(tr("total {points}").format(points=terms.number(content.total)))
        return terms.with_commas((*parts, *map(terms.card_name, content.open_cards)))

    def changeEvent(self, event: QEvent) -> None:
        # The window also sends this event when the language changes.
        if event.type() == QEvent.Type.StyleChange and self._content:
            self.setAccessibleName(self._in_words(self._content))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._whole.paint(self, (self._content, self._points, self._on_turn, self._tag), self._draw)

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        if not (content := self._content):
            return
        images.draw_cached(painter, ("plate", self._on_turn, self._tag), area, self._draw_frame)
        if content.taken is not None:
            text.draw_line(painter, _foot(area), _points(self._points), text.RIGHT)
        painter.setWorldMatrixEnabled(False)
        head = content._replace(taken=None, points=0, open_cards=())
        painter.drawPixmap(0, 0, self._head.pixmap(self, head, partial(self._draw_head, content)))
        if content.taken is not None:
            taken = *content.taken, content.points
            draw = partial(self._draw_taken, *taken)
            painter.drawPixmap(0, 0, self._taken.pixmap(self, taken, draw))

    def _draw_frame(self, painter: QPainter, area: QRectF) -> None:
        rect = _plate(area)
        shapes.box(painter, rect.adjusted(-2, 1, 2, 5), 16, QColor(0, 0, 0, 36))
        edge, width = (theme.GOLD, 2.5) if self._on_turn else (theme.LINE, 1.2)
        shapes.box(painter, rect, 14, theme.PANEL, edge, width=width)
        if self._tag:
            spans = [text.icon("go", 11, theme.INK), Span(self._tag, 12, 700, theme.INK, gap=5)]
            shapes.pill(painter, shapes.row(_inner(area), -2 - THEME.growth(3)), spans, theme.GOLD)

    def _draw_head(self, content: _Content, painter: QPainter, area: QRectF) -> None:
        rect, size = _head(area), THEME.by_size(42, 36)
        centre = QPointF(rect.left() + size / 2, rect.center().y())
        images.draw_emblem(painter, self._seat, centre, size)
        role = [Span(content.role, 13, colour=theme.MUTED)]
        if content.is_level:
            role = [text.icon("computer", 14, theme.MUTED), role[0]._replace(gap=4)]
        if content.chooser:
            badge = images.square(centre + QPointF(size, size) * 0.32, 21)
            shapes.box(painter, badge, 11, theme.TEXT, theme.PANEL, width=2)
            images.draw_icon(painter, "crown", badge.center(), 13, theme.INK)
            dot = Span(" · " if content.role else "", 13, colour=theme.MUTED)
            role = [Span(content.chooser, 13, 700), dot, *role]
        room = rect.adjusted(size + 9, 0, 0, 0)
        offsets = -9 - THEME.growth(2), 12 + THEME.growth(2)
        upper, lower = (shapes.row(room, rect.height() / 2 + y) for y in offsets)
        total = [Span(terms.number(content.total), THEME.by_size(20, 18), 700)]
        used = text.draw_line(
            painter, upper.adjusted(upper.width() * 0.45, 0, 0, 0), total, text.RIGHT
        )
        upper.setRight(used.left() - 6)
        text.draw_line(painter, upper, [Span(content.name, 17, 700, is_name=True)])
        caption = [Span(tr("total"), 13, colour=theme.MUTED)]
        if (
            text.draw_line(painter, lower, role).width() + text.line_width(caption) + 8
            < room.width()
        ):
            text.draw_line(painter, lower, caption, text.RIGHT)

    def _draw_taken(
        self,
        scored_parts: tuple[ScoredPart, ...],
        tricks: int,
        points: int,
        painter: QPainter,
        area: QRectF,
    ) -> None:
        """Draw what the seat has taken, and leave room for its points."""
        rect = _foot(area)
        shapes.divider(painter, rect, rect.top() + 1)
        pieces = text.fitted(tuple(_points(points)), rect.width(), rect.height(), THEME.text_scale)
        rect.setRight(rect.right() - text.width_of(pieces))
        caption = [Span(tr("this round"), 12, colour=theme.MUTED)]
        if tricks:
            sign, grey = text.icon("trick", 15, theme.MUTED), theme.SOFT
            worded = [sign, Span(tr("%n trick(s)", "", tricks), 13, 400, grey, gap=3)]
            bare = [sign, Span(str(tricks), 13, 600, grey, gap=2)]
        else:
            worded = bare = [Span(tr("Nothing taken"), 13, colour=theme.MUTED)]
        # Use the fullest form that fits. The last form always does.
        for grouped, count in ((False, worded), (False, bare), (True, bare)):
            chips = markers.chips(scored_parts, grouped)
            spare = rect.width() - markers.chips_width(chips) - text.line_width(count)
            if spare >= 0:
                break
        if spare > text.line_width(caption) + 8:
            text.draw_line(painter, rect, caption, text.RIGHT)
        room = rect.adjusted(0, 0, -text.line_width(count), 0)
        rect.setLeft(markers.draw_chips(painter, room, chips) if chips else rect.left())
        text.draw_line(painter, rect, count)
