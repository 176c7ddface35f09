"""The form for a contract that scores several things, such as Totals: all of it on one page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QScrollArea

from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.parts import TRICK, Part
from rentz_desktop.engine.players import Player
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.parts import part_symbol
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import ARROWS, Look, draw_face
from rentz_desktop.ui.widgets.layouts import Box, Sized, across, down, holder
from rentz_desktop.ui.widgets.panels import scrolling

from .forms import Form
from .line import Line
from .row_widgets import NamePlate, RoundPoints, RowButton

_MOST_COLUMNS = 6  # Further parts go into another block of rows, below.
_MOST_WORDED_COLUMNS = 4  # With more, a heading is the sign of its cards.
_KEYS_IN_A_ROW = 4
_STEPS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class _Cell(RowButton):
    """What one player took of one part."""

    def __init__(self, part: Part, seat: int, name: str, *, is_single: bool) -> None:
        super().__init__(f"cell-{part}-{seat}")
        self._label = terms.with_commas((name, score_pad.heading(part)))
        self._symbol = part_symbol(part) if is_single else ""
        self._count: int | None = None
        self._is_worked_out = self._is_selected = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, count: int | None, *, is_worked_out: bool, is_selected: bool) -> None:
        self._count, self._is_worked_out, self._is_selected = count, is_worked_out, is_selected
        self.setAccessibleName(self._label if count is None else f"{self._label}: {count}")
        self.setAccessibleDescription(tr("worked out") if is_worked_out else "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_selected else Qt.FocusPolicy.NoFocus)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        is_taken = bool(self._symbol and self._count)
        colour = draw_face(painter, rect, Look.GOLD if is_taken else Look.PLAIN, self)
        if is_dashed := self._is_worked_out and not self._symbol:
            shapes.box(painter, rect, 10, None, colour := theme.GOLD, width=2, dashed=True)
        if self._is_selected:
            shapes.box(painter, rect, 10, None, theme.TEXT, width=3, dashed=is_dashed)
        shown = self._symbol * is_taken if self._symbol or self._count is None else str(self._count)
        text.draw_line(
            painter, shapes.inset(rect, 4, 0), [Span(shown, 26, 700, colour)], text.CENTRE
        )


class _Key(RowButton):
    """A key of the keypad. The one with no `count` rubs a number out."""

    def __init__(self, count: int | None) -> None:
        super().__init__("key-clear" if count is None else f"key-{count}")
        self.count = count
        self.setAccessibleName(tr("Rub out") if count is None else str(count))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, 32)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # Two players often have the same count.

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = draw_face(painter, rect, Look.PLAIN, self)
        if self.count is None:
            images.draw_icon(painter, "close", rect.center(), 22, colour)
        else:
            text.draw_line(painter, rect, [Span(str(self.count), 28, 600, colour)], text.CENTRE)


class GridForm(Form):
    """A column for each part, and a keypad that fills the selected cell.

    After each number the selection goes one row down. It skips no row, not even one that is worked
    out, so a number never goes to another player than the next.
    """

    def __init__(self, players: Sequence[Player], draft: Draft) -> None:
        super().__init__(draft, tr("What did each take?"))
        self._parts, self._seats, supply = draft.parts, len(players), draft.rules.supply
        self._counted = [part for part in self._parts if supply(part) > 1]
        self._heads = {part: Line(28, text.CENTRE) for part in self._parts}
        self._cells = {
            (part, seat): _Cell(part, seat, player.name, is_single=supply(part) == 1)
            for part in self._parts
            for seat, player in enumerate(players)
        }
        for place, cell in self._cells.items():
            cell.on_click(partial(self._on_cell, *place))
        blanks = ((part, seat) for part, seat in self._cells if draft.counts(part)[seat] is None)
        self._selected = next(blanks, (self._parts[0], 0))
        self._points: list[tuple[int, RoundPoints]] = []
        blocks = down(gap=14)
        for first in range(0, len(self._parts), _MOST_COLUMNS):
            blocks.add(self._block(players, self._parts[first : first + _MOST_COLUMNS]))
        self._scroll: QScrollArea = scrolling(holder(blocks))
        self._scroll.installEventFilter(self)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        most = max(map(supply, self._counted), default=-1)
        self._keys = [_Key(count) for count in (*range(most + 1), None)] if self._counted else []
        self.setLayout(across(gap=18).add(self._scroll, stretch=3).add(self._keypad(), stretch=1))
        self.setFocusProxy(self._cells[self._selected])

    @property
    def missing(self) -> str:
        parts = self.draft.wrong_parts or self.draft.open_parts
        return score_pad.lack(self.draft, parts[0]) if parts else ""

    @property
    def is_wrong(self) -> bool:
        return bool(self.draft.wrong_parts)

    @property
    def guidance(self) -> str:
        """What to say of the selected cell, since that is where the next number goes."""
        draft, (part, seat) = self.draft, self._selected
        if self.draft.wrong_parts:
            return self.missing
        if not draft.said:
            return tr("Tap each player’s number, from the top down. Tap a cell to go to it.")
        if part in draft.open_parts:
            return score_pad.lack(self.draft, part)
        if self.missing and not (part in self._counted and seat in draft.worked_out(part)):
            return tr("Tap a cell to go to it.")
        return score_pad.worked_out() if any(map(draft.worked_out, self._counted)) else ""

    def show_draft(self, draft: Draft, totals: Sequence[int]) -> None:
        super().show_draft(draft, totals)
        points = draft.points
        for seat, shown in self._points:
            scored = points[seat] * draft.rules.factor(draft.pick)
            shown.show_points(scored, totals[seat] + scored)
        open_parts, wrong_parts = draft.open_parts, self.draft.wrong_parts
        for part, head in self._heads.items():
            colour = theme.LOSS if part in wrong_parts else theme.TEXT
            is_narrow = len(self._parts) > _MOST_WORDED_COLUMNS
            size, gap = (12, 0) if is_narrow else (16, 4)
            tick = [] if part in open_parts else [text.icon("check", size, theme.GAIN, gap)]
            said = part_symbol(part) if is_narrow and part != TRICK else score_pad.heading(part)
            head.show_spans([Span(said, 17, 700, colour), *tick])
            worked_out = draft.worked_out(part)
            for seat, count in enumerate(draft.counts(part)):
                self._cells[part, seat].show_state(
                    count,
                    is_worked_out=seat in worked_out,
                    is_selected=(part, seat) == self._selected,
                )
        part = self._selected[0]
        for key in self._keys:
            key.setEnabled(part in self._counted and (key.count or 0) <= draft.rules.supply(part))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows go from cell to cell, so they must get past the area that scrolls."""
        if event.type() == QEvent.Type.KeyPress:
            event.ignore()
        return event.type() == QEvent.Type.KeyPress

    def take_key(self, event: QKeyEvent) -> None:
        key, (part, seat) = Qt.Key(event.key()), self._selected
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._select(part, (seat + ARROWS[key]) % self._seats)
        elif key in ARROWS:
            column = (self._parts.index(part) + ARROWS[key]) % len(self._parts)
            self._select(self._parts[column], seat)
        elif key in _STEPS and part in self._counted:
            count = (self.draft.counts(part)[seat] or 0) + _STEPS[key]
            count = max(0, min(self.draft.rules.supply(part), count))
            self.changed.emit(self.draft.with_count(part, seat, count))
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._enter(None)
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9 and not event.isAutoRepeat():
            self._take_digit(key - Qt.Key.Key_0)

    def _block(self, players: Sequence[Player], parts: Sequence[Part]) -> Box:
        def row(
            name: NamePlate | Sized, cells: Sequence[Line | _Cell], last: RoundPoints | Sized
        ) -> Box:
            return across(gap=5).add(name, stretch=2).add(*cells, stretch=1).add(last)

        heads = [self._heads[part] for part in parts]
        for head in heads:
            head.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        block = down(row(Sized(), heads, Sized(RoundPoints.WIDTH)), gap=5)
        for seat, player in enumerate(players):
            plate, points = NamePlate(seat, player), RoundPoints()
            plate.show_state("", "")
            plate.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            plate.on_click(partial(self._select_row, seat))
            self._points.append((seat, points))
            block.add(row(plate, [self._cells[part, seat] for part in parts], points), stretch=100)
        return block.add(None)

    def _keypad(self) -> Box:
        keypad = down(Sized(0, 28), gap=5)
        for first in range(0, len(self._keys), _KEYS_IN_A_ROW):
            keys = self._keys[first : first + _KEYS_IN_A_ROW]
            blanks = [None] * (_KEYS_IN_A_ROW - len(keys))
            keypad.add(across(gap=5).add(*keys, *blanks, stretch=1), stretch=100)
        for key in self._keys:
            key.on_click(partial(self._enter, key.count))
        return keypad.add(None)

    def _select(self, part: Part, seat: int) -> None:
        self._selected = part, seat
        self.changed.emit(self.draft)
        self.setFocusProxy(self._cells[part, seat])
        self.setFocus()
        self._scroll.ensureWidgetVisible(self._cells[part, seat], 0, 0)

    def _select_row(self, seat: int) -> None:
        self._select(self._selected[0], seat)

    def _on_cell(self, part: Part, seat: int) -> None:
        self._select(part, seat)
        if part not in self._counted:
            self.changed.emit(self.draft.with_taker(part, seat))

    def _take_digit(self, digit: int) -> None:
        """Among counts a digit is the count. In the column of one card, it names its taker."""
        part = self._selected[0]
        if part in self._counted:
            self._enter(digit)
        elif 1 <= digit <= self._seats:
            self._on_cell(part, digit - 1)
            self._go_to_next_column()

    def _enter(self, count: int | None) -> None:
        part, seat = self._selected
        if part not in self._counted:
            return
        self.changed.emit(self.draft.with_count(part, seat, count))
        if count is not None and seat + 1 < self._seats:
            self._select(part, seat + 1)
        elif count is not None and part not in self.draft.wrong_parts:
            self._go_to_next_column()

    def _go_to_next_column(self) -> None:
        """A column that is filled in already is left alone, as when one number is corrected."""
        later = self._parts[self._parts.index(self._selected[0]) + 1 :]
        if following := next((part for part in later if part in self.draft.open_parts), None):
            self._select(following, 0)
