"""The state of a study board: the line that it shows, the moment in it, and the background work."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from rentz_desktop.coach.hints import Hint
from rentz_desktop.coach.review import Moment, Verdict, moments, moments_from, moments_in
from rentz_desktop.coach.study import Judgements, Sequels, is_choice_of, parting
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.runtime.tasks import Job, Priority, Task
from rentz_desktop.ui.services import timing
from rentz_desktop.ui.services.preferences import Preferences


class LineKind(Enum):
    PLAYED = auto()
    TRIED = auto()  # The user has chosen another move.
    EXPERT = auto()


class Board(QObject):
    """One round, studied from one seat. The round as it was played never changes."""

    moved = Signal()  # The board shows another moment.
    changed = Signal()  # More is known: a figure, a reason, or a further move of the line.

    def __init__(
        self, parent: QObject, game: Game, number: int, seat: int, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self.setup, self.round, self.seat = game.setup, number, seat
        if game.sheet.results:
            self.played = moments(game, number)
        else:  # A puzzle stops in the middle of its only deal.
            self.played = moments_in(game.deals[0], 1, game.setup)
        self.line = self.played
        self.kind, self.index = LineKind.PLAYED, 0
        self.expert_from: int | None = None  # The index at which Expert takes the seat.
        self.judgements = Judgements()
        self.is_running = False  # Whether the board steps on by itself to the seat's next choice.
        self._preferences = preferences
        self._sequels = Sequels(game, self.played, seat, self.judgements)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._run)
        self._playing, self._judging, self._deepening = (Task(self, Priority.HINT) for _ in "123")
        self._playing.yielded.connect(self._extend)
        for task in (self._playing, self._judging, self._deepening):
            task.done.connect(self._on_worked)

    @property
    def moment(self) -> Moment:
        return self.line[self.index]

    @property
    def parting(self) -> int | None:
        """The index of the decision at which the line leaves the round as it was played."""
        return parting(self.line, self.played)

    @property
    def is_experts(self) -> bool:
        """Whether Expert makes the present decision for the seat."""
        view = self.moment.view
        is_seated = self.expert_from is not None and self.index >= self.expert_from
        return is_seated and view is not None and view.seat == self.seat

    @property
    def hint(self) -> Hint | None:
        return self.judgements.hint(self.moment)

    @property
    def is_looking_deeper(self) -> bool:
        return self._deepening.is_running

    @property
    def can_go_on(self) -> bool:
        return self.index < len(self.line) - 1 or self._playing.is_running

    def take(self, verdicts: Iterable[Verdict]) -> None:
        """Use the figures of the round's stored analysis."""
        for verdict in verdicts:
            self.judgements.take(self.played[verdict.moment], verdict.options)

    def stop(self) -> None:
        self._pause.stop()
        for task in (self._playing, self._judging, self._deepening):
            task.cancel()

    def go_to(self, index: int) -> None:
        self._pause.stop()
        self.is_running = False
        self._show(max(0, min(index, len(self.line) - 1)))

    def nearest_choice(self, way: int) -> int | None:
        """The index of the seat's next choice, forwards (1) or backwards (−1)."""
        indices = range(self.index + way, len(self.line) if way > 0 else -1, way)
        return next((n for n in indices if is_choice_of(self.seat, self.line[n])), None)

    def go_on(self) -> None:
        """Step through the line at the table's pace, up to the seat's next choice."""
        self.is_running = True
        self._run()

    def choose(self, action: Action) -> None:
        """Make a move for the seat on turn. The computers answer it."""
        if action != self.moment.action:
            line = [*self.line[: self.index], *moments_from(self.moment, action)]
            if parting(line, self.played) is None and len(line) <= len(self.played):
                self._take_line(LineKind.PLAYED, self.played)
            else:
                self._take_line(LineKind.TRIED, line, self._sequels.until_own_choice)
        self.go_on()

    def let_expert_play(self) -> None:
        """Expert goes on from the end of an open line. Otherwise it starts at the first card."""
        line = self.line
        if line[-1].deal is None:
            views = (moment.view for moment in self.played)
            first = next(n for n, v in enumerate(views) if v and isinstance(v.legal[0], Card))
            line = [*self.played[:first], replace(self.played[first], action=None)]
        self._take_line(LineKind.EXPERT, line, self._sequels.with_expert)
        self.go_to(len(line) - 1)
        if not is_choice_of(self.seat, self.moment):
            self.go_on()

    def come_back(self) -> None:
        """Show the round as it was played, where the line left it."""
        index = self.index if self.parting is None else self.parting
        self._take_line(LineKind.PLAYED, self.played)
        self.go_to(index)

    def look_deeper(self) -> None:
        self._deepening.start(partial(self.judgements.weigh_deeply, self.moment))
        self.changed.emit()

    def _take_line(
        self,
        kind: LineKind,
        line: list[Moment],
        play_on: Callable[[list[Moment], Event], Iterator[list[Moment]]] | None = None,
    ) -> None:
        self.kind, self.line = kind, line
        self.expert_from = len(line) - 1 if kind is LineKind.EXPERT else None
        self._playing.cancel()
        if play_on:
            self._playing.start(partial(play_on, line))

    def _extend(self, line: list[Moment]) -> None:
        self.line = line
        if self.is_running and not self._pause.isActive():
            self._run()
        self._on_worked()

    def _run(self) -> None:
        """Take one step, if the line has got that far. A longer line resumes the run."""
        if self.index < len(self.line) - 1:
            following = self.line[self.index + 1]
            self.is_running = not is_choice_of(self.seat, following)
            self.is_running &= following.deal is not None or following is not self.line[-1]
            if self.is_running:
                rest = timing.THINK if following.deal else timing.TRICK_REST
                self._pause.start(self._preferences.pace.rest(timing.PLAY + rest))
            self._show(self.index + 1)
        elif not self.can_go_on:
            self.go_to(self.index)

    def _show(self, index: int) -> None:
        if index != self.index:
            self._deepening.cancel()
        self.index = index
        self._judge()
        self.moved.emit()

    def _on_worked(self) -> None:
        self._judge()
        self.changed.emit()

    def _judge(self) -> None:
        if not self._judging.is_running and (job := next(self._jobs(), None)):
            self._judging.start(job)

    def _jobs(self) -> Iterator[Job]:
        """What is still to be worked out: the reason on show first, and then the graph."""
        judgements, view = self.judgements, self.moment.view
        if view and len(view.legal) > 1 and not (self.hint or self.is_running):
            yield partial(judgements.explain, self.moment)
        for moment in (*self.line, *self.played):
            if moment.deal and moment.deal.to_move == self.seat and not judgements.options(moment):
                yield partial(judgements.weigh, moment)
