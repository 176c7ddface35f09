"""The screen's side of the phones in a match with cards."""

from functools import partial

from rentz_desktop.remote.votes import SCREEN, Proposal
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.phones import vote_state
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from . import questions
from .lobby import Lobby
from .seat_rows import SeatRows


class MatchLobby(Lobby):
    """Also puts the phones' questions to the people at the screen."""

    def __init__(self, stack: ScreenStack, match: OpenGame) -> None:
        super().__init__(stack, match)
        self._game = match
        self._claim = questions.Pending(stack, self._answer_claim)
        self._vote = questions.Pending(stack, self._answer_vote)
        self._have_all_joined = False
        self._reported: Proposal | None = None  # The last refusal that the screen was told of.
        match.phones_changed.connect(self._follow)
        match.reopened.connect(self.put_away)
        self._follow()

    def seat_rows(self) -> SeatRows | None:
        return SeatRows(self._game.phones) if self._game.phones else None

    def set_inviting(self, is_inviting: bool) -> None:
        self._game.set_inviting(is_inviting)

    def put_away(self) -> None:
        super().put_away()
        self._claim.withdraw()
        self._vote.withdraw()
        self._set_all_joined(False)

    def _follow(self) -> None:
        if not (phones := self._game.phones):
            self.put_away()
            return
        self._set_all_joined(bool(phones.seats) and phones.seats.keys() >= {*phones.seating.humans})
        claim, vote, voters = phones.seating.claim, phones.vote, phones.voters.values()
        self._claim.show(claim, partial(questions.claim, self.stack, phones))
        is_for_screen = vote and (vote.asker == SCREEN or SCREEN in vote.missing(voters))
        about = (vote, len(vote.agreed)) if vote and is_for_screen else None
        self._vote.show(about, partial(questions.proposal, self.stack, phones))
        refused, notice = phones.last_vote, vote_state.notice(phones, SCREEN)
        if notice and refused and refused.asker == SCREEN and refused is not self._reported:
            self._reported = refused
            self.stack.tell(vote_state.title(refused), str(notice["text"]))

    def _set_all_joined(self, have_all_joined: bool) -> None:
        if have_all_joined != self._have_all_joined:
            self._have_all_joined = have_all_joined
            self.stack.set_seen_from_afar(have_all_joined)
            if have_all_joined and self.dialog:
                self.dialog.accept()

    def _answer_claim(self, is_yes: bool) -> None:
        if phones := self._game.phones:
            phones.settle_claim(granted=is_yes)

    def _answer_vote(self, is_yes: bool) -> None:
        if phones := self._game.phones:
            phones.answer_vote(SCREEN, agrees=is_yes)
