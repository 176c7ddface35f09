"""The set-up's choice of how many real cards each player gets."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import HAND_SIZE, TABLE_SIZES, deal_sizes, lowest_rank
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.inputs import Segments
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import down


class CardsEach(QWidget):
    """Offers the numbers that suit the table. A number comes back when it suits again."""

    changed = Signal()

    def __init__(self, seats: int, cards_each: int) -> None:
        super().__init__()
        self._seats, self._wanted = seats, cards_each
        sizes = sorted({size for table in TABLE_SIZES for size in deal_sizes(table)})
        self.sizes = Segments(tr("Cards each"), {size: str(size) for size in sizes}, cards_each)
        self.sizes.changed.connect(self._choose)
        self._deck = Label("", 13, colour=theme.MUTED)
        self.setLayout(down(Caption(self.sizes.accessibleName()), self.sizes, self._deck, gap=5))
        self.set_seats(seats)

    def value(self) -> int:
        return self.sizes.value()

    def set_seats(self, seats: int) -> None:
        self._seats, offered = seats, deal_sizes(seats)
        self.sizes.set_value(self._wanted if self._wanted in offered else HAND_SIZE)
        self.sizes.show_only(offered)
        self.sizes.setEnabled(len(offered) > 1)
        self._describe_deck()

    def _choose(self) -> None:
        self._wanted = self.value()
        self._describe_deck()
        self.changed.emit()

    def _describe_deck(self) -> None:
        said = tr("From the {lowest} up to the ace")
        self._deck.setText(said.format(lowest=lowest_rank(self._seats, self.value())))
