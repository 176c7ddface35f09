"""Starting phones for the open match or pad."""

import sys

from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.screens.lobby import questions
from rentz_desktop.ui.screens.lobby.lobby import Lobby
from rentz_desktop.ui.screens.lobby.match_lobby import MatchLobby
from rentz_desktop.ui.text.translation import tr

from .context import Context, Controller


class PhoneController(Controller):
    """Gives each match a lobby. A match that had phones gets them back when it is continued."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lobby: Lobby | None = None
        self._current.opened.connect(self._follow)

    def invite(self) -> None:
        """Use phones, and show the code."""
        match = self._current.open_match
        is_first_time = not (match and match.host) and not self._user_data.pairings.were_ever_used
        if sys.platform == "win32" and is_first_time:
            self._stack.open_dialog(questions.firewall(self._stack, self._show_code))
        else:
            self._show_code()

    def _follow(self, match: OpenMatch) -> None:
        stack = self._stack
        self._lobby = (
            MatchLobby(stack, match) if isinstance(match, OpenGame) else Lobby(stack, match)
        )
        stored = self._user_data.pairings.stored(match.match.setup.id)
        if stored and not match.host and not match.match.sheet.is_complete:
            self._use_phones(match)
            if match.host and match.host.pairing != stored:  # It has had to move.
                self._lobby.show_code()

    def _show_code(self) -> None:
        if (match := self._current.open_match) and self._lobby:
            if not match.host:
                self._use_phones(match)
            self._lobby.show_code()

    def _use_phones(self, match: OpenMatch) -> None:
        title = tr("Phones cannot be used")
        self._user_data.notices.attempt(title, lambda: match.use_phones(Place()))
