"""The standings as a picture, as a table for spreadsheets, and as text for a chat."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.championship import Championship
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services.notices import Notices
from rentz_desktop.ui.text import championship as words
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.export_dialog import Export, offer_export
from rentz_desktop.ui.widgets.exports import as_text, picture_of
from rentz_desktop.ui.widgets.labels import Caption, Label, NameLabel
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Panel, natural_height
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .table import StandingsTable

_MOST_PICTURED = 50


def offer(stack: ScreenStack, notices: Notices, shown: Championship) -> None:
    """Show the picture of the standings, with the ways to copy and save them."""
    picture = _picture(stack, shown)
    export = Export(
        name=tr("Standings"),
        title=tr("Share the standings"),
        failure=tr("The standings could not be exported"),
        file_stem=tr("rentz-championship", "a file name"),
        text=_chat_text(shown),
        rows=_csv_rows(shown),
        picture=lambda: picture,
        has_preview=True,
    )
    offer_export(stack, notices, export)


def _chat_text(shown: Championship) -> str:
    title = tr("Rentz championship: {group}").format(group=words.group_name(shown.group))
    lines = title, words.period(shown), *words.standings_lines(shown), words.legend(shown)
    return "\n".join(lines)


def _csv_rows(shown: Championship) -> list[list[object]]:
    head: list[object] = [tr("Place"), tr("Player"), *words.figure_heads(shown)]
    return [head, *([r.rank, as_text(r.name), *words.figures(shown, r)] for r in shown.rows)]


def _picture(owner: QWidget, shown: Championship) -> QImage:
    table = StandingsTable()
    table.show_standings(replace(shown, rows=shown.rows[:_MOST_PICTURED]))
    column = down(
        Caption(tr("Rentz championship")),
        NameLabel(words.group_name(shown.group), 30, 700),
        Label(words.period(shown), 16, colour=theme.MUTED),
        down(table.heads, table, gap=2, margins=(0, 10, 0, 10)),
        gap=2,
        margins=(24, 28, 24, 20),
    )
    if left_out := len(shown.rows[_MOST_PICTURED:]):
        column.add(Label(tr("The picture leaves out %n more player(s).", "", left_out), 13))
    panel = Panel(column.add(Label(words.legend(shown), 13, colour=theme.MUTED)), band=True)
    panel.setParent(owner)
    panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    width = THEME.px(860 + THEME.growth(240))
    panel.resize(width, natural_height(panel, width))
    picture = picture_of(panel)
    panel.deleteLater()
    return picture
