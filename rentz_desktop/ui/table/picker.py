"""Choosing a contract, from a row of tiles above the hand."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from ...engine.actions import Action, Contract, Pick
from ...engine.rules import Rules
from ...engine.scoring import tariff
from ...engine.table import Table
from .. import paint, text, theme, words
from ..language import tr
from ..models.contracts import ContractsModel
from ..models.grid_view import ContractGrid
from ..text import Span
from ..theme import THEME
from ..widgets.buttons import Button, Pressable
from ..widgets.labels import Caption
from ..widgets.layouts import across, down, holder
from ..widgets.panels import Panel
from .contract_art import draw_contract, is_won
from .picture import Picture
from .prompt import Prompt
from .rack import Rack
from .stage import Place

_TALLEST = 330


def _headline(rules: Rules, contract: Contract) -> int:
    if contract is Contract.RENTZ:
        return rules.rentz_prizes[0]
    prices = tariff(rules, contract)
    return prices.parts.get(contract, prices.total)


class _Tile(Pressable):
    def __init__(self, table: Table, pick: Pick) -> None:
        super().__init__()
        self.pick, self.won = pick, is_won(table.rules, pick.contract)
        self._rules = table.rules
        self._points = _headline(table.rules, pick.contract) * pick.factor
        self._round = table.picked(table.chooser).get(pick.contract)
        seats = table.rules.clockwise(table.chooser)[1:]
        self._others = [seat for seat in seats if pick.contract in table.remaining(seat)]
        self._rack = Rack(self)
        self.setObjectName(str(pick))
        self.setEnabled(self._round is None)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(words.contract_name(pick.contract))
        price = f"{words.signed(self._points)} {words.priced_by(pick.contract)}"
        self.setAccessibleDescription(f"{words.goal(pick.contract)}, {price}")
        self.setToolTip(words.goal(pick.contract))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        rect = area.adjusted(0, 0, 0, -12)
        rect.setHeight(min(rect.height(), _TALLEST))
        edge, width = (theme.GOLD, 2.5) if self.is_lit else (theme.LINE, 1.2)
        paint.box(painter, rect, 14, theme.PANEL, edge, width=width)
        inner, contract = paint.inset(rect, 7), self.pick.contract
        lines = QRectF(inner.left() - 2, inner.bottom() - 122, inner.width() + 4, 122)
        picture = QRectF(inner.topLeft(), QPointF(inner.right(), lines.top()))
        painter.setOpacity(0.3 if self._round else 1)
        draw_contract(painter, self._rack, picture, self._rules, contract)
        painter.setOpacity(1)
        self._draw_name(painter, paint.row(lines, 22, 40))
        colour = theme.MUTED if self._round else theme.points_colour(self._points)
        price = Span(words.signed(self._points), THEME.pick(30, 26), 700, colour)
        unit = Span(words.priced_by(contract), 14, 400, theme.MUTED if self._round else theme.TEXT)
        painter.setOpacity(0.45 if self._round else 1)
        text.draw_line(painter, paint.row(lines, 56), [price], text.CENTRE)
        text.draw_line(painter, paint.row(lines, 81), [unit], text.CENTRE)
        painter.setOpacity(1)
        footer = [text.emblem(seat, 16, gap=2) for seat in self._others]
        if self._round:
            painter.setPen(QPen(QColor(theme.MUTED), 2.5, c=Qt.PenCapStyle.RoundCap))
            slash = paint.inset(picture, 12)
            painter.drawLine(slash.bottomLeft(), slash.topRight())
            played = tr("Round {round}").format(round=self._round)
            footer = [text.icon("check", 14, theme.MUTED), Span(played, 13, 600, theme.MUTED, 3)]
        text.draw_line(painter, paint.row(lines, 105), footer, text.CENTRE)
        if self.is_lit:
            spans = [text.icon("go", 11, theme.INK), Span(tr("Pick"), 13, 700, theme.INK, gap=5)]
            paint.pill(painter, paint.row(rect, rect.height(), 22), spans, theme.GOLD, text.CENTRE)

    def _draw_name(self, painter: QPainter, rect: QRectF) -> None:
        name, size = words.contract_name(self.pick.contract), THEME.pick(19, 17)
        colour = theme.MUTED if self._round else theme.TEXT
        lines = [name]
        if (
            " " in name
            and text.line_width([Span(name, size * 0.86, 700)], usual=True) > rect.width()
        ):
            lines, size = name.rsplit(" ", 1), 15
        for index, line in enumerate(lines):
            row = paint.row(
                rect, rect.height() / 2 + (index - (len(lines) - 1) / 2) * 17, 28 / len(lines)
            )
            text.draw_line(painter, row, [Span(line, size, 700, colour)], text.CENTRE)


class Picker(Prompt):
    def __init__(
        self, picture: Picture, submit: Callable[[Action], None], back: Callable[[], None] | None
    ) -> None:
        """With a way `back`, the pick is blind and the cards have not been seen."""
        super().__init__("picker", Place.ABOVE_HAND, tr("Choose a contract"))
        table = picture.table
        tiles = [_Tile(table, Pick(contract, bool(back))) for contract in table.rules.contracts]
        self._tiles = sorted(tiles, key=lambda tile: tile.won)
        row = across(gap=20)
        for won, group in groupby(self._tiles, lambda tile: tile.won):
            members = list(group)
            title = Caption(tr("Win") if won else tr("Avoid"))
            title.set_colour(theme.ON_FELT)
            strip = across(gap=THEME.pick(10, 6)).add(*members, stretch=1)
            row.add(down(title, gap=5).add(strip, stretch=1), stretch=len(members))
        for tile in tiles:
            tile.confirms = picture.confirming
            tile.on_click(lambda pick=tile.pick: submit(pick))  # type: ignore[misc]
        spare = max(0, 5 - len(tiles))  # A few tiles keep their shape, in the middle.
        padded = across(gap=0).add(None if spare else across()).add(row, stretch=2 * len(tiles))
        if spare:
            padded.setStretch(0, spare)
            padded.addStretch(spare)

        model = ContractsModel(self)
        model.show_match(picture.players, table)
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(padded))
        self._pages.addWidget(Panel(down(ContractGrid(model), margins=10)))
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
        index = event.key() - Qt.Key.Key_1
        if 0 <= index < len(self._tiles) and self._tiles[index].isVisible():
            self._tiles[index].select()
            return True
        return super().take_key(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The tiles lie straight on the felt."""
