"""The dialog that sets up a match."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import HIGHEST_STAKE, NeveForced, Preset, Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.fold import Fold
from rentz_desktop.ui.widgets.inputs import Dropdown, Segments, Switch, captioned
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Box, across, down, holder
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.players_form import PlayersForm
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.stepper import Stepper

from .cards_each import CardsEach
from .duration import duration_in_words, estimated_minutes
from .prize_question import ask_for_guessed_prizes


def _neve_note(rules: Rules) -> str:
    if rules.neve_forced is not NeveForced.NEVER:
        return tr("These rules require it")
    notes = {1: tr("Pick unseen, score as usual"), 2: tr("Pick unseen, score double")}
    note = notes.get(rules.neve_factor, tr("Pick unseen, score ×{factor}"))
    return note.format(factor=rules.neve_factor)


def _left_out(house: Preset | RuleSet, rules: Rules) -> str:
    """Says which of the contracts that these rules play cannot score at this table."""
    if not isinstance(house, RuleSet):
        return ""
    played = [house.rules.own_contract(contract) for contract in house.rules.contracts]
    said = tr("“{name}” is left out: none of its cards is among the {cards} in the deck.")
    missing = (own for own in house.unplayable(rules.seats, rules.cards_each) if own in played)
    return "\n".join(said.format(name=own.name, cards=len(rules.deck)) for own in missing)


class SetupDialog(Dialog):
    chosen = Signal(object)
    edit_wanted = Signal()
    compare_wanted = Signal()
    file_wanted = Signal()

    def __init__(
        self,
        stack: ScreenStack,
        last: SavedSetup,
        rule_sets: Sequence[RuleSet],
        *,
        can_save: bool,
        real_cards: bool,
    ) -> None:
        title = tr("New match with real cards") if real_cards else tr("New match")
        super().__init__(stack, title, 940 + THEME.growth(160))
        self._stack, self._can_save, self._real_cards = stack, can_save, real_cards
        self.seats = PlayersForm(last.players, names_only=real_cards)
        self.cards_each = CardsEach(len(last.players), last.cards_each)
        self.house = Dropdown()
        self.house.setAccessibleName(tr("Rules"))
        lengths: dict[int | None, str] = {n: str(n) for n in range(1, len(Contract))}
        lengths[None] = tr("All")
        picks = last.picks if last.picks in lengths else None
        self.picks = Segments(tr("Length: contracts each"), lengths, picks)
        self.stake = Stepper(tr("Stake"), 0, HIGHEST_STAKE, last.stake)
        self.neve = Switch(last.neve)
        self.neve.setAccessibleName(tr("Neve"))
        self.open_hands = Switch(last.open_hands and not real_cards)
        self.phones = Switch(False)
        self._phones_row = holder(self.phones.explained(tr("Use phones"), ""))
        self._phones_row.hide()
        self.first_chooser = Dropdown()  # Only for real cards. On the screen it is drawn by lot.
        self._left_out = ProblemLabel(13)
        self._prizes = Label("", 14, colour=theme.MUTED)
        self._problem = ProblemLabel(13)
        self._neve_note = Label("", 13, colour=theme.MUTED)
        self._length = Label("", 18, 700)
        self._facts = Label("", 14, colour=theme.MUTED)

        begin = tr("Start the score sheet") if real_cards else tr("Deal")
        deal = default_button(begin, self._deal, "deal", height=48)
        self.fill(
            across(gap=THEME.by_size(40, 24))
            .add(down().add(self.seats, stretch=1).add(self._left_out), stretch=3)
            .add(self._options(last), stretch=2),
            across().add(down(self._length, self._facts, gap=0), stretch=1),
            Button(tr("Cancel"), self.reject, name="cancel", height=48),
            deal,
            default=deal,
        )
        self._list_houses(rule_sets, last.house)
        self.seats.changed.connect(self._on_seats_changed)
        self.cards_each.changed.connect(self._describe)
        self.picks.changed.connect(self._describe)
        self.house.currentIndexChanged.connect(self._on_house_changed)
        self.stake.edited.connect(self._describe)
        self.phones.toggled.connect(self.seats.set_on_phones)
        self._describe()

    def offer(self, rule_sets: Sequence[RuleSet], chosen: Preset | RuleSet) -> None:
        with QSignalBlocker(self.house):
            self._list_houses(rule_sets, chosen)
        self._on_house_changed()

    def offer_phones(self) -> None:
        self._phones_row.show()

    @property
    def wants_phones(self) -> bool:
        return self.phones.isChecked() and any(player.is_human for player in self.seats.players())

    def choice(self) -> SavedSetup:
        return SavedSetup(
            self.seats.players(),
            self._houses[self.house.currentIndex()],
            self.picks.value(),
            self.stake.spin.value(),
            self.neve.isChecked(),
            self.open_hands.isChecked(),
            self.cards_each.value(),
        )

    def _options(self, last: SavedSetup) -> Box:
        """What most matches need, and the rest folded away unless it was used the last time."""
        height = THEME.by_size(40, 36)
        edit = Button(tr("Change"), self.edit_wanted.emit, name="edit", height=height)
        house = across(gap=6).add(self.house, stretch=1).add(edit)
        neve = down(Label(tr("Neve"), 16, 700), self._neve_note, gap=0)
        usual = SavedSetup(last.players)
        is_usual = (last.stake, last.cards_each) == (usual.stake, usual.cards_each)
        is_open = self.open_hands.isChecked() or not is_usual
        self.more = Fold(tr("More choices"), self._rare_options(), is_open)
        self.more.heading.setObjectName("more")
        self.more.heading.clicked.connect(lambda: self.scroll_to(self.more))
        options = down(
            down(Caption(tr("Rules")), house, gap=5),
            down(Caption(self.picks.accessibleName(), wraps=True), self.picks, gap=5),
            across().add(neve, stretch=1).add(self.neve),
            self._phones_row,
            gap=THEME.by_size(16, 10),
        )
        if self._real_cards:
            options.add(captioned(tr("Who chooses first"), self.first_chooser))
        return options.add(self.more, None)

    def _rare_options(self) -> Box:
        compare = Button(tr("Compare…"), self.compare_wanted.emit, name="compare", height=36)
        open_file = Button(tr("Open a file…"), self.file_wanted.emit, name="import", height=36)
        stake = across(self.stake).add(self._prizes, stretch=1)
        return down(
            down(Caption(tr("Stake")), stake, self._problem, gap=5),
            self.cards_each
            if self._real_cards
            else self.open_hands.explained(tr("Open hands"), tr("For children and teaching")),
            down(Caption(tr("Other rules")), across(compare, open_file, gap=6), gap=5),
        )

    def _list_houses(self, rule_sets: Sequence[RuleSet], chosen: Preset | RuleSet) -> None:
        self._houses: list[Preset | RuleSet] = [*Preset, *rule_sets]
        self.house.clear()
        self.house.addItems([terms.house_name(house) for house in self._houses])
        # Find it by name, since its rules may have been edited after this setup was saved.
        self.house.setCurrentIndex(max(0, self.house.findText(terms.house_name(chosen))))

    def _on_seats_changed(self) -> None:
        self.cards_each.set_seats(len(self.seats.players()))
        self._describe()

    def _on_house_changed(self) -> None:
        """A family that has rules for blind picks plays with them."""
        rules = self.choice().house_rules
        if not all(map(rules.is_default, ("neve", "neve_limit", "neve_factor"))):
            self.neve.setChecked(True)
        self._describe()

    def _describe(self) -> None:
        choice = self.choice()
        rules = choice.rules
        self.seats.show_direction(rules.direction)
        self._left_out.show_problem(_left_out(choice.house, rules))
        if rules.picks == len(rules.contracts):
            self.picks.set_value(None)
        self.picks.show_only([*range(1, len(rules.contracts)), None])
        self._describe_stake(rules)
        self.neve.setChecked(rules.neve)
        self.neve.setEnabled(rules.neve_forced is NeveForced.NEVER)
        self.neve.setAccessibleDescription(_neve_note(rules))
        self._neve_note.setText(_neve_note(rules))
        self._list_choosers([player.name for player in choice.players])
        self._length.setText(duration_in_words(estimated_minutes(choice, self.wants_phones)))
        facts = tr("%n round(s)", "", rules.rounds), tr("%n card(s)", "", len(rules.deck))
        saving = tr("saved after every round") if self._real_cards else tr("saved after every move")
        self._facts.setText(
            " · ".join((*facts, saving if self._can_save else tr("Rentz cannot save")))
        )

    def _describe_stake(self, rules: Rules) -> None:
        prizes = (
            tr("First place +{prize}\nLast place −{prize}")
            if rules.stake
            else tr("No final points")
        )
        prizes = prizes.format(prize=rules.stake * rules.seats)
        self._prizes.setText("" if self.stake.problem else prizes)
        self._problem.show_problem(self.stake.problem)

    def _list_choosers(self, names: Sequence[str]) -> None:
        seat = self.first_chooser.currentIndex()
        self.first_chooser.clear()
        self.first_chooser.addItems(names)
        self.first_chooser.setCurrentIndex(seat if 0 <= seat < len(names) else 0)

    def _deal(self) -> None:
        if wrong := self.seats.first_wrong_name():
            wrong.setFocus()
            return
        if self.stake.problem:
            self.more.heading.setChecked(True)
            self.stake.spin.setFocus()
            return
        choice = self.choice()

        def begin(house: Preset | RuleSet) -> None:
            self.accept()
            self.chosen.emit(choice._replace(house=house))

        if isinstance(choice.house, RuleSet):
            ask_for_guessed_prizes(self._stack, choice.house, choice.rules, begin)
        else:
            begin(choice.house)
