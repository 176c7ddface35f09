"""A seat's last move in Rentz, in a bubble that fades to a note, or else the seat's medal."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import events
from rentz_desktop.engine.rules import AceRule
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services import timing
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.table.scene.geometry import Side
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

_TAIL = 8
_METALS = ("#E9B44C", "#D9DCE2", "#DDA173")


class SeatBadge(QWidget):
    def __init__(self, parent: QWidget, seat: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._seat, self._side = seat, Side.LEFT
        self._lines: tuple[str, ...] = ()
        self._medal: tuple[int, int] | None = None  # The place, and its points.
        self._is_news, self._bubble = False, 0.0
        self._painting = KeptPainting()
        self._swell = QVariantAnimation(self)
        self._swell.valueChanged.connect(self._show_bubble)

    def present(self, state: SceneState, side: Side, pace: Pace) -> None:
        table, seat = state.table, self._seat
        in_play = state.mode is SceneMode.COLUMNS and not table.is_scored
        lines, is_news = self._words(state) if in_play else ((), False)
        if self._is_narrow:  # Only a short first line fits.
            room = self.width() / THEME.zoom - 14
            lines = tuple(x for x in lines[:1] if text.line_width([Span(x, 10)], usual=True) < room)
        is_out = in_play and seat in table.out
        medal = (table.out.index(seat) + 1, table.points(seat)) if is_out else None
        if (lines, medal, side) != (self._lines, self._medal, self._side):
            self._lines, self._medal, self._side = lines, medal, side
            self.setAccessibleName(terms.place(medal[0]) if medal else " ".join(lines))
            self.update()
        if is_news != self._is_news:
            self._is_news, curve = is_news, QEasingCurve.Type
            self._swell.stop()
            self._swell.setDuration(pace.motion(timing.BADGE_IN if is_news else timing.BADGE_OUT))
            self._swell.setEasingCurve(curve.OutBack if is_news else curve.InQuad)
            self._swell.setStartValue(self._bubble)
            self._swell.setEndValue(float(is_news))
            self._swell.start()

    @property
    def _is_narrow(self) -> bool:
        """Whether a column beside the table has left the badge less than its usual room."""
        return self.width() < THEME.px(100)

    def _words(self, state: SceneState) -> tuple[tuple[str, ...], bool]:
        """The badge's lines, and whether they tell of the event that is being shown."""
        log = state.table.log
        mine = (event for event in reversed(log) if getattr(event, "seat", None) == self._seat)
        last = next(mine, None)
        if isinstance(last, events.ExtraMove) and state.turn != self._seat:
            last = next(mine, None)  # The move was not taken.
        is_news = last is state.frame.event and not state.waiting
        match last:
            case events.ExtraMove():
                optional = state.table.rules.ace is AceRule.MAY
                return (tr("May go on") if optional else tr("Again"), tr("after the ace")), is_news
            case _ if state.waiting and state.turn == self._seat:
                return (), False
            case events.Passed():
                return (tr("Pass"), tr("no card fits")), is_news
            case events.Skipped(_, card):
                return (
                    tr("Skipped"),
                    tr("after {card}").format(card=terms.card_sign(card)),
                ), is_news
            case events.Played(_, card):
                return (tr("laid {card}").format(card=terms.card_sign(card)),), False
        return (), False

    def _show_bubble(self, size: float) -> None:
        self._bubble = size
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._medal or self._lines:
            content = self._lines, self._medal, self._side, self._bubble, self._is_news
            self._painting.paint(self, content, self._draw)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._medal:
            self._draw_medal(painter, rect, *self._medal)
            return
        painter.setOpacity(max(0, 1 - self._bubble))
        self._draw_note(painter, rect)
        if self._bubble > 0:
            self._draw_bubble(painter, rect)

    def _spans(self, colour: str) -> list[Span]:
        *title, detail = self._lines
        return [*(Span(line, 15, 700, colour) for line in title), Span(detail, 13, 400, colour)]

    def _draw_lines(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        spans = self._spans(colour)
        for index, span in enumerate(spans):
            middle = rect.height() / 2 + (index - (len(spans) - 1) / 2) * 19
            text.draw_line(painter, shapes.row(rect, middle), [span], text.CENTRE)

    def _text_width(self) -> float:
        return max(text.line_width([span]) for span in self._spans(theme.SOFT))

    def _draw_note(self, painter: QPainter, area: QRectF) -> None:
        width, height = min(self._text_width() + 16, area.width() - 2), 19 * len(self._lines) + 7
        left = 2 if self._side in (Side.LEFT, Side.TOP) else area.right() - width - 2
        rect = QRectF(left, area.center().y() - height / 2, width, height)
        shapes.box(painter, rect, 10, theme.BACKING)
        self._draw_lines(painter, shapes.inset(rect, 6, 0), theme.SOFT)

    def _draw_bubble(self, painter: QPainter, area: QRectF) -> None:
        wanted = self._text_width() + 20
        rect = QRectF(_TAIL, area.center().y() - 23, min(wanted, area.width() - _TAIL - 2), 46)
        tip, base = QPointF(0, rect.center().y()), QPointF(_TAIL + 1, 0)
        if self._side is Side.RIGHT:
            rect.moveRight(area.right() - _TAIL)
            tip, base = QPointF(area.right(), tip.y()), -base
        elif self._side is Side.HOME:
            rect.moveRight(area.right())
            tip, base = QPointF(rect.center().x(), rect.bottom() + _TAIL), QPointF(0, -_TAIL - 1)
        painter.setOpacity(min(1, self._bubble))
        if self._is_news:
            painter.translate(tip)
            painter.scale(0.7 + 0.3 * self._bubble, 0.7 + 0.3 * self._bubble)
            painter.translate(-tip)
        shapes.box(painter, rect, 10, theme.PAPER)
        wing = QPointF(base.y(), base.x()) * 0.8
        painter.drawPolygon([tip, tip + base + wing, tip + base - wing])
        self._draw_lines(painter, shapes.inset(rect, 6, 0), theme.INK)

    def _draw_medal(self, painter: QPainter, rect: QRectF, place: int, points: int) -> None:
        at_left = self._side in (Side.LEFT, Side.TOP)
        centre = QPointF(26 if at_left else rect.right() - 26, rect.center().y() - 4)
        draw_medal(painter, centre, place)
        if self._is_narrow:
            return
        room = rect.adjusted(48, 0, 0, 0) if at_left else rect.adjusted(0, 0, -48, 0)
        prize = Span(terms.signed(points), 17, 700, theme.GAIN if points else theme.SOFT)
        align = text.LEFT if at_left else text.RIGHT
        shapes.pill(painter, shapes.row(room, centre.y(), 26), [prize], theme.BACKING, align)


def draw_medal(painter: QPainter, centre: QPointF, place: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.RED))
    for side in (-1, 1):
        ribbon = ((1, 8), (10, 8), (14, 28), (8, 25), (3, 30))
        painter.drawPolygon([centre + QPointF(side * x, y) for x, y in ribbon])
    disc = images.square(centre, 40)
    shapes.box(painter, disc, 20, _METALS[place - 1] if place <= len(_METALS) else theme.MUTED)
    shapes.box(painter, shapes.inset(disc, 3), 17, None, theme.tinted(theme.INK, 0.35), dashed=True)
    label = Span(terms.place(place), 14, 700, theme.INK)
    text.draw_line(painter, shapes.inset(disc, 4), [label], text.CENTRE)
