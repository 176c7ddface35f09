"""Opening matches that are in files: the user's own, those from elsewhere, and rescue copies."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from rentz_desktop.engine import RecordError
from rentz_desktop.match.factories import copy_of
from rentz_desktop.storage import copies
from rentz_desktop.storage.matches import Match
from rentz_desktop.storage.moving_file import is_moving_file
from rentz_desktop.storage.rescue import Rescued
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.play import match_dialogs
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.saved_matches import OpenHere
from rentz_desktop.ui.text.translation import tr

from .context import Context, Controller
from .hosting import match_to_host, opening_port
from .request import Request, StartFailed


class FileController(Controller):
    phones_wanted = Signal()
    moving_file_opened = Signal(object)  # A path.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        store = context.user_data.matches.store
        Task(self, Priority.ANALYSIS).start(lambda cancelled: store.prepare_searches())

    def resume(self, path: Path) -> None:
        """Go on with one of the user's matches."""

        def play_copy() -> None:
            if match := self._user_data.matches.read(path):
                self._current.start(copy_of(match))

        self._open(path, partial(self._user_data.matches.open, path), play_copy, self._recap)

    def open_file(self, path: Path) -> None:
        """Open any record, pad or moving file. A match opened before does not become a second."""
        if is_moving_file(path):
            self._stack.leave_work_then(partial(self.moving_file_opened.emit, path))
        elif match := self._user_data.matches.read_file(path):
            self._stack.leave_work_then(lambda: self._open_read_file(path, match))

    def host(self, request: Request) -> str:
        """Put a match on phones, and return the invitation. Raises StartFailed."""
        if self._stack.has_unsaved_work:
            raise StartFailed(tr("the open window has work that is not saved; finish that first"))
        game, saver = self._take(partial(match_to_host, self._user_data, Path(request.file)))
        self._stack.close_dialogs()
        try:
            with opening_port():
                self._current.open(game, saver, phones_at=Place(request.address, request.port))
        except StartFailed:
            self._go_home()
            raise
        match = self._current.open_match
        assert match and match.host
        if not isinstance(match, OpenGame) or match.driver.feed.audience.seats:
            self.phones_wanted.emit()
        return match.host.invitation

    def offer_rescued(self, waiting: Sequence[Rescued]) -> None:
        """Offer each match that could not be saved when the program last had to end."""
        for rescued in reversed(waiting):
            bring_back = partial(self._bring_back, rescued)
            self._stack.open_dialog(saving.rescue_offer(self._stack, rescued, bring_back))

    def _bring_back(self, rescued: Rescued) -> None:
        def restore() -> tuple[Match, MatchSaver]:
            saver = self._user_data.matches.restore(rescued.match)
            self._user_data.save_queue.flush()
            if not saver.unsaved:
                rescued.delete()
            return rescued.match, saver

        self._open(rescued.path, restore)

    def _open_read_file(self, path: Path, match: Match) -> None:
        matches = self._user_data.matches

        def play_copy() -> None:
            self._current.start(copy_of(match))

        if own_path := matches.store.own_path(path):
            self.resume(own_path)
            return
        if rescued := [each for each in self._user_data.rescues.waiting() if each.match == match]:
            self._bring_back(rescued[0])
            return
        own = matches.find(match)
        go_on = partial(self._open, path, partial(matches.take_in, match, own), play_copy)
        if own and not copies.continues(match, own.match):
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
            try:
                match, saver = self._take(take)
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

    def _take(self, take: Callable[[], tuple[Match, MatchSaver]]) -> tuple[Match, MatchSaver]:
        """Read and lock a match. The open one is left for that only if it is the same."""
        try:
            return take()
        except OpenHere:
            self._go_home()
            return take()
