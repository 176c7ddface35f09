"""The dialog with an idea's lesson."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.ideas import Idea
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.panels import Dialog


class IdeaDialog(Dialog):
    """An idea's name and lesson. With `open_puzzles`, a button leads to the idea's puzzles."""

    def __init__(
        self, window: QWidget, idea: Idea, open_puzzles: Callable[[], object] | None = None
    ) -> None:
        super().__init__(window, tr(idea.name), 620)
        buttons = [self.accept_button(tr("Close"), "done")]
        if open_puzzles:
            buttons.insert(0, Button(tr("Puzzles"), self.accept, name="idea-puzzles"))
            buttons[0].on_click(open_puzzles)
        self.fill(self.say(tr(idea.lesson)), None, *buttons)
