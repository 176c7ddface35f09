"""How a snapshot of the match is put on the table, and for how long."""

from rentz_desktop.engine import events
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.table import Phase
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.match.shown.question import QuestionKind
from rentz_desktop.ui.services import timing
from rentz_desktop.ui.table.scene.state import SceneState

_RESTS = {
    events.Picked: timing.ANNOUNCE,
    events.Refused: timing.ANNOUNCE,
    events.Passed: timing.BADGE_HOLD,
    events.Skipped: timing.BADGE_HOLD,
    events.ExtraMove: timing.BADGE_HOLD,
    events.WentOut: timing.BADGE_HOLD,
    events.RefusalTurn: timing.CONSIDER,
}


def scene_state(
    snapshot: Snapshot,
    players: tuple[Player, ...],
    audience: Audience,
    *,
    picks_blind: bool,
    confirming: bool,
    away: frozenset[int],
) -> SceneState:
    event, table, turn = snapshot.frame.event, snapshot.frame.table, snapshot.turn
    if snapshot.awaited in audience.on_phones:
        turn = snapshot.awaited
    if turn is None and isinstance(event, events.Played | events.Passed | events.ExtraMove):
        turn = table.trick.winner if table.is_trick_complete else event.seat
    asked = snapshot.asked
    must_pick = asked is not None and asked.kind in (QuestionKind.PICK, QuestionKind.BLIND_PICK)
    return SceneState(
        snapshot.frame,
        players,
        audience.home,
        snapshot.owner,
        turn,
        waiting=snapshot.turn is not None,
        legal=asked.cards if asked else None,
        picking=picks_blind or must_pick,
        confirming=confirming,
        shared=len(audience.seats) > 1 or bool(audience.on_phones),
        is_public=audience.is_public,
        away=away,
    )


def rest_after(snapshot: Snapshot, audience: Audience, *, keeps_trick: bool) -> int | None:
    """The milliseconds that a snapshot stays after its animation, or None if a person ends it."""
    event, table = snapshot.frame.event, snapshot.frame.table
    if not snapshot.is_news:
        if snapshot.is_automatic:
            return timing.THINK - timing.LIFT
        return 0 if snapshot.turn in audience.on_phones else None
    if table.is_scored:
        is_only_watched = not (audience.seats or audience.on_phones)
        return timing.WATCH_RESULT if is_only_watched and table.phase is Phase.ROUND_OVER else None
    if table.is_trick_complete:
        return None if keeps_trick else timing.TRICK_REST
    if isinstance(event, events.Picked) and audience.seats == (event.seat,):
        return timing.BADGE_HOLD  # The pick is no news to the only person who is looking.
    if isinstance(event, events.RefusalTurn) and event.seat in audience.seats:
        return 0
    return _RESTS.get(type(event), 0)
