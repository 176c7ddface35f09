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
        sheets = sorted(open_pad.sheets().values(), key=lambda sheet: sheet.setup.started or "")
        earlier = [sheet.setup.rules for sheet in sheets]
        houses: list[Preset | RuleSet] = [*preferences.settings.rule_sets, *Preset]
        houses += (RuleSet("", rules) for rules in earlier)
        old = _choices_behind(open_pad.match.setup, houses)
        # A table that comes back to its size also comes back to its deal.
        deals = (
            *(r.cards_each for r in earlier[::-1] if r.seats == len(names)),
            old.cards_each,
            HAND_SIZE,
        )
        table = old._replace(
            players=tuple(Player(name, Kind.HUMAN) for name in names),
            cards_each=next(each for each in deals if each in deal_sizes(len(names))),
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


def _choices_behind(setup: Setup, houses: Sequence[Preset | RuleSet]) -> SavedSetup:
    """Choices that give a pad's rules. One of `houses` may know more tables than the pad does."""
    rules, picks = setup.rules, setup.planned_picks or setup.rules.picks
    nameless = RuleSet("", rules)
    table = SavedSetup(setup.players, nameless, picks, rules.stake, rules.neve)
    table = table._replace(cards_each=rules.cards_each)
    planned = replace(rules, picks=picks)
    known = (table._replace(house=house) for house in houses)
    return next((each for each in known if each.rules == planned), table)
