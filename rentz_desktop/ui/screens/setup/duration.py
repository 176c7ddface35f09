"""How long a match will take."""

from rentz_desktop.engine.cards import HAND_SIZE
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.text.translation import tr

# Minutes that a seat adds to a round: a full match for four takes about half an hour alone,
# and two hours when all four are human and hand the screen over.
_COMPUTER, _ALONE, _SHARING = 0.15, 0.62, 1.07


def estimated_minutes(choice: SavedSetup, on_phones: bool = False) -> int:
    humans = sum(player.is_human for player in choice.players)
    a_round = humans * (_SHARING if humans > 1 and not on_phones else _ALONE)
    a_round += (len(choice.players) - humans) * _COMPUTER
    minutes = a_round * choice.rules.rounds * choice.cards_each / HAND_SIZE
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


def duration_in_words(minutes: int) -> str:
    """From an hour on, people count in half hours."""
    if minutes < 55:
        special = {1: tr("About a minute"), 30: tr("About half an hour")}
        return special.get(minutes) or tr("About %n minute(s)", "", minutes)
    hours, and_a_half = divmod((minutes + 15) // 30, 2)
    if hours == 1:
        return tr("About an hour and a half") if and_a_half else tr("About an hour")
    if and_a_half:
        return tr("About %n and a half hour(s)", "", hours)
    return tr("About %n hour(s)", "", hours)
