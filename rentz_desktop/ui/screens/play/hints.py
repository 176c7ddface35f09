"""The Hint button of a table."""

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.view import View
from rentz_desktop.match.session import Session
from rentz_desktop.ui.services.hint_search import HintSearch
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.prompts.option_table import OptionTable
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.layouts import across


class HintController(QObject):
    """Shows a hint on the table, for as long as its question is on the screen and uncovered."""

    idea_wanted = Signal(object)  # The idea whose lesson is to be shown.

    def __init__(self, table_widget: TableWidget, session: Session) -> None:
        super().__init__(table_widget)
        self._table_widget, self._session = table_widget, session
        self._is_comparing = False  # Whether the table of all options replaces the reason.
        self._search = HintSearch(self, session)
        self._search.found.connect(self._show)
        self._shown = self._search.shown
        if not any(player.is_human and player.hints for player in session.setup.players):
            table_widget.hide_tool(Tool.HINT)

    def follow(self, view: View | None) -> None:
        """`view` belongs to the question that its player can see now."""
        had_hint = self._shown.hint is not None
        self._search.follow(view)
        if had_hint and not self._shown.hint:
            self._is_comparing = False
            self._table_widget.set_coach_panel(None)
        self._table_widget.enable(Tool.HINT, self._shown.is_offered)
        self._show()

    def ask(self) -> None:
        """Work out a hint. Asking again switches between its reason and the comparison."""
        if self._shown.hint:
            self._is_comparing = not self._is_comparing
            self._show()
        else:
            self._search.ask()

    def _look_deeper(self) -> None:
        self._search.look_deeper()
        self._show()

    def _show(self) -> None:
        if not (hint := self._shown.hint):
            return
        setup = self._session.setup
        title, said = coach_phrases.hint(hint, setup)
        label = tr("Why?") if self._is_comparing else tr("Compare")
        buttons = across(gap=6).add(Button(label, self.ask, name="compare", height=36), stretch=1)
        if len(hint.options) == 1:
            panel = CoachPanel("advice", "bulb", title, said)
        elif self._is_comparing:
            figures = OptionTable(hint.options, setup.rules)
            panel = CoachPanel("advice", "bulb", title, "", figures, self._deeper_button(), buttons)
        else:
            if idea := hint.idea:
                lesson = Button(name="idea", icon="book", height=36)
                lesson.set_label(tr("The lesson of this idea"), shown=False)
                lesson.on_click(lambda: self.idea_wanted.emit(idea))
                buttons.add(lesson)
            panel = CoachPanel("advice", "bulb", title, said, buttons)
        self._table_widget.set_coach_panel(panel, hint.best)

    def _deeper_button(self) -> Button:
        """The button stays after its work is done, so that nothing moves under the mouse."""
        label = tr("Look deeper")
        if self._search.is_deep:
            label = tr("Analysing…") if self._search.is_running else tr("Looked deeper")
        button = Button(label, self._look_deeper, name="deeper", height=36)
        button.setEnabled(not self._search.is_deep)
        return button
