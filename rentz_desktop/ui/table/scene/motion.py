"""How the pieces travel to their poses when an event is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rentz_desktop.engine import events
from rentz_desktop.engine.cards import KING_OF_HEARTS, Card
from rentz_desktop.ui.services import timing
from rentz_desktop.ui.services.timing import Pace

from .arrange import IN_FLIGHT, at_plate
from .geometry import TableGeometry
from .pieces import Back, Piece, Pose
from .state import SceneState


@dataclass(frozen=True, slots=True)
class Motion:
    """One event's animation. A piece that is not named in it slides, fades in, or vanishes."""

    duration: int = 0
    origins: Mapping[Piece, Pose] = field(default_factory=dict)
    delays: Mapping[Piece, int] = field(default_factory=dict)
    exits: Mapping[Piece, Pose] = field(default_factory=dict)
    pulse: tuple[Piece, int] | None = None  # A piece that swells on landing, and for how long.

    @property
    def length(self) -> int:
        pulse = self.pulse[1] if self.pulse else 0
        return self.duration + max(self.delays.values(), default=0) + pulse


def motion_of(
    state: SceneState,
    geometry: TableGeometry,
    before: Mapping[Piece, Pose],
    after: Mapping[Piece, Pose],
    pace: Pace,
) -> Motion:
    if pace.reduced_motion:
        arriving = {
            p: to._replace(opacity=0) for p, to in after.items() if _jumps(before.get(p), to)
        }
        return Motion(pace.fade(timing.REVEAL), {**after, **arriving})
    table = state.table
    match state.frame.event:
        case events.Dealt():
            return _dealing(state, geometry, after, pace)
        case events.Played(seat, card):
            origins: dict[Piece, Pose] = (
                {} if card in before else {card: at_plate(seat, geometry)._replace(layer=IN_FLIGHT)}
            )
            is_scoring_king = card == KING_OF_HEARTS and card in table.tariff.per_card
            pulse = (card, pace.motion(timing.PULSE)) if is_scoring_king else None
            return Motion(pace.motion(timing.PLAY), origins, pulse=pulse)
        case events.TrickTaken(seat):
            gone = at_plate(seat, geometry)._replace(opacity=0.4)
            exits: dict[Piece, Pose] = dict.fromkeys(table.tricks[-1].cards, gone)
            return Motion(pace.motion(timing.GATHER), exits=exits)
    return Motion(pace.motion(timing.REVEAL))


def _jumps(start: Pose | None, end: Pose) -> bool:
    return start is None or start.width != end.width


def _dealing(
    state: SceneState, geometry: TableGeometry, after: Mapping[Piece, Pose], pace: Pace
) -> Motion:
    pack = Pose.at(geometry.middle.center(), geometry.trick_card * 0.7)._replace(opacity=0)
    delays: dict[Piece, int] = {}
    for turn, seat in enumerate(state.table.rules.seats_from(state.table.chooser)):
        backs = [piece for piece in after if isinstance(piece, Back) and piece.seat == seat]
        cards: list[Card | Back] = [*state.hand(seat), *backs]
        for slot, card in enumerate(cards):
            delays[card] = pace.motion((slot * geometry.seats + turn) * timing.DEAL_APART)
    return Motion(pace.motion(timing.DEAL), dict.fromkeys(delays, pack), delays)
