"""The state of the question on the table, and the prompt that asks it."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Question
from rentz_desktop.match.shown.question import QuestionKind, describe_question
from rentz_desktop.ui.table.prompts import questions
from rentz_desktop.ui.table.prompts.contract_picker import ContractPicker
from rentz_desktop.ui.table.prompts.hand_cover import HandCover
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import narration


class Asker(QObject):
    """Puts the open question on the table, and passes its answer on."""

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
        if question.view is None:
            return HandCover(state, question, self._uncover, take_back)
        asked, player = describe_question(question.view), state.players[question.seat]
        submit: Callable[[Action], None] = self.answered.emit
        match asked.kind:
            case QuestionKind.PICK | QuestionKind.BLIND_PICK:
                return ContractPicker(state, submit, None)
            case QuestionKind.NEVE if self.picks_blind:
                return ContractPicker(state, submit, lambda: self._set_blind(False))
            case QuestionKind.NEVE:
                return questions.neve(asked, player, submit, lambda: self._set_blind(True))
            case QuestionKind.REFUSAL:
                return questions.refusal(asked, player, submit)
            case QuestionKind.EXTRA_MOVE:
                return questions.extra_move(asked, submit, self.complaint)
            case QuestionKind.CARD:
                return None

    def _uncover(self) -> None:
        if self._cover_lock.hasExpired():
            self.uncover_wanted.emit()

    def _set_blind(self, blind: bool) -> None:
        self.picks_blind = blind
        self.changed.emit()
