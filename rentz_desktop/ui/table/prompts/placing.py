"""Where a prompt and the coach's panel lie over the table, and what makes way for them."""

import math

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.geometry import GAP, Place, TableGeometry
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.widgets.panels import centred, natural_height

from .coach_panel import CoachPanel
from .prompt import Prompt

_LOWEST_PICKER = 250
_GAP = 6
_NARROWEST_PANEL, _WIDEST_PANEL = 0.85, 1.2  # In widths of a plate.
_TRICK_WIDTH = 3.5  # In cards.


def pixels(rect: QRectF) -> QRect:
    """The rect in real pixels. The size is rounded apart, so that it stays as the rect moves."""
    return QRect((rect.topLeft() * THEME.zoom).toPoint(), (rect.size() * THEME.zoom).toSize())


def place_prompt(prompt: Prompt, geometry: TableGeometry, hand_button: QWidget) -> None:
    room, area = pixels(geometry.room(prompt.place)), pixels(geometry.area)
    rect = room
    if prompt.place is Place.MIDDLE:
        width = max(THEME.px(prompt.wanted_width), prompt.minimumSizeHint().width())
        rect = centred(QSize(width, min(natural_height(prompt, width), area.height())), room)
        if rect.top() < room.top():  # Cover the top seat wholly, not by half.
            rect.moveTop(area.top())
    elif prompt.place is Place.BESIDE_HAND:
        height = natural_height(prompt, rect.width())
        rect.setTop(rect.bottom() + 1 - max(height, pixels(geometry.last_trick).height() + 1))
        hand_button.move(hand_button.x(), rect.top() - hand_button.height() - THEME.px(8))
    prompt.setGeometry(rect)
    prompt.raise_()


def coach_panel_room(
    coach_panel: CoachPanel, geometry: TableGeometry, prompt: Prompt | None, hand_button: QWidget
) -> QRect:
    """The corner beside the hand, or the felt left of the plates if that allows larger type.

    A text that fits neither scrolls in the corner. Only what cannot scroll may cover a plate.
    """
    edge, gap = pixels(geometry.room(Place.BESIDE_HAND)), THEME.px(_GAP)
    if prompt and prompt.place is Place.BESIDE_HAND:
        edge.setBottom(prompt.y() - gap)
    plates = [pixels(geometry.plate(seat)) for seat in range(geometry.seats)]
    corner = QRect(edge)
    corner.setTop(max((p.bottom() + gap for p in plates if p.intersects(edge)), default=edge.top()))
    if not hand_button.isHidden():
        corner.setTop(corner.top() + hand_button.height() + gap)
    rooms = [corner, *_free_felt(geometry, prompt)]
    rect = max(rooms, key=lambda room: coach_panel.type_size_in(room.size()))
    if not coach_panel.type_size_in(rect.size()):
        rect = corner if coach_panel.can_scroll_in(corner.size()) else edge
    coach_panel.fit(rect.size())
    rect.setTop(max(rect.top(), rect.bottom() + 1 - natural_height(coach_panel, rect.width())))
    return rect


def _free_felt(geometry: TableGeometry, prompt: Prompt | None) -> list[QRect]:
    """The felt between the cards in the middle and the plates at the right, if there is enough."""
    if geometry.mode is SceneMode.PICKING or (prompt and prompt.place is not Place.BESIDE_HAND):
        return []
    middle, is_layout = geometry.middle, geometry.mode is SceneMode.COLUMNS
    cards = geometry.columns.width() if is_layout else _TRICK_WIDTH * geometry.trick_card
    room = middle.adjusted((middle.width() + cards) / 2, 0, GAP - _GAP, 0)
    room.setLeft(max(room.left(), room.right() - _WIDEST_PANEL * geometry.plate_width))
    return [pixels(room)] if room.width() >= _NARROWEST_PANEL * geometry.plate_width else []


def covered_from(room: QRect, geometry: TableGeometry) -> float:
    """The design height from which a coach's panel in this room covers the table's right edge."""
    return room.top() / THEME.zoom if _is_at_edge(room, geometry) else math.inf


def _is_at_edge(room: QRect, geometry: TableGeometry) -> bool:
    return room.left() >= pixels(geometry.room(Place.BESIDE_HAND)).left()


def place_coach_panel(
    coach_panel: CoachPanel, geometry: TableGeometry, prompt: Prompt | None, hand_button: QWidget
) -> None:
    """Place the panel, and move the button and the picker so that it covers neither."""
    rect, gap = coach_panel_room(coach_panel, geometry, prompt, hand_button), THEME.px(_GAP)
    coach_panel.setGeometry(rect)
    coach_panel.raise_()
    if not _is_at_edge(rect, geometry):
        return
    hand_button.move(hand_button.x(), rect.top() - hand_button.height() - gap)
    hand_button.raise_()
    if prompt and prompt.place is Place.ABOVE_HAND:
        room, top = prompt.geometry(), rect.top() if hand_button.isHidden() else hand_button.y()
        if top - room.top() > THEME.px(_LOWEST_PICKER):
            room.setBottom(min(room.bottom(), top - gap))
        else:
            room.setRight(rect.left() - gap)
        prompt.setGeometry(room)


def move_last_trick_aside(
    last_trick: QWidget, coach_panel: CoachPanel, geometry: TableGeometry, state: SceneState
) -> None:
    """If the coach's panel covers the last trick, move that above the home plate, or hide it."""
    if last_trick.geometry().intersects(coach_panel.geometry()):
        home = geometry.plate(state.home)
        last_trick.move(
            THEME.px(home.left()), THEME.px(home.top() - geometry.last_trick.height() - 11)
        )
        if state.mode is SceneMode.COLUMNS or state.owner != state.home:
            last_trick.hide()
