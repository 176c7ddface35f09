"""The form for a family's own trick contract: tap what counts, then type its points."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.parts import CARDS, Part, matches
from rentz_desktop.engine.rule_types import HIGHEST_POINTS
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.parts import full_prices, part_name, part_symbol
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.inputs import Segments
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.stepper import Stepper

from .card_worth import as_recorded
from .part_grid import PartGrid

_COSTS, _WINS = -1, 1


class _AmountRow(QWidget):
    """Some parts, and the points that each of them is worth."""

    def __init__(self, points: int, sign: int) -> None:
        super().__init__()
        self.parts: list[Part] = []
        self.has_points = bool(points)  # Once it has, further taps start another row.
        self.stepper = Stepper("", 0, HIGHEST_POINTS, abs(points), step=5, signed=True)
        if sign == _COSTS:
            self.stepper.negate()
        self.stepper.spin.lineEdit().textEdited.connect(self._note_points)
        self.stepper.spin.valueChanged.connect(self._note_points)
        self.label = Label("", 15, 600)
        self.remove = Button(look=Look.BARE, icon="close", height=30)
        self.setLayout(across(gap=4).add(self.label, stretch=1).add(self.stepper, self.remove))

    def set_parts(self, parts: list[Part]) -> None:
        self.parts = parts
        shown = ", ".join(part_symbol(part) if part in CARDS else part_name(part) for part in parts)
        self.label.setText(shown)
        self.stepper.spin.setAccessibleName(tr("Points for {cards}").format(cards=shown))
        self.remove.set_label(tr("Remove {cards}").format(cards=shown), shown=False)

    def _note_points(self) -> None:
        self.has_points = True


class TrickForm(QWidget):
    changed = Signal()

    def __init__(self, lowest_rank: int, amounts: Mapping[Part, int]) -> None:
        super().__init__()
        self._sign = _WINS if any(amount > 0 for amount in amounts.values()) else _COSTS
        signs = {_COSTS: tr("Costs points"), _WINS: tr("Wins points")}
        self.sign = Segments(tr("What is taken"), signs, self._sign)
        self.grid = PartGrid(lowest_rank)
        self.rows: list[_AmountRow] = []
        self._list = down(gap=4)
        how = tr(
            "Tap the cards, ranks or suits that count, then type their points. For other "
            "points, tap and type again."
        )
        side = down(self.sign, Label(how, 14, colour=theme.MUTED), self._list, None, gap=8)
        # The shares are fixed, so that no card moves away under the finger as rows are added.
        self.setLayout(across(gap=20).add(down(self.grid, None), stretch=5).add(side, stretch=3))
        spoken = full_prices({part: amount for part, amount in amounts.items() if amount})
        for points in dict.fromkeys(spoken.values()):
            self._add_row(points).set_parts([p for p, n in spoken.items() if n == points])
        self.sign.changed.connect(self._on_sign_changed)
        self.grid.tapped.connect(self._on_tapped)
        self._refresh()

    def amounts(self) -> dict[Part, int]:
        """The points as a record holds them."""
        return as_recorded(self._spoken())

    def problem(self) -> tuple[str, QWidget] | None:
        """A row whose points are wrong or missing. A card may have 0, to leave it out of a suit."""
        scoring = [part for part, points in self._spoken().items() if points]
        for row in self.rows:
            if row.stepper.problem:
                return row.stepper.problem, row.stepper.spin
            leaves_out = all(
                part in CARDS and any(matches(other, CARDS[part]) for other in scoring)
                for part in row.parts
            )
            if not (row.stepper.spin.value() or leaves_out):
                said = tr("Type the points for {cards}.")
                return said.format(cards=row.label.text()), row.stepper.spin
        return None

    def _spoken(self) -> dict[Part, int]:
        return {part: row.stepper.spin.value() for row in self.rows for part in row.parts}

    def _add_row(self, points: int) -> _AmountRow:
        row = _AmountRow(points, self._sign)
        self._list.add(row)
        row.show()
        before = self.rows[-1].remove if self.rows else self.sign.buttons[_WINS]
        self.rows.append(row)
        _follow_in_tab_order(before, row)
        row.stepper.edited.connect(self._refresh)
        row.remove.on_click(lambda: self._remove_row(row))
        return row

    def _remove_row(self, row: _AmountRow) -> None:
        self.rows.remove(row)
        row.hide()
        row.deleteLater()
        self._refresh()

    def _on_tapped(self, part: Part) -> None:
        if row := next((row for row in self.rows if part in row.parts), None):
            row.set_parts([other for other in row.parts if other != part])
            if not row.parts:
                self._remove_row(row)
        else:
            row = self._add_row(0) if not self.rows or self.rows[-1].has_points else self.rows[-1]
            row.set_parts([*row.parts, part])
            if not self.grid.cells[part].hasFocus():  # By keyboard, the arrows go on tapping.
                row.stepper.spin.setFocus()
                row.stepper.spin.selectAll()
        self._refresh()

    def _on_sign_changed(self) -> None:
        if self.sign.value() != self._sign:
            self._sign = self.sign.value()
            for row in self.rows:
                row.stepper.negate()

    def _refresh(self) -> None:
        self.grid.show_points(self._spoken())
        self.changed.emit()


def _follow_in_tab_order(before: QWidget, row: _AmountRow) -> None:
    """Qt puts a new widget last. It also ignores an order after a widget that Tab skips."""
    policy = before.focusPolicy()
    before.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    QWidget.setTabOrder(before, row.stepper.spin)
    QWidget.setTabOrder(row.stepper.spin, row.remove)
    before.setFocusPolicy(policy)
