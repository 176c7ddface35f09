"""The controllers of everything beyond the home screen, side by side."""

from collections.abc import Callable

from rentz_desktop.ui.open_match.current import CurrentMatch
from rentz_desktop.ui.services.analyses import Analyses
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .coach_controller import CoachController
from .context import Context
from .daily_controller import DailyController
from .file_controller import FileController
from .match_controller import MatchController
from .match_menu import MatchMenu
from .moving_controller import MovingController
from .navigation import Navigation
from .pad_controller import PadController
from .phone_controller import PhoneController
from .puzzle_controller import PuzzleController
from .study_controller import StudyController


class Controllers:
    """Makes each controller, and gives it the others that it needs."""

    def __init__(
        self,
        stack: ScreenStack,
        user_data: UserData,
        preferences: Preferences,
        go_home: Callable[[], None],
    ) -> None:
        self.current = CurrentMatch(stack, user_data, preferences)
        self.analyses = Analyses(stack, user_data.folder / "analyses")
        context = Context(stack, user_data, preferences, self.current, self.analyses, go_home)
        self.daily = DailyController(context)
        self.phones = PhoneController(context)
        self.files = FileController(context)
        self.moving = MovingController(context)
        self.study = StudyController(context)
        self.puzzles = PuzzleController(context, self.study)
        self.coach = CoachController(context, self.daily, self.puzzles, self.study)
        menu = MatchMenu(context, self.phones)
        self.matches = MatchController(context, menu, self.coach, self.daily)
        self.pads = PadController(context, menu)
        self.navigation = Navigation(
            context, self.matches, self.pads, self.coach, self.files, self.moving
        )
        self.study.idea_wanted.connect(self.coach.show_idea)
        self.daily.resume_wanted.connect(self.files.resume)
        self.pads.resume_wanted.connect(self.files.resume)
        self.matches.phones_wanted.connect(self.phones.invite)
        self.files.moving_file_opened.connect(self.moving.bring_in)
        self.files.phones_wanted.connect(self.phones.invite)
