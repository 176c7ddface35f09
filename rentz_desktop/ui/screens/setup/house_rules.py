"""The editor for a family's own rules. Neve, the stake and the length are set with each match."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.contracts import TOTALS
from rentz_desktop.engine.players import LONGEST_NAME, is_valid_name
from rentz_desktop.engine.rule_types import Points, Prizes
from rentz_desktop.engine.rules import HOUSE_RULES, Preset, Rules
from rentz_desktop.storage.saved_setups import RuleSet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import appearance, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.inputs import Field
from rentz_desktop.ui.widgets.labels import Caption, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Sized, across, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.stepper import Stepper

from .rule_controls import control_for, wordings


class HouseRulesDialog(Dialog):
    saved = Signal(object)
    deleted = Signal()

    def __init__(
        self, window: QWidget, start: Preset | RuleSet, seats: int, taken: Sequence[str]
    ) -> None:
        """`taken` are the names that this set may not have."""
        title = tr("House rules, from “{name}”").format(name=terms.house_name(start))
        super().__init__(window, title, 1080)
        self._seats, self._taken = seats, [*map(appearance, taken)]
        rules = Rules.parse(seats, start.settings(seats))
        self.name = Field()
        self.name.setAccessibleName(tr("Save under the name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(start.name if isinstance(start, RuleSet) else tr("Our rules"))
        self._problem = ProblemLabel(14)
        save = Button(tr("Save"), self._save, Look.GOLD, name="save", key=tr("Enter"))
        footer = (
            across().add(self.name, stretch=2).add(down(self._problem, Sized(), gap=0), stretch=3)
        )
        if isinstance(start, RuleSet):
            footer.add(Button(tr("Delete"), self.deleted.emit, name="delete"))
        self.controls = {key: control_for(key, each, rules) for key, each in wordings().items()}
        left, right = down(gap=14), down(gap=14)
        for key, control in self.controls.items():
            is_amounts = isinstance(HOUSE_RULES[key], Points | Prizes)
            (right if is_amounts else left).add(control.layout)
        columns = across(gap=32, margins=(0, 0, 10, 0)).add(left.add(None), stretch=6)
        columns.add(right.add(None), stretch=4)
        footer.add(self.cancel_button(), save)
        naming = down(Caption(tr("Save under the name")), footer, gap=4)
        self.fill(columns, naming, default=save)
        inputs = (each for control in self.controls.values() for each in control.inputs.values())
        self._steppers = [each for each in inputs if isinstance(each, Stepper)]
        for stepper in self._steppers:
            stepper.edited.connect(lambda: self._problem.show_problem(self._problem_with_numbers()))

    def _problem_with_numbers(self) -> str:
        return next(filter(None, (stepper.problem for stepper in self._steppers)), "")

    def _problem_with(self, name: str, settings: Mapping[str, Any]) -> str:
        prizes = settings["rentz_prizes"]
        if not settings["contracts"]:
            return tr("Tick at least one contract.")
        if not all(settings[totals.rule] for totals in TOTALS.values()):
            return tr("Each Totals must add up at least one contract.")
        if prizes != sorted(prizes, reverse=True):
            return tr("A later place in Rentz cannot win more than an earlier one.")
        if not (is_valid_name(name) and appearance(name)):
            return tr("Give these rules a name.")
        return tr("Other rules have this name.") if appearance(name) in self._taken else ""

    def _save(self) -> None:
        name = tidy(self.name.text())
        settings = {key: control.value() for key, control in self.controls.items()}
        problem = self._problem_with_numbers() or self._problem_with(name, settings)
        self._problem.show_problem(problem)
        if self._problem.text():
            return
        self.accept()
        self.saved.emit(RuleSet(name, Rules.parse(self._seats, settings)))
