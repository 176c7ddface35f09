"""Where every piece lies. This is a pure function of the scene's state and geometry."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import ACE, HAND_SIZE, Card, deck
from rentz_desktop.engine.table import Phase
from rentz_desktop.ui.graphics.images import CARD_ASPECT
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.terms import SUIT_ORDER
from rentz_desktop.ui.text.translation import tr

from .geometry import FAN_HEIGHT, Side, TableGeometry, column_step
from .pieces import Back, Opening, Piece, Pose, Slot, Tag
from .state import SceneMode, SceneState

_Placed = Iterator[tuple[Piece, Pose]]
_FANS, _OUTLINES, _PLAYED, _TAGS, _HAND = 0, 10, 40, 60, 70
IN_FLIGHT = _TAGS - 1
_FAN_DEGREES = 1.7
_ABOVE_PLATE = 13  # This keeps an open hand clear of the plate's tag.


def arrange(state: SceneState, geometry: TableGeometry) -> dict[Piece, Pose]:
    poses: dict[Piece, Pose] = {}
    for seat, count in enumerate(state.table.held):
        faces = state.hand(seat)
        if seat == state.owner:
            poses.update(_hand(faces or _backs(seat, count), state, geometry))
        elif faces:
            poses.update(_open_hand(faces, seat, geometry))
        else:
            poses.update(_hidden_fan(seat, count, geometry))
    poses.update(
        _columns(state, geometry) if geometry.mode is SceneMode.COLUMNS else _trick(state, geometry)
    )
    for row, (card, label) in enumerate(state.tags):  # Neighbours' tags would overlap in one row.
        pose = poses[card]
        on_card = QPointF(pose.x - THEME.by_size(0.14, 0.08) * pose.width, pose.y + pose.width / 4)
        on_card -= QPointF(0, 22 * row)
        poses[Tag(label)] = Pose.at(on_card, 0.85 * pose.width, layer=_HAND + HAND_SIZE)
    if state.shared and state.owner is not None and state.table.held[state.owner]:
        label = tr("{name}’s cards").format(name=terms.short(state.players[state.owner]))
        below = QPointF(geometry.width / 2, geometry.height - 13)
        poses[Tag(label)] = Pose.at(below, geometry.hand.width(), layer=_HAND + HAND_SIZE)
    return poses


def with_mark(poses: dict[Piece, Pose], marked: Action | None) -> dict[Piece, Pose]:
    """The poses, with the marked card ringed. It is also raised, to tell it from the focus."""
    if isinstance(marked, Card) and (pose := poses.get(marked)):
        return poses | {marked: pose._replace(y=pose.y - pose.width / 10, ring=True)}
    return poses


def at_plate(seat: int, geometry: TableGeometry) -> Pose:
    """The pose of a card that is hidden behind a seat's plate."""
    return Pose.at(geometry.plate(seat).center(), 36)


def _backs(seat: int, count: int) -> list[Back]:
    return [Back(seat, slot) for slot in range(count)]


@lru_cache(maxsize=12)  # A move changes at most one fan, so the others are reused.
def _hidden_fan(seat: int, count: int, geometry: TableGeometry) -> dict[Piece, Pose]:
    return dict(_fan(_backs(seat, count), seat, geometry))


def _hand(cards: Sequence[Piece], state: SceneState, geometry: TableGeometry) -> _Placed:
    room, width = geometry.hand, geometry.hand_card
    step = min(THEME.by_size(0.7, 0.9) * width, (room.width() - width) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        droop = offset * offset * width / 190
        centre = room.center() + QPointF(offset * step, droop)
        pose = Pose.at(centre, width, offset * _FAN_DEGREES, _HAND + index)
        if state.legal is not None:
            legal = card in state.legal
            pose = pose._replace(y=pose.y - geometry.lift) if legal else pose._replace(dim=1)
        yield card, pose


def _fan(cards: Sequence[Piece], seat: int, geometry: TableGeometry) -> _Placed:
    """Another seat's hidden cards, which show above its plate."""
    plate, width = geometry.plate(seat), 36
    if not geometry.has_room_above(seat):
        yield from ((card, at_plate(seat, geometry)) for card in cards)
        return
    middle = QPointF(plate.center().x(), plate.top() - FAN_HEIGHT + 2 + width * CARD_ASPECT / 2)
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        centre = middle + QPointF(offset * 11, offset * offset * 0.4)
        yield card, Pose.at(centre, width, offset * 4, _FANS + index)


def _open_hand(cards: Sequence[Card], seat: int, geometry: TableGeometry) -> _Placed:
    """Another seat's cards, whole and side by side: above its plate, or else to the left of it."""
    if geometry.mode is SceneMode.PICKING:
        yield from ((card, at_plate(seat, geometry)) for card in cards)
        return
    plate, step = geometry.plate(seat), geometry.open_card_step
    width, span = step - 1, len(cards) * step
    height = width * CARD_ASPECT
    left, top = plate.center().x() - span / 2, plate.top() - height - _ABOVE_PLATE
    if geometry.side(seat) is Side.TOP:
        left, top = plate.left() - 4 - span, plate.top()
    for index, card in enumerate(cards):
        x, y = left + index * step + width / 2, top + height / 2
        yield card, Pose(x, y, width, layer=_FANS + index, plain=True)


def _trick(state: SceneState, geometry: TableGeometry) -> _Placed:
    trick, width = state.table.trick, geometry.trick_card
    tags = {trick.cards[0]: tr("Led")} if trick.cards else {}
    if len(trick.cards) > 1:
        tags[trick.highest] = tr("Highest")
    for index, (seat, card) in enumerate(trick.plays):
        centre, angle = geometry.trick_spot(seat)
        yield card, Pose.at(centre, width, angle, _PLAYED + index)
        if card in tags:
            edge = centre + QPointF(0, width * CARD_ASPECT / 2 - 13)
            yield Tag(tags[card]), Pose.at(edge, width * 1.25, layer=_TAGS)
    if state.waiting and state.turn is not None and state.table.phase is Phase.PLAYING:
        centre, angle = geometry.trick_spot(state.turn)
        yield _slot(state, state.turn), Pose.at(centre, width, angle, _OUTLINES)


def _slot(state: SceneState, seat: int) -> Slot:
    led = state.table.trick.led
    if state.legal is None:
        return Slot(state.players[seat].name, is_name=True)
    if led is None:
        return Slot(tr("Lead"))
    if state.legal[0].suit is led:
        return Slot(tr("Play a {suit}").format(suit=terms.sign(led)))
    return Slot(tr("Any card"))


def _columns(state: SceneState, geometry: TableGeometry) -> _Placed:
    layout, is_playing = state.table.layout, state.table.phase is Phase.PLAYING
    for card, pose in _full_columns(geometry, opening := layout.opening_rank).items():
        if card.rank in layout.runs[card.suit]:
            yield card, pose
        elif is_playing and layout.fits(card):
            strip = (opening > card.rank) - (opening < card.rank)
            yield Opening(card, strip), pose._replace(layer=_OUTLINES)


@lru_cache(maxsize=1)
def _full_columns(geometry: TableGeometry, opening_rank: int) -> dict[Card, Pose]:
    poses, width = {}, geometry.column_card
    for card in deck(geometry.seats):
        x = SUIT_ORDER.index(card.suit) * (width + 20) + width / 2
        y = (ACE - card.rank) * column_step(width) + width * CARD_ASPECT / 2
        centre = geometry.columns.topLeft() + QPointF(x, y)
        poses[card] = Pose.at(centre, width, layer=_PLAYED - abs(opening_rank - card.rank))
    return poses
