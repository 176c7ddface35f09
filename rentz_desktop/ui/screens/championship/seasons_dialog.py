"""The dialog that starts a new season for a group, or takes a start back."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop import clock
from rentz_desktop.storage.groups import MOST_SEASONS, Group
from rentz_desktop.ui.text.championship import short_date
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.date_field import DateField
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import across
from rentz_desktop.ui.widgets.panels import Dialog

_YEARS_BACK = 20


class SeasonsDialog(Dialog):
    saved = Signal(object)  # The group, with its new seasons.

    def __init__(self, window: QWidget, group: Group) -> None:
        super().__init__(window, tr("Start a new season"), 680)
        self._group, today = group, clock.today()
        self.first_day = DateField(today, range(today.year + 1, today.year - _YEARS_BACK - 1, -1))
        self._problem = ProblemLabel(14)
        self.first_day.changed.connect(lambda: self._problem.show_problem(""))
        said = tr(
            "The standings begin again from nothing, and run until you start another season. "
            "Earlier seasons are kept."
        )
        body = self.say(said).add(Caption(tr("Its first day")), self.first_day, self._problem)
        if group.season_starts:
            body.add(Caption(tr("Seasons that you have started")))
        for day in reversed(group.season_starts):
            remove = Button(tr("Join to the one before"), name="join", height=36)
            remove.on_click(partial(self._save, {*group.season_starts} - {day}))
            remove.setAccessibleDescription(short_date(day))
            body.add(across().add(Label(short_date(day), 16, 600), stretch=1).add(remove))
        start = default_button(tr("Start the season"), self._start, "start")
        self.fill(body, None, self.cancel_button(), start, default=start)

    def _start(self) -> None:
        starts, day = self._group.season_starts, self.first_day.value()
        if day in starts:
            self._problem.show_problem(tr("A season already starts on this day."))
        elif len(starts) == MOST_SEASONS:
            said = tr("A group can start at most %n season(s).", "", MOST_SEASONS)
            self._problem.show_problem(said)
        else:
            self._save([*starts, day])

    def _save(self, starts: Iterable[date]) -> None:
        self.accept()
        self.saved.emit(self._group._replace(season_starts=tuple(sorted(starts))))
