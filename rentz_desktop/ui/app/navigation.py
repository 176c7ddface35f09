"""Where the home screen leads."""

from collections.abc import Callable
from pathlib import Path

from rentz_desktop.engine import Game
from rentz_desktop.ui.screens.help.keys import open_keys
from rentz_desktop.ui.screens.help.rules import open_rules
from rentz_desktop.ui.screens.home.screen import Destination
from rentz_desktop.ui.screens.matches.screen import MatchesScreen
from rentz_desktop.ui.screens.settings.dialog import open_settings

from .coach_controller import CoachController
from .context import Context, Controller
from .file_controller import FileController
from .match_controller import MatchController
from .moving_controller import MovingController
from .pad_controller import PadController


class Navigation(Controller):
    def __init__(
        self,
        context: Context,
        matches: MatchController,
        pads: PadController,
        coach: CoachController,
        files: FileController,
        moving: MovingController,
    ) -> None:
        super().__init__(context)
        self._matches, self._pads, self._coach, self._files = matches, pads, coach, files
        self._moving = moving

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
            Destination.KEYS: lambda: open_keys(self._stack),
            Destination.SETTINGS: lambda: open_settings(
                self._stack, self._preferences, self._moving.offer
            ),
        }
        actions[destination]()

    def _show_matches(self) -> None:
        def review(path: Path) -> None:
            if isinstance(game := self._user_data.matches.read(path), Game) and game.round_scores:
                coach = self._coach
                coach.show_report(coach.analysis_of(path.name, game, len(game.round_scores)))

        screen = MatchesScreen(self._stack, self._user_data)
        screen.review_wanted.connect(review)
        screen.opened.connect(self._files.resume)
        screen.moving_file_chosen.connect(self._moving.bring_in)
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)
