"""Choosing a contract, from a row of tiles above the hand."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from rentz_desktop.engine.actions import Action, Pick
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.scoresheet.picks_model import PicksModel
from rentz_desktop.ui.scoresheet.picks_view import PicksView
from rentz_desktop.ui.table.scene.geometry import Place
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe, headline_points
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Pressable
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.labels import Backing, Caption
from rentz_desktop.ui.widgets.layouts import Box, across, down, holder
from rentz_desktop.ui.widgets.panels import Panel

from .contract_art import draw_contract
from .prompt import Prompt

_TALLEST = 330
_SMALLEST_ART = 36
_MOST_IN_A_ROW = 10


class _Tile(Pressable):
    def __init__(self, table: Table, pick: Pick) -> None:
        super().__init__()
        self.pick, self.is_positive = pick, table.rules.is_positive(pick.contract)
        self._rules, self._described = table.rules, describe(pick.contract, table.rules)
        self._points = headline_points(pick.contract, table.rules) * table.rules.factor(pick)
        self._round = table.sheet.picked(table.chooser).get(pick.contract)
        seats = table.rules.seats_from(table.chooser)[1:]
        self._others = [seat for seat in seats if pick.contract in table.sheet.remaining(seat)]
        self._card_painter, self._painting = CardPainter(self), KeptPainting()
        self.setObjectName(str(pick))
        self.setEnabled(self._round is None)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self._described.name)
        price = f"{terms.signed(self._points)} {self._described.priced_by}"
        self.setAccessibleDescription(f"{self._described.goal}, {price}")
        self.setToolTip(self._described.goal)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.paint(self, (self.appearance, self._card_painter.arrivals), self.draw)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        rect = area.adjusted(0, 0, 0, -12)
        rect.setHeight(min(rect.height(), _TALLEST))
        edge, width = (theme.GOLD, 2.5) if self.is_lit else (theme.LINE, 1.2)
        shapes.box(painter, rect, 14, theme.PANEL, edge, width=width)
        inner, contract = shapes.inset(rect, 7), self.pick.contract
        lines = QRectF(inner.left() - 2, inner.bottom() - 122, inner.width() + 4, 122)
        art = QRectF(inner.topLeft(), QPointF(inner.right(), lines.top()))
        painter.setOpacity(0.3 if self._round else 1)
        if art.height() >= _SMALLEST_ART:
            draw_contract(painter, self._card_painter, art, self._rules, contract)
        painter.setOpacity(1)
        self._draw_name(painter, shapes.row(lines, 22, 40))
        colour = theme.MUTED if self._round else theme.points_colour(self._points)
        price = Span(terms.signed(self._points), THEME.by_size(30, 26), 700, colour)
        unit = Span(self._described.priced_by, 14, 400, theme.MUTED if self._round else theme.TEXT)
        painter.setOpacity(0.45 if self._round else 1)
        text.draw_line(painter, shapes.row(lines, 56), [price], text.CENTRE)
        text.draw_line(painter, shapes.row(lines, 81), [unit], text.CENTRE)
        painter.setOpacity(1)
        footer = [text.emblem(seat, 16, gap=2) for seat in self._others]
        if self._round:
            painter.setPen(QPen(QColor(theme.MUTED), 2.5, c=Qt.PenCapStyle.RoundCap))
            slash = shapes.inset(art if art.height() >= _SMALLEST_ART else inner, 12)
            painter.drawLine(slash.bottomLeft(), slash.topRight())
            played = tr("Round {round}").format(round=self._round)
            footer = [text.icon("check", 14, theme.MUTED), Span(played, 13, 600, theme.MUTED, 3)]
        text.draw_line(painter, shapes.row(lines, 105), footer, text.CENTRE)
        if self.is_lit:
            spans = [text.icon("go", 11, theme.INK), Span(tr("Pick"), 13, 700, theme.INK, gap=5)]
            shapes.pill(
                painter, shapes.row(rect, rect.height(), 22), spans, theme.GOLD, text.CENTRE
            )

    def _draw_name(self, painter: QPainter, rect: QRectF) -> None:
        name, size = self._described.name, THEME.by_size(19, 17)
        colour = theme.MUTED if self._round else theme.TEXT
        lines = [name]
        if (
            " " in name
            and text.line_width([Span(name, size * 0.86, 700)], usual=True) > rect.width()
        ):
            lines, size = name.rsplit(" ", 1), 15
        for index, line in enumerate(lines):
            row = shapes.row(
                rect, rect.height() / 2 + (index - (len(lines) - 1) / 2) * 17, 28 / len(lines)
            )
            text.draw_line(painter, row, [Span(line, size, 700, colour, is_name=True)], text.CENTRE)


def _in_one_row(tiles: list[_Tile]) -> Box:
    """The contracts to avoid and those to win, each group under its caption."""
    row = across(gap=20)
    for is_positive, group in groupby(tiles, lambda tile: tile.is_positive):
        members = list(group)
        title = Caption(tr("Win") if is_positive else tr("Avoid"))
        title.set_colour(theme.SOFT)
        strip = across(gap=THEME.by_size(10, 6)).add(*members, stretch=1)
        row.add(
            down(across(Backing(title), None), gap=4).add(strip, stretch=1), stretch=len(members)
        )
    spare = max(0, 5 - len(tiles))  # A few tiles keep their shape, in the middle.
    padded = across(gap=0).add(None if spare else across()).add(row, stretch=2 * len(tiles))
    if spare:
        padded.setStretch(0, spare)
        padded.addStretch(spare)

    return padded


def _in_two_rows(tiles: list[_Tile]) -> Box:
    """There is no room for captions here, but each tile's number has its sign and colour."""
    half, gap = (len(tiles) + 1) // 2, THEME.by_size(10, 6)
    upper = across(gap=gap).add(*tiles[:half], stretch=1)
    lower = across(gap=gap).add(*tiles[half:], *[None] * (len(tiles) % 2), stretch=1)
    return down(gap=0).add(upper, lower, stretch=1)


class ContractPicker(Prompt):
    def __init__(
        self, state: SceneState, submit: Callable[[Action], None], back: Callable[[], None] | None
    ) -> None:
        """`back` returns to the question of picking blind, where the chooser came from that."""
        super().__init__("picker", Place.ABOVE_HAND, tr("Choose a contract"))
        table, is_blind = state.table, state.table.phase is Phase.NEVE
        tiles = [_Tile(table, Pick(contract, is_blind)) for contract in table.rules.contracts]
        self._tiles = sorted(tiles, key=lambda tile: tile.is_positive)
        for tile in tiles:
            tile.confirms = state.confirming
            tile.on_click(lambda pick=tile.pick: submit(pick))  # type: ignore[misc]
        model = PicksModel(self)
        model.show_match(state.players, table.sheet)
        self._pages, is_short = QStackedWidget(), len(tiles) <= _MOST_IN_A_ROW
        self._pages.addWidget(
            holder(_in_one_row(self._tiles) if is_short else _in_two_rows(self._tiles))
        )
        self._pages.addWidget(Panel(down(PicksView(model), margins=10)))
        self._switch = Button(act=self._turn_page, name="others", icon="people", height=36)
        foot = across()
        if back:
            foot.add(Button(tr("Not blind after all"), back, name="back", icon="undo", height=36))
        self.setLayout(down(gap=2).add(self._pages, stretch=1).add(foot.add(None, self._switch)))
        self._turn_page(0)

    def _turn_page(self, by: int = 1) -> None:
        self._pages.setCurrentIndex((self._pages.currentIndex() + by) % 2)
        others = tr("What the others have left")
        self._switch.set_label(
            tr("Back to the contracts") if self._pages.currentIndex() else others
        )

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape and self._pages.currentIndex():
            self._turn_page()
            return True
        digit = event.key() - Qt.Key.Key_0
        index = (digit - 1) % 10  # As on the keyboard, 0 comes after 9.
        if 0 <= digit <= 9 and index < len(self._tiles) and self._tiles[index].isVisible():
            self._tiles[index].select()
            return True
        return super().take_key(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint no panel, so that the tiles lie directly on the felt."""
