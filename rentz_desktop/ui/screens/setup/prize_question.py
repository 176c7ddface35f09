"""The question what each place gets, at a table for which a set of rules has no prizes yet."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.prizes import nearest_prizes
from rentz_desktop.engine.rule_types import HIGHEST_POINTS
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import default_button
from rentz_desktop.ui.widgets.labels import Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .editor_dialog import EditorDialog
from .prize_checks import prize_problem
from .rule_controls import Control, prizes_control

_COLUMNS = 2


class PrizeQuestion(EditorDialog):
    """Shows the best guess for each of these contracts, to be confirmed or corrected."""

    answered = Signal(object)  # The set, with the prizes for this table.

    def __init__(
        self, stack: ScreenStack, rule_set: RuleSet, contracts: Sequence[Contract], seats: int
    ) -> None:
        title = tr("What does each place get with {seats} players?").format(seats=seats)
        super().__init__(stack, title, width=860 if len(contracts) > 1 else 620)
        self._rule_set, self._seats = rule_set, seats
        self.prizes = {contract: self._control(contract) for contract in contracts}
        self._problem = ProblemLabel(14)
        body = self.say(tr("Your rules do not say yet. Correct this guess, and it will be kept."))
        columns = [self._with_known_prizes(contract) for contract in contracts]
        for first in range(0, len(columns), _COLUMNS):
            body.add(across(gap=32).add(*columns[first : first + _COLUMNS], stretch=1))
        agree = default_button(tr("We play like this"), self._agree, "agree")
        footer = across().add(down(self._problem), stretch=1).add(self.cancel_button(), agree)
        self.fill(body, footer, default=agree)
        for control in self.prizes.values():
            for stepper in control.inputs.values():
                stepper.edited.connect(self._follow_correction)

    def content(self) -> dict[Contract, tuple[int, ...]]:
        return {contract: tuple(control.value()) for contract, control in self.prizes.items()}

    def _control(self, contract: Contract) -> Control:
        name = describe(contract, self._rule_set.rules).name
        lowest = 0 if contract is Contract.RENTZ else -HIGHEST_POINTS
        return prizes_control(name, self._rule_set.prizes(contract, self._seats), lowest)

    def _with_known_prizes(self, contract: Contract) -> Box:
        known = nearest_prizes(self._rule_set.given_prizes(contract).values(), self._seats)
        said = tr("With {seats} players: {prizes}")
        said = said.format(seats=len(known), prizes=", ".join(map(terms.signed, known)))
        column = self.prizes[contract].layout
        column.insertWidget(1, Label(said, 14, colour=theme.MUTED))  # Under the contract's name.
        return column.add(None)

    def _follow_correction(self) -> None:
        """Prizes are out of order while they are being typed, so nothing is said before Enter."""
        if self._problem.text():
            self._check()

    def _check(self) -> QWidget | None:
        """Say what is wrong, and return the input in which to correct it."""
        found = (prize_problem(p, is_rentz=c is Contract.RENTZ) for c, p in self.prizes.items())
        problem, culprit = next((each for each in found if each[0]), ("", None))
        self._problem.show_problem(problem)
        return culprit

    def _agree(self) -> None:
        if culprit := self._check():
            culprit.setFocus()
            self.scroll_to(culprit)
        else:
            self.accept()
            self.answered.emit(self._rule_set.with_prizes(self.content()))


def ask_for_guessed_prizes(
    stack: ScreenStack, rule_set: RuleSet, played: Rules, then: Callable[[RuleSet], None]
) -> None:
    """Call `then` with the set, after asking for any prizes that `played` has only as a guess.

    `played` was made from the set. Cancelling calls nothing. The caller stores the answer.
    """
    if contracts := rule_set.guessed_in(played):
        question = PrizeQuestion(stack, rule_set, contracts, played.seats)
        question.answered.connect(then)
        stack.open_dialog(question)
    else:
        then(rule_set)
