"""The form in which a hand from a real game is entered, by taps or by typing."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Chip, Dropdown, Field, Segments, captioned
from rentz_desktop.ui.widgets.layouts import across, down, holder

from .deck_grid import DeckGrid

_CHIPS_IN_A_ROW = 4


@dataclass
class RealHandEntry:
    """All that has been entered. It outlasts the screen, so that leaving loses nothing."""

    house: Preset | RuleSet
    seats: int
    contract: Contract | None = None  # None asks what to pick.
    leader: int = 0
    hand: str = ""
    played: str = ""
    picked: frozenset[Contract] = frozenset()  # The contracts that the user has used up.

    @property
    def rules(self) -> Rules:
        return Rules.parse(self.seats, self.house.settings(self.seats))

    @property
    def players(self) -> tuple[Player, ...]:
        """The user, and then the others in the order of play."""
        others = (tr("Player {number}").format(number=n + 1) for n in range(1, self.seats))
        return tuple(Player(name, Kind.HUMAN) for name in (tr("Me"), *others))


class RealHandForm(QWidget):
    """Keeps a `RealHandEntry` and its inputs alike."""

    changed = Signal()

    def __init__(self, entry: RealHandEntry, houses: Sequence[Preset | RuleSet]) -> None:
        super().__init__()
        self._entry, self._houses = entry, houses
        self.seats = Segments("", {seats: str(seats) for seats in TABLE_SIZES}, entry.seats)
        self.house, self.contract, self.leader = Dropdown(), Dropdown(), Dropdown()
        self.hand, self.played, self.deck = Field(), Field(), DeckGrid()
        self.passing = Button(tr("Pass"), name="pass")
        self.house.addItems([terms.house_name(house) for house in houses])
        self.house.setCurrentIndex(houses.index(entry.house))
        self.hand.setPlaceholderText("A♠ 10♥ QD 7C …")
        self._chips: dict[Contract, Chip] = {}
        self._chip_grid = QGridLayout()
        self._chip_grid.setSpacing(4)
        self._chip_grid.setContentsMargins(0, 0, 0, 0)
        self._leading = holder(captioned(tr("The first card was played by"), self.leader))
        self._left = holder(captioned(tr("I can still pick"), holder(self._chip_grid)))
        moves = captioned(tr("Played so far, in order"), self.played)
        self._moves = holder(across(gap=6).add(moves, stretch=1).add(down(None, self.passing)))
        table = across(captioned(tr("Players"), self.seats))
        table.add(captioned(tr("House rules"), self.house), stretch=1)
        game = across().add(captioned(tr("Contract"), self.contract), self._leading, stretch=1)
        hand = captioned(tr("My eight cards, played ones too"), self.hand)
        self.setLayout(down(table, game, hand, self._left, self._moves, self.deck, None, gap=8))
        self._offer()
        self.seats.changed.connect(self._on_table_changed)
        self.house.activated.connect(self._on_table_changed)
        for choice in (self.contract, self.leader):
            choice.activated.connect(self._read)
        for field in (self.hand, self.played):
            field.textEdited.connect(self._read)

    def write(self, hand: str, played: str) -> None:
        for field, typed in ((self.hand, hand), (self.played, played)):
            if field.text() != typed:  # Orca is silent about a field whose caret has just been set.
                field.setText(typed)
        self._read()

    def _on_table_changed(self) -> None:
        self._entry.seats = self.seats.value()
        self._entry.house = self._houses[self.house.currentIndex()]
        self._offer()

    def _offer(self) -> None:
        """Offer the contracts and the seats of the chosen table, and keep what still fits it."""
        entry, rules = self._entry, self._entry.rules
        self._contracts = (None, *rules.contracts)
        names = {contract: describe(contract, rules).name for contract in rules.contracts}
        self.contract.clear()
        self.contract.addItems([tr("I have to pick one"), *names.values()])
        self.contract.setCurrentIndex(
            self._contracts.index(entry.contract if entry.contract in names else None)
        )
        self.leader.clear()
        self.leader.addItems([player.name for player in entry.players])
        self.leader.setCurrentIndex(entry.leader if entry.leader < entry.seats else 0)
        for chip in self._chips.values():
            chip.hide()
            chip.deleteLater()
        self._chips = {contract: Chip("", contract not in entry.picked) for contract in names}
        for index, (contract, chip) in enumerate(self._chips.items()):
            chip.setObjectName(contract)
            chip.set_label(names[contract], is_name=True)
            chip.clicked.connect(self._read)
            self._chip_grid.addWidget(chip, *divmod(index, _CHIPS_IN_A_ROW))
        self.write(entry.hand, entry.played)

    def _read(self) -> None:
        entry = self._entry
        entry.contract = self._contracts[self.contract.currentIndex()]
        entry.leader, entry.hand = self.leader.currentIndex(), self.hand.text()
        entry.played = self.played.text()
        entry.picked = frozenset(c for c, chip in self._chips.items() if not chip.isChecked())
        self._left.setHidden(entry.contract is not None)
        self._leading.setHidden(entry.contract is None)
        self._moves.setHidden(entry.contract is None)
        self.passing.setHidden(not (entry.contract and entry.rules.prizes(entry.contract)))
        self.changed.emit()
