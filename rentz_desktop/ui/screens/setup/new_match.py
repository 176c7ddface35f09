"""Connects the setup dialog to the editor of house rules, and to the start of a match."""

from collections.abc import Callable

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.saved_setups import RuleSet, SavedSetup
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.widgets.players_form import usual_players
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .dialog import SetupDialog
from .house_rules import HouseRulesDialog


def set_up(
    stack: ScreenStack,
    preferences: Preferences,
    start: Callable[[Game], object],
    *,
    shared: bool,
    can_save: bool,
) -> None:
    """Set up a match that is played on the screen, alone or `shared`."""
    key = "shared_table" if shared else "solo_table"
    last = getattr(preferences.settings, key) or SavedSetup(usual_players(2 if shared else 1))
    dialog = SetupDialog(
        stack, last, preferences.settings.rule_sets, can_save=can_save, real_cards=False
    )

    def deal(table: SavedSetup) -> None:
        preferences.change(**{key: table})
        start(new_match(table.players, table.rules, table.open_hands))

    dialog.chosen.connect(deal)
    _open(stack, preferences, dialog)


def set_up_real_cards(
    stack: ScreenStack,
    preferences: Preferences,
    start: Callable[[tuple[Player, ...], Rules, int], object],
    *,
    can_save: bool,
) -> None:
    """Set up a match with real cards. `start` gets its players, rules and first chooser's seat."""
    settings = preferences.settings
    last = settings.real_cards_table or settings.shared_table or SavedSetup(usual_players(4))
    dialog = SetupDialog(stack, last, settings.rule_sets, can_save=can_save, real_cards=True)

    def begin(table: SavedSetup) -> None:
        preferences.change(real_cards_table=table)
        start(table.players, table.rules, dialog.first_chooser.currentIndex())

    dialog.chosen.connect(begin)
    _open(stack, preferences, dialog)


def _open(stack: ScreenStack, preferences: Preferences, dialog: SetupDialog) -> None:
    dialog.edit_wanted.connect(lambda: _edit_rules(stack, preferences, dialog))
    stack.open_dialog(dialog)


def _edit_rules(stack: ScreenStack, preferences: Preferences, setup: SetupDialog) -> None:
    """A set that is saved under its own name is replaced. Under a new name, both are kept."""
    table, sets = setup.choice(), preferences.settings.rule_sets
    others = [rule_set for rule_set in sets if rule_set != table.house]
    taken = [terms.house_name(house) for house in (*Preset, *others)]
    editor = HouseRulesDialog(stack, table.house, len(table.players), taken)

    def keep(kept: list[RuleSet], chosen: Preset | RuleSet) -> None:
        preferences.change(rule_sets=tuple(kept))
        setup.offer(kept, chosen)

    def delete() -> None:
        editor.reject()
        keep(others, Preset.STANDARD)

    editor.saved.connect(lambda new: keep([*(s for s in sets if s.name != new.name), new], new))
    editor.deleted.connect(delete)
    stack.open_dialog(editor)
