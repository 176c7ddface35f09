"""Ending the program without losing anything."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QCloseEvent, QSessionManager

from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class QuitController(QObject):
    """Asks before work or moves would be lost, and rescues the moves when it cannot ask."""

    ending = Signal()  # The match and all background work have to stop.
    ended = Signal()  # Everything has been written, and the window is closing.

    def __init__(self, stack: ScreenStack, user_data: UserData, preferences: Preferences) -> None:
        super().__init__(stack)
        self._stack, self._user_data, self._preferences = stack, user_data, preferences
        self._question: Dialog | None = None
        self._may_ask = True

    def on_closing(self, event: QCloseEvent) -> None:
        if self._may_ask and self._ask():
            event.ignore()
            return
        stack = self._stack
        self.ending.emit()
        stack.close_screens()
        self._preferences.change(window=stack.place(), full_screen=stack.isFullScreen())
        self._user_data.close()
        self.ended.emit()

    def quit_at_once(self) -> None:
        """Close the window, even if a match could not be saved."""
        self._may_ask = False
        self._stack.close()
        self._may_ask = True

    def quit_unasked(self) -> int:
        """End as a signal or the system demands. Returns 1 if a match could not be saved."""
        if not self._stack.isVisible():  # The user has quit already.
            return 0
        has_rescued = self._rescue()
        self.quit_at_once()
        return int(has_rescued)

    def commit_data(self, manager: QSessionManager) -> None:
        """Answer a system that is about to log out or shut down. It may do so despite a no."""
        is_at_risk = self._rescue() or self._stack.has_unsaved_work
        if is_at_risk and manager.allowsInteraction():
            self._ask()
            manager.cancel()

    def _rescue(self) -> bool:
        matches = self._user_data.matches_at_risk()
        self._user_data.rescues.write(matches)
        return bool(matches)

    def _ask(self) -> bool:
        """Put the next question that quitting raises, and return whether there is one."""
        if self._stack.has_unsaved_work:
            self._stack.leave_work_then(self._stack.close)
        elif not self._user_data.matches_at_risk():
            return False
        elif self._question not in self._stack.dialogs:
            self._question = saving.quit_question(self._stack, self._user_data, self.quit_at_once)
            self._stack.open_dialog(self._question)
        return True
