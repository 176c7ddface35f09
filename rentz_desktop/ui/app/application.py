"""The running program: the window, the user's data, and the controllers."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from rentz_desktop.storage.matches import Match
from rentz_desktop.ui.screens.home.screen import Destination, HomeScreen
from rentz_desktop.ui.screens.home.waiting import waiting_today
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import other_language
from rentz_desktop.ui.widgets.commands import Command

from .main_window import MainWindow
from .quit_controller import QuitController

if TYPE_CHECKING:
    from .controllers import Controllers


class Application(QObject):
    """Owns each part of the program, and shows the home screen."""

    _leaving = Signal()  # Whatever match is open has to close.

    def __init__(self, folder: Path, pace: Pace | None = None) -> None:
        """`folder` holds the user's data. A `pace` overrides the speed in the settings."""
        self.window = window = MainWindow()
        super().__init__(window)
        self.user_data = UserData(self, folder)
        # This is queued, because a notice can be posted in the middle of a move.
        self.user_data.notices.posted.connect(window.tell, Qt.ConnectionType.QueuedConnection)
        self.preferences = Preferences(self, self.user_data, pace)
        self.preferences.changed.connect(window.restyle)
        settings = self.preferences.settings
        window.restore_place(settings.window, settings.full_screen)
        self.quitting = QuitController(window, self.user_data, self.preferences)
        self.quitting.ending.connect(self._leaving)
        window.closing.connect(self.quitting.on_closing)
        window.basic_commands = {
            Command.RULES: partial(self._go_to, Destination.RULES),
            Command.KEYS: partial(self._go_to, Destination.KEYS),
            Command.SETTINGS: partial(self._go_to, Destination.SETTINGS),
            Command.MUTE: lambda: self.preferences.change(
                sound=not self.preferences.settings.sound
            ),
        }
        self.go_home()

    @cached_property
    def controllers(self) -> "Controllers":
        """The rest of the program. It is loaded after Home, as docs/measurements.md explains."""
        from .controllers import Controllers

        made = Controllers(self.window, self.user_data, self.preferences, self.go_home)
        self._leaving.connect(made.current.close)
        self.quitting.ending.connect(made.analyses.stop)
        self.window.deactivated.connect(made.matches.cover)
        return made

    @property
    def open_match(self) -> Match | None:
        """The newest state of the match or pad that is open."""
        owner = self.controllers.current.open_match if "controllers" in vars(self) else None
        return owner.match if owner else None

    def go_home(self) -> None:
        self._leaving.emit()
        matches, preferences = self.user_data.matches, self.preferences
        unfinished = matches.last_unfinished()

        def is_new() -> bool:
            return not (unfinished or preferences.settings.lessons or any(matches.store.paths()))

        home = HomeScreen(self.window, unfinished, is_new, partial(waiting_today, self.user_data))
        if unfinished:
            home.resume.on_click(lambda: self.controllers.files.resume(unfinished.path))
        self.user_data.daily.changed.connect(home.retranslate)
        home.chosen.connect(self._go_to)
        home.language.on_click(lambda: preferences.change(language=other_language()))
        self.window.show_screen(home)

    def _go_to(self, destination: Destination) -> None:
        self.controllers.navigation.go_to(destination)
