"""How long a phone shows each moment of a match.

A person is asked at once, and the page keeps the last trick in view meanwhile. A computer waits
for about as long as the screen takes to show what came before its move.
"""

from rentz_desktop.engine import events
from rentz_desktop.engine.players import Player
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.services import timing

_DEALING = 1400
_BEFORE_A_COMPUTER = {
    events.Dealt: _DEALING,
    events.Picked: timing.ANNOUNCE,
    events.TrickTaken: timing.TRICK_REST + timing.GATHER,
    events.Passed: timing.BADGE_HOLD,
    events.Skipped: timing.BADGE_HOLD,
    events.WentOut: timing.BADGE_HOLD,
}


def rest_after(snapshot: Snapshot, players: tuple[Player, ...]) -> int | None:
    """The milliseconds at normal speed, or None for a snapshot that needs no time of its own."""
    event, table = snapshot.frame.event, snapshot.frame.table
    if snapshot.is_automatic:
        return timing.PLAY + _BEFORE_A_COMPUTER.get(type(event), 0) + timing.THINK
    if not snapshot.is_news:
        return None
    # A computer is asked these two only with certain cards, and the pause hides whether it was.
    match event:
        case events.RefusalTurn(seat) if not players[seat].is_human:
            return timing.CONSIDER + timing.ANNOUNCE * (seat == table.refusal_order[0])
        case events.ExtraMove(seat) if not players[seat].is_human:
            return timing.PLAY + timing.BADGE_HOLD
    return timing.ANNOUNCE if isinstance(event, events.Refused) else None
