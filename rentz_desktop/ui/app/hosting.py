"""`rentz host`: a match on phones, in the window or with no display at all."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier
from PySide6.QtWidgets import QApplication

from rentz_desktop.engine import Game
from rentz_desktop.match.factories import copy_of
from rentz_desktop.remote.pairing import Pairing, PairingFile
from rentz_desktop.remote.table import Claim
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.phones.match_content import MatchContent
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.services.user_data import UserData

from . import startup
from .application import quit_on_signals

Say = Callable[[str], object]


def in_window(game: Game, place: Place, say: Say) -> int:
    """Raises OSError if the port cannot be opened."""
    window = startup.open_window()
    try:
        host = window.navigation.match.host_copy(game, place)
    except OSError:
        window.quit_at_once()
        raise
    say(_invitation(host))
    return QApplication.exec()


def without_display(game: Game, place: Place, say: Say) -> int:
    """Raises OSError if the port cannot be opened."""
    app = QCoreApplication(sys.argv[:1])
    startup.prepare_core(app)
    table = TerminalTable(app, startup.usual_folder(), say)
    table.host_copy(game, place)
    quit_on_signals(table, table.close)
    return app.exec()


def _invitation(host: PhoneHost) -> str:
    return f"{host.link}\nOr open http://{host.place} and type the code {host.code.spaced}.\n"


class TerminalTable(QObject):
    """A match with no screen. The terminal is told what the screen would be, and can say yes."""

    def __init__(self, parent: QObject, folder: Path, say: Say, pace: Pace | None = None) -> None:
        super().__init__(parent)
        self._say, self._user_data = say, UserData(self, folder)
        self._user_data.notices.posted.connect(self._warn)
        self._preferences = Preferences(self, self._user_data, pace)
        self._file = self._user_data.matches.store.new_file()
        self._asked: Claim | None = None
        self._keyboard = QSocketNotifier(0, QSocketNotifier.Type.Read, self)
        self._keyboard.setEnabled(False)
        self._keyboard.activated.connect(self._read_answer)

    def host_copy(self, game: Game, place: Place) -> None:
        pairing = PairingFile(self._user_data.folder).load(game.setup.id) or Pairing()
        self.host = PhoneHost(self, pairing, self._user_data, self._preferences)
        self.host.listen(place)
        copy = copy_of(game)
        self.host.match_id = copy.setup.id
        self._user_data.matches.claim(self._file.path)
        self._open(copy)
        self._say(f"{_invitation(self.host)}The match is saved as {self._file.path}\n")

    def close(self) -> None:
        self.host.close()
        self._close_match()
        self._user_data.close()

    def _open(self, game: Game) -> None:
        match = self._match = MatchDriver(self, game)
        match.session.close_feed(match.feed)
        match.session.awaits_saving = True
        match.session.plays_forced = self._preferences.settings.play_forced
        match.moved.connect(lambda newest: self._user_data.matches.save(self._file, newest))
        self._user_data.save_queue.tried.connect(match.mark_saved)
        self.content = MatchContent(match, self.host.pairing, self._preferences)
        self.content.amended.connect(self._reopen)
        self.content.changed.connect(self._ask_about_claim)
        self.host.show(self.content)
        match.session.start()

    def _close_match(self) -> None:
        self.content.close()
        self._match.close()
        self._match.deleteLater()

    def _reopen(self, game: Game) -> None:
        self._close_match()
        self._open(game)

    def _ask_about_claim(self) -> None:
        claim = self.content.table.claim
        if claim and claim != self._asked:
            name = self._match.session.setup.players[claim.seat].name
            self._say(f"Another phone asks for the seat of {name}. Give it the cards? [y/N]\n")
        self._asked = claim
        self._keyboard.setEnabled(claim is not None)

    def _read_answer(self) -> None:
        try:
            typed = os.read(0, 256)
        except OSError:  # There is no terminal, so nobody can say yes.
            typed = b""
        self.content.table.settle_claim(granted=typed.strip().lower() in (b"y", b"yes", b"da"))

    def _warn(self, title: str, message: str) -> None:
        words = message.replace("\u200b", "").split()
        print(f"rentz: {title}:", *words, file=sys.stderr)
