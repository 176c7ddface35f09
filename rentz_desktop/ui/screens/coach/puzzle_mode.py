"""The table's use for one puzzle. The answer stays hidden until a card is played."""

from functools import partial

from PySide6.QtCore import Signal

from rentz_desktop.coach.hints import Hint
from rentz_desktop.coach.puzzle_making import why_best
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.setup import Setup
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.storage.puzzles import Puzzle
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.screens.play.modes import TableMode, continue_button
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases, puzzles
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.labels import Label, announce


class PuzzleMode(TableMode):
    answered = Signal(bool)  # Whether the first answer was right.
    next_wanted = Signal()

    tools = (Tool.RULES, Tool.BACK)
    asks_every_card = True

    def __init__(self, puzzle: Puzzle, setup: Setup) -> None:
        super().__init__()
        self.outlook = ""  # When the puzzle comes back. It is set in answer to `answered`.
        self._puzzle, self._setup, self._view = puzzle, setup, puzzle.view()
        self._first: Action | None = None
        self._best = puzzle.answers[0]
        self._is_played = False  # The right answer has gone to the table, at once or later.
        self._hint: Hint | None = None
        self._announced = ""
        self._explaining = Task(self, Priority.HINT)
        self._explaining.done.connect(self._on_explained)

    def accepts(self, action: Action) -> bool:
        self._is_played = action in self._puzzle.answers
        if self._first is None:
            self._first, self._best = action, action if self._is_played else self._best
            self._explaining.start(partial(why_best, self._puzzle, action))
            self.answered.emit(self._is_played)
        return self._is_played

    def ends_before(self, snapshot: Snapshot) -> bool:
        """Only the answer itself is shown. What follows would depend on the hidden cards."""
        is_next = len(snapshot.frame.table.log) == len(self._view.table.log) + 1
        is_answer = is_next and isinstance(snapshot.frame.event, events.Played)
        return self._is_played and not (snapshot.is_news and is_answer)

    def coach(self, table_widget: TableWidget, snapshot: Snapshot, complaint: str) -> None:
        table_widget.set_round_title(tr("Puzzle"))
        if self._first is None:
            said = tr("Find the best move.")
            panel = CoachPanel("task", "bulb", puzzles.title(self._puzzle), said, large=True)
            table_widget.set_coach_panel(panel)
        else:
            panel = self._show_verdict(table_widget)
        said = f"{panel.accessibleName()}. {panel.accessibleDescription()} {self.outlook}"
        if said != self._announced:
            self._announced = said
            announce(table_widget, said)

    def _show_verdict(self, table_widget: TableWidget) -> CoachPanel:
        if self._first == self._best:
            name, icon, title, colour = "right", "check", tr("Right"), theme.GAIN
        else:
            best = coach_phrases.action_name(self._best, self._setup.rules)
            title = tr("Better: {card}").format(card=best)
            name, icon, colour = "wrong", "close", theme.LOSS
        said = coach_phrases.reason(self._hint, self._setup) if self._hint else ""
        outlook = Label(self.outlook, 13, 400, theme.MUTED)
        button = continue_button(self.next_wanted.emit, name="next")
        panel = CoachPanel(name, icon, title, said, outlook, button, colour=colour)
        table_widget.set_coach_panel(panel, None if self._is_played else self._best)
        button.setFocus()
        return panel

    def _on_explained(self, hint: Hint | None) -> None:
        self._hint = hint
        self.changed.emit()
