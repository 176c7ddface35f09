"""The way from the setup dialog, through the house rules if wanted, to a new match."""

from collections.abc import Callable

from ..engine import Game
from ..engine.rules import Preset
from ..storage.matches import new_match
from ..storage.tables import RuleSet, TableChoice
from . import words
from .preferences import Preferences
from .screens.house_rules import HouseRulesDialog
from .screens.seats_form import usual_players
from .screens.setup import SetupDialog
from .shell import Shell


def set_up(
    shell: Shell,
    preferences: Preferences,
    start: Callable[[Game], object],
    *,
    shared: bool,
    can_save: bool,
) -> None:
    key = "shared_table" if shared else "solo_table"
    last = getattr(preferences.settings, key) or TableChoice(usual_players(2 if shared else 1))
    dialog = SetupDialog(shell, last, preferences.settings.rule_sets, can_save)

    def deal(table: TableChoice) -> None:
        preferences.change(**{key: table})
        start(new_match(table.players, table.rules, table.open_hands))

    dialog.chosen.connect(deal)
    dialog.edit_wanted.connect(lambda: _edit_rules(shell, preferences, dialog))
    shell.open_dialog(dialog)


def _edit_rules(shell: Shell, preferences: Preferences, setup: SetupDialog) -> None:
    """Saved under its own name, a set is replaced; under a new one, both are kept."""
    table, sets = setup.choice(), preferences.settings.rule_sets
    others = [rule_set for rule_set in sets if rule_set != table.house]
    taken = [words.house_name(house) for house in (*Preset, *others)]
    editor = HouseRulesDialog(shell, table.house, len(table.players), taken)

    def keep(kept: list[RuleSet], chosen: Preset | RuleSet) -> None:
        preferences.change(rule_sets=tuple(kept))
        setup.offer(kept, chosen)

    def delete() -> None:
        editor.reject()
        keep(others, Preset.STANDARD)

    editor.saved.connect(lambda new: keep([*(s for s in sets if s.name != new.name), new], new))
    editor.deleted.connect(delete)
    shell.open_dialog(editor)
