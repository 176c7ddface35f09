"""The table's use for one puzzle. The answer stays hidden until a card is played."""

from PySide6.QtCore import Signal

from rentz_desktop.coach.hints import Hint, hint_for, why_better
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.storage.puzzles import Puzzle
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.screens.play.modes import TableMode, continue_button
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases, puzzles
from rentz_desktop.ui.text.coach_phrases import action_name
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.labels import Label, announce


class PuzzleMode(TableMode):
    answered = Signal(bool)  # Whether the first answer was right.
    next_wanted = Signal()

    tools = (Tool.RULES, Tool.BACK)
    asks_every_card = True

    def __init__(self, puzzle: Puzzle, setup: Setup, view: View) -> None:
        super().__init__()
        self.outlook = ""  # When the puzzle comes back. It is set in answer to `answered`.
        self._puzzle, self._setup, self._view = puzzle, setup, view
        self._first: Action | None = None
        self._is_played = False  # The right answer has gone to the table, at once or later.
        self._hint: Hint | None = None
        self._announced = ""
        self._search = Task(self, Priority.HINT)
        self._search.done.connect(self._on_hint)
        self._search.start(lambda cancelled: hint_for(view, cancelled=cancelled))

    def accepts(self, action: Action) -> bool:
        self._is_played = action in self._puzzle.answers
        if self._first is None:
            self._first = action
            self.answered.emit(self._is_played)
        return self._is_played

    def ends_before(self, snapshot: Snapshot) -> bool:
        """Only the answer itself is shown. What follows would depend on the hidden cards."""
        is_next = len(snapshot.frame.table.log) == len(self._view.table.log) + 1
        is_answer = is_next and isinstance(snapshot.frame.event, events.Played)
        return self._is_played and not (snapshot.is_news and is_answer)

    def coach(self, table_widget: TableWidget, snapshot: Snapshot, complaint: str) -> None:
        if self._first is None:
            said = tr("One move is clearly the best. Find it.")
            panel = CoachPanel("task", "bulb", puzzles.title(self._puzzle), said, large=True)
            table_widget.set_coach_panel(panel)
        else:
            panel = self._show_verdict(table_widget, self._first)
        said = f"{panel.accessibleName()}. {panel.accessibleDescription()}"
        if said != self._announced:
            self._announced = said
            announce(table_widget, said)

    def _show_verdict(self, table_widget: TableWidget, played: Action) -> CoachPanel:
        is_right = played in self._puzzle.answers
        best = played if is_right else self._puzzle.answers[0]
        if self._hint and not is_right and self._hint.best in self._puzzle.answers:
            best = self._hint.best
        better = tr("Not the best. Better: {card}").format(
            card=action_name(best, self._setup.rules)
        )
        title = tr("Right") if is_right else better
        button = continue_button(self.next_wanted.emit, name="next")
        panel = CoachPanel(
            "right" if is_right else "wrong",
            "check" if is_right else "close",
            title,
            self._reason(played),
            Label(self.outlook, 13, 400, theme.MUTED),
            button,
            colour=theme.GAIN if is_right else theme.LOSS,
        )
        table_widget.set_coach_panel(panel, None if self._is_played else best)
        button.setFocus()
        return panel

    def _reason(self, played: Action) -> str:
        """Why the answer beats what was played, or else the runner-up."""
        hint, answers = self._hint, self._puzzle.answers
        if hint is None or hint.best not in answers:
            return ""
        others = (option.action for option in hint.options if option.action not in answers)
        rival = next(others) if played in answers else played
        best = played if played in answers else hint.best
        return coach_phrases.why(best, why_better(self._view, hint, rival), self._setup)

    def _on_hint(self, hint: Hint) -> None:
        self._hint = hint
        if self._first is not None:
            self.changed.emit()
