"""The score sheet as a picture, as a table for spreadsheets, and as text for a chat."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import Adjustment, ScoreSheet
from rentz_desktop.match.shown.result import standings
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.scoresheet.scores_model import ScoreSheetModel, TotalsModel
from rentz_desktop.ui.scoresheet.scores_view import ScoreSheetView, TotalsLine
from rentz_desktop.ui.services.notices import Notices
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.bidi import isolated
from rentz_desktop.ui.text.score_pad import line_wordings
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.export_dialog import Export, offer_export
from rentz_desktop.ui.widgets.exports import as_text, picture_of
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Panel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


def offer(
    stack: ScreenStack, notices: Notices, players: Sequence[Player], sheet: ScoreSheet
) -> None:
    """Offer the ways to copy and save a score sheet."""
    export = Export(
        name=tr("Score sheet"),
        title=tr("Export the score sheet"),
        failure=tr("The score sheet could not be exported"),
        file_stem="rentz",
        text=_standings_as_text(players, sheet),
        rows=_csv_rows(players, sheet),
        picture=partial(_picture, stack, players, sheet),
    )
    offer_export(stack, notices, export)


def _standings_as_text(players: Sequence[Player], sheet: ScoreSheet) -> str:
    """A line for each player. It has no columns, since a chat's letters differ in width."""
    after = tr("Rentz: the standings after round {played} of {rounds}")
    after = after.format(played=len(sheet.results), rounds=sheet.rounds)
    lines = [tr("Rentz: the final standings") if sheet.is_complete else after]
    rows = standings(sheet)
    for row in rows:
        line = f"{row.place}. {isolated(players[row.seat].name)}: {terms.number(row.total)}"
        lines.append(line if row.points is None else f"{line} ({terms.signed(row.points)})")
    if rows[0].points is not None:
        lines.append(tr("The final points are in brackets."))
    return "\n".join(lines)


def _csv_rows(players: Sequence[Player], sheet: ScoreSheet) -> list[list[object]]:
    names = [as_text(player.name) for player in players]
    rows: list[list[object]] = [[tr("Round"), tr("Chooser"), tr("Contract"), tr("Neve"), *names]]
    wordings = line_wordings(sheet, players)
    rows[0] += [tr("Remark")] if any(remark for *_, remark in wordings) else []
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
    return rows


def _picture(owner: QWidget, players: Sequence[Player], sheet: ScoreSheet) -> QImage:
    """A picture of every round, however few the window shows."""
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
    panel.grab(QRect(0, 0, 1, 1))  # Lays it out, after which the rows' true height is known.
    panel.resize(
        panel.width(), panel.height() - view.viewport().height() + view.verticalHeader().length()
    )
    picture = picture_of(panel)
    panel.deleteLater()
    return picture
