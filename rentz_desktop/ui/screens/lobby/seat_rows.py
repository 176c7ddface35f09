"""The list of who has joined, with the way back to the screen for each."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Emblem, Label, announce
from rentz_desktop.ui.widgets.layouts import across, down


class SeatRows(QWidget):
    def __init__(self, phones: PhonePlayers) -> None:
        super().__init__()
        self._phones, column = phones, down(gap=4)
        self._rows: dict[int, tuple[Label, Button]] = {}
        for seat in phones.seating.humans:
            name = terms.short(phones.session.setup.players[seat])
            where = Label("", 14, 600, wraps=False)
            back = Button(tr("Play at the screen"), partial(phones.release, seat), height=36)
            back.setObjectName(f"release-{seat}")
            back.setAccessibleDescription(name)
            said = down(Label(name, 16, 700), where, gap=0)
            column.add(across(Emblem(seat, 34)).add(said, stretch=1).add(back))
            self._rows[seat] = where, back
        self.setLayout(column)

    def refresh(self) -> None:
        for seat, (where, back) in self._rows.items():
            said, colour = tr("At the screen"), theme.MUTED
            if seat in self._phones.seating.away:
                said, colour = tr("Away"), theme.LOSS
            elif seat in self._phones.seats:
                said, colour = tr("On a phone"), theme.GAIN
            if said != where.text() and self.isVisible():
                announce(self, f"{back.accessibleDescription()}: {said}")
            where.setText(said)
            where.set_colour(colour)
            back.setVisible(seat in self._phones.seats)
