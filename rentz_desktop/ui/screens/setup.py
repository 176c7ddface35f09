"""The dialog that sets up a match."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...engine.cards import deck
from ...engine.rules import HIGHEST_STAKE, Preset
from ...storage.settings import TableChoice
from .. import theme, words
from ..language import tr
from ..theme import THEME
from ..widgets.buttons import Button, Look
from ..widgets.inputs import Dropdown, Segments, Stepper, Switch
from ..widgets.labels import Caption, Label
from ..widgets.layouts import Sized, across, down
from ..widgets.panels import Dialog
from .seats_form import SeatsForm

# Minutes that a seat adds to a round: a full match for four takes about half an hour alone,
# and two hours when all four are human and hand the screen over.
_COMPUTER, _ALONE, _SHARING = 0.15, 0.62, 1.07


def estimated_minutes(choice: TableChoice) -> int:
    humans = sum(player.is_human for player in choice.players)
    a_round = humans * (_SHARING if humans > 1 else _ALONE)
    a_round += (len(choice.players) - humans) * _COMPUTER
    minutes = a_round * choice.rules.rounds
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


class SetupDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, window: QWidget, last: TableChoice) -> None:
        super().__init__(window, tr("New match"), 1000)
        self.seats = SeatsForm(last.players)
        self.preset = Dropdown()
        self.preset.setAccessibleName(tr("Rules"))
        self.preset.addItems([words.preset_name(preset) for preset in Preset])
        self.preset.setCurrentIndex(list(Preset).index(last.preset))
        lengths = {1: "1", 2: "2", 4: "4", None: tr("All")}
        picks = tr("Length: contracts per player")
        self.picks = Segments(picks, lengths, last.picks if last.picks in lengths else None)
        self.stake = Stepper(tr("Stake"), 1, HIGHEST_STAKE, last.stake)
        self.neve = Switch(last.neve)
        self._prizes = Label("", 14, colour=theme.MUTED)
        self._length = Label("", 18, 700)
        self._facts = Label("", 14, colour=theme.MUTED)

        options = down(
            down(Sized(THEME.pick(290, 280)), Caption(tr("Rules")), self.preset, gap=5),
            down(Caption(picks), self.picks, gap=5),
            down(Caption(tr("Stake")), across(self.stake).add(self._prizes, stretch=1), gap=5),
            self.neve.explained(tr("Neve"), tr("Pick unseen, score double")),
            None,
            gap=THEME.pick(18, 12),
        )
        deal = Button(tr("Deal"), self._deal, Look.GOLD, name="deal", key=tr("Enter"), height=48)
        self.fill(
            across(gap=THEME.pick(40, 24)).add(self.seats, stretch=1).add(options),
            across().add(down(self._length, self._facts, gap=0), stretch=1),
            Button(tr("Cancel"), self.reject, name="cancel", height=48),
            deal,
            default=deal,
        )
        self.seats.changed.connect(self._describe)
        self.picks.changed.connect(self._describe)
        self.preset.currentIndexChanged.connect(self._describe)
        self.stake.spin.valueChanged.connect(self._describe)
        self._describe()

    def choice(self) -> TableChoice:
        return TableChoice(
            self.seats.players(),
            list(Preset)[self.preset.currentIndex()],
            self.picks.value(),
            self.stake.spin.value(),
            self.neve.isChecked(),
        )

    def _describe(self) -> None:
        rules = self.choice().rules
        prizes = tr("First place +{prize}\nLast place −{prize}")
        self._prizes.setText(prizes.format(prize=rules.stake * rules.seats))
        self._length.setText(tr("About %n minute(s)", "", estimated_minutes(self.choice())))
        facts = tr("%n round(s)", "", rules.rounds), tr("%n card(s)", "", len(deck(rules.seats)))
        self._facts.setText(" · ".join((*facts, tr("saved after every move"))))

    def _deal(self) -> None:
        if wrong := self.seats.first_wrong_name():
            wrong.setFocus()
            return
        self.stake.spin.interpretText()
        self.accept()
        self.chosen.emit(self.choice())
