"""The Hint button of a table."""

from PySide6.QtCore import QObject

from rentz_desktop.coach.hints import Hint, hint_for
from rentz_desktop.engine.view import View
from rentz_desktop.match.session import Session
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.prompts.option_table import OptionTable
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button


class HintController(QObject):
    """A hint lasts only as long as its question is on the screen and uncovered."""

    def __init__(self, table_widget: TableWidget, session: Session) -> None:
        super().__init__(table_widget)
        self._table_widget, self._session = table_widget, session
        self._players = session.setup.players
        self._view: View | None = None
        self._hint: Hint | None = None
        self._is_comparing = False  # Whether the table of all options replaces the reason.
        self._task = Task(self, Priority.HINT)
        self._task.done.connect(self._on_done)
        if not any(player.is_human and player.hints for player in self._players):
            table_widget.hide_tool(Tool.HINT)

    def follow(self, view: View | None) -> None:
        """`view` belongs to the question that its player can see now."""
        if view is not self._view:
            self._task.cancel()
            if self._hint:
                self._table_widget.set_coach_panel(None)
            self._view, self._hint, self._is_comparing = view, None, False
        self._table_widget.enable(Tool.HINT, view is not None and self._players[view.seat].hints)
        self._show()

    def ask(self) -> None:
        """Work out a hint. Asking again switches between its reason and the comparison."""
        if self._hint:
            self._is_comparing = not self._is_comparing
            self._show()
        elif (view := self._view) and not self._task.is_running:
            self._task.start(lambda cancelled: hint_for(view, cancelled=cancelled))

    def _on_done(self, hint: Hint) -> None:
        self._session.mark_assisted()
        self._hint = hint
        self._show()

    def _show(self) -> None:
        if not (hint := self._hint):
            return
        setup = self._session.setup
        title = coach_phrases.advice(hint.best, setup.rules)
        said = coach_phrases.why(hint.best, hint.reasons, setup)
        label = tr("Why?") if self._is_comparing else tr("Compare")
        switch = Button(label, self.ask, name="compare", height=36)
        if len(hint.options) == 1:
            panel = CoachPanel("advice", "bulb", title, said)
        elif self._is_comparing:
            figures = OptionTable(hint.options, setup.rules)
            panel = CoachPanel("advice", "bulb", title, "", figures, switch)
        else:
            panel = CoachPanel("advice", "bulb", title, said, switch)
        self._table_widget.set_coach_panel(panel, hint.best)
