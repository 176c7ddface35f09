"""The dialog with the code that phones scan."""

import sys

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.phones import adapters
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Dropdown
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog

from .qr_code import QrCode
from .seat_rows import SeatRows

ADVICE_MS = 30_000


class LobbyDialog(Dialog):
    address_chosen = Signal(str)
    stop_wanted = Signal()

    def __init__(self, window: QWidget, host: PhoneHost, seats: SeatRows | None) -> None:
        """A score pad has no `seats`, since any phone may write on it."""
        super().__init__(window, tr("Use phones"), 900)
        self._host, self._seats = host, seats
        self._qr_code = QrCode(THEME.by_size(340, 290))
        self._qr_code.setAccessibleName(tr("The picture to scan"))
        self._address, self._code = (Label("", 22, 700, theme.GOLD, wraps=False) for _ in range(2))
        self._watching = Label("", 16, 600)
        self._advice = ProblemLabel(14)
        self._advice_timer = QTimer(self, singleShot=True, interval=ADVICE_MS)
        self._advice_timer.timeout.connect(self._advise)
        self._networks = Dropdown()
        self._networks.setAccessibleName(tr("Network"))
        self._networks.activated.connect(self._choose_network)
        self._other = Button(tr("Another network…"), self._offer_networks, name="networks")
        steps = tr("Point each phone’s camera at the picture, open the link, and tap your name.")
        if not seats:
            steps = tr("Point a phone’s camera at the picture, and open the link to keep score.")
        typed = across(
            down(Caption(tr("Or type this address")), self._address, gap=0),
            down(Caption(tr("Code")), self._code, gap=0),
            None,
            gap=24,
        )
        left = down(self._qr_code, self._networks, None)
        right = down(Label(steps, 16), typed, self._advice, seats or self._watching, None, gap=12)
        stop = Button(tr("Stop using phones"), self.stop_wanted.emit, name="stop")
        body = across(left, gap=24).add(right, stretch=1)
        self.fill(body, stop, self._other, None, self.accept_button(tr("Done"), "done"))
        self._networks.hide()
        self._other.setVisible(any(a.address != host.pairing.address for a in adapters.find()))
        self._advice_timer.start()
        self.refresh()

    def refresh(self) -> None:
        host = self._host
        self._qr_code.set_link(host.link)
        self._address.setText(host.place)
        self._code.setText(host.code.spaced)
        typed = tr("Or type this address"), host.place, tr("Code"), host.code.spaced
        self.setAccessibleDescription(", ".join(typed))
        if self._seats:
            self._seats.refresh()
        elif host.present:
            self._watching.setText(tr("%n phone(s) connected", "", len(host.present)))
        else:
            self._watching.setText(tr("No phone is connected"))
        if host.present:
            self._advice_timer.stop()
            self._advice.show_problem("")

    def _advise(self) -> None:
        said = tr(
            "No phone has come yet. Check that the phones are on the same Wi-Fi as this computer, "
            "that it is not a guest network, and that this computer’s firewall lets Rentz in."
        )
        if sys.platform == "win32":
            said += " " + tr(
                "If Windows’ question was cancelled, search the Start menu for “Allow an app "
                "through Windows Firewall”. As an administrator, tick Private and Public beside "
                "{program}."
            ).format(program="Rentz" if getattr(sys, "frozen", False) else "Python")
        self._advice.show_problem(said)

    def _offer_networks(self) -> None:
        for adapter in adapters.find():
            self._networks.addItem(f"{adapter.address} · {adapter.name}", adapter.address)
        self._networks.setCurrentIndex(self._networks.findData(self._host.pairing.address))
        self._networks.show()
        self._networks.setFocus()
        self._other.hide()

    def _choose_network(self) -> None:
        self.address_chosen.emit(self._networks.currentData())
        self._advice.show_problem("")
        self._advice_timer.start()
