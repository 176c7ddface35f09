"""Opening matches that are in files: the user's own, those from elsewhere, and rescue copies."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from rentz_desktop.engine import RecordError
from rentz_desktop.match.factories import copy_of
from rentz_desktop.storage import copies
from rentz_desktop.storage.matches import Match
from rentz_desktop.storage.rescue import Rescued
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.play import match_dialogs
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.text.translation import tr

from .context import Controller
from .hosting import match_to_host, opening_port
from .request import Request, StartFailed


class FileController(Controller):
    phones_wanted = Signal()

    def resume(self, path: Path) -> None:
        """Go on with one of the user's matches."""

        def play_copy() -> None:
            if match := self._user_data.matches.read(path):
                self._current.start(copy_of(match))

        self._open(path, partial(self._user_data.matches.open, path), play_copy, self._recap)

    def open_file(self, path: Path) -> None:
        """Open any record or pad. One that has been opened before does not become a second."""
        if match := self._user_data.matches.read_file(path):
            self._stack.leave_work_then(lambda: self._open_read_file(path, match))

    def host(self, request: Request) -> str:
        """Put a match on phones, and return the invitation. Raises StartFailed."""
        if self._stack.has_unsaved_work:
            raise StartFailed(tr("the open window has work that is not saved; finish that first"))
        self._stack.close_dialogs()
        self._leave_match()
        game, saver = match_to_host(self._user_data, Path(request.file))
        with opening_port():
            self._current.open(game, saver, phones_at=Place(request.address, request.port))
        match = self._current.open_match
        assert isinstance(match, OpenGame) and match.host
        if match.driver.feed.audience.seats:
            self.phones_wanted.emit()
        return match.host.invitation

    def offer_rescued(self, waiting: Sequence[Rescued]) -> None:
        """Offer each match that could not be saved when the program last had to end."""
        for rescued in reversed(waiting):
            bring_back = partial(self._bring_back, rescued)
            self._stack.open_dialog(saving.rescue_offer(self._stack, rescued, bring_back))

    def _bring_back(self, rescued: Rescued) -> None:
        def take_in() -> tuple[Match, MatchSaver]:
            match, saver = self._user_data.matches.take_in(rescued.match)
            saver.save(match)
            self._user_data.save_queue.flush()
            if not saver.unsaved:
                rescued.delete()
            return match, saver

        self._open(rescued.path, take_in)

    def _open_read_file(self, path: Path, match: Match) -> None:
        matches = self._user_data.matches

        def play_copy() -> None:
            self._current.start(copy_of(match))

        go_on = partial(self._open, path, partial(matches.take_in, match), play_copy)
        if own_path := matches.store.own_path(path):
            self.resume(own_path)
        elif (own := matches.find(match)) and not copies.continues(match, own.match):
            self._stack.open_dialog(
                saving.played_on_question(self._stack, own.match, go_on, play_copy)
            )
        else:
            go_on()

    def _open(
        self,
        path: Path,
        take: Callable[[], tuple[Match, MatchSaver]],
        play_copy: Callable[[], None] | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        def open_match() -> None:
            self._leave_match()
            try:
                match, saver = take()
            except RecordError as error:
                self._user_data.matches.report_unreadable(path, error)
                return
            self._current.open(match, saver)
            then()

        saving.when_not_in_use(self._stack, open_match, play_copy)

    def _recap(self) -> None:
        """Tell several people at one screen where the match stands."""
        match = self._current.open_match
        if isinstance(match, OpenGame) and match.match.to_move is not None:
            feed, players = match.driver.feed, match.match.setup.players
            if len(feed.audience.seats) > 1:
                table = feed.snapshot().frame.table
                self._stack.open_dialog(match_dialogs.recap(self._stack, table, players))

    def _leave_match(self) -> None:
        """The match that is open may be the very one that is wanted, and then holds its lock."""
        if self._current.open_match:
            self._go_home()
