"""A match's sounds and speech. Everyone in the room hears them, so they tell no secret."""

from collections.abc import Sequence

from rentz_desktop.engine import events
from rentz_desktop.engine.players import Player
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.text import narration

_SOUNDS = {
    events.Dealt: "deal",
    events.Played: "play",
    events.TrickTaken: "trick",
    events.RoundEnded: "round",
    events.MatchEnded: "match",
}


def sound_of(snapshot: Snapshot) -> str | None:
    return _SOUNDS.get(type(snapshot.frame.event)) if snapshot.is_news else None


def speech_of(snapshot: Snapshot, players: Sequence[Player]) -> str:
    """What a screen reader should say, if anything."""
    if snapshot.is_news:
        return narration.what_happened(snapshot.frame.event, snapshot.frame.table, players)
    return narration.your_turn(players[snapshot.question.seat]) if snapshot.question else ""
