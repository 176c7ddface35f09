"""The coach who speaks up after a costly move, and offers to take it back."""

from threading import Event

from PySide6.QtCore import QObject, Signal

from rentz_desktop.coach.hints import Hint, Option, explained, options_for
from rentz_desktop.coach.options import is_costly
from rentz_desktop.coach.review import is_real_choice
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.view import View
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import announce


class DoubtController(QObject):
    """Passes answers on to the match, but holds a costly one back until the player keeps it.

    So nobody has seen a move that is taken back, and its player has seen no answer to it.
    """

    changed = Signal()  # The table must be drawn again.

    def __init__(self, table_widget: TableWidget, match: MatchDriver) -> None:
        super().__init__(table_widget)
        self._table_widget, self._match = table_widget, match
        self._view: View | None = None
        self._options: tuple[Option, ...] | None = None  # None while they are worked out.
        self._held: Action | None = None
        self._doubt: Hint | None = None  # What the coach has against the held action.
        self._search, self._explaining = Task(self, Priority.HINT), Task(self, Priority.HINT)
        self._search.done.connect(self._on_options)
        self._search.failed.connect(lambda: self._on_options(()))
        self._explaining.done.connect(self._speak_up)

    def follow(self, view: View | None) -> None:
        """`view` belongs to the question on the screen. Its search runs while the player thinks."""
        players = self._match.session.setup.players
        if view and not (players[view.seat].hints and is_real_choice(view)):
            view = None
        if view is not self._view:
            self._search.cancel()
            self._drop()
            self._view, self._options = view, None
            if view:
                self._search.start(lambda cancelled: options_for(view, cancelled=cancelled))
        self._show()

    def answer(self, action: Action) -> None:
        """Choosing the doubted action again keeps it."""
        if self._view is None or (self._doubt and action == self._held):
            self._match.answer(action)
            return
        self._drop()
        self._held = action
        self._judge()
        if self._held is not None:
            self.changed.emit()

    def _on_options(self, options: tuple[Option, ...]) -> None:
        self._options = options
        self._judge()

    def _judge(self) -> None:
        view, options, action = self._view, self._options, self._held
        if view is None or options is None or action is None:
            return

        def explain(cancelled: Event) -> Hint:
            return explained(view, options, action, cancelled)

        if any(option.action == action and is_costly(view, option) for option in options):
            self._explaining.start(explain)
        else:
            self._held = None
            self._match.answer(action)

    def _speak_up(self, doubt: Hint) -> None:
        self._match.session.mark_assisted()
        self._doubt = doubt
        self.changed.emit()
        if panel := self._table_widget.coach_panel:
            announce(panel, tr("The coach has doubts about this move."))  # The room may hear it.
            panel.findChildren(Button)[0].select()

    def _take_back(self) -> None:
        self._drop()
        self.changed.emit()

    def _drop(self) -> None:
        self._explaining.cancel()
        if self._doubt:
            self._table_widget.set_coach_panel(None)
        self._held = self._doubt = None

    def _show(self) -> None:
        doubt, action, setup = self._doubt, self._held, self._match.session.setup
        if doubt is None or action is None:
            return
        title = tr("{action} loses about {points}").format(
            action=coach_phrases.quoted(action, setup.rules),
            points=round(doubt.option(action).loss),
        )
        back = Button(tr("Take it back"), self._take_back, Look.GOLD, name="take-back", height=36)
        keep = Button(tr("Keep my move"), lambda: self.answer(action), name="keep", height=36)
        said = coach_phrases.judgement(action, doubt, setup)
        panel = CoachPanel("doubt", "bulb", title, said, back, keep, colour=theme.LOSS)
        self._table_widget.set_coach_panel(panel, doubt.best)
