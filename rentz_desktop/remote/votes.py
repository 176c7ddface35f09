"""What the table has to agree to: an undo, a stop, and giving a seat to another phone."""

import secrets
from collections.abc import Collection
from typing import Final

from rentz_desktop.engine import Game, seating
from rentz_desktop.engine.actions import Action
from rentz_desktop.match.session import Session

SCREEN: Final = -1  # The people at the screen have one vote between them. A phone's is its seat.


class Vote:
    """One request. An answer quotes its `name`, so it can never count for a later one."""

    def __init__(self) -> None:
        self.name, self.agreed = secrets.token_hex(4), set[int]()
        self.refused_by: int | None = None

    def missing(self, voters: Collection[int]) -> list[int]:
        return sorted(set(voters) - self.agreed)


class Claim(Vote):
    """A phone's request for a seat that is, or has been, somebody else's."""

    def __init__(self, phone: str, seat: int) -> None:
        super().__init__()
        self.phone, self.seat = phone, seat


class Proposal(Vote):
    """A player's request to change the course of the match."""

    def __init__(self, session: Session, asker: int) -> None:
        super().__init__()
        self.asker, self._session = asker, session

    @staticmethod
    def is_possible(session: Session) -> bool:
        return session.game.to_move is not None

    @property
    def is_open(self) -> bool:
        return self.refused_by is None and self.is_possible(self._session)


class StopVote(Proposal):
    """A request to end the match with the rounds that are finished."""


class UndoVote(Proposal):
    """A request for an undo. A person's next move ends it, since an undo would undo that one."""

    def __init__(self, session: Session, asker: int) -> None:
        super().__init__(session, asker)
        assert session.undone is not None
        self.before: Game = session.undone  # The match as it would be again.

    @staticmethod
    def is_possible(session: Session) -> bool:
        return session.can_undo

    @property
    def is_open(self) -> bool:
        return super().is_open and self.before is self._session.undone

    @property
    def action(self) -> Action | None:
        """The move that would be taken back, or None for a pick, which may have been blind."""
        if self.before.table.pick is None:
            return None
        deal, action = seating.next_action(self.before)
        return self._session.game.deals[deal - 1].actions[action - 1]


def move_name(session: Session) -> str:
    """What a request for an undo quotes: the move's place in the match, or "" if there is none."""
    table = session.undone and session.undone.table
    return f"{table.round_number}.{table.refusals}.{len(table.log)}" if table else ""
