"""The score sheet as a picture, and as a table for spreadsheets."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QWidget

from ...engine.setup import Player
from ...engine.table import Table
from .. import theme, words
from ..language import tr
from ..models.scores import ScoreSheetModel, TotalsModel
from ..models.sheet_view import ScoreSheet, TotalsLine
from ..theme import THEME
from ..widgets.layouts import down
from ..widgets.panels import Panel

_SHARPNESS = 2  # Pixels of the picture to a design pixel.


def as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, unless an apostrophe leads."""
    return name if name[0].isalpha() else f"'{name}"


def write_csv(path: Path, players: Sequence[Player], table: Table) -> None:
    """Raises OSError."""
    names = [as_text(player.name) for player in players]
    rows: list[list[object]] = [[tr("Round"), tr("Chooser"), tr("Contract"), tr("Neve"), *names]]
    for number, result in enumerate(table.results, 1):
        contract, blind = words.contract_name(result.pick.contract), "×2" * result.pick.blind
        rows.append([number, names[result.chooser], contract, blind, *result.scores])
    rows.append([tr("Total"), "", "", "", *table.totals])
    if table.final_points is not None:
        rows.append([tr("Final points"), "", "", "", *table.final_points])
    # Where the comma is the decimal sign, as in Romania, spreadsheets split at semicolons.
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    path.write_bytes(content.getvalue().encode("utf-8-sig"))  # Excel needs the byte-order mark.


def write_picture(path: Path, players: Sequence[Player], table: Table, owner: QWidget) -> None:
    """Every round, however few the window shows. Raises OSError."""
    panel = Panel()
    panel.setParent(owner)
    panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    rounds, totals = ScoreSheetModel(panel), TotalsModel(panel)
    sheet = ScoreSheet(rounds)
    sheet.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    line = TotalsLine(sheet, totals)
    panel.setLayout(down(gap=0, margins=12).add(sheet, stretch=1).add(line))
    for model in (rounds, totals):
        model.show_match(players, table)
    height = sheet.HEAD + sheet.row_height(0) * rounds.rowCount() + 58 + 28
    panel.resize(THEME.size(300 + 150 * len(players), height))
    panel.grab()  # Lays it out, after which the rows' true height is known.
    panel.resize(
        panel.width(), panel.height() - sheet.viewport().height() + sheet.verticalHeader().length()
    )
    ratio = _SHARPNESS / THEME.zoom
    picture = QPixmap(panel.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(QColor(theme.PANEL))
    panel.render(picture)
    panel.deleteLater()
    content = QBuffer()
    picture.save(content, "PNG")
    path.write_bytes(bytes(content.data().data()))
