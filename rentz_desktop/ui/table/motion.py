"""How the pieces travel to their poses when an event is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...engine import events
from ...engine.cards import KING_OF_HEARTS, Card
from .. import pace
from ..pace import Pace
from .arrange import IN_FLIGHT, at_plate
from .picture import Picture
from .pieces import Back, Piece, Pose
from .stage import Stage


@dataclass(frozen=True, slots=True)
class Motion:
    """Pieces that it does not name go straight to their poses, fade in, or vanish at once."""

    duration: int = 0
    origins: Mapping[Piece, Pose] = field(default_factory=dict)
    delays: Mapping[Piece, int] = field(default_factory=dict)
    exits: Mapping[Piece, Pose] = field(default_factory=dict)
    pulse: tuple[Piece, int] | None = None  # After it has landed.

    @property
    def length(self) -> int:
        pulse = self.pulse[1] if self.pulse else 0
        return self.duration + max(self.delays.values(), default=0) + pulse


def motion_of(
    picture: Picture,
    stage: Stage,
    before: Mapping[Piece, Pose],
    after: Mapping[Piece, Pose],
    tempo: Pace,
) -> Motion:
    if tempo.still:
        arriving = {
            p: replace(to, opacity=0) for p, to in after.items() if _jumps(before.get(p), to)
        }
        return Motion(tempo.fade(pace.REVEAL), {**after, **arriving})
    table = picture.table
    match picture.frame.event:
        case events.Dealt():
            return _dealing(picture, stage, after, tempo)
        case events.Played(seat, card):
            origins: dict[Piece, Pose] = (
                {} if card in before else {card: replace(at_plate(seat, stage), layer=IN_FLIGHT)}
            )
            feared = card == KING_OF_HEARTS and card in table.tariff.per_card
            pulse = (card, tempo.motion(pace.PULSE)) if feared else None
            return Motion(tempo.motion(pace.PLAY), origins, pulse=pulse)
        case events.TrickTaken(seat):
            gone = replace(at_plate(seat, stage), opacity=0.4)
            exits: dict[Piece, Pose] = dict.fromkeys(table.tricks[-1].cards, gone)
            return Motion(tempo.motion(pace.GATHER), exits=exits)
    return Motion(tempo.motion(pace.REVEAL))


def _jumps(start: Pose | None, end: Pose) -> bool:
    return start is None or start.width != end.width


def _dealing(picture: Picture, stage: Stage, after: Mapping[Piece, Pose], tempo: Pace) -> Motion:
    pack = replace(Pose.at(stage.middle.center(), stage.trick_card * 0.7), opacity=0)
    delays: dict[Piece, int] = {}
    for turn, seat in enumerate(picture.table.rules.clockwise(picture.table.chooser)):
        backs = [piece for piece in after if isinstance(piece, Back) and piece.seat == seat]
        cards: list[Card | Back] = [*picture.hand(seat), *backs]
        for slot, card in enumerate(cards):
            delays[card] = tempo.motion((slot * stage.seats + turn) * pace.DEAL_APART)
    return Motion(tempo.motion(pace.DEAL), dict.fromkeys(delays, pack), delays)
