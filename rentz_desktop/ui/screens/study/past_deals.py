"""The dialog that lists the deals of earlier days."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QSize
from PySide6.QtWidgets import QWidget

from rentz_desktop.storage.daily import DailyEntries
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.screens.coach.rows import Row, Rows
from rentz_desktop.ui.text import daily
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.panels import Dialog

_DAYS_BACK = 365


class _Days(Rows):
    def sizeHint(self) -> QSize:
        return THEME.size(0, 360)


class PastDealsDialog(Dialog):
    """Lists every day of the last year, the latest first."""

    def __init__(
        self, window: QWidget, entries: DailyEntries, today: date, play: Callable[[date], object]
    ) -> None:
        super().__init__(window, tr("Earlier deals"), 620)
        days = (today - timedelta(back) for back in range(1, _DAYS_BACK + 1))
        said = tr("Play the deal of an earlier day. It does not count for the streak.")
        self.days = _Days("day-list")
        self.days.setAccessibleName(said)
        self.days.show_rows([_row(day, entries) for day in days])
        self.days.opened.connect(self.accept)
        self.days.opened.connect(play)
        done = Button(tr("Close"), self.reject, name="done")
        self.fill(self.say(said).add(self.days), None, done, default=done)

    def present(self) -> None:
        super().present()
        self.days.setFocus()


def _row(day: date, entries: DailyEntries) -> Row:
    title = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)
    return Row(day, title, daily.past_state(entries.get(day.isoformat())))
