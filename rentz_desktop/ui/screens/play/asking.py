"""The state of the question on the table, and the prompt that asks it."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Question
from rentz_desktop.ui.table.prompts import questions
from rentz_desktop.ui.table.prompts.contract_picker import ContractPicker
from rentz_desktop.ui.table.prompts.hand_cover import HandCover
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import narration


class Asker(QObject):
    answered = Signal(object)
    uncover_wanted = Signal()
    changed = Signal()  # The same question needs another prompt.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reset(cover_ms=0)

    def reset(self, cover_ms: int) -> None:
        """Begin a new question, whose cover ignores presses for `cover_ms`."""
        self.picks_blind = False  # Whether the chooser has the contracts in view, but no cards.
        self.complaint = ""  # Why the card that was just tried is not legal.
        self._cover_lock = QDeadlineTimer(cover_ms)

    def try_card(self, card: Card, view: View) -> None:
        if card in view.legal:
            self.answered.emit(card)
        else:
            self.complaint = narration.why_not(card, view.table)
            self.changed.emit()

    def prompt(
        self, question: Question, state: SceneState, take_back: Callable[[], None] | None
    ) -> Prompt | None:
        """The prompt for a question, or None for an ordinary card, which needs none."""
        view, player = question.view, state.players[question.seat]
        submit: Callable[[Action], None] = self.answered.emit
        if view is None:
            return HandCover(state, question, self._uncover, take_back)
        if state.picking:
            back = (lambda: self._set_blind(False)) if self.picks_blind else None
            return ContractPicker(state, submit, back)
        if Call.LOOK in view.legal:
            look, blind = lambda: submit(Call.LOOK), lambda: self._set_blind(True)
            return questions.neve(view, player, look, blind)
        if Call.ACCEPT in view.legal:
            return questions.refusal(view, player, submit)
        if Call.PASS in view.legal:
            return questions.extra_move(view, submit, self.complaint)
        return None

    def _uncover(self) -> None:
        if self._cover_lock.hasExpired():
            self.uncover_wanted.emit()

    def _set_blind(self, blind: bool) -> None:
        self.picks_blind = blind
        self.changed.emit()
