"""The coach's named ideas: one idea's lesson, the whole catalogue, and those that cost most."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.idea_costs import IdeaCost
from rentz_desktop.coach.ideas import CHAPTERS, Idea
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Caption
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog, Panel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .rows import Row, Rows

_COSTLIEST = 3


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


def open_lesson(stack: ScreenStack, idea: Idea) -> None:
    """Show an idea's lesson without its puzzles, which would lead away from a match."""
    stack.open_dialog(IdeaDialog(stack, idea))


class CostlyIdeas(Panel):
    """The ideas that a player has missed, the costliest first. With none, it is hidden."""

    idea_wanted = Signal(object)

    def __init__(self) -> None:
        self._caption, self.list = Caption(), Rows("idea-list")
        super().__init__(down(self._caption, gap=6, margins=14).add(self.list, stretch=1))
        self.list.opened.connect(self.idea_wanted)
        self.hide()

    def show_costs(self, costs: Sequence[IdeaCost]) -> None:
        def row(rank: int, cost: IdeaCost) -> Row:
            detail, lost = tr("Missed %n time(s)", "", cost.mistakes), terms.signed(-cost.lost)
            name, stands_out = tr(cost.idea.name), rank < _COSTLIEST
            return Row(cost.idea, name, detail, lost, theme.LOSS, stands_out=stands_out)

        self._caption.setText(tr("The costliest ideas"))
        self.list.setAccessibleName(self._caption.text())
        self.list.show_rows([row(*each) for each in enumerate(costs)])
        self.setHidden(not costs)


class CatalogueScreen(Page):
    """Every idea, with the kind of decision that it belongs to."""

    idea_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.list = Rows("idea-list")
        self.list.opened.connect(self.idea_wanted)
        self.body.add(Panel(down(self.list, margins=14)))
        self.setFocusProxy(self.list)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        self.title.setText(tr("Ideas"))
        self.list.setAccessibleName(tr("Ideas"))
        self.list.show_rows(
            [Row(idea, tr(idea.name), tr(each.title)) for each in CHAPTERS for idea in each.ideas]
        )
