"""Who chooses and what is left to them, in type that reads from across a table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import ARROWS, Look, Pressable, draw_face
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Panel

from .line import Line

_COLUMNS = 2
_KEYS = "1234567890"
_TALLEST = 120


class _Tile(Pressable):
    """A contract. One that the chooser has used is small and ticked, but can still be picked."""

    def __init__(self, sheet: ScoreSheet, contract: Contract, key: str, is_left: bool) -> None:
        super().__init__()
        self.key, self._described = key, describe(contract, sheet.rules)
        self._colour = theme.GAIN if sheet.rules.is_positive(contract) else theme.LOSS
        self.setObjectName(contract)
        self.setAccessibleName(self._described.name)
        self.is_left = is_left
        self.setAccessibleDescription("" if is_left else tr("Picked before"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return THEME.size(0, _TALLEST)

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, 32)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = draw_face(painter, rect, Look.PLAIN if self.is_left else Look.BARE, self)
        size = min(30, rect.height() / 2)
        if self.is_left:
            spans = [text.icon(self._described.icon, size, self._colour)]
            corner = QRectF(rect.right() - 20, 3, 14, 16)
            text.draw_line(painter, corner, [Span(self.key, 12, 600, theme.MUTED)], text.CENTRE)
        else:
            shapes.box(painter, rect, 10, None, theme.LINE, dashed=True)
            spans, size, colour = [text.icon("check", 16, theme.MUTED)], 16, theme.MUTED
        room, name = rect.adjusted(12, 0, -20 if self.key else -8, 0), self._described.name
        while (
            size > 18 and text.line_width([Span(name, size, 700)], usual=True) > room.width() - 40
        ):
            size -= 1
        spans.append(Span(name, size, 700, colour, gap=10, is_name=True))
        text.draw_line(painter, room, spans)
        self.draw_focus(painter, rect)


class ChooserPanel(Panel):
    """The next chooser, over a tile for each contract."""

    def __init__(self, pad: Pad, choose: Callable[[Contract], None]) -> None:
        players, sheet, picks = pad.setup.players, pad.sheet, pad.picks_before(len(pad.entries))
        seat, headline = picks.next_chooser, Line(64)
        name = players[seat].name
        size = max(26, min(46, 440 // len(name)))  # A long name gets smaller before it is cut.
        said = Span(tr("{name} chooses"), size, 700, theme.GOLD, gap=14)
        headline.show_spans([text.emblem(seat, size + 4), *text.naming(said, name)])
        self._tiles = []
        for index, contract in enumerate(sheet.rules.contracts):
            key, is_left = _KEYS[index : index + 1], contract in picks.remaining(seat)
            self._tiles.append(_Tile(sheet, contract, key, is_left))
            self._tiles[-1].on_click(partial(choose, contract))
        column = down(
            headline,
            Label(_hint(picks.is_blind_forced(seat)), 16, colour=theme.MUTED),
            gap=6,
            margins=18,
        )
        for first in range(0, len(self._tiles), _COLUMNS):
            tiles = self._tiles[first : first + _COLUMNS]
            row = across(gap=6).add(*tiles, *[None] * (_COLUMNS - len(tiles)), stretch=1)
            column.add(row, stretch=100)
        super().__init__(column.add(None), band=True)
        self.setFocusProxy(next(tile for tile in self._tiles if tile.is_left))
        self.setAccessibleName(headline.accessibleName())

    def take_key(self, event: QKeyEvent) -> None:
        """A digit presses its tile, and the arrows go through those that are left."""
        left = [tile for tile in self._tiles if tile.is_left]
        if step := ARROWS.get(Qt.Key(event.key())):
            at = next((i for i, tile in enumerate(left) if tile.shows_focus), min(0, -step))
            left[(at + step) % len(left)].select()
        for tile in self._tiles:
            if tile.key and event.key() == ord(tile.key) and not event.isAutoRepeat():
                tile.click()


def _hint(must_pick_blind: bool) -> str:
    if must_pick_blind:
        return tr("This pick must be made blind, before looking at the cards.")
    return tr("Tap the contract, and then enter how it went.")
