"""The score sheet as a picture, and as a table for spreadsheets."""

import csv
import io
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QWidget

from ...engine.setup import Player
from ...engine.table import Table
from ...storage.files import replace_file
from .. import theme, words
from ..keeper import Keeper
from ..language import tr
from ..models.scores import ScoreSheetModel, TotalsModel
from ..models.sheet_view import ScoreSheet, TotalsLine
from ..shell import Shell
from ..theme import THEME
from ..widgets.buttons import Button
from ..widgets.file_dialogs import ask_to_save
from ..widgets.labels import Label
from ..widgets.layouts import down
from ..widgets.panels import Dialog, Panel

_SHARPNESS = 2  # Pixels of the picture to a design pixel.
_NUMERIC = ("Nd", "Sc", "Zs", "Cf")  # Digits, currency signs, and blanks that may be dropped.


def offer(shell: Shell, keeper: Keeper, players: Sequence[Player], table: Table) -> None:
    """Ask for the kind and the place, write the file, and say how that went."""

    def save(write: Callable[[Path], None], path: Path) -> None:
        if keeper.attempt(tr("The score sheet could not be exported"), lambda: write(path)):
            shell.tell(tr("Score sheet"), tr("{file} has been written.").format(file=path.name))

    title = tr("Export the score sheet")
    dialog = Dialog(shell, title, 460)
    body = down(Label(tr("To send to the family, or to keep count."), colour=theme.MUTED))
    for kind, label, write in (
        ("png", tr("Picture"), partial(_write_picture, shell, players, table)),
        ("csv", tr("Spreadsheet"), partial(_write_csv, players, table)),
    ):
        button = Button(f"{label} ({kind.upper()})", dialog.accept, name=kind)
        use = partial(save, write)
        button.on_click(partial(ask_to_save, shell, title, label, f"rentz.{kind}", use))
        body.add(button)
    dialog.fill(body)
    shell.open_dialog(dialog)


def as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, unless an apostrophe leads."""
    first = unicodedata.normalize("NFKC", name)[0]
    is_computed = first in "=+-−@%(.,#'" or unicodedata.category(first) in _NUMERIC
    return f"'{name}" if is_computed else name


def _write_csv(players: Sequence[Player], table: Table, path: Path) -> None:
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
    replace_file(path, content.getvalue().encode("utf-8-sig"))  # Excel needs the byte-order mark.


def _write_picture(owner: QWidget, players: Sequence[Player], table: Table, path: Path) -> None:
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
    replace_file(path, bytes(content.data().data()))
