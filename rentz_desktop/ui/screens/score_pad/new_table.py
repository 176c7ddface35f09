"""Going on with an evening on a new sheet, after a guest has come or gone."""

from collections.abc import Sequence
from dataclasses import replace

from rentz_desktop.engine.cards import HAND_SIZE, deal_sizes
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Preset
from rentz_desktop.engine.setup import Setup
from rentz_desktop.match.factories import new_pad
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.screens.setup.prize_question import ask_for_guessed_prizes
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .people_dialogs import NewTableDialog


def ask_for_new_table(stack: ScreenStack, preferences: Preferences, open_pad: OpenPad) -> None:
    """Ask who plays on, and for any prizes that the rules lack at the new table."""

    def go_on(names: Sequence[str], first_chooser: int) -> None:
        old = _choices_behind(open_pad.match.setup, preferences.settings.rule_sets)
        table = old._replace(
            players=tuple(Player(name, Kind.HUMAN) for name in names),
            cards_each=old.cards_each if old.cards_each in deal_sizes(len(names)) else HAND_SIZE,
        )

        def begin(house: Preset | RuleSet) -> None:
            if isinstance(house, RuleSet):
                preferences.keep_rule_set(house)
            rules = table._replace(house=house).rules
            open_pad.go_on_with(new_pad(table.players, rules, first_chooser))

        if isinstance(table.house, RuleSet):
            ask_for_guessed_prizes(stack, table.house, table.rules, begin)
        else:
            begin(table.house)

    dialog = NewTableDialog(stack, open_pad)
    dialog.chosen.connect(go_on)
    stack.open_dialog(dialog)


def _choices_behind(setup: Setup, rule_sets: Sequence[RuleSet]) -> SavedSetup:
    """Choices that give a pad's rules. A saved set or a preset knows more tables than the pad."""
    rules, picks = setup.rules, setup.planned_picks or setup.rules.picks
    nameless = RuleSet("", rules)
    table = SavedSetup(setup.players, nameless, picks, rules.stake, rules.neve)
    table = table._replace(cards_each=rules.cards_each)
    planned = replace(rules, picks=picks)
    houses: list[Preset | RuleSet] = [*rule_sets, *Preset]
    known = (table._replace(house=house) for house in houses)
    return next((each for each in known if each.rules == planned), table)
