"""What a phone shows of the tricks that are over: the last one, and the tracker if it is on."""

from collections.abc import Sequence

from rentz_desktop.engine.cards import rank_letter
from rentz_desktop.engine.players import Player
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.match.shown.tracker import TrackedSuit, track
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from . import table_state
from .state_parts import Json, names


def past_tricks(
    shown: Snapshot, seat: int, players: Sequence[Player], has_tracker: bool
) -> Json | None:
    """The newest trick comes first. As on the screen, only the tracker brings the earlier ones."""
    table = shown.frame.table
    if not table.pick or table.is_rentz or not (table.tricks or has_tracker):
        return None
    numbered = [*enumerate(table.tricks, 1)][::-1][: None if has_tracker else 1]
    suits = terms.SUIT_ORDER if has_tracker and not table.is_scored else ()
    hand = shown.frame.hands.get(seat, ())
    return {
        "title": tr("Still out") if suits else tr("Last trick"),
        "suits": [_suit(track(suit, table, seat, hand), players) for suit in suits],
        "tricks": [
            {
                "title": tr("Trick {number}").format(number=number),
                **table_state.laid_trick(trick, table, players, is_taken=True),
            }
            for number, trick in numbered
        ],
    }


def _suit(tracked: TrackedSuit, players: Sequence[Player]) -> Json:
    void = tr("Void: {names}.").format(names=names(players, tracked.void)) if tracked.void else ""
    return {
        "icon": f"pip-{tracked.suit.letter}",
        "name": terms.suit_name(tracked.suit),
        "ranks": [
            {"text": rank_letter(card.rank), "scores": card in tracked.scoring}
            for card in tracked.cards
        ],
        "note": void if tracked.cards else tr("none left"),
    }
