"""Keeps the table on the screen in step with the phones, and asks what they need of it."""

from collections.abc import Callable
from functools import partial

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind
from rentz_desktop.remote.undo_vote import SCREEN
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.phones.match_content import MatchContent
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from . import questions
from .lobby import Lobby
from .seat_rows import SeatRows

_STAND_IN = Kind.NORMAL


class MatchLobby(Lobby):
    def __init__(
        self,
        stack: ScreenStack,
        host: PhoneHost,
        screen: PlayScreen,
        preferences: Preferences,
        amend: Callable[[Game], None],
    ) -> None:
        content = MatchContent(screen.match, host.pairing, preferences)
        super().__init__(stack, host, content)
        self.table, self._screen, self._match_content = content.table, screen, content
        self._room = screen.match.feed.audience
        self._claim = questions.Pending(stack, self._answer_claim)
        self._vote = questions.Pending(stack, self._answer_vote)
        self.table.is_inviting = False
        content.amended.connect(amend)
        content.changed.connect(self._follow)
        content.changed_for.connect(self._follow)
        screen.phones.undo_wanted.connect(self._agree_to_undo)
        screen.phones.result_left.connect(self._leave_result)
        screen.phones.screen_wanted.connect(self._release)
        screen.phones.stand_in_wanted.connect(self._stand_in)

    def seat_rows(self) -> SeatRows:
        return SeatRows(self.table)

    def set_inviting(self, is_inviting: bool) -> None:
        self.table.is_inviting = is_inviting
        self._match_content.changed.emit()

    def stop(self) -> None:
        for seat in list(self.table.seats):
            self.table.release(seat)
        super().stop()

    def close(self) -> None:
        self._match_content.changed.disconnect(self._follow)
        self._claim.withdraw()
        self._vote.withdraw()
        super().close()
        self.stack.set_seen_from_afar(False)

    def _follow(self) -> None:
        table, match = self.table, self._screen.match
        if table.seats.keys() != self._room.on_phones:
            match.session.move_to_phones(match.feed, list(table.seats))
            self.stack.set_seen_from_afar(not self._room.seats and bool(table.seats))
            if self.dialog and not self._room.seats:
                self.dialog.accept()  # Everyone has joined.
        self._screen.phones.follow(table.away, table.results_left)
        claim, vote = table.claim, table.vote
        self._claim.show(claim, partial(questions.claim, self.stack, table))
        is_for_screen = vote and (vote.asker == SCREEN or SCREEN in vote.missing(table.voters))
        about = (vote, len(vote.agreed)) if vote and is_for_screen else None
        self._vote.show(about, partial(questions.undo, self.stack, table))

    def _answer_claim(self, is_yes: bool) -> None:
        self.table.settle_claim(granted=is_yes)

    def _answer_vote(self, is_yes: bool) -> None:
        if is_yes:
            self._agree_to_undo()
        else:
            self.table.decline_undo()

    def _agree_to_undo(self) -> None:
        self.table.agree_to_undo(SCREEN)

    def _leave_result(self) -> None:
        """People who play at the screen speak only for themselves, and for phones that are away."""
        self.table.mark_ready(self.table.away if self._room.seats else list(self.table.seats))

    def _release(self, seat: int) -> None:
        self.table.release(seat)

    def _stand_in(self, seat: int) -> None:
        self._match_content.change_player(seat, _STAND_IN)
