"""Charts on the scale of ratings. Each marks where the four levels stand."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from rentz_desktop.coach.rating import Milestone, Rating
from rentz_desktop.coach.rating_scale import HIGHEST, LOWEST, MARKS
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .charts import Chart, local_day

_SAID_MATCHES = 10  # A screen reader is given this many of the latest ratings.
_RANGE = theme.tinted(theme.GOLD, 0.25)
_HEAD = 22


def with_margin(rating: Rating) -> str:
    return f"{rating.value} ±{rating.margin}"


def _along(rating: float) -> float:
    return (rating - LOWEST) / (HIGHEST - LOWEST)


class RatingTimeline(Chart):
    """The rating after each match as a line in a band of uncertainty, and a dot for each match."""

    def __init__(self) -> None:
        super().__init__()
        self._history: Sequence[Milestone] = ()

    def show_history(self, name: str, history: Sequence[Milestone]) -> None:
        self._history = history
        self.set_facts(name, ", ".join(str(each.after.value) for each in history[-_SAID_MATCHES:]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        labels = {
            mark: [Span(terms.kind_name(level), 13, 600), Span(str(mark), 12, 400, theme.MUTED, 5)]
            for level, mark in MARKS.items()
        }
        margin = max(map(text.line_width, labels.values())) + 10
        with shapes.painting(self) as (painter, rect):
            plot = rect.adjusted(margin, 4, -8, -24)
            for mark, label in labels.items():
                y = plot.bottom() - plot.height() * _along(mark)
                shapes.divider(painter, plot, y)
                text.draw_line(painter, QRectF(0, y - 10, margin - 8, 20), label, text.RIGHT)
            if self._history:
                self._draw_history(painter, plot)
                self._draw_legend(painter, QRectF(plot.left(), plot.bottom() + 3, plot.width(), 20))

    def _draw_history(self, painter: QPainter, plot: QRectF) -> None:
        step = plot.width() / len(self._history)

        def line(ratings: Sequence[float]) -> list[QPointF]:
            """Each match has a strip with its point in the middle. The line runs to both edges."""
            xs = (0, *(step * (index + 0.5) for index in range(len(ratings))), plot.width())
            ys = (plot.height() * _along(each) for each in (ratings[0], *ratings, ratings[-1]))
            return [
                QPointF(plot.left() + x, plot.bottom() - y) for x, y in zip(xs, ys, strict=True)
            ]

        after = [each.after for each in self._history]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_RANGE)
        painter.drawPolygon(line([r.high for r in after]) + line([r.low for r in after])[::-1])
        painter.setPen(QPen(QColor(theme.GOLD), 2.4, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line([rating.value for rating in after]))
        dots = line([(each.alone or each.after).value for each in self._history])[1:-1]
        for dot, each in zip(dots, self._history, strict=True):
            if each.alone:
                shapes.box(painter, images.square(dot, 7), 3.5, theme.TEXT)

    def _draw_legend(self, painter: QPainter, room: QRectF) -> None:
        for each, align in ((self._history[0], text.LEFT), (self._history[-1], text.RIGHT)):
            text.draw_line(
                painter, room, [Span(local_day(each.played), 12, 400, theme.MUTED)], align
            )
        legend = Span("• " + tr("one match"), 12, 600)
        text.draw_line(painter, room, [legend], text.CENTRE)


class RatingRanges(Chart):
    """A row for each rating, with a dot in a bar of uncertainty."""

    def __init__(self) -> None:
        super().__init__()
        self._ratings: Sequence[tuple[str, Rating]] = ()

    def show_ratings(self, name: str, ratings: Sequence[tuple[str, Rating]]) -> None:
        self._ratings = ratings
        self.set_facts(name, ". ".join(f"{label}: {with_margin(r)}" for label, r in ratings))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, _HEAD + 24 * len(self._ratings))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._ratings:
            return
        with shapes.painting(self) as (painter, rect):
            height = min(46, (rect.height() - _HEAD) / len(self._ratings))
            figures = [_figure(rating) for _, rating in self._ratings]
            right = rect.width() - max(map(text.line_width, figures)) - 10
            plot = QRectF(rect.width() * 0.3, _HEAD, 0, height * len(figures))
            plot.setRight(right)

            def x(rating: float) -> float:
                return plot.left() + plot.width() * _along(rating)

            for mark in MARKS.values():
                painter.fillRect(QRectF(x(mark) - 0.6, plot.top(), 1.2, plot.height()), theme.LINE)
                room = QRectF(0, 0, plot.width() / 5 - 6, _HEAD)
                room.moveCenter(QPointF(x(mark), _HEAD / 2))
                text.draw_line(painter, room, [Span(str(mark), 12, 400, theme.MUTED)], text.CENTRE)
            for index, (label, rating) in enumerate(self._ratings):
                line = QRectF(0, _HEAD + index * height, rect.width(), height)
                name, y = Span(label, 15, 600, is_name=True), line.center().y()
                text.draw_line(painter, QRectF(0, line.top(), plot.left() - 6, height), [name])
                bar = QRectF(QPointF(x(rating.low), y - 5), QPointF(x(rating.high), y + 5))
                shapes.box(painter, bar, 5, _RANGE)
                shapes.box(painter, images.square(QPointF(x(rating.value), y), 11), 5.5, theme.GOLD)
                text.draw_line(painter, line, figures[index], text.RIGHT)


def _figure(rating: Rating) -> list[Span]:
    return [Span(str(rating.value), 15, 700), Span(f"±{rating.margin}", 12, 400, theme.MUTED, 4)]
