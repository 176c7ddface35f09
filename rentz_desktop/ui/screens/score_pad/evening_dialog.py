"""The sum of an evening's linked sheets."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.evenings import EveningRow, evening_standings, in_order
from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.graphics import text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.panels import Dialog

from .line import Line


class EveningDialog(Dialog):
    """Everyone's total over the sheets, and a way to each of the other sheets."""

    sheet_wanted = Signal(Path)

    def __init__(self, window: QWidget, sheets: Sequence[Summary], shown: Path | None) -> None:
        """`shown` is the file of the sheet that is open."""
        super().__init__(window, tr("The whole evening"), 720)
        rows = evening_standings(sheets)
        has_stake = any(row.final_points is not None for row in rows)
        heads = [tr("Total"), tr("Final")][: 1 + has_stake]
        body = down(_row(20, [], *(Span(head, 13, 600, theme.MUTED) for head in heads)), gap=2)
        body.add(*(_person(row, has_stake) for row in rows))
        if has_stake and any(sheet.final_points is None for sheet in sheets):
            said = tr("The final points are those of the finished sheets.")
            body.add(Label(said, 13, colour=theme.MUTED))
        if any(a.total < b.total for a, b in pairwise(rows)):
            said = tr("Whoever played under half of the rounds comes after the others.")
            body.add(Label(said, 13, colour=theme.MUTED))
        others = down(Caption(tr("The sheets")), gap=4, margins=(0, 10, 0, 0))
        for number, sheet in enumerate(in_order(sheets), 1):
            others.add(self._sheet(number, sheet, sheet.path == shown))
        close = self.accept_button(tr("Close"), "close")
        self.fill(body.add(others), None, close, default=close)

    def _sheet(self, number: int, sheet: Summary, is_shown: bool) -> Box:
        names = terms.listed([*map(terms.short, sheet.players[: len(sheet.totals)])])
        said = terms.dotted(f"{number}. {names}", terms.round_count(sheet.played_rounds))
        row = across(gap=12).add(Label(said, 14, 700 if is_shown else 400), stretch=1)
        if not is_shown:
            button = Button(tr("Open"), self.accept, name=f"sheet-{number}", height=34)
            button.setAccessibleDescription(said)
            button.on_click(partial(self.sheet_wanted.emit, sheet.path))
            row.add(button)
        return row


def _person(row: EveningRow, has_stake: bool) -> Box:
    colour, final = theme.GOLD if row.place == 1 else theme.TEXT, row.final_points
    place = Span(f"{row.place}. ", 18, 600, theme.MUTED)
    figures = [Span(terms.number(row.total), 20, 700)]
    if final is not None:
        figures.append(Span(terms.signed(final), 20, 700, theme.points_colour(final)))
    elif has_stake:
        figures.append(Span("–", 20, 400, theme.MUTED))
    return _row(30, [place, Span(row.name, 20, 700, colour, is_name=True)], *figures)


def _row(height: float, name: Sequence[Span], *figures: Span) -> Box:
    first = Line(height)
    first.show_spans(name)
    row = across(gap=8).add(first, stretch=3)
    for figure in figures:
        cell = Line(height, text.RIGHT)
        cell.show_spans([figure])
        row.add(cell, stretch=1)
    return row
