"""Opens the setup dialog for each way of playing, and remembers its choices."""

from collections.abc import Callable

from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import HAND_SIZE
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Settings
from rentz_desktop.ui.screens.coach.own_table import solo_player
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.widgets.players_form import usual_players
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .dialog import SetupDialog
from .rule_sets import RuleSets

_SOLO, _SHARED, _REAL_CARDS = "solo_table", "shared_table", "real_cards_table"  # Settings' keys.


def set_up(
    stack: ScreenStack,
    preferences: Preferences,
    start: Callable[[Game, bool], object],
    *,
    shared: bool,
    can_save: bool,
) -> None:
    """Set up a match that is played on the screen, alone or `shared`.

    `start` gets the match, and whether it is to be played on phones.
    """
    dialog = _open(stack, preferences, _SHARED if shared else _SOLO, can_save)
    if shared:
        dialog.offer_phones()
    dialog.chosen.connect(
        lambda t: start(new_match(t.players, t.rules, t.open_hands), dialog.wants_phones)
    )


def set_up_real_cards(
    stack: ScreenStack,
    preferences: Preferences,
    start: Callable[[tuple[Player, ...], Rules, int], object],
    *,
    can_save: bool,
) -> None:
    """Set up a match with real cards. `start` gets its players, rules and first chooser's seat."""
    dialog = _open(stack, preferences, _REAL_CARDS, can_save)
    dialog.chosen.connect(lambda t: start(t.players, t.rules, dialog.first_chooser.currentIndex()))


def _open(stack: ScreenStack, preferences: Preferences, key: str, can_save: bool) -> SetupDialog:
    settings = preferences.settings
    remembered = _remembered(settings, key)
    last = remembered or SavedSetup(usual_players(1 if key == _SOLO else 2, solo_player(settings)))
    if key != _REAL_CARDS:
        last = last._replace(cards_each=HAND_SIZE)
    dialog = SetupDialog(
        stack, last, settings.rule_sets, can_save=can_save, real_cards=key == _REAL_CARDS
    )

    def remember(table: SavedSetup) -> None:
        if isinstance(table.house, RuleSet):  # It may have gained prizes for this table.
            preferences.keep_rule_set(table.house)
        preferences.change(**{key: table})

    rule_sets = RuleSets(stack, preferences, dialog)
    # The rules are remembered even if no match follows. The names may be half typed by then.
    rule_sets.settled.connect(
        lambda: remember(dialog.choice()._replace(players=last.players, cards_each=last.cards_each))
    )
    dialog.chosen.connect(remember)
    stack.open_dialog(dialog)
    if key != _SOLO and not remembered:
        if settings.rule_sets:  # They have said how they play already.
            dialog.offer(settings.rule_sets, settings.rule_sets[-1])
        else:
            rule_sets.ask_which()
    return dialog


def _remembered(settings: Settings, key: str) -> SavedSetup | None:
    """A family's table for the screen and its table for real cards stand in for each other."""
    if key == _SOLO:
        return settings.solo_table
    return getattr(settings, key) or settings.shared_table or settings.real_cards_table
