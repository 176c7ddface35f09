"""Qt's side of a session: signals for the shared screen, and a thread for the opponents."""

from collections.abc import Mapping
from threading import Event

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.opponents import Opponent, opponents_of
from rentz_desktop.match.secrecy import Question, Request
from rentz_desktop.match.session import Session
from rentz_desktop.ui.runtime.tasks import Priority, Task


class MatchDriver(QObject):
    """Runs one session: the feed of the people in the room, and the computers' moves."""

    closed = Signal()
    shown = Signal(object)  # The next `Snapshot` for the screen.
    moved = Signal(object)  # The newest game. It is for saving, and never for drawing.

    def __init__(
        self,
        parent: QObject,
        game: Game,
        room: Audience,
        opponents: Mapping[int, Opponent] | None = None,
        *,
        awaits_saving: bool = False,
    ) -> None:
        super().__init__(parent)
        self.opponents = opponents or opponents_of(game.setup)
        self.session = Session(game, self.moved.emit, self._ask_opponent, awaits_saving)
        self.feed = self.session.open_feed(room, self.shown.emit)
        self._request: Request  # The one that an opponent is thinking about.
        self._thinking = Task(self, Priority.MOVE)
        self._thinking.done.connect(self._submit_for_opponent)
        # If an opponent fails, the error is reported and the match goes on with any legal action.
        self._thinking.failed.connect(self._submit_first_legal)

    def answer(self, action: Action) -> None:
        """Answer the question on the screen, unless it lies behind a dialog or another screen."""
        if question := self._open_question:
            self.session.submit(question.seat, question.id, action)

    def play_out(self) -> None:
        if question := self._open_question:
            self.session.play_out(question.seat, question.id)

    def undo(self) -> None:
        if self.session.can_undo:
            self._thinking.cancel()
            self.session.undo()

    def mark_saved(self) -> None:
        self.session.mark_saved()

    def close(self) -> None:
        self._thinking.cancel()
        self.feed.set_paused(True)
        self.session.close()
        self.closed.emit()

    @property
    def _open_question(self) -> Question | None:
        question = self.feed.snapshot().question
        return question if question and question.view and not self.feed.is_paused else None

    def _ask_opponent(self, request: Request) -> None:
        self._request, opponent = request, self.opponents[request.view.seat]

        def think(cancelled: Event) -> Action:
            if (action := opponent.choose(request.view, cancelled)) not in request.view.legal:
                raise ValueError("an opponent chose an action that is not legal")
            return action

        self._thinking.start(think)

    def _submit_for_opponent(self, action: Action) -> None:
        self.session.submit(self._request.view.seat, self._request.id, action)

    def _submit_first_legal(self) -> None:
        self._submit_for_opponent(self._request.view.legal[0])
