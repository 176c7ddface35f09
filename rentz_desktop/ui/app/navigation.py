"""Where the home screen and the keyboard's commands lead."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from rentz_desktop.engine import Game
from rentz_desktop.ui.screens.help.keys import open_keys
from rentz_desktop.ui.screens.help.rules import open_rules
from rentz_desktop.ui.screens.home.screen import Destination, HomeScreen
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.matches.screen import MatchesScreen
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.screens.score_pad.screen import PadScreen
from rentz_desktop.ui.screens.settings.dialog import open_settings
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.shortcuts import Command

from .match_controller import MatchController

_TOOLS = {
    Command.UNDO: Tool.UNDO,
    Command.HINT: Tool.HINT,
    Command.SCORES: Tool.SCORES,
    Command.COVER_OR_SKIP: Tool.COVER_OR_SKIP,
    Command.RULES: Tool.RULES,
}


class Navigation(QObject):
    def __init__(
        self,
        stack: ScreenStack,
        user_data: UserData,
        preferences: Preferences,
        go_home: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        self._stack, self._user_data, self._preferences = stack, user_data, preferences
        self._go_home = go_home
        self._quit_question: QObject | None = None
        self.match = MatchController(stack, user_data, preferences, go_home)

    def go_to(self, destination: Destination) -> None:
        actions: dict[Destination, Callable[[], object]] = {
            Destination.SOLO: lambda: self.match.set_up(shared=False),
            Destination.SHARED: lambda: self.match.set_up(shared=True),
            Destination.SCORE_PAD: self.match.pads.set_up,
            Destination.MATCHES: self._show_matches,
            Destination.LESSONS: self.match.coach.show_lessons,
            Destination.GUIDED_ROUND: self.match.coach.guided_round,
            Destination.SHORT_MATCH: self.match.coach.short_match,
            Destination.STATISTICS: self.match.coach.show_statistics,
            Destination.RULES: lambda: open_rules(self._stack),
            Destination.SETTINGS: lambda: open_settings(self._stack, self._preferences),
        }
        actions[destination]()

    def run_command(self, command: Command) -> None:
        """Do what a key asks for. The commands work only at a table, on a pad and at home."""
        front = self._stack.front
        if command is Command.TRICKS and (table_widget := front.findChild(TableWidget)):
            table_widget.press(Tool.TRICKS)
        if not isinstance(front, PlayScreen | PadScreen | HomeScreen):
            return
        if isinstance(front, PlayScreen) and command in _TOOLS:
            front.table_widget.press(_TOOLS[command])
        elif isinstance(front, PadScreen) and command in front.commands:
            front.commands[command]()
        elif command is Command.RULES:
            open_rules(self._stack)
        elif command is Command.KEYS:
            open_keys(self._stack)
        elif command is Command.SETTINGS:
            open_settings(self._stack, self._preferences)
        elif command is Command.MUTE:
            self._preferences.change(sound=not self._preferences.settings.sound)

    def ask_before_quitting(self, quit_at_once: Callable[[], None]) -> None:
        if self._quit_question not in self._stack.dialogs:
            dialog = saving.quit_question(self._stack, self._user_data, quit_at_once)
            self._quit_question = dialog
            self._stack.open_dialog(dialog)

    def _show_matches(self) -> None:
        def review(path: Path) -> None:
            if isinstance(game := self._user_data.matches.read(path), Game) and game.round_scores:
                coach = self.match.coach
                coach.show_report(coach.analysis_of(path.name, game, len(game.round_scores)))

        screen = MatchesScreen(self._stack, self._user_data)
        screen.review_wanted.connect(review)
        screen.opened.connect(self.match.resume)
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)
