"""Where the home screen and the keyboard's commands lead."""

from collections.abc import Callable
from pathlib import Path

from rentz_desktop.engine import Game
from rentz_desktop.ui.screens.help.keys import open_keys, open_pad_keys
from rentz_desktop.ui.screens.help.rules import open_rules
from rentz_desktop.ui.screens.home.screen import Destination, HomeScreen
from rentz_desktop.ui.screens.matches.screen import MatchesScreen
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.screens.score_pad.round_screen import RoundScreen
from rentz_desktop.ui.screens.score_pad.screen import PadScreen
from rentz_desktop.ui.screens.settings.dialog import open_settings
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.widgets.shortcuts import Command

from .coach_controller import CoachController
from .context import Context, Controller
from .file_controller import FileController
from .match_controller import MatchController
from .pad_controller import PadController

_TOOLS = {
    Command.UNDO: Tool.UNDO,
    Command.HINT: Tool.HINT,
    Command.SCORES: Tool.SCORES,
    Command.COVER_OR_SKIP: Tool.COVER_OR_SKIP,
    Command.RULES: Tool.RULES,
}


class Navigation(Controller):
    def __init__(
        self,
        context: Context,
        matches: MatchController,
        pads: PadController,
        coach: CoachController,
        files: FileController,
    ) -> None:
        super().__init__(context)
        self._matches, self._pads, self._coach, self._files = matches, pads, coach, files

    def go_to(self, destination: Destination) -> None:
        actions: dict[Destination, Callable[[], object]] = {
            Destination.SOLO: lambda: self._matches.set_up(shared=False),
            Destination.SHARED: lambda: self._matches.set_up(shared=True),
            Destination.SCORE_PAD: self._pads.set_up,
            Destination.MATCHES: self._show_matches,
            Destination.LESSONS: self._coach.show_lessons,
            Destination.GUIDED_ROUND: self._coach.guided_round,
            Destination.SHORT_MATCH: self._coach.short_match,
            Destination.STATISTICS: self._coach.show_statistics,
            Destination.RULES: lambda: open_rules(self._stack),
            Destination.SETTINGS: lambda: open_settings(self._stack, self._preferences),
        }
        actions[destination]()

    def run_command(self, command: Command) -> None:
        """Do what a key asks for. The commands work only at a table, on a pad and at home."""
        front = self._stack.front
        if command is Command.TRICKS and (table_widget := front.findChild(TableWidget)):
            table_widget.press(Tool.TRICKS)
        if command is Command.KEYS and isinstance(front, PadScreen | RoundScreen):
            open_pad_keys(self._stack)
            return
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

    def _show_matches(self) -> None:
        def review(path: Path) -> None:
            if isinstance(game := self._user_data.matches.read(path), Game) and game.round_scores:
                coach = self._coach
                coach.show_report(coach.analysis_of(path.name, game, len(game.round_scores)))

        screen = MatchesScreen(self._stack, self._user_data)
        screen.review_wanted.connect(review)
        screen.opened.connect(self._files.resume)
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)
