"""The end of a round, and the end of a match."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.parts import LAST_TRICK
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.match.shown.result import ResultRow, round_rows, standings
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.overlays import markers
from rentz_desktop.ui.table.scene.geometry import Place
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.bidi import isolated
from rentz_desktop.ui.text.parts import part_name
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.focus import Readout
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down

from .prompt import Prompt

_HEAD = 20
_NUMBER = 82


class _Standings(Readout):
    """A row for each seat, with two columns of numbers."""

    def __init__(
        self,
        table: Table,
        players: Sequence[Player],
        rows: Sequence[ResultRow],
        captions: tuple[str, str],
    ) -> None:
        super().__init__()
        self.table, self._players, self._rows, self._captions = table, players, rows, captions
        self._painting = KeptPainting()

    def numbers(self, row: ResultRow) -> tuple[Span, Span]:
        raise NotImplementedError

    def draw_detail(self, painter: QPainter, rect: QRectF, row: ResultRow) -> None:
        raise NotImplementedError

    def in_words(self) -> str:
        return ". ".join(
            f"{isolated(self._players[row.seat].name)}: "
            + ", ".join(
                f"{c} {n.text}" for c, n in zip(self._captions, self.numbers(row), strict=True) if c
            )
            for row in self._rows
        )

    def sizeHint(self) -> QSize:
        return THEME.size(400, _HEAD + (THEME.by_size(52, 48) + THEME.growth(6)) * len(self._rows))

    def minimumSizeHint(self) -> QSize:
        return THEME.size(400, _HEAD + 42 * len(self._rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.paint(self, None, self._draw)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        height = (rect.height() - _HEAD) / len(self._rows)
        spans = (span for row in self._rows for span in self.numbers(row))
        wide = max(_NUMBER, *(text.line_width([span], usual=True) for span in spans))
        columns = [QRectF(rect.right() - n * wide + 10, 0, wide - 10, _HEAD) for n in (2, 1)]
        for column, caption in zip(columns, self._captions, strict=True):
            text.draw_line(painter, column, [text.caption(caption)], text.RIGHT)
        for index, row in enumerate(self._rows):
            line = QRectF(0, _HEAD + index * height, rect.width(), height)
            shapes.divider(painter, line, line.top())
            images.draw_emblem(painter, row.seat, QPointF(17, line.center().y()), 32)
            room = line.adjusted(44, 0, -2 * wide, 0)
            name = Span(self._players[row.seat].name, 16, 700, is_name=True)
            text.draw_line(painter, shapes.row(room, height / 2 - 10 - THEME.growth(2)), [name])
            self.draw_detail(painter, shapes.row(room, height / 2 + 11 + THEME.growth(2)), row)
            for column, number in zip(columns, self.numbers(row), strict=True):
                cell = QRectF(column.left(), line.top(), column.width(), height)
                text.draw_line(painter, cell, [number], text.RIGHT)


class _RoundRows(_Standings):
    def __init__(self, table: Table, players: Sequence[Player]) -> None:
        super().__init__(table, players, round_rows(table), (tr("Round"), tr("Total")))

    def numbers(self, row: ResultRow) -> tuple[Span, Span]:
        points, total = row.points or 0, Span(terms.number(row.total), 17, 600)
        return Span(terms.signed(points), 20, 700, theme.points_colour(points)), total

    def draw_detail(self, painter: QPainter, rect: QRectF, row: ResultRow) -> None:
        if not (scored_parts := row.taken):
            said = narration.without_parts(self.table, row.seat)
            text.draw_line(painter, rect, [Span(said, 13, colour=theme.MUTED)])
            return
        parts = []
        for scored in scored_parts:
            spans = [Span(terms.signed(scored.points), 13, 600, theme.points_colour(scored.points))]
            if scored.part == LAST_TRICK:
                spans.insert(0, Span(part_name(LAST_TRICK) + " ", 13, 400, theme.MUTED))
            elif not scored.cards:
                spans.insert(
                    0, Span(tr("%n trick(s)", "", scored.count) + " ", 13, 400, theme.MUTED)
                )
            parts.append((markers.chips([scored], grouped=len(scored_parts) > 2), spans))
        widths = [
            markers.chips_width(chips) + text.line_width(spans) + 10 for chips, spans in parts
        ]
        scale = min(1, rect.width() / sum(widths))
        painter.save()
        painter.translate(rect.left(), rect.center().y())
        painter.scale(scale, scale)
        for (chips, spans), width in zip(parts, widths, strict=True):
            cell = QRectF(0, -10, width, 20)
            cell.setLeft(markers.draw_chips(painter, cell, chips))
            text.draw_line(painter, cell, spans)
            painter.translate(width, 0)
        painter.restore()


class _MatchRows(_Standings):
    def __init__(self, table: Table, players: Sequence[Player]) -> None:
        rows = standings(table.sheet)
        captions = ("", tr("Total")) if rows[0].points is None else (tr("Total"), tr("Final"))
        super().__init__(table, players, rows, captions)

    def numbers(self, row: ResultRow) -> tuple[Span, Span]:
        total = Span(terms.number(row.total), 17, 600)
        if row.points is None:
            return Span(), total._replace(size=22, weight=700)
        return total, Span(terms.signed(row.points), 22, 700, theme.points_colour(row.points))

    def draw_detail(self, painter: QPainter, rect: QRectF, row: ResultRow) -> None:
        """The place, and where the total lies between the lowest and the highest."""
        totals, place = self.table.sheet.totals, row.place
        label = Span(terms.place(place), 13, 700, theme.GOLD if place == 1 else theme.MUTED)
        text.draw_line(painter, rect, [label])
        spread = max(totals) - min(totals)
        share = (row.total - min(totals)) / spread if spread else 0.5
        track = shapes.inset(rect, 0, 8.5).adjusted(48, 0, -12, 0)
        shapes.box(painter, track, 1.5, theme.LINE)
        shapes.box(painter, QRectF(track.center().x() - 1, track.top() - 3, 2, 9), 1, theme.LINE)
        spot = QPointF(track.left() + share * track.width(), track.center().y())
        shapes.box(painter, images.square(spot, 12), 6, theme.SEATS[row.seat][1])


class SoFar(_Standings):
    """The standings of a match in progress."""

    def __init__(self, table: Table, players: Sequence[Player]) -> None:
        super().__init__(table, players, standings(table.sheet), (tr("Place"), tr("Total")))
        self.setAccessibleName(self.in_words())

    def numbers(self, row: ResultRow) -> tuple[Span, Span]:
        place = Span(terms.place(row.place), 15, 600, theme.MUTED)
        return place, Span(terms.number(row.total), 20, 700)

    def draw_detail(self, painter: QPainter, rect: QRectF, row: ResultRow) -> None:
        left = self.table.rules.picks - len(self.table.sheet.picked(row.seat))
        left -= row.seat == self.table.chooser and self.table.pick is not None
        said = tr("%n contract(s) to pick", "", left) if left else tr("Nothing left to pick")
        text.draw_line(painter, rect, [Span(said, 13, colour=theme.MUTED)])


def _panel(
    name: str,
    title: str,
    said: str,
    rows: _Standings,
    buttons: Sequence[Button],
    note: QWidget | None,
) -> Prompt:
    prompt = Prompt(name, Place.MIDDLE, title, THEME.by_size(600, 550) + THEME.growth(90))
    prompt.setAccessibleDescription(f"{said} {rows.in_words()}")
    rows.setAccessibleName(rows.in_words())
    head = down(
        Label(title, THEME.by_size(26, 22), 700), Label(said, 14, colour=theme.MUTED), gap=2
    )
    if note:
        head.add(note)
    prompt.setLayout(down(head, rows, across(None, *buttons), gap=8, margins=(22, 22, 22, 16)))
    return prompt


def round_over(
    table: Table, players: Sequence[Player], buttons: Sequence[Button], note: QWidget | None = None
) -> Prompt:
    title, said = narration.round_result(table, players)
    prompt = _panel("round-over", title, said, _RoundRows(table, players), buttons, note)
    prompt.default = buttons[-1]
    return prompt


def match_over(
    table: Table, players: Sequence[Player], buttons: Sequence[Button], note: QWidget | None = None
) -> Prompt:
    """The final result. It has no default key, so that one Enter too many starts no rematch."""
    title, said = narration.match_result(table, players)
    return _panel("match-over", title, said, _MatchRows(table, players), buttons, note)
