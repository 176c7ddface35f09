"""A match that has a score to beat, which stands beside the result of each round."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.match import daily
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Label, announce

from .modes import MatchMode, Note

_PANEL = "to-beat"


def _lead(points: int) -> str:
    if points > 0:
        return tr("You are ahead by {points}.").format(points=points)
    return tr("You are behind by {points}.").format(points=-points) if points else tr("A tie.")


class _ChallengeMode(MatchMode):
    _announced = ""

    def coach(self, table_widget: TableWidget, snapshot: Snapshot, complaint: str) -> None:
        table, shown = snapshot.frame.table, table_widget.coach_panel
        if shown and shown.objectName() == _PANEL:
            table_widget.set_coach_panel(None)
        super().coach(table_widget, snapshot, complaint)
        if table.is_scored and (panel := self._panel(table)):
            table_widget.set_coach_panel(panel)
            if panel.accessibleDescription() != self._announced:
                self._announced = panel.accessibleDescription()
                announce(table_widget, f"{panel.accessibleName()}. {self._announced}")

    def _panel(self, table: Table) -> CoachPanel | None:
        raise NotImplementedError


class SameDealsMode(_ChallengeMode):
    """Each person plays against the totals that their seat had the last time."""

    def __init__(self, note: Note, setup: Setup) -> None:
        super().__init__(note)
        self._setup = setup

    def _panel(self, table: Table) -> CoachPanel | None:
        setup, seats = self._setup, self._setup.human_seats
        if not (seats and 0 < table.round_number <= len(setup.to_beat)):
            return None
        then, now = setup.to_beat[table.round_number - 1], table.sheet.totals
        if len(seats) == 1:
            said = tr("Last time you had {total} after this round.")
            lines = [said.format(total=terms.signed(then[seats[0]]))]
            lines.append(_lead(now[seats[0]] - then[seats[0]]))
        else:
            lines = [tr("Last time, after this round:")]
            lines += (f"{terms.short(setup.players[s])} {terms.signed(then[s])}" for s in seats)
        return CoachPanel(_PANEL, "chart", tr("The score to beat"), "\n".join(lines))


class DailyMode(_ChallengeMode):
    """The deal of the day. Expert's totals are worked out while the user plays."""

    share_wanted = Signal()

    def __init__(self, note: Note) -> None:
        super().__init__(note)
        self._expert_totals: Sequence[int] = ()
        self._streak = 0
        self._is_waiting = False  # Whether the round on the screen lacks Expert's total.

    def follow(self, expert_totals: Sequence[int], streak: int) -> None:
        self._expert_totals, self._streak = expert_totals, streak
        if self._is_waiting:
            self._is_waiting = False
            self.changed.emit()

    def _panel(self, table: Table) -> CoachPanel:
        title = tr("The score to beat")
        self._is_waiting = table.round_number > len(self._expert_totals)
        if self._is_waiting:
            return CoachPanel(_PANEL, "chart", title, tr("Expert is still playing your cards…"))
        expert = self._expert_totals[table.round_number - 1]
        said = tr("With your cards, Expert has {total} after this round.")
        lines = (
            said.format(total=terms.signed(expert)),
            _lead(table.sheet.totals[daily.SEAT] - expert),
        )
        if table.phase is not Phase.MATCH_OVER:
            return CoachPanel(_PANEL, "chart", title, "\n".join(lines))
        said = tr("%n day(s) in a row", "", self._streak)
        streak = Label(said if self._streak else tr("Played on a later day"), 15, 700, theme.GOLD)
        share = Button(tr("Copy the result"), self.share_wanted.emit, name="share", height=36)
        return CoachPanel(_PANEL, "chart", tr("Deal of the day"), "\n".join(lines), streak, share)
