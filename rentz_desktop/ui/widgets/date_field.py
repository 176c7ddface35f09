"""A field for a date."""

from calendar import monthrange
from datetime import date

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.text.translation import tr

from .inputs import Dropdown
from .layouts import across


class DateField(QWidget):
    """A day, a month and a year to choose. Only days that exist are offered."""

    changed = Signal()

    def __init__(self, value: date, years: range) -> None:
        super().__init__()
        self._years = years
        self.day, self.month, self.year = Dropdown(), Dropdown(), Dropdown()
        self.day.setAccessibleName(tr("Day"))
        self.month.setAccessibleName(tr("Month"))
        self.year.setAccessibleName(tr("Year"))
        self.month.addItems([QLocale().standaloneMonthName(month) for month in range(1, 13)])
        self.year.addItems([*map(str, years)])
        self.month.setCurrentIndex(value.month - 1)
        self.year.setCurrentIndex(years.index(value.year))
        self._offer_days()
        self.day.setCurrentIndex(value.day - 1)
        self.month.currentIndexChanged.connect(self._offer_days)
        self.year.currentIndexChanged.connect(self._offer_days)
        for part in (self.day, self.month, self.year):
            part.currentIndexChanged.connect(self.changed)
        self.setLayout(across(self.day).add(self.month, stretch=1).add(self.year))
        self.setFocusProxy(self.day)

    def value(self) -> date:
        return date(*self._year_and_month, self.day.currentIndex() + 1)

    @property
    def _year_and_month(self) -> tuple[int, int]:
        return self._years[self.year.currentIndex()], self.month.currentIndex() + 1

    def _offer_days(self) -> None:
        _, days = monthrange(*self._year_and_month)
        self.day.addItems([str(day) for day in range(self.day.count() + 1, days + 1)])
        while self.day.count() > days:
            self.day.removeItem(self.day.count() - 1)
