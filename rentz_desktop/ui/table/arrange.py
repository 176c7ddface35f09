"""Where every piece lies: a pure function of the picture and the stage."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF

from ...engine.actions import Action
from ...engine.cards import ACE, HAND_SIZE, Card, deck
from ...engine.table import Phase
from .. import words
from ..art import CARD_ASPECT
from ..language import tr
from ..theme import SUIT_ORDER, THEME
from .picture import Mode, Picture
from .pieces import Back, Opening, Piece, Pose, Slot, Tag
from .stage import FAN_HEIGHT, Side, Stage, column_step

_Placed = Iterator[tuple[Piece, Pose]]
_FANS, _OUTLINES, _PLAYED, _TAGS, _HAND = 0, 10, 40, 60, 70
IN_FLIGHT = _TAGS - 1
_FAN_DEGREES = 1.7


def arrange(picture: Picture, stage: Stage, remark_top: float = math.inf) -> dict[Piece, Pose]:
    """The right edge of the table is taken from `remark_top` down."""
    poses: dict[Piece, Pose] = {}
    for seat, count in enumerate(picture.table.held):
        faces = picture.hand(seat)
        if seat == picture.owner:
            poses.update(_hand(faces or _backs(seat, count), picture, stage))
        elif faces:
            poses.update(_fan(faces, seat, stage, remark_top))
        else:
            poses.update(_hidden_fan(seat, count, stage))
    poses.update(_columns(picture, stage) if stage.mode is Mode.COLUMNS else _trick(picture, stage))
    if picture.shared and picture.owner is not None and picture.table.held[picture.owner]:
        label = tr("{name}’s cards").format(name=words.short(picture.players[picture.owner]))
        below = QPointF(stage.width / 2, stage.height - 13)
        poses[Tag(label)] = Pose.at(below, stage.hand.width(), layer=_HAND + HAND_SIZE)
    return poses


def marking(poses: dict[Piece, Pose], marked: Action | None) -> dict[Piece, Pose]:
    """The poses, with a ring round the marked card. It also stands out, unlike the focus."""
    if isinstance(marked, Card) and (pose := poses.get(marked)):
        return poses | {marked: replace(pose, y=pose.y - pose.width / 10, ring=True)}
    return poses


def at_plate(seat: int, stage: Stage) -> Pose:
    """Hidden behind a seat's plate."""
    return Pose.at(stage.plate(seat).center(), 36)


def _backs(seat: int, count: int) -> list[Back]:
    return [Back(seat, slot) for slot in range(count)]


@lru_cache(maxsize=12)  # A move changes one of them at most.
def _hidden_fan(seat: int, count: int, stage: Stage) -> dict[Piece, Pose]:
    return dict(_fan(_backs(seat, count), seat, stage, math.inf))


def _hand(cards: Sequence[Piece], picture: Picture, stage: Stage) -> _Placed:
    room, width = stage.hand, stage.hand_card
    step = min(THEME.pick(0.7, 0.9) * width, (room.width() - width) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        droop = offset * offset * width / 190
        centre = room.center() + QPointF(offset * step, droop)
        pose = Pose.at(centre, width, offset * _FAN_DEGREES, _HAND + index)
        if picture.legal is not None:
            legal = card in picture.legal
            pose = replace(pose, y=pose.y - stage.lift) if legal else replace(pose, dim=1)
        yield card, pose


def _fan(cards: Sequence[Piece], seat: int, stage: Stage, remark_top: float) -> _Placed:
    """Another seat's cards, peeping over its plate."""
    plate, faces = stage.plate(seat), any(isinstance(card, Card) for card in cards)
    width = THEME.pick(52, 46) if faces else 36
    step, degrees = ((plate.width() - width - 12) / 7, 0) if faces else (11, 4)
    middle = QPointF(plate.center().x(), plate.top() - FAN_HEIGHT + 2 + width * CARD_ASPECT / 2)
    if faces:
        middle -= QPointF(0, 9)  # Clear of the plate's tag.
    covered = faces and stage.side(seat) is Side.RIGHT and plate.top() > remark_top
    if covered or not stage.has_room_above(seat):
        if not faces or stage.mode is Mode.PICKING:
            yield from ((card, at_plate(seat, stage)) for card in cards)
            return
        width, step = 40, 19
        middle = QPointF(plate.left() - (width + step * (len(cards) - 1)) / 2 - 8, plate.top() + 29)
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        centre = middle + QPointF(offset * step, offset * offset * degrees / 10)
        yield card, Pose.at(centre, width, offset * degrees, _FANS + index)


def _trick(picture: Picture, stage: Stage) -> _Placed:
    trick, width = picture.table.trick, stage.trick_card
    tags = {trick.cards[0]: tr("Led")} if trick.cards else {}
    if len(trick.cards) > 1:
        tags[trick.highest] = tr("Highest")
    for index, (seat, card) in enumerate(trick.plays):
        centre, angle = stage.trick_spot(seat)
        yield card, Pose.at(centre, width, angle, _PLAYED + index)
        if card in tags:
            edge = centre + QPointF(0, width * CARD_ASPECT / 2 - 13)
            yield Tag(tags[card]), Pose.at(edge, width * 1.25, layer=_TAGS)
    if picture.waiting and picture.turn is not None and picture.table.phase is Phase.PLAYING:
        centre, angle = stage.trick_spot(picture.turn)
        yield _slot(picture, picture.turn), Pose.at(centre, width, angle, _OUTLINES)


def _slot(picture: Picture, seat: int) -> Slot:
    led = picture.table.trick.led
    if picture.legal is None:
        return Slot(picture.players[seat].name, is_name=True)
    if led is None:
        return Slot(tr("Lead"))
    if picture.legal[0].suit is led:
        return Slot(tr("Play a {suit}").format(suit=words.sign(led)))
    return Slot(tr("Any card"))


def _columns(picture: Picture, stage: Stage) -> _Placed:
    table = picture.table
    laid, opening = set(table.layout.cards), table.layout.opening_rank
    for card, pose in _full_columns(stage, opening).items():
        if card in laid:
            yield card, pose
        elif table.layout.fits(card) and table.phase is Phase.PLAYING:
            strip = (opening > card.rank) - (opening < card.rank)
            yield Opening(card, strip), replace(pose, layer=_OUTLINES)


@lru_cache(maxsize=1)
def _full_columns(stage: Stage, opening_rank: int) -> dict[Card, Pose]:
    poses, width = {}, stage.column_card
    for card in deck(stage.seats):
        x = SUIT_ORDER.index(card.suit) * (width + 20) + width / 2
        y = (ACE - card.rank) * column_step(width) + width * CARD_ASPECT / 2
        centre = stage.columns.topLeft() + QPointF(x, y)
        poses[card] = Pose.at(centre, width, layer=_PLAYED - abs(opening_rank - card.rank))
    return poses
