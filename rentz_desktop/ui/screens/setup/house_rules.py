"""The editor for a family's named set of rules."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.players import LONGEST_NAME
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import free_name, name_problem, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.inputs import Field
from rentz_desktop.ui.widgets.labels import Caption
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .rules_editor import RulesEditor


class HouseRulesDialog(RulesEditor):
    """Edits a set of rules, and saves it under a name or to a file."""

    saved = Signal(object)
    file_wanted = Signal(object)
    delete_wanted = Signal()

    def __init__(
        self, stack: ScreenStack, start: Preset | RuleSet, seats: int, taken: Sequence[str]
    ) -> None:
        """`taken` are the names that this set may not have."""
        title = tr("House rules, from “{name}”").format(name=terms.house_name(start))
        if isinstance(start, RuleSet) and start.unplayable(seats):
            seats = start.rules.seats  # Otherwise saving would drop those contracts for good.
        super().__init__(stack, title, Rules.parse(seats, start.settings(seats)))
        self._start, self._taken = start, taken
        self.name = Field()
        self.name.setAccessibleName(tr("Save under the name"))
        self.name.setMaxLength(LONGEST_NAME)
        is_saved = isinstance(start, RuleSet)
        self.name.setText(
            terms.house_name(start) if is_saved else free_name(tr("Our rules"), taken)
        )
        self.name.setCursorPosition(0)

        footer = across().add(self.name, stretch=1)
        footer.add(Button(tr("Save to a file…"), self._save_to_file, name="export"))
        if is_saved:
            footer.add(Button(tr("Delete"), self.delete_wanted.emit, name="delete"))
        save = default_button(tr("Save"), self._save, "save")
        footer.add(self.cancel_button(), save)
        self.fill_with(down(Caption(tr("Save under the name")), footer, gap=4), default=save)

    def content(self) -> object:
        return self.name.text(), super().content()

    def _fields(self) -> list[Field]:
        return [*super()._fields(), self.name]

    def _problems(self) -> Iterator[tuple[str, QWidget]]:
        yield from super()._problems()
        blank, taken = tr("Give these rules a name."), tr("Other rules have this name.")
        name = tidy(self.name.text())
        yield name_problem(name, self._taken, if_blank=blank, if_taken=taken), self.name

    def _rule_set(self) -> RuleSet | None:
        if not (rules := self.checked_rules()):
            return None
        if isinstance(self._start, RuleSet):
            return self._start.edited(tidy(self.name.text()), rules, self.own.origins)
        return RuleSet(tidy(self.name.text()), rules)

    def _save(self) -> None:
        if rule_set := self._rule_set():
            self.accept()
            self.saved.emit(rule_set)

    def _save_to_file(self) -> None:
        if rule_set := self._rule_set():
            self.file_wanted.emit(rule_set)
