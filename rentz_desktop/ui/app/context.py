"""What every controller works with."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject

from rentz_desktop.ui.open_match.current import CurrentMatch
from rentz_desktop.ui.services.analyses import Analyses
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class Context(NamedTuple):
    """The parts of the program that all controllers share."""

    stack: ScreenStack
    user_data: UserData
    preferences: Preferences
    current: CurrentMatch
    analyses: Analyses
    go_home: Callable[[], None]


class Controller(QObject):
    """Decides where one part of the program leads. It lives as long as the window."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.stack)
        self._context = context
        self._stack, self._go_home = context.stack, context.go_home
        self._user_data, self._preferences = context.user_data, context.preferences
        self._current, self._analyses = context.current, context.analyses
