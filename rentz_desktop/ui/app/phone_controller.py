"""Whether the open match or pad is on phones. The server is loaded only once it is wanted."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from rentz_desktop.engine import Game
from rentz_desktop.remote.pairing import Pairing, PairingFile
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.services.open_pad import OpenPad
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

if TYPE_CHECKING:
    from rentz_desktop.ui.phones.adapters import Place
    from rentz_desktop.ui.phones.host import PhoneHost
    from rentz_desktop.ui.screens.lobby.lobby import Lobby


class PhoneController(QObject):
    def __init__(self, stack: ScreenStack, user_data: UserData, preferences: Preferences) -> None:
        super().__init__(stack)
        self._stack, self._user_data, self._preferences = stack, user_data, preferences
        self._pairings = PairingFile(user_data.folder)
        self.host: PhoneHost | None = None
        self.lobby: Lobby | None = None
        self._key = Pairing().key  # It serves every new match and pad, until phones are stopped.
        self._match_id: str | None = None
        self._make_lobby: Callable[[PhoneHost], Lobby] | None = None

    def follow_match(self, screen: PlayScreen, amend: Callable[[Game], None]) -> None:
        """Hear of the match that has been opened. `amend` reopens it with other players."""

        def make_lobby(host: PhoneHost) -> Lobby:
            from rentz_desktop.ui.screens.lobby.match_lobby import MatchLobby

            return MatchLobby(self._stack, host, screen, self._preferences, amend)

        game = screen.match.session.game
        self._follow(game.setup.id, make_lobby, is_over=game.to_move is None)

    def follow_pad(self, open_pad: OpenPad) -> None:
        """Hear of the score pad that has been opened."""

        def make_lobby(host: PhoneHost) -> Lobby:
            from rentz_desktop.ui.phones.pad_content import PadContent
            from rentz_desktop.ui.screens.lobby.lobby import Lobby

            return Lobby(self._stack, host, PadContent(open_pad))

        self._follow(open_pad.pad.setup.id, make_lobby, is_over=open_pad.sheet.is_complete)

    def listen(self, match_id: str | None, wanted: Place | None = None) -> PhoneHost:
        """Open the port, for the phones of this match if it has had any. Raises OSError."""
        from rentz_desktop.ui.phones.adapters import Place
        from rentz_desktop.ui.phones.host import PhoneHost

        pairing = self._pairings.load(match_id) or Pairing(self._key)
        host = PhoneHost(self, pairing, self._user_data, self._preferences)
        host.listen(wanted or Place())
        self.host, self._key, host.match_id = host, pairing.key, match_id
        return host

    def keep_for(self, match_id: str | None) -> None:
        """The phones that are in use will go on with this match."""
        if self.host:
            self.host.match_id = match_id

    def invite(self) -> None:
        """Use phones, and show the code."""
        if sys.platform == "win32" and not self.host and not self._pairings.path.exists():
            from rentz_desktop.ui.screens.lobby import questions

            self._stack.open_dialog(questions.firewall(self._stack, self._show_code))
        else:
            self._show_code()

    def detach(self) -> None:
        """The match is about to close. The port stays open, in case it is only being amended."""
        if self.lobby:
            self.lobby.close()
        self.lobby = self._make_lobby = None

    def close(self) -> None:
        self.detach()
        self._close_host()

    def _follow(
        self, match_id: str | None, make_lobby: Callable[[PhoneHost], Lobby], *, is_over: bool
    ) -> None:
        self.detach()
        if self.host and self.host.match_id != match_id:
            self._close_host()
        self._match_id, self._make_lobby = match_id, make_lobby
        if self.host:
            self._open_lobby()
        elif not is_over and (stored := self._pairings.load(match_id)):
            lobby = self._open_lobby()
            if lobby and self.host and self.host.pairing != stored:  # It has had to move.
                lobby.show_code()

    def _show_code(self) -> None:
        if lobby := self.lobby or self._open_lobby():
            lobby.show_code()

    def _open_lobby(self) -> Lobby | None:
        if not self.host:
            title = tr("Phones cannot be used")
            self._user_data.notices.attempt(title, lambda: self.listen(self._match_id))
        if self.host and self._make_lobby:
            self.lobby = self._make_lobby(self.host)
            self.lobby.stopped.connect(self._stop)
            self.lobby.open()
        return self.lobby

    def _stop(self) -> None:
        if self.lobby and self.host:
            self.lobby.close()
            self.host.forget()
        self.lobby, self._key = None, Pairing().key
        self._close_host()

    def _close_host(self) -> None:
        if self.host:
            self.host.close()
            self.host.deleteLater()
            self.host = None
