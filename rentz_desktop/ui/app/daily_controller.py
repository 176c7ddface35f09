"""The deal of the day: starting or resuming it, Expert's go at it, and keeping the result."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from rentz_desktop import clock
from rentz_desktop.engine import Game
from rentz_desktop.match.daily import SEAT, daily_match, expert_totals
from rentz_desktop.storage.daily import DailyEntry, DailyResult, result_of, streak
from rentz_desktop.storage.matches import MatchFile
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.screens.coach.learn import Practice, PracticeState
from rentz_desktop.ui.screens.play.challenge import DailyMode
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text import daily
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.players_form import usual_players
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class DailyController(QObject):
    """It is an ordinary saved match, which is known by the name of its file."""

    start_wanted = Signal(object, object)  # A game, and the file for it.
    resume_wanted = Signal(object)  # A path.

    def __init__(self, stack: ScreenStack, user_data: UserData, preferences: Preferences) -> None:
        super().__init__(stack)
        self._stack, self._preferences = stack, preferences
        self._matches, self._days = user_data.matches, user_data.daily
        self._save_queue = user_data.save_queue
        self.practice = Practice("daily", "crown", self._state, self._play)

    def mode_for(
        self, file: MatchFile, match: MatchDriver, note: Callable[[], QWidget]
    ) -> DailyMode | None:
        """The table's mode, if this file holds a deal of the day."""
        days = (key for key, entry in self._days.entries.items() if entry.match == file.path.name)
        if (key := next(days, None)) is None:
            return None
        day, mode, totals = date.fromisoformat(key), DailyMode(note), list[int]()

        def follow() -> None:
            game = match.session.game
            if game.to_move is None and len(totals) == game.setup.rules.rounds:
                self._keep_result(day, game, totals[-1])
                totals[-1] = self._result(day).expert  # A later release's Expert may differ.
            mode.follow(totals, streak(self._days.entries, day))

        task = Task(mode, Priority.ANALYSIS)
        task.yielded.connect(totals.append)
        task.yielded.connect(follow)
        task.start(partial(expert_totals, day))
        match.moved.connect(follow)
        mode.share_wanted.connect(lambda: self._share(day))
        return mode

    def _state(self) -> PracticeState:
        today, entries = clock.today(), self._days.entries
        is_due = not result_of(entries, today)
        return PracticeState(tr("Deal of the day"), daily.state(entries, today), is_due)

    def _play(self) -> None:
        today = clock.today()
        entry = self._days.entries.get(today.isoformat())
        if entry and (path := self._path_of(entry)):
            self.resume_wanted.emit(path)
        elif entry and entry.result:
            self._share(today)
        else:
            game, file = daily_match(today, self._names()), self._matches.store.new_file()
            if entry:  # The first try was deleted, so the cards may be known.
                game = replace(game, setup=replace(game.setup, assisted=True))
            self._days.change({today.isoformat(): DailyEntry(file.path.name)})
            self.start_wanted.emit(game, file)

    def _path_of(self, entry: DailyEntry) -> Path | None:
        self._save_queue.flush()
        file = self._matches.store.file_at(Path(entry.match))
        path = self._matches.locate(file.path)
        return path if path.is_file() or file in self._matches.unsaved else None

    def _names(self) -> list[str]:
        """The user's name from the last solo match, and three others."""
        table = self._preferences.settings.solo_table
        own = [player.name for player in table.players if player.is_human] if table else []
        usual = [player.name for player in usual_players(1)]
        return [*dict.fromkeys([*own[:1], *usual])][: len(usual)]

    def _keep_result(self, day: date, game: Game, expert: int) -> None:
        entry = self._days.entries[day.isoformat()]
        if entry.result is None:
            helped = game.setup.is_helped or bool(game.setup.seat_changes)
            result = DailyResult(game.totals[SEAT], expert, helped)
            self._days.change({day.isoformat(): entry._replace(result=result)})

    def _result(self, day: date) -> DailyResult:
        result = result_of(self._days.entries, day)
        assert result is not None
        return result

    def _share(self, day: date) -> None:
        line = daily.line_to_share(self._days.entries, day, self._result(day))
        QGuiApplication.clipboard().setText(line)
        self._stack.tell(tr("Copied, ready to paste"), line)
