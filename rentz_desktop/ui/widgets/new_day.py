"""Keeping a screen that tells of today up to date past midnight."""

from PySide6.QtCore import QDateTime, QEvent, QObject, Qt, QTimer

from rentz_desktop import clock

from .screen import Screen


class NewDayWatcher(QObject):
    """Has a screen set its texts again when the date changes."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen, self._day = screen, clock.today()
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self._check)
        screen.installEventFilter(self)
        self._check()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A timer stands still while the computer sleeps, so the user's return is heeded too.
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.Enter):
            self._check()
        return False

    def _check(self) -> None:
        now = QDateTime.currentDateTime()
        self._midnight.start(now.msecsTo(now.date().addDays(1).startOfDay()) + 1)
        if clock.today() != self._day:
            self._day = clock.today()
            self._screen.retranslate()
