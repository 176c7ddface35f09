"""Starting, resuming and sharing the deal of the day."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from rentz_desktop import clock
from rentz_desktop.engine import Game
from rentz_desktop.match.daily import daily_match
from rentz_desktop.storage.daily import DailyEntry, DailyResult, result_of, streak
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.screens.coach.learn import Practice, PracticeState
from rentz_desktop.ui.screens.coach.own_table import solo_player
from rentz_desktop.ui.screens.play.challenge import DailyMode
from rentz_desktop.ui.screens.play.modes import Note
from rentz_desktop.ui.screens.study.past_deals import PastDealsDialog
from rentz_desktop.ui.services.daily_results import DailyResults
from rentz_desktop.ui.text import daily
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.players_form import usual_players

from .context import Context, Controller


class DailyController(Controller):
    """The deal of the day is an ordinary saved match, which is known by the name of its file."""

    resume_wanted = Signal(object)  # A path.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches, self._days = self._user_data.matches, self._user_data.daily
        self._results = DailyResults(self, self._days, self._matches)
        self.practice = Practice("daily", "crown", self._state, lambda: self._play(clock.today()))

    def show_past_deals(self) -> None:
        dialog = PastDealsDialog(self._stack, self._days.entries, clock.today(), self._play)
        self._stack.open_dialog(dialog)

    def mode_for(self, match: OpenGame, note: Note) -> DailyMode | None:
        """The table's mode, if this match is a deal of the day and was not stopped elsewhere."""
        name = match.path.name if match.path else None
        days = (key for key, entry in self._days.entries.items() if entry.match == name)
        if (key := next(days, None)) is None or match.match.is_stopped:
            return None
        day, mode = date.fromisoformat(key), DailyMode(note)
        expert = self._results.expert_for(day)

        def follow() -> None:
            entries = self._days.entries
            mode.follow(expert.totals, 0 if entries[key].is_late else streak(entries, day))

        def leave() -> None:
            QObject.disconnect(following)
            self._results.leave(day)

        def note_move(game: Game) -> None:
            entry = self._days.entries[key]
            if match.path and match.path.name != entry.match:  # A backup has taken its name.
                self._days.change({key: entry._replace(match=match.path.name)})
            self._results.note(day, game)

        following = expert.changed.connect(follow)
        match.driver.moved.connect(note_move)
        match.driver.moved.connect(follow)
        match.driver.closed.connect(leave)
        mode.share_wanted.connect(lambda: self._share(day))
        follow()
        return mode

    def _state(self) -> PracticeState:
        today, entries = clock.today(), self._days.entries
        is_due = not result_of(entries, today)
        return PracticeState(tr("Deal of the day"), daily.state(entries, today), is_due)

    def _play(self, day: date) -> None:
        entry = self._days.entries.get(day.isoformat())
        if entry and (path := self._path_of(entry)):
            self.resume_wanted.emit(path)
        elif entry and entry.result:
            self._share(day)
        else:
            game = daily_match(day, self._names())
            if entry:  # The first try was deleted, so the cards may be known.
                game = replace(game, setup=replace(game.setup, assisted=True))
            saver = self._matches.create(game)
            entry = DailyEntry(saver.path.name, is_late=day < clock.today())
            self._days.change({day.isoformat(): entry})
            self._current.open(game, saver)

    def _path_of(self, entry: DailyEntry) -> Path | None:
        self._user_data.save_queue.flush()
        unsaved = (path for path in self._matches.unsaved if path.name == entry.match)
        return next(unsaved, None) or self._matches.store.named(entry.match)

    def _names(self) -> list[str]:
        return [each.name for each in usual_players(1, solo_player(self._preferences.settings))]

    def _result(self, day: date) -> DailyResult:
        result = result_of(self._days.entries, day)
        assert result is not None
        return result

    def _share(self, day: date) -> None:
        line = daily.line_to_share(self._days.entries, day, self._result(day))
        QGuiApplication.clipboard().setText(line)
        self._stack.tell(tr("Copied, ready to paste"), line)
