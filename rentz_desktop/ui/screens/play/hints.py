"""The Hint button of a table. The coach is loaded when first asked, to keep the start quick."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from rentz_desktop.engine.view import View
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.services.session import Session
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from rentz_desktop.coach.hints import Hint


class HintController(QObject):
    """A hint lasts as long as its question is on screen and uncovered, and no longer."""

    def __init__(self, table_widget: TableWidget, session: Session) -> None:
        super().__init__(table_widget)
        self._table_widget, self._session = table_widget, session
        self._view: View | None = None
        self._hint: Hint | None = None
        self._with_figures = False
        self._task = Task(self)
        self._task.found.connect(self._on_found)
        table_widget.bar.hint.on_click(self._ask)

    def follow(self, view: View | None) -> None:
        """`view` is the question that its player can see now."""
        players, button = self._session.setup.players, self._table_widget.bar.hint
        button.setVisible(any(player.is_human and player.hints for player in players))
        if view is not self._view:
            self._task.cancel()
            if self._hint:
                self._table_widget.set_coach_panel(None)
            self._view, self._hint, self._with_figures = view, None, False
        button.setEnabled(view is not None and players[view.seat].hints)
        self._show()

    def _ask(self) -> None:
        from rentz_desktop.coach.hints import hint_for

        if self._hint:
            self._turn_over()
        elif (view := self._view) and not self._task.is_running:
            self._task.start(lambda cancelled: [hint_for(view, cancelled=cancelled)])

    def _on_found(self, hints: Sequence["Hint"]) -> None:
        self._session.mark_assisted()
        self._hint = hints[0]
        self._show()

    def _turn_over(self) -> None:
        self._with_figures = not self._with_figures
        self._show()

    def _show(self) -> None:
        if not (hint := self._hint):
            return
        from rentz_desktop.ui.table.prompts.option_table import OptionTable
        from rentz_desktop.ui.text import coach_phrases

        title, said = (
            coach_phrases.advice(hint.best),
            coach_phrases.why(hint.best, hint.reasons, self._session.setup.players),
        )
        label = tr("Why?") if self._with_figures else tr("Compare")
        turn = Button(label, self._turn_over, name="compare", height=36)
        if len(hint.options) == 1:
            coach_panel = CoachPanel("advice", "bulb", title, said)
        elif self._with_figures:
            coach_panel = CoachPanel("advice", "bulb", title, "", OptionTable(hint.options), turn)
        else:
            coach_panel = CoachPanel("advice", "bulb", title, said, turn)
        self._table_widget.set_coach_panel(coach_panel, hint.best)
