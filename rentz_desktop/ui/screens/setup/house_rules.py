"""The editor for a family's own rules. Neve, the stake and the length are set with each match."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.contracts import BUILT_IN, TOTALS
from rentz_desktop.engine.players import LONGEST_NAME
from rentz_desktop.engine.rule_types import ContractList
from rentz_desktop.engine.rules import HOUSE_RULES, NeveForced, Preset, Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.names import free_name, name_problem, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.fold import Fold
from rentz_desktop.ui.widgets.inputs import Chip, Field
from rentz_desktop.ui.widgets.labels import Caption, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.stepper import Stepper

from .editor_dialog import EditorDialog
from .own_list import OwnList
from .rule_controls import control_for
from .wordings import Topic, headings, wordings


class HouseRulesDialog(EditorDialog):
    saved = Signal(object)
    file_wanted = Signal(object)
    delete_wanted = Signal()

    def __init__(
        self, stack: ScreenStack, start: Preset | RuleSet, seats: int, taken: Sequence[str]
    ) -> None:
        """`taken` are the names that this set may not have."""
        title = tr("House rules, from “{name}”").format(name=terms.house_name(start))
        super().__init__(stack, title)
        if isinstance(start, RuleSet) and start.unplayable(seats):
            seats = start.rules.seats  # Otherwise saving would drop those contracts for good.
        self._start, self._seats, self._taken = start, seats, taken
        rules = Rules.parse(seats, start.settings(seats))
        self.controls = {key: control_for(key, each, rules) for key, each in wordings().items()}
        self.own = OwnList(stack, rules)
        self.folds = {topic: self._fold(topic, rules) for topic in Topic}
        self.name = Field()
        self.name.setAccessibleName(tr("Save under the name"))
        self.name.setMaxLength(LONGEST_NAME)
        is_saved = isinstance(start, RuleSet)
        self.name.setText(
            terms.house_name(start) if is_saved else free_name(tr("Our rules"), taken)
        )
        self.name.setCursorPosition(0)
        self._problem = ProblemLabel(14)

        footer = across().add(self.name, stretch=1)
        footer.add(Button(tr("Save to a file…"), self._save_to_file, name="export"))
        if is_saved:
            footer.add(Button(tr("Delete"), self.delete_wanted.emit, name="delete"))
        save = default_button(tr("Save"), self._save, "save")
        footer.add(self.cancel_button(), save)
        naming = down(self._problem, Caption(tr("Save under the name")), footer, gap=4)
        self.fill(self._columns(), naming, default=save)

        for stepper in self._inputs(Stepper):
            stepper.edited.connect(self._check)
        for field in (*self._inputs(Field), self.name):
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
        return self.name.text(), self.settings()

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
        for field in (*self._inputs(Field), self.name):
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
        if (prizes := settings["rentz_prizes"]) != sorted(prizes, reverse=True):
            said = tr(
                "A later place in Rentz cannot win more than an earlier one. For that, make a "
                "contract of your own."
            )
            yield said, self.controls["rentz_prizes"].inputs[1].spin
        yield from self._problems_with_contract_names()
        blank, taken = tr("Give these rules a name."), tr("Other rules have this name.")
        name = tidy(self.name.text())
        yield name_problem(name, self._taken, if_blank=blank, if_taken=taken), self.name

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

    def _rule_set(self) -> RuleSet | None:
        """The edited rules. If something is wrong, it is brought into view instead."""
        if not (culprit := self._check()):
            name, rules = tidy(self.name.text()), Rules.parse(self._seats, self.settings())
            if isinstance(self._start, RuleSet):
                return self._start.edited(name, rules, self.own.origins)
            return RuleSet(name, rules)
        for fold in self.folds.values():
            if fold.isAncestorOf(culprit):
                fold.heading.setChecked(True)
        culprit.setFocus()
        self.scroll_to(culprit)
        return None

    def _save(self) -> None:
        if rule_set := self._rule_set():
            self.accept()
            self.saved.emit(rule_set)

    def _save_to_file(self) -> None:
        if rule_set := self._rule_set():
            self.file_wanted.emit(rule_set)
