"""The dialog that sets up a match."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import HIGHEST_STAKE, Preset
from rentz_desktop.storage.saved_setups import RuleSet, SavedSetup
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.inputs import Dropdown, Segments, Switch
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Sized, across, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.players_form import PlayersForm
from rentz_desktop.ui.widgets.stepper import Stepper

# Minutes that a seat adds to a round: a full match for four takes about half an hour alone,
# and two hours when all four are human and hand the screen over.
_COMPUTER, _ALONE, _SHARING = 0.15, 0.62, 1.07


def estimated_minutes(choice: SavedSetup) -> int:
    humans = sum(player.is_human for player in choice.players)
    a_round = humans * (_SHARING if humans > 1 else _ALONE)
    a_round += (len(choice.players) - humans) * _COMPUTER
    minutes = a_round * choice.rules.rounds
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


class SetupDialog(Dialog):
    chosen = Signal(object)
    edit_wanted = Signal()

    def __init__(
        self,
        window: QWidget,
        last: SavedSetup,
        rule_sets: Sequence[RuleSet],
        *,
        can_save: bool,
        real_cards: bool,
    ) -> None:
        title = tr("New match with real cards") if real_cards else tr("New match")
        super().__init__(window, title, 900 if real_cards else 1080)
        self._can_save, self._real_cards = can_save, real_cards
        self.seats = PlayersForm(last.players, names_only=real_cards)
        self.first_chooser = Dropdown()  # Only for real cards. On the screen it is drawn by lot.
        self.first_chooser.setAccessibleName(tr("Who chooses first"))
        self.house = Dropdown()
        self.house.setAccessibleName(tr("Rules"))
        edit = Button(
            tr("Change"), self.edit_wanted.emit, name="edit", height=THEME.by_size(40, 36)
        )
        lengths: dict[int | None, str] = {n: str(n) for n in range(1, len(Contract))}
        lengths[None] = tr("All")
        picks = tr("Length: contracts each")
        self.picks = Segments(picks, lengths, last.picks if last.picks in lengths else None)
        self.open_hands = Switch(last.open_hands)
        self.stake = Stepper(tr("Stake"), 1, HIGHEST_STAKE, last.stake)
        self.neve = Switch(last.neve)
        self._prizes = Label("", 14, colour=theme.MUTED)
        self._problem = ProblemLabel(13)
        self._length = Label("", 18, 700)
        self._facts = Label("", 14, colour=theme.MUTED)

        options = down(
            down(
                Sized(THEME.by_size(290, 280)),
                Caption(tr("Rules")),
                across(gap=6).add(self.house, stretch=1).add(edit),
                gap=5,
            ),
            down(Caption(picks), self.picks, gap=5),
            down(
                Caption(tr("Stake")),
                across(self.stake).add(self._prizes, stretch=1),
                self._problem,
                gap=5,
            ),
            self.neve.explained(tr("Neve"), tr("Pick unseen, score double")),
            down(Caption(tr("Who chooses first")), self.first_chooser, gap=5)
            if real_cards
            else self.open_hands.explained(tr("Open hands"), tr("For children and teaching")),
            None,
            gap=THEME.by_size(18, 12),
        )
        begin = tr("Start the score sheet") if real_cards else tr("Deal")
        deal = Button(begin, self._deal, Look.GOLD, name="deal", key=tr("Enter"), height=48)
        self.fill(
            across(gap=THEME.by_size(40, 24)).add(self.seats, stretch=1).add(options),
            across().add(down(self._length, self._facts, gap=0), stretch=1),
            Button(tr("Cancel"), self.reject, name="cancel", height=48),
            deal,
            default=deal,
        )
        self.seats.changed.connect(self._describe)
        self.seats.changed.connect(self._list_choosers)
        self._list_choosers()
        self.picks.changed.connect(self._describe)
        self.house.currentIndexChanged.connect(self._describe)
        self.stake.edited.connect(self._describe)
        self.offer(rule_sets, last.house)

    def offer(self, rule_sets: Sequence[RuleSet], chosen: Preset | RuleSet) -> None:
        self._houses: list[Preset | RuleSet] = [*Preset, *rule_sets]
        names = [terms.house_name(house) for house in self._houses]
        self.house.clear()
        self.house.addItems(names)
        # Find it by name, since its rules may have been edited after this setup was saved.
        self.house.setCurrentIndex(max(0, self.house.findText(terms.house_name(chosen))))
        self._describe()

    def choice(self) -> SavedSetup:
        return SavedSetup(
            self.seats.players(),
            self._houses[self.house.currentIndex()],
            self.picks.value(),
            self.stake.spin.value(),
            self.neve.isChecked(),
            self.open_hands.isChecked() and not self._real_cards,
        )

    def _list_choosers(self) -> None:
        names = [player.name for player in self.seats.players()]
        seat = self.first_chooser.currentIndex()
        self.first_chooser.clear()
        self.first_chooser.addItems(names)
        self.first_chooser.setCurrentIndex(seat if 0 <= seat < len(names) else 0)

    def _describe(self) -> None:
        rules = self.choice().rules
        if rules.picks == len(rules.contracts):
            self.picks.set_value(None)
        for count, button in self.picks.buttons.items():
            button.setVisible(count is None or count < len(rules.contracts))
        prizes = tr("First place +{prize}\nLast place −{prize}")
        prizes = prizes.format(prize=rules.stake * rules.seats)
        self._prizes.setText("" if self.stake.problem else prizes)
        self._problem.show_problem(self.stake.problem)
        self._length.setText(tr("About %n minute(s)", "", estimated_minutes(self.choice())))
        facts = tr("%n round(s)", "", rules.rounds), tr("%n card(s)", "", len(deck(rules.seats)))
        saving = tr("saved after every move") if self._can_save else tr("Rentz cannot save")
        self._facts.setText(" · ".join((*facts, saving)))

    def _deal(self) -> None:
        if wrong := self.seats.first_wrong_name():
            wrong.setFocus()
            return
        if self.stake.problem:
            self.stake.spin.setFocus()
            return
        self.accept()
        self.chosen.emit(self.choice())
