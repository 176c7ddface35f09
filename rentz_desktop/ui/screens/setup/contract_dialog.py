"""The dialog in which a family makes or changes a contract of its own."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import lowest_rank
from rentz_desktop.engine.own_contracts import LONGEST_CONTRACT_NAME, OwnContract
from rentz_desktop.engine.rule_types import HIGHEST_POINTS
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import name_problem, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.inputs import Field, Segments
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import across, down, holder
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .editor_dialog import EditorDialog
from .prize_checks import prize_problem
from .rule_controls import prizes_control
from .trick_form import TrickForm


def round_worth(contract: OwnContract, rules: Rules) -> int:
    """What all the players together score in one round."""
    return sum(contract.prizes) + sum(n * rules.supply(part) for part, n in contract.amounts)


class ContractDialog(EditorDialog):
    saved = Signal(object)
    deleted = Signal()

    def __init__(
        self, stack: ScreenStack, start: OwnContract, rules: Rules, taken: Sequence[str]
    ) -> None:
        """A `start` with no name makes a new contract. `taken` are the other own ones' names."""
        super().__init__(stack, tr("A contract of your own"))
        self._rules, self._taken, seats = rules, taken, rules.seats
        self.name = Field()
        self.name.setAccessibleName(tr("Its name"))
        self.name.setMaxLength(LONGEST_CONTRACT_NAME)
        self.name.setText(start.name)
        kinds = {False: tr("In tricks"), True: tr("Like Rentz")}
        self.is_layout = Segments(tr("How it is played"), kinds, bool(start.prizes))
        self.tricks = TrickForm(lowest_rank(seats, rules.cards_each), dict(start.amounts))
        self.prizes = prizes_control(
            tr("Points for each place, for {seats} players").format(seats=seats),
            start.prizes or Rules.parse(seats, {}).rentz_prizes,
            lowest=-HIGHEST_POINTS,
        )
        how = tr(
            "The cards are laid in columns, as in Rentz, and the order of going out gives the "
            "points. They may fall or rise from place to place. For a loss, type a minus."
        )
        explanation = down(Label(how, 14, colour=theme.MUTED), None)
        self._layout_form = holder(across(gap=32).add(self.prizes.layout, explanation, stretch=1))
        self._worth, self._problem = Label("", 18, 700), ProblemLabel(14)

        head = across(gap=20).add(down(Caption(tr("Its name")), self.name, gap=5), stretch=1)
        head.add(down(Caption(tr("How it is played")), self.is_layout, gap=5))
        footer = across().add(down(self._worth, self._problem, gap=0), stretch=1)
        if start.name:
            footer.add(Button(tr("Delete"), self._delete, name="delete"))
        done = default_button(tr("Done"), self._save, "done")
        body = down(head, self.tricks, self._layout_form, gap=14)
        self.fill(body, footer.add(self.cancel_button(), done), default=done)
        edits = [stepper.edited for stepper in self.prizes.inputs.values()]
        for edited in (self.name.textChanged, self.is_layout.changed, self.tricks.changed, *edits):
            edited.connect(self._refresh)
        self._refresh()

    def present(self) -> None:
        super().present()
        self.name.setFocus()

    def content(self) -> OwnContract:
        name = tidy(self.name.text())
        if self.is_layout.value():
            return OwnContract(name, prizes=tuple(self.prizes.value()))
        return OwnContract(name, amounts=tuple(self.tricks.amounts().items()))

    def _refresh(self) -> None:
        self.tricks.setVisible(not self.is_layout.value())
        self._layout_form.setVisible(self.is_layout.value())
        total = terms.signed(round_worth(self.content(), self._rules))
        self._worth.setText(tr("The whole round is worth {points}.").format(points=total))
        if self._problem.text():  # It follows the correction, but does not nag before Done.
            self._check()

    def _check(self) -> QWidget | None:
        """Say what is wrong, and return the input in which to correct it."""
        problem, culprit = self._first_problem() or ("", None)
        self._problem.show_problem(problem)
        self.name.mark(problem if culprit is self.name else "")
        return culprit

    def _first_problem(self) -> tuple[str, QWidget] | None:
        contract = self.content()
        blank, taken = tr("Give this contract a name."), tr("Another contract has this name.")
        if problem := name_problem(contract.name, self._taken, if_blank=blank, if_taken=taken):
            return problem, self.name
        if contract.prizes:
            problem, culprit = prize_problem(self.prizes, is_rentz=False)
            return (problem, culprit) if problem else None
        parts = contract.parts(self._rules.seats, self._rules.cards_each)
        if not (found := self.tricks.problem()) and not parts:
            return tr("Tap at least one card, rank, suit or trick that counts."), self.tricks
        if not found and any(abs(amount) > HIGHEST_POINTS for _, amount in contract.amounts):
            said = tr("No card can be worth more than {most} points.")
            return said.format(most=HIGHEST_POINTS), self.tricks
        return found

    def _save(self) -> None:
        if culprit := self._check():
            culprit.setFocus()
            self.scroll_to(culprit)
        else:
            self.accept()
            self.saved.emit(self.content())

    def _delete(self) -> None:
        self.reject()
        self.deleted.emit()
