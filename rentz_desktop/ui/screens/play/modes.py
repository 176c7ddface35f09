"""What the table is used for. Each use is a `TableMode`, which `PlayScreen` consults."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.prompts import results
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look, default_button

Note = Callable[[Table], QWidget]  # Makes a line to go under the heading of this table's result.


class TableMode(QObject):
    """Says which answers the table accepts, when it ends, and which prompts and tools it shows."""

    left = Signal()  # The user is done with this table.
    changed = Signal()  # What the mode shows is out of date.

    tools: tuple[Tool, ...] = (Tool.RULES, Tool.BACK)
    asks_every_card = False  # Then a forced card does not play itself, whatever the settings say.
    explains_illegal_cards = False  # Then the screen shows no prompt of its own for them.
    offers_play_out = False  # Whether a hand that no longer matters can be played out at once.
    always_tracks = True  # Otherwise the settings say whether the tracker is shown.
    coach_may_speak_up = False  # Then the setting of that name applies.

    def accepts(self, action: Action) -> bool:
        """Whether this answer is played. The screen is refreshed if it is not."""
        return True

    def ends_before(self, snapshot: Snapshot) -> bool:
        """Whether the table stays as it is for good, rather than going on to this snapshot."""
        return False

    def result_prompt(self, state: SceneState, go_on: Callable[[], None]) -> Prompt:
        """The prompt at the end of a round. `go_on` leads to the next deal."""
        raise NotImplementedError

    def coach(self, table_widget: TableWidget, snapshot: Snapshot, complaint: str) -> None:
        """Set the coach's panel. `complaint` says why the card just tried is not legal."""


class MatchMode(TableMode):
    """A real match, which goes on from round to round."""

    scores_wanted = Signal()
    review_wanted = Signal()
    report_wanted = Signal()
    rematch_wanted = Signal()

    tools = (Tool.MENU, Tool.RULES, Tool.HINT, Tool.UNDO, Tool.SCORES)
    offers_play_out, always_tracks = True, False
    coach_may_speak_up = True

    def __init__(self, note: Note) -> None:
        super().__init__()
        self._note = note

    def result_prompt(self, state: SceneState, go_on: Callable[[], None]) -> Prompt:
        has_rounds = bool(state.table.sheet.results)  # A match may be stopped before it has any.
        has_people = any(player.is_human for player in state.players)
        note = self._note(state.table) if has_rounds and has_people else None
        sheet = Button(tr("Score sheet"), self.scores_wanted.emit, name="sheet")
        if state.table.phase is Phase.ROUND_OVER:
            review = Button(tr("Review"), self.review_wanted.emit, name="review")
            buttons = [review, sheet, continue_button(go_on)]
            return results.round_over(state.table, state.players, buttons, note)
        report = Button(tr("Report"), self.report_wanted.emit, name="report")
        report.setEnabled(has_rounds)
        home = Button(tr("Home"), self.left.emit, name="home")
        again = Button(tr("Rematch"), self.rematch_wanted.emit, Look.GOLD, name="rematch")
        return results.match_over(state.table, state.players, [report, sheet, home, again], note)


def continue_button(act: Callable[[], object], name: str = "continue") -> Button:
    return default_button(tr("Continue"), act, name)
