"""Which hint a player is shown."""

from rentz_desktop.coach.hints import Hint
from rentz_desktop.engine.view import View
from rentz_desktop.match.session import Session


class ShownHint:
    """The hint for the question that a player can see. It goes when the question does."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.view: View | None = None
        self.hint: Hint | None = None

    @property
    def is_offered(self) -> bool:
        return self.view is not None and self._session.setup.players[self.view.seat].hints

    def follow(self, view: View | None) -> bool:
        """Hear which question is in sight, and return whether it is another than before."""
        is_other = view is not self.view
        if is_other:
            self.view, self.hint = view, None
        return is_other

    def show(self, hint: Hint) -> None:
        """From now on the match counts as played with help."""
        self._session.mark_assisted()
        self.hint = hint
