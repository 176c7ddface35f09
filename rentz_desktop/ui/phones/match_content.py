"""A match as the phones' content. It gives the `PhoneTable` its clock, its hints and its undo."""

from collections.abc import Callable, Collection
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal

from rentz_desktop.coach.hints import Hint, hint_for
from rentz_desktop.engine import amend
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.remote.messages import Message
from rentz_desktop.remote.pairing import Pairing
from rentz_desktop.remote.seat import PhoneSeat
from rentz_desktop.remote.table import PhoneTable
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.services.preferences import Preferences

from . import match_state, pacing
from .content import Content
from .state_parts import Json


class MatchContent(Content):
    amended = Signal(object)  # The game with another player in a seat. The match must reopen.

    def __init__(self, match: MatchDriver, pairing: Pairing, preferences: Preferences) -> None:
        super().__init__(match)
        self._match, self._session, self._preferences = match, match.session, preferences
        self._hinted: View | None = None  # The question that `_hint` is about.
        self._hint: Hint | None = None
        self._hinting = Task(self, Priority.HINT)
        self._hinting.done.connect(self._show_hint)
        self.table = PhoneTable(match.session, pairing, self)

    def close(self) -> None:
        self._hinting.cancel()
        self.table.close()
        super().close()

    def change_player(self, seat: int, kind: Kind) -> None:
        players = list(self._session.setup.players)
        players[seat] = replace(players[seat], kind=kind)
        shown = self._session.has_shown_deal
        self.amended.emit(amend.change_players(self._session.game, players, deal_is_shown=shown))

    # The host calls these.

    def state_for(self, phone: str, language: Language) -> Json:
        number = self.table.pairing.seat_of(phone)
        if number is None or not (seat := self.table.seats.get(number)):
            return match_state.seat_list(self.table, phone)
        hint = self._hint if seat.shown.view is self._hinted else None
        return match_state.play(self.table, seat, hint, language)

    def hear(self, phone: str, message: Message) -> bool:
        return self.table.hear(phone, message)

    def set_present(self, phones: Collection[str]) -> None:
        self.table.set_present(phones)

    # The table calls these.

    def call_later(self, ms: int, function: Callable[[], None]) -> None:
        QTimer.singleShot(ms, self, function)

    def rest_after(self, snapshot: Snapshot) -> int | None:
        rest = pacing.rest_after(snapshot, self._session.setup.players)
        return None if rest is None else self._preferences.pace.rest(rest)

    def seat_changed(self, seat: int) -> None:
        self.changed_for.emit(self.table.pairing.phones[seat])

    def table_changed(self) -> None:
        self.changed.emit()

    def undo(self) -> None:
        self._match.undo()

    def give_hint(self, seat: PhoneSeat) -> bool:
        view = seat.shown.view
        if view is None or not self._session.setup.players[seat.number].hints:
            return False
        if view is not self._hinted:
            self._hinted, self._hint = view, None
            self._hinting.start(lambda cancelled: hint_for(view, cancelled=cancelled))
        return True

    def give_back(self, seat: int) -> None:
        if self._session.game.to_move is not None:
            self.change_player(seat, Kind.HUMAN)

    def _show_hint(self, hint: Hint) -> None:
        if any(seat.shown.view is self._hinted for seat in self.table.seats.values()):
            self._session.mark_assisted()
            self._hint = hint
            self.changed.emit()
        else:  # The player has moved, or left, without it.
            self._hinted = None
