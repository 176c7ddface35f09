"""The screen's side of the phones, for as long as one match or pad is open on them."""

from PySide6.QtCore import QObject, Signal

from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.phones.content import Content
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .dialog import LobbyDialog
from .seat_rows import SeatRows


class Lobby(QObject):
    stopped = Signal()  # The user wants no more phones.

    def __init__(self, stack: ScreenStack, host: PhoneHost, content: Content) -> None:
        super().__init__(stack)
        self.stack, self.host, self._content = stack, host, content
        self.dialog: LobbyDialog | None = None

    def open(self) -> None:
        self.host.show(self._content)

    def show_code(self) -> None:
        if self.dialog:
            return
        dialog = self.dialog = LobbyDialog(self.stack, self.host, self.seat_rows())
        dialog.address_chosen.connect(self._move)
        dialog.stop_wanted.connect(self.stop)
        dialog.finished.connect(self._on_dialog_closed)
        self._content.changed.connect(dialog.refresh)
        self.stack.open_dialog(dialog)
        self.set_inviting(True)

    def seat_rows(self) -> SeatRows | None:
        return None

    def set_inviting(self, is_inviting: bool) -> None:
        """Hear that the code has been shown, or put away."""

    def stop(self) -> None:
        self.stopped.emit()

    def close(self) -> None:
        self.host.show(None)
        if self.dialog:
            self.dialog.reject()
        self._content.close()
        self.deleteLater()

    def _on_dialog_closed(self) -> None:
        self.dialog = None
        self.set_inviting(False)

    def _move(self, address: str) -> None:
        try:
            if address != self.host.pairing.address:
                self.host.listen(Place(address))
        except OSError as error:
            said = tr("The cause: {cause}.").format(cause=error.strerror)
            self.stack.tell(tr("Phones cannot be used"), said)
