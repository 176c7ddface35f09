"""A match as the phones' content."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QTimer

from rentz_desktop.engine.table import Table
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.remote.messages import Message
from rentz_desktop.remote.pairing import Pairing
from rentz_desktop.remote.players import Amender, PhonePlayers
from rentz_desktop.remote.seat import PhoneSeat
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services.hint_search import HintSearch
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.services.preferences import Preferences

from . import match_state, pacing, past_tricks_state, seats_state
from .content import Content
from .state_parts import Json


class MatchContent(Content):
    """Gives the `PhonePlayers` a clock, hints and undo, and each phone its state."""

    def __init__(
        self,
        driver: MatchDriver,
        pairing: Pairing,
        preferences: Preferences,
        amender: Amender,
        has_screen: bool,
    ) -> None:
        super().__init__(driver, preferences)
        self._driver, self._session = driver, driver.session
        self._hints = [HintSearch(self, driver.session) for _ in driver.session.setup.players]
        for search in self._hints:
            search.found.connect(self.changed)
        self.players = PhonePlayers(driver.session, pairing, self, amender, has_screen)
        self.match_before: Table | None = None  # How it ended, if this one is its rematch.

    def close(self) -> None:
        self.players.seating.close()
        self._follow_questions()
        super().close()

    # The host calls these.

    def state_for(self, phone: str, language: Language) -> Json:
        number = self.players.seating.pairing.seat_of(phone)
        if number is None or not (seat := self.players.seats.get(number)):
            return seats_state.seat_list(self.players, phone)
        return {
            **match_state.play(self.players, seat, self._hints[number].shown.hint, language),
            **match_state.news(self.players, seat, self.match_before),
            "pastTricks": past_tricks_state.past_tricks(
                seat.shown, number, self._session.setup.players, self._preferences.settings.tracker
            ),
        }

    def hear(self, phone: str, message: Message) -> bool:
        return self.players.hear(phone, message)

    def set_present(self, phones: Collection[str]) -> None:
        self.players.set_present(phones)

    # The players call these.

    def call_later(self, ms: int, function: Callable[[], None]) -> None:
        QTimer.singleShot(ms, self, function)

    def rest_after(self, snapshot: Snapshot) -> int | None:
        rest = pacing.rest_after(snapshot, self._session.setup.players)
        return None if rest is None else self._preferences.pace.rest(rest)

    def seat_changed(self, seat: int) -> None:
        self._follow_questions()
        self.changed_for.emit(self.players.seating.pairing.phones[seat])

    def players_changed(self) -> None:
        self._follow_questions()
        self.changed.emit()

    def undo(self) -> None:
        self._driver.undo()

    def give_hint(self, seat: PhoneSeat) -> bool:
        self._follow_questions()
        return self._hints[seat.number].ask()

    def _follow_questions(self) -> None:
        for number, search in enumerate(self._hints):
            seat = self.players.seats.get(number)
            search.follow(seat.shown.view if seat else None)
