"""The screen's side of the phones, for as long as one match or pad is open."""

from PySide6.QtCore import QObject

from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .dialog import LobbyDialog
from .seat_rows import SeatRows


class Lobby(QObject):
    """Shows the code with which phones join."""

    def __init__(self, stack: ScreenStack, match: OpenMatch) -> None:
        super().__init__(match)
        self.stack, self._match = stack, match
        self.dialog: LobbyDialog | None = None
        match.closed.connect(self.put_away)
        if isinstance(match, OpenPad):  # Once the phones write, the screen is for the sheet.
            match.changed_on_phone.connect(self.put_away)

    def show_code(self) -> None:
        if self.dialog or not self._match.host:
            return
        dialog = self.dialog = LobbyDialog(self.stack, self._match.host, self.seat_rows())
        dialog.address_chosen.connect(self._move)
        dialog.stop_wanted.connect(self._stop)
        dialog.finished.connect(self._on_dialog_closed)
        self._match.phones_changed.connect(dialog.refresh)
        self.stack.open_dialog(dialog)
        self.set_inviting(True)

    def seat_rows(self) -> SeatRows | None:
        return None

    def set_inviting(self, is_inviting: bool) -> None:
        """Hear that the code has been shown, or put away."""

    def put_away(self) -> None:
        """Close whatever the screen shows about the phones."""
        if self.dialog:
            self.dialog.reject()

    def _stop(self) -> None:
        self.put_away()
        self._match.stop_phones()

    def _on_dialog_closed(self) -> None:
        self.dialog = None
        self.set_inviting(False)

    def _move(self, address: str) -> None:
        try:
            if self._match.host and address != self._match.host.pairing.address:
                self._match.use_phones(Place(address))
        except OSError as error:
            said = tr("The cause: {cause}.").format(cause=error.strerror)
            self.stack.tell(tr("Phones cannot be used"), said)
