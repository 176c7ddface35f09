"""The editor of house rules. Neve, the stake and the length are set with each match."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.contracts import BUILT_IN, TOTALS
from rentz_desktop.engine.rule_types import ContractList
from rentz_desktop.engine.rules import HOUSE_RULES, NeveForced, Rules
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.names import name_problem
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.fold import Fold
from rentz_desktop.ui.widgets.inputs import Chip, Field
from rentz_desktop.ui.widgets.labels import ProblemLabel
from rentz_desktop.ui.widgets.layouts import Box, Item, across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.stepper import Stepper

from .editor_dialog import EditorDialog
from .own_list import OwnList
from .prize_checks import prize_problem
from .rule_controls import control_for
from .wordings import Topic, headings, wordings


class RulesEditor(EditorDialog):
    """Every house rule, for one table. Whoever opens it gives it its buttons, with `fill_with`."""

    def __init__(self, stack: ScreenStack, title: str, rules: Rules) -> None:
        super().__init__(stack, title)
        self._rules = rules
        self.controls = {key: control_for(key, each, rules) for key, each in wordings().items()}
        self.own = OwnList(stack, rules, self.controls["rentz_prizes"])
        self.folds = {topic: self._fold(topic, rules) for topic in Topic}
        self._problem = ProblemLabel(14)

    def fill_with(self, *footer: Item, default: Button) -> None:
        self.fill(self._columns(), down(self._problem, across(*footer), gap=4), default=default)
        for stepper in self._inputs(Stepper):
            stepper.edited.connect(self._check)
        for field in self._fields():
            field.textChanged.connect(self._on_edited)
        for chip in self._inputs(Chip):
            chip.toggled.connect(self._on_edited)
        self.own.changed.connect(self._check)
        self._on_edited()

    def settings(self) -> dict[str, Any]:
        """What is chosen now, as the keys of a record's rules."""
        settings = {key: control.value() for key, control in self.controls.items()}
        return settings | {
            "own": [contract.write() for contract in self.own.contracts],
            "contracts": [*settings["contracts"], *self.own.ticked()],
            "neve": settings["neve_forced"] is not NeveForced.NEVER,
        }

    def content(self) -> object:
        return self.settings()

    def _fold(self, topic: Topic, rules: Rules) -> Fold:
        """The rules of one topic, which start folded away unless one differs from its default."""
        keys = [key for key, wording in wordings().items() if wording.topic is topic]
        content = down(*(self.controls[k].layout for k in keys), gap=12, margins=(28, 4, 0, 14))
        fold = Fold(headings()[topic], content, is_open=not all(map(rules.is_default, keys)))
        fold.heading.clicked.connect(lambda: self.scroll_to(fold))
        return fold

    def _columns(self) -> Box:
        contracts, *amounts = (
            self.controls[k].layout for k, w in wordings().items() if not w.topic
        )
        left = down(contracts.add(self.own), down(*self.folds.values(), gap=0), None, gap=14)
        columns = across(gap=32, margins=(0, 0, 10, 0)).add(left, stretch=6)
        return columns.add(down(*amounts, None, gap=10), stretch=4)

    def _inputs(self, kind: type[QWidget]) -> list[Any]:
        inputs = (each for control in self.controls.values() for each in control.inputs.values())
        return [each for each in inputs if isinstance(each, kind)]

    def _fields(self) -> list[Field]:
        return self._inputs(Field)

    def _on_edited(self) -> None:
        given = self.controls["names"].value()
        lists = (c for k, c in self.controls.items() if isinstance(HOUSE_RULES[k], ContractList))
        for contract, chip in (each for control in lists for each in control.inputs.items()):
            usual = describe_built_in(contract).name
            chip.set_label(given.get(contract, usual), is_name=contract in given)
        self._check()

    def _check(self) -> QWidget | None:
        """Say what is wrong, and return the input in which to correct it."""
        problem, culprit = next(((p, each) for p, each in self._problems() if p), ("", None))
        self._problem.show_problem(problem)
        for field in self._fields():
            field.mark(problem if field is culprit else "")
        return culprit

    def _problems(self) -> Iterator[tuple[str, QWidget]]:
        """Each check's message, which is empty if all is well, and the input that it is about."""
        yield from ((stepper.problem, stepper.spin) for stepper in self._inputs(Stepper))
        settings = self.settings()
        empty = {
            "contracts": tr("Tick at least one contract."),
            **{
                t.rule: tr("Each Totals must add up at least one contract.")
                for t in TOTALS.values()
            },
        }
        for key in (key for key in empty if not settings[key]):
            yield empty[key], self.controls[key].inputs[BUILT_IN[0]]
        yield prize_problem(self.controls["rentz_prizes"], is_rentz=True)
        yield from self._problems_with_contract_names()

    def _problems_with_contract_names(self) -> Iterator[tuple[str, QWidget]]:
        """A name is free if its contract is not played, so an own contract can replace that one."""
        given, played = self.controls["names"].value(), self.controls["contracts"].value()
        names = {c: given.get(c, describe_built_in(c).name) for c in BUILT_IN}
        own_names = [own.name for own in self.own.ticked().values()]
        said = tr("Two contracts are called “{name}”. Rename one, or untick it.")
        for contract in sorted(BUILT_IN, key=lambda contract: contract not in given):
            name, others = names[contract], [names[c] for c in played if c is not contract]
            rivals = [*others, *own_names] if contract in played else []
            problem = name_problem(name, rivals, if_blank="", if_taken=said.format(name=name))
            yield (
                problem,
                self.controls["names" if contract in given else "contracts"].inputs[contract],
            )

    def checked_rules(self) -> Rules | None:
        """The edited rules. If something is wrong, it is brought into view instead."""
        if not (culprit := self._check()):
            return Rules.parse(self._rules.seats, self.settings(), self._rules.cards_each)
        for fold in self.folds.values():
            if fold.isAncestorOf(culprit):
                fold.heading.setChecked(True)
        culprit.setFocus()
        self.scroll_to(culprit)
        return None
