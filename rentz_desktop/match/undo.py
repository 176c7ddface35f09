"""Finding the earlier game that an undo goes back to."""

from collections.abc import Callable

from rentz_desktop.engine import Game, seating
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.table import Phase
from rentz_desktop.engine.view import View


def before_action(before: Game, action: Action) -> Game | None:
    """The match after undoing an action, or None for a look at the cards, which is final.

    A chooser who picked blind has seen the cards since, and so comes back to an ordinary pick.
    Where the pick had to be blind, there is no such pick, so it is final too.
    """
    if before.table.phase is not Phase.NEVE:
        return before
    is_final = action is Call.LOOK or before.table.sheet.must_pick_blind
    return None if is_final else before.apply(Call.LOOK)


def before_last_decision(game: Game, is_decision: Callable[[View], bool]) -> Game | None:
    """The match after undoing the latest action of a human for which `is_decision` holds."""
    humans = [seat for seat, player in enumerate(game.setup.players) if player.is_human]
    for earlier in game.rewind() if humans else ():
        if (seat := earlier.to_move) is None or seat not in humans:
            continue
        if seating.has_kept_seat(game, earlier) and is_decision(earlier.view(seat)):
            deal, action = seating.next_action(earlier)
            return before_action(earlier, game.deals[deal - 1].actions[action - 1])
        if earlier.table.phase is Phase.NEVE:  # Going further back would offer a blind pick again.
            break
    return None
