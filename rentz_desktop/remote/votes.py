"""Asking every person at the table whether a move may be taken back."""

from collections.abc import Collection
from typing import Final

from rentz_desktop.match.session import Session

SCREEN: Final = -1  # The people at the screen have one vote between them. A phone's is its seat.


class UndoVote:
    """A request for an undo. A person's next move ends it, since an undo would undo that one."""

    def __init__(self, session: Session, asker: int) -> None:
        self.asker, self.agreed = asker, {asker}
        self._session, self._undone = session, session.undone

    @property
    def is_open(self) -> bool:
        return self._undone is not None and self._undone is self._session.undone

    def missing(self, voters: Collection[int]) -> list[int]:
        return sorted(set(voters) - self.agreed)
