"""A match or a score pad on phones, with no display at all."""

import contextlib
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject

from rentz_desktop.engine.pad import Pad
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.votes import Claim
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.text.bidi import plain
from rentz_desktop.ui.text.translation import tr

from . import startup
from .desktop import quit_on_signals
from .hosting import match_to_host, opening_port
from .request import Request, Say, StartFailed
from .terminal_question import TerminalQuestion


class TerminalHost(QObject):
    """Prints what a screen would show about an open match, and asks what a screen would ask."""

    def __init__(
        self, parent: QObject, data: MatchData, match: OpenGame | OpenPad, say: Say
    ) -> None:
        super().__init__(parent)
        self.match, self._data, self._say = match, data, say
        self._saved_as: Path | None = None
        self._asked: Claim | None = None
        self._question, self._can_answer = TerminalQuestion(self), False
        self._question.answered.connect(self._answer)
        self._question.unanswerable.connect(self._leave_to_phones)
        match.phones_changed.connect(self._ask_about_claim)
        data.save_queue.tried.connect(self._say_where_saved)

    def invite(self) -> None:
        """Print the address to join, where the match is kept, and any other that was rescued."""
        assert self.match.host is not None
        self._data.save_queue.flush()
        self._say(f"{self.match.host.invitation}\n")
        self._say_where_saved()
        for rescued in self._data.rescues.waiting():
            if rescued.match.setup.id != self.match.match.setup.id:
                said = tr("A match that could not be saved was rescued. To go on, open {path}")
                self._say(said.format(path=rescued.path) + "\n")

    def close(self) -> int:
        """Returns the exit status, which is 1 if the match could not be saved."""
        self.match.close()
        unsaved = self._data.matches.unsaved.values()
        self._data.rescues.write(unsaved)
        self._data.close()
        return int(bool(unsaved))

    @property
    def _phones(self) -> PhonePlayers | None:
        """A score pad has no seats to ask about."""
        return self.match.phones if isinstance(self.match, OpenGame) else None

    def _say_where_saved(self) -> None:
        path = self.match.path
        if path and path != self._saved_as and self.match.is_saved and path.exists():
            self._saved_as = path
            self._say(tr("The match is saved as {path}").format(path=path) + "\n")

    def _ask_about_claim(self) -> None:
        phones = self._phones
        claim, before = phones.seating.claim if phones else None, self._asked
        if claim is not before:
            self._asked = claim
            self._question.end()
            if before and self._can_answer:
                self._say(tr("That question needs no answer any more.") + "\n")
            self._can_answer = claim is not None and self._question.begin()
            if claim and self._can_answer:
                said = tr("Another phone asks for the seat of {name}. Give it the cards? [y/N]")
                self._say(said.format(name=self.match.match.setup.players[claim.seat].name) + "\n")
        if phones and claim and not (self._can_answer or phones.seating.claim_voters):
            phones.settle_claim(granted=False)  # Nobody could say yes.

    def _answer(self, is_yes: bool) -> None:
        self._can_answer = False
        if self._phones:
            self._phones.settle_claim(granted=is_yes)

    def _leave_to_phones(self) -> None:
        self._can_answer = False
        self._ask_about_claim()


def run(request: Request, say: Say) -> int:
    """Run `rentz host` with no display. Raises StartFailed."""
    qt_app = QCoreApplication(sys.argv[:1])
    startup.prepare_core(qt_app)
    # The signals come first, since one may follow as soon as the address is printed.
    quit_on_signals(qt_app, lambda: terminal.close())
    terminal = host_in_terminal(qt_app, startup.usual_folder(), request, say)
    return qt_app.exec()


def host_in_terminal(
    parent: QObject, folder: Path, request: Request, say: Say, pace: Pace | None = None
) -> TerminalHost:
    """Open a match on phones. Of the data folder it changes only that. Raises StartFailed."""
    data = MatchData(parent, folder)
    data.notices.posted.connect(_warn)
    preferences = Preferences(data, data, pace)
    stored, saver = match_to_host(data, Path(request.file))
    match = (
        OpenPad(data, data, preferences, stored, saver)
        if isinstance(stored, Pad)
        else OpenGame(data, data, preferences, stored, saver, has_screen=False)
    )
    terminal = TerminalHost(data, data, match, say)
    try:
        with opening_port():
            match.use_phones(Place(request.address, request.port))
    except StartFailed:
        match.close()
        raise
    match.start()
    terminal.invite()
    return terminal


def _warn(title: str, message: str) -> None:
    with contextlib.suppress(OSError):  # The terminal may have closed.
        print(f"rentz: {title}:", *plain(message).replace("\u200b", "").split(), file=sys.stderr)
