"""What the table offers when the match waits for a phone that is away."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.players import Player
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.table.prompts import questions
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button


class AwayOffer(QObject):
    """Follows which seats are away, and for which of them the table has chosen to wait."""

    changed = Signal()

    def __init__(self, parent: QObject, match: OpenGame) -> None:
        super().__init__(parent)
        self._match = match
        self.seats = self._waited_for = frozenset[int]()

    def follow(self) -> None:
        away = self._match.phones.seating.away if self._match.phones else frozenset()
        if away != self.seats:
            self.seats, self._waited_for = away, self._waited_for & away
            self.changed.emit()

    def prompt(self, awaited: int | None, players: Sequence[Player]) -> Prompt | None:
        """What can be done when the match waits for a phone that is away."""
        if awaited is None or awaited not in self.seats - self._waited_for:
            return None
        offers = (
            ("wait", tr("Wait"), self._wait_for),
            ("at-screen", tr("Play at the screen"), self._match.bring_to_screen),
            ("stand-in", tr("Let the computer play"), self._match.let_computer_play),
        )
        said = tr("{name}’s phone is away.")
        return questions.beside_hand(
            "away",
            said.format(name=terms.short(players[awaited])),
            *(
                Button(say, partial(act, awaited), name=name, height=36)
                for name, say, act in offers
            ),
        )

    def _wait_for(self, seat: int) -> None:
        self._waited_for |= {seat}
        self.changed.emit()
