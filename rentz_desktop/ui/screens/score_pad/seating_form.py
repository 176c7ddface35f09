"""A list of names in their order at the table, which can be changed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.players import LONGEST_NAME
from rentz_desktop.ui.text.names import name_problem, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Field
from rentz_desktop.ui.widgets.labels import Emblem
from rentz_desktop.ui.widgets.layouts import across, down, holder


def name_field(name: str, label: str) -> Field:
    field = Field()
    field.setAccessibleName(label)
    field.setMaxLength(LONGEST_NAME)
    field.setText(name)
    field.setCursorPosition(0)
    return field


def problem_with_names(names: Sequence[str]) -> str:
    blank, taken = tr("Give this player a name."), tr("Another player has this name.")
    problems = (
        name_problem(name, names[:index], if_blank=blank, if_taken=taken)
        for index, name in enumerate(names)
    )
    return next(filter(None, problems), "")


class SeatingForm(QWidget):
    """A row for each seat. Arrows move a player, and with `can_resize` players come and go."""

    changed = Signal()

    def __init__(self, names: Sequence[str], *, can_resize: bool) -> None:
        super().__init__()
        self.origins: list[int | None] = [*range(len(names))]  # Each row's seat at first.
        self.fields, self._rows, self._buttons = (
            list[Field](),
            list[QWidget](),
            list[list[Button]](),
        )
        for seat in range(max(TABLE_SIZES) if can_resize else len(names)):
            label = tr("Name of player {number}").format(number=seat + 1)
            self.fields.append(name_field(names[seat] if seat < len(names) else "", label))
            self.fields[-1].textChanged.connect(self.changed)
            buttons = [
                self._button("up", seat, tr("Move up"), partial(self._move, seat, seat - 1)),
                self._button("down", seat, tr("Move down"), partial(self._move, seat, seat + 1)),
            ]
            if can_resize:
                buttons.append(
                    Button(
                        tr("Leaves"), partial(self._remove, seat), name=f"leave-{seat}", height=36
                    )
                )
            self._buttons.append(buttons)
            row = across(Emblem(seat, 32), gap=6).add(self.fields[-1], stretch=1).add(*buttons)
            self._rows.append(holder(row))
        self._join = Button(tr("Someone joins"), self._add, name="join", icon="plus", height=36)
        self._can_resize = can_resize
        # The button stands first, so that it stays where it is as rows come and go.
        self.setLayout(down(across(self._join, None), *self._rows, gap=5))
        self._refresh()

    def names(self) -> list[str]:
        return [tidy(field.text()) for field in self.fields[: len(self.origins)]]

    def _button(self, icon: str, seat: int, label: str, act: partial[None]) -> Button:
        button = Button(act=act, name=f"{icon}-{seat}", icon=icon, height=36)
        button.set_label(label, shown=False)
        return button

    def _move(self, seat: int, target: int) -> None:
        names = self.names()
        names.insert(target, names.pop(seat))
        self.origins.insert(target, self.origins.pop(seat))
        self._show(names)

    def _remove(self, seat: int) -> None:
        names = self.names()
        del names[seat], self.origins[seat]
        self._show(names)

    def _add(self) -> None:
        names = [*self.names(), ""]
        self.origins.append(None)
        self._show(names)
        self.fields[len(names) - 1].setFocus()

    def _show(self, names: Sequence[str]) -> None:
        for field, name in zip(self.fields, names, strict=False):
            field.setText(name)
            field.setCursorPosition(0)
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        count = len(self.origins)
        for seat, (row, buttons) in enumerate(zip(self._rows, self._buttons, strict=True)):
            row.setVisible(seat < count)
            # Another name typed over a player's could be a correction, or another person.
            self.fields[seat].setReadOnly(
                self._can_resize and seat < count and self.origins[seat] is not None
            )
            can_press = seat > 0, seat + 1 < count, count > min(TABLE_SIZES)
            for button, is_enabled in zip(buttons, can_press, strict=False):
                button.setEnabled(is_enabled)
                button.setAccessibleDescription(self.fields[seat].text())
        self._join.setVisible(self._can_resize)
        self._join.setEnabled(count < max(TABLE_SIZES))
