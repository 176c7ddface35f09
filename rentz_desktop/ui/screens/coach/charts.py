"""Small charts. Each also says its figures in words, for screen readers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.coach.statistics import OwnName
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout
from rentz_desktop.ui.widgets.layouts import Item, down
from rentz_desktop.ui.widgets.panels import Panel

_TREND = 10  # The moving average is taken over at least this many matches.
_MOST_DOTS = 200
_MOST_DRAWN = 2000  # Of more matches than this, an even sample gets a dot.


def local_day(when: datetime) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(when.timestamp())), "d MMM yyyy")


def contract_name(contract: Contract | OwnName) -> str:
    return contract.name if isinstance(contract, OwnName) else describe_built_in(contract).name


def chart_panel(*items: Item) -> Panel:
    return Panel(down(*items, gap=4, margins=(14, 12, 14, 10)))


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    figure: str
    colour: str
    aside: str = ""  # A second figure, after the label.


class Chart(Readout):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)


class Bars(Chart):
    """Bars that run left or right from zero."""

    def __init__(self, labels: float = 0.4) -> None:
        """The labels take this share of the width."""
        super().__init__()
        self._labels = labels
        self._bars: Sequence[Bar] = ()

    def show_bars(self, name: str, bars: Sequence[Bar]) -> None:
        self._bars = bars
        said = (" ".join(filter(None, (f"{b.label}:", b.aside, b.figure))) for b in bars)
        self.set_facts(name, ". ".join(said))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, 17 * len(self._bars))

    def sizeHint(self) -> QSize:
        return THEME.size(0, 28 * len(self._bars))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        values = [0, *(bar.value for bar in self._bars)]
        low, span = min(values), (max(values) - min(values)) or 1
        figures = [Span(bar.figure, 15, 700) for bar in self._bars]
        widest = max(text.line_width([figure]) for figure in figures)
        with shapes.painting(self) as (painter, rect):
            line = QRectF(0, 0, rect.width(), min(46, rect.height() / len(self._bars)))
            left = rect.width() * self._labels + 8
            scale = max(0, rect.width() - left - widest - 8) / span
            zero = left - low * scale
            for bar, figure in zip(self._bars, figures, strict=True):
                room = QRectF(0, line.top(), left - 8, line.height())
                aside = Span(bar.aside, 14, colour=theme.MUTED)
                room.setRight(text.draw_line(painter, room, [aside], text.RIGHT).left() - 4)
                text.draw_line(painter, room, [Span(bar.label, 15, 600, is_name=True)])
                shape = QRectF(zero, line.center().y() - 6, bar.value * scale, 12).normalized()
                shapes.box(painter, shape, 3, bar.colour)
                painter.fillRect(QRectF(zero - 0.6, line.top(), 1.2, line.height()), theme.MUTED)
                text.draw_line(painter, line, [figure], text.RIGHT)
                line.translate(0, line.height())


class Timeline(Chart):
    """A dot for each match, and a line for their moving average."""

    def __init__(self) -> None:
        super().__init__()
        self._points: Sequence[tuple[datetime, int]] = ()

    def show_points(self, name: str, points: Sequence[tuple[datetime, int]]) -> None:
        self._points = points
        self.set_facts(name, ", ".join(terms.signed(p) for _, p in points[-_TREND:]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        values = [value for _, value in self._points]
        with shapes.painting(self) as (painter, rect):
            if not values:
                waiting = Span(tr("No match with a stake has ended yet"), colour=theme.MUTED)
                text.draw_line(painter, rect, [waiting], text.CENTRE)
                return
            most = max(1, *map(abs, values))
            margin = text.line_width([Span(terms.signed(most), 12)]) + 10
            plot = rect.adjusted(margin, 10, -8, -30)

            def at(index: int, value: float) -> QPointF:
                across = index / (len(values) - 1) if len(values) > 1 else 0.5
                y = plot.center().y() - plot.height() / 2 * value / most
                return QPointF(plot.left() + plot.width() * across, y)

            for value in (-most, 0, most):
                y, label = at(0, value).y(), Span(terms.signed(value), 12, colour=theme.MUTED)
                shapes.divider(painter, plot, y, theme.LINE if value else theme.BRIGHT_LINE)
                text.draw_line(painter, QRectF(0, y - 10, margin - 8, 20), [label], text.RIGHT)
            below = QRectF(plot.left(), plot.bottom() + 9, plot.width(), 20)
            for (when, _), align in ((self._points[0], text.LEFT), (self._points[-1], text.RIGHT)):
                text.draw_line(
                    painter, below, [Span(local_day(when), 12, colour=theme.MUTED)], align
                )
            trend = Span("— " + tr("trend"), 12, 600, theme.GOLD)
            text.draw_line(painter, below, [trend], text.CENTRE)
            size = 8 if len(values) <= _MOST_DOTS / 4 else 4 if len(values) <= _MOST_DOTS else 2
            for index, value in [*enumerate(values)][:: 1 + len(values) // _MOST_DRAWN]:
                dot = images.square(at(index, value), size)
                shapes.box(painter, dot, size / 2, theme.points_colour(value))
            window = max(_TREND, len(values) // 20)
            painter.setPen(QPen(QColor(theme.GOLD), 2.2, j=Qt.PenJoinStyle.RoundJoin))
            shown = range(0, len(values), 1 + len(values) // _MOST_DOTS)
            painter.drawPolyline(
                [at(i, fmean(values[max(0, i + 1 - window) : i + 1])) for i in shown]
            )


class Progress(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_share(self, said: str, share: float) -> None:
        self._share = share
        self.setAccessibleName(said)
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(120, 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            text.draw_line(painter, shapes.row(rect, 11), [Span(self.accessibleName(), 14)])
            track = shapes.row(rect, 29, 6)
            shapes.box(painter, track, 3, theme.LINE)
            track.setWidth(track.width() * self._share)
            shapes.box(painter, track, 3, theme.GOLD)
