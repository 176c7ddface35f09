"""The score sheet as a picture, as a table for spreadsheets, and as text for a chat."""

import csv
import io
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPixmap
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import Adjustment, ScoreSheet
from rentz_desktop.match.shown.result import standings
from rentz_desktop.storage.files import replace_file
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.scoresheet.scores_model import ScoreSheetModel, TotalsModel
from rentz_desktop.ui.scoresheet.scores_view import ScoreSheetView, TotalsLine
from rentz_desktop.ui.services.notices import Notices
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.score_pad import line_wordings
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.file_dialogs import ask_to_save
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog, Panel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

_SHARPNESS = 2  # Pixels of the picture to a design pixel.
_NUMERIC = ("Nd", "Sc", "Zs", "Cf")  # Digits, currency signs, and blanks that may be dropped.


def offer(
    stack: ScreenStack, notices: Notices, players: Sequence[Player], sheet: ScoreSheet
) -> None:
    """Ask for the kind and the place, write the file, and say how that went."""

    def save(write: Callable[[Path], None], path: Path) -> None:
        if notices.attempt(tr("The score sheet could not be exported"), lambda: write(path)):
            stack.tell(tr("Score sheet"), tr("{file} has been written.").format(file=path.name))

    def copy() -> None:
        dialog.accept()
        said = _standings_as_text(players, sheet)
        QGuiApplication.clipboard().setText(said)
        stack.tell(tr("Copied, ready to paste"), said)

    title = tr("Export the score sheet")
    dialog = Dialog(stack, title, 460)
    body = down(Label(tr("To send to the family, or to keep count."), colour=theme.MUTED))
    body.add(Button(tr("Copy the standings as text"), copy, name="text"))
    for kind, label, write in (
        ("png", tr("Picture"), partial(_write_picture, stack, players, sheet)),
        ("csv", tr("Spreadsheet"), partial(_write_csv, players, sheet)),
    ):
        button = Button(f"{label} ({kind.upper()})", dialog.accept, name=kind)
        use = partial(save, write)
        button.on_click(partial(ask_to_save, stack, title, label, f"rentz.{kind}", use))
        body.add(button)
    dialog.fill(body)
    stack.open_dialog(dialog)


def _standings_as_text(players: Sequence[Player], sheet: ScoreSheet) -> str:
    """A line for each player. It has no columns, since a chat's letters differ in width."""
    after = tr("Rentz: the standings after round {played} of {rounds}")
    after = after.format(played=len(sheet.results), rounds=sheet.rounds)
    lines = [tr("Rentz: the final standings") if sheet.is_complete else after]
    rows = standings(sheet)
    for row in rows:
        line = f"{row.place}. {players[row.seat].name}: {terms.number(row.total)}"
        lines.append(line if row.points is None else f"{line} ({terms.signed(row.points)})")
    if rows[0].points is not None:
        lines.append(tr("The final points are in brackets."))
    return "\n".join(lines)


def as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, unless an apostrophe leads."""
    first = unicodedata.normalize("NFKC", name)[0]
    is_computed = first in "=+-−@%(.,#'" or unicodedata.category(first) in _NUMERIC
    return f"'{name}" if is_computed else name


def _write_csv(players: Sequence[Player], sheet: ScoreSheet, path: Path) -> None:
    """Raises OSError."""
    names = [as_text(player.name) for player in players]
    rows: list[list[object]] = [[tr("Round"), tr("Chooser"), tr("Contract"), tr("Neve"), *names]]
    wordings = line_wordings(sheet, players)
    for (entry, number, _), (title, chooser, remark) in zip(sheet.lines, wordings, strict=True):
        if isinstance(entry, Adjustment):
            rows.append(["", "", as_text(title), "", *entry.scores])
            continue
        blind = f"×{sheet.rules.neve_factor}" if entry.pick.blind else ""
        rows.append([number, as_text(chooser), as_text(title), blind, *entry.scores])
        rows[-1] += [as_text(remark)] if remark else []
    rows.append([tr("Total"), "", "", "", *sheet.totals])
    if sheet.final_points is not None and sheet.rules.stake:
        rows.append([tr("Final points"), "", "", "", *sheet.final_points])
    # Where the comma is the decimal sign, as in Romania, spreadsheets split at semicolons.
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    replace_file(path, content.getvalue().encode("utf-8-sig"))  # Excel needs the byte-order mark.


def _write_picture(
    owner: QWidget, players: Sequence[Player], sheet: ScoreSheet, path: Path
) -> None:
    """Every round, however few the window shows. Raises OSError."""
    panel = Panel()
    panel.setParent(owner)
    panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    rounds, totals = ScoreSheetModel(panel), TotalsModel(panel)
    view = ScoreSheetView(rounds)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    line = TotalsLine(view, totals)
    panel.setLayout(down(gap=0, margins=12).add(view, stretch=1).add(line))
    for model in (rounds, totals):
        model.show_match(players, sheet)
    height = view.HEAD + view.row_height(0) * rounds.rowCount() + 58 + 28
    panel.resize(THEME.size(300 + 150 * len(players), height))
    panel.grab()  # Lays it out, after which the rows' true height is known.
    panel.resize(
        panel.width(), panel.height() - view.viewport().height() + view.verticalHeader().length()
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
