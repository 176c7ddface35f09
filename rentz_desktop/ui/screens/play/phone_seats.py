"""What the table knows of the players who are on phones, and what it asks about them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.players import Player
from rentz_desktop.ui.table.prompts import questions
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button


class PhoneSeats(QObject):
    changed = Signal()
    # The rest are what the people at the screen want of the phones.
    undo_wanted = Signal()
    result_left = Signal()
    screen_wanted = Signal(int)  # The seat that is to be played at the screen.
    stand_in_wanted = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.away = frozenset[int]()
        self.results_left = 0  # How many rounds' results the phones have gone on from.
        self._waited_for = frozenset[int]()

    def follow(self, away: frozenset[int], results_left: int) -> None:
        if (away, results_left) != (self.away, self.results_left):
            self.away, self.results_left = away, results_left
            self._waited_for &= away
            self.changed.emit()

    def prompt(self, awaited: int | None, players: Sequence[Player]) -> Prompt | None:
        """What can be done when the match waits for a phone that is away."""
        if awaited is None or awaited not in self.away - self._waited_for:
            return None
        offers = (
            ("wait", tr("Wait"), self._wait_for),
            ("at-screen", tr("Play at the screen"), self.screen_wanted.emit),
            ("stand-in", tr("Let the computer play"), self.stand_in_wanted.emit),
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
