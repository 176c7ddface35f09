"""The screen that advises on a hand from a game with real cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach import real_hand
from rentz_desktop.coach.hints import Hint, hint_for
from rentz_desktop.coach.real_hand import ME, Impossible, Move
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.cards import HAND_SIZE, Card
from rentz_desktop.engine.rules import Preset
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.table.prompts.option_table import OptionTable
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.commands import Command
from rentz_desktop.ui.widgets.labels import Label, ProblemLabel, announce
from rentz_desktop.ui.widgets.layouts import across, down, holder
from rentz_desktop.ui.widgets.panels import Panel, scrolling

from .real_hand_form import RealHandEntry, RealHandForm
from .trick_list import Marks, TrickList


class _State(NamedTuple):
    """What follows from an entry."""

    prompt: str  # What the user should do next.
    view: View | None = None  # The decision to advise on.
    table: Table | None = None


def _state_of(entry: RealHandEntry) -> _State:
    """Raises Impossible."""
    rules = entry.rules
    hand = real_hand.checked_hand(entry.seats, real_hand.read_moves(entry.hand))
    if len(hand) < HAND_SIZE:
        return _State(tr("Tap or type your cards: {count} of 8").format(count=len(hand)))
    if entry.contract is None:
        if not (left := [contract for contract in rules.contracts if contract not in entry.picked]):
            return _State(tr("Tick the contracts that you can still pick."))
        return _State(tr("Analysing…"), real_hand.picking_view(rules, left, hand))
    moves = real_hand.read_moves(entry.played)
    now = real_hand.follow(rules, entry.contract, entry.leader, hand, moves)
    if now.turn is None:
        said = tr("The round is over, and you have {points}.")
        return _State(said.format(points=terms.signed(now.table.points(ME))), None, now.table)
    if now.turn == ME:
        said = tr("Analysing…") if now.view else tr("None of your cards fits, so tap Pass.")
        return _State(said, now.view, now.table)
    said = tr("What did {name} play?")
    if now.is_after_ace:
        said = tr("What did {name} play after the ace? If nothing, tap Pass.")
    return _State(said.format(name=entry.players[now.turn].name), None, now.table)


def _word(move: Move | str) -> str:
    if isinstance(move, Card):
        return terms.card_sign(move)
    return "–" if move is Call.PASS else move


def _written(moves: Sequence[Move]) -> str:
    return " ".join(map(_word, moves))


class RealHandScreen(Page):
    """The advice comes by itself whenever the entry reaches a decision of the user's."""

    idea_wanted = Signal(object)

    def __init__(
        self, parent: QWidget, entry: RealHandEntry, houses: Sequence[Preset | RuleSet]
    ) -> None:
        super().__init__(parent)
        self._entry, self.form = entry, RealHandForm(entry, houses)
        self._earlier: list[tuple[str, str]] = []  # Both fields before each tap, for undo.
        self._view: View | None = None
        self._advice: QWidget | None = None
        self._search = Task(self, Priority.HINT)
        self._search.done.connect(self._advise)
        self._undo = Button(tr("Undo"), self._take_back, name="undo", icon="undo", height=36)
        clear = Button(tr("Clear"), lambda: self._enter("", ""), name="clear", height=36)
        self.tools.add(self._undo, clear)
        self._prompt, self._problem = Label("", 20, 700, theme.GOLD), ProblemLabel(17)
        self._tricks = TrickList()
        self._answer = down(self._problem, self._prompt, gap=8)
        side = scrolling(holder(down(self._answer, None, self._tricks)))
        self.body.add(Panel(down(scrolling(self.form), margins=14)), stretch=5)
        self.body.add(Panel(down(side, margins=14)), stretch=3)
        self.form.changed.connect(self._follow)
        for field in (self.form.hand, self.form.played):
            field.textEdited.connect(self._earlier.clear)
        self.form.deck.tapped.connect(self._tap)
        self.form.passing.on_click(partial(self._tap, Call.PASS))
        self.offer(lambda: {Command.UNDO: self._undo.click})
        self.setFocusProxy(self.form.hand)
        self.title.setText(tr("A hand from a real game"))
        self.retranslate()
        self._follow()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._search.cancel()

    def _tap(self, move: Move) -> None:
        """A tap fills the hand first, and then adds a move. One that is impossible adds nothing."""
        entry = self._entry
        try:
            hand = real_hand.read_moves(entry.hand)
            if len(hand) >= HAND_SIZE and entry.contract:
                entry = replace(entry, played=f"{entry.played} {_word(move)}".strip())
            else:
                toggled = [card for card in hand if card != move] if move in hand else [*hand, move]
                entry = replace(entry, hand=_written(toggled))
            _state_of(entry)
        except Impossible as error:
            self._complain(error)
        else:
            self._enter(entry.hand, entry.played)

    def _enter(self, hand: str, played: str) -> None:
        if (hand, played) != (before := (self._entry.hand, self._entry.played)):
            self._earlier.append(before)
        self.form.write(hand, played)

    def _take_back(self) -> None:
        """Undo the last tap, or Clear. With none left, remove the last word that was entered."""
        hand, played = self._entry.hand.split(), self._entry.played.split()
        if self._earlier:
            self.form.write(*self._earlier.pop())
        else:
            del (played if played and self._entry.contract else hand)[-1:]
            self.form.write(" ".join(hand), " ".join(played))

    def _follow(self) -> None:
        entry, state, hand = self._entry, _State(""), list[Move]()
        try:
            hand = real_hand.read_moves(entry.hand)
            state = _state_of(entry)
            self._problem.show_problem("")
        except Impossible as error:
            self._complain(error)
        played = state.table.played if state.table else ()
        self.form.deck.show_cards(entry.seats, hand, played)
        self._tricks.setHidden(not played)
        if state.table:
            self._tricks.show_table(state.table, entry.players, Marks(ME))
        self._undo.setEnabled(bool(self._earlier or entry.hand or entry.played))
        if state.view is None or state.view != self._view:
            self._ask(state)

    def _ask(self, state: _State) -> None:
        self._search.cancel()
        if self._advice:
            self._advice.hide()
            self._advice.deleteLater()
        self._view, self._advice = state.view, None
        if view := state.view:
            self._search.start(lambda cancelled: hint_for(view, cancelled=cancelled))
        elif state.prompt != self._prompt.text():
            announce(self, state.prompt)
        self._prompt.setText(state.prompt)

    def _advise(self, hint: Hint) -> None:
        setup = Setup(0, self._entry.leader, self._entry.players, self._entry.rules)
        title, said = coach_phrases.hint(hint, setup)
        column = down(Label(said, 15), gap=8)
        if hint.idea:
            lesson = partial(self.idea_wanted.emit, hint.idea)
            column.add(across(Button(tr("Lesson"), lesson, name="idea", height=36), None))
        if len(hint.options) > 1:
            column.add(OptionTable(hint.options, setup.rules))
        self._advice = holder(column)
        self._advice.setObjectName("advice")
        self._answer.add(self._advice)
        self._prompt.setText(title)
        announce(self, f"{title}. {said}")

    def _complain(self, error: Impossible) -> None:
        name = self._entry.players[error.seat].name
        words = {"card": _word(error.card), "other": _word(error.other), "name": name}
        self._problem.show_problem(tr(error.text).format(**words))
