"""The owner of a match that is played on the screen or on phones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.table import Table
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.factories import rematch
from rentz_desktop.match.opponents import Opponent
from rentz_desktop.match.session import Session
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.votes import SCREEN, UndoVote
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.phones.match_content import MatchContent
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.preferences import Preferences

from .base import OpenMatch

_STAND_IN = Kind.NORMAL


class OpenGame(OpenMatch):
    """An open match with cards. It also owns the session, and makes every amendment."""

    # An amendment or a rematch has brought a new `driver`, whose session is about to start.
    reopened = Signal()

    def __init__(
        self,
        parent: QObject,
        data: MatchData,
        preferences: Preferences,
        game: Game,
        saver: MatchSaver | None = None,
        *,
        opponents: Mapping[int, Opponent] | None = None,
        asks_every_card: bool = False,
        has_screen: bool = True,
    ) -> None:
        """With `asks_every_card`, a forced card never plays itself, whatever the settings say."""
        super().__init__(parent, data, preferences, saver)
        self._opponents, self._has_screen = opponents, has_screen
        self._asks_every_card = asks_every_card
        self._match_before: Table | None = None  # How it ended, if this one is its rematch.
        self._begin(game, Audience.room(game.setup))
        preferences.changed.connect(self._apply_settings)

    @property
    def session(self) -> Session:
        return self.driver.session

    @property
    def match(self) -> Game:
        return self.session.game

    @property
    def phones(self) -> PhonePlayers | None:
        """The players on phones, while phones are in use."""
        return self.content.players if isinstance(self.content, MatchContent) else None

    def start(self) -> None:
        super().start()
        self.session.start()

    def close(self) -> None:
        self.driver.close()
        super().close()

    def with_players(self, players: Sequence[Player]) -> Game:
        """The match as it would be after `change_players`."""
        return amend.change_players(self.match, players, deal_is_shown=self.session.has_shown_deal)

    def change_players(self, players: Sequence[Player]) -> None:
        self._amend(self.with_players(players))

    def let_computer_play(self, seat: int) -> None:
        self._change_player(seat, _STAND_IN)

    def give_back(self, seat: int) -> None:
        """Take a seat from the computer that has been standing in for its player."""
        self._change_player(seat, Kind.HUMAN)

    def finish_early(self) -> None:
        self._amend(amend.finish_early(self.match))

    def stop(self) -> None:
        """End the match with the rounds that are finished."""
        self._amend(amend.stop(self.match))

    def start_rematch(self) -> None:
        """Go on with a new match at the same table, in a new file and on the same phones.

        The computer gives back the seats of those who have returned to their phones.
        """
        setup, back = self.match.setup, self.phones.seating.here if self.phones else []
        seated = (
            replace(p, kind=Kind.HUMAN) if s in back else p for s, p in enumerate(setup.players)
        )
        game, self._match_before = rematch(replace(setup, players=tuple(seated))), self.match.table
        if self._saver:
            self._saver.release()
            self._move_to_new_file(game)
        self._reopen(game, Audience.room(game.setup))

    def ask_to_undo(self) -> None:
        """Undo for the people at the screen. Those on phones have to agree first."""
        if self.phones and self.phones.seats:
            self.phones.propose(UndoVote, SCREEN)
        else:
            self.driver.undo()

    def leave_result(self) -> None:
        """People who play at the screen speak only for themselves, and for phones that are away."""
        if phones := self.phones:
            phones.mark_ready(phones.seating.away if self._room.seats else list(phones.seats))

    def bring_to_screen(self, seat: int) -> None:
        if self.phones:
            self.phones.release(seat)

    def set_inviting(self, is_inviting: bool) -> None:
        """While the code is shown, any phone may take a seat that has none."""
        if self.phones:
            self.phones.set_inviting(is_inviting)

    def stop_phones(self) -> None:
        for seat in list(self.phones.seats if self.phones else ()):
            self.bring_to_screen(seat)
        super().stop_phones()

    def _begin(self, game: Game, room: Audience) -> None:
        self._room, self._saved_game = room, game
        # Each move waits for the last to be saved, so that a crash can lose no more than one.
        self.driver = MatchDriver(
            self, game, room, self._opponents, awaits_saving=bool(self._saver)
        )
        if not self._has_screen:
            self.session.close_feed(self.driver.feed)
        self.driver.moved.connect(self._on_moved)
        self._data.save_queue.tried.connect(self.driver.mark_saved)
        self._apply_settings()

    def _apply_settings(self) -> None:
        wanted = self._preferences.settings.play_forced
        self.session.plays_forced = wanted and not self._asks_every_card

    def _on_moved(self, game: Game) -> None:
        if game is not self._saved_game:
            self._saved_game = game
            self._save()
            self.changed.emit()

    def _change_player(self, seat: int, kind: Kind) -> None:
        if self.match.to_move is not None:
            players = list(self.match.setup.players)
            players[seat] = replace(players[seat], kind=kind)
            self.change_players(players)

    def _amend(self, game: Game) -> None:
        # Whoever has just left the table may still be looking.
        self._reopen(game, Audience.room(game.setup, is_covered=self._room.has_secrets))
        self._save()
        self.changed.emit()

    def _reopen(self, game: Game, room: Audience) -> None:
        self._take_off_phones()
        self.driver.close()
        self.driver.deleteLater()
        self._begin(game, room)
        self.reopened.emit()
        self._show_on_phones()
        self.start()

    def _make_content(self, host: PhoneHost) -> MatchContent:
        content = MatchContent(self.driver, host.pairing, self._preferences, self, self._has_screen)
        content.match_before = self._match_before
        return content

    def _on_phones_changed(self) -> None:
        phones = self.phones
        if self._has_screen and phones and phones.seats.keys() != self._room.on_phones:
            self.session.move_to_phones(self.driver.feed, list(phones.seats))
        super()._on_phones_changed()
