"""Where a prompt and the coach's panel lie over the table, and what makes way for them."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import HAND_SIZE
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.geometry import GAP, Place, TableGeometry
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.widgets.panels import centred, natural_height

from .coach_panel import CoachPanel
from .prompt import Prompt

_LOWEST_PICKER = 250
_GAP = 6
_NARROWEST_PANEL, _WIDEST_PANEL = 0.85, 1.2  # In widths of a plate.
_NARROWEST_FELT = 190  # A panel needs this much for its words, even if it overlaps a card.
_TRICK_WIDTH = 3.5  # In cards.


def pixels(rect: QRectF) -> QRect:
    """The rect in real pixels. The size is rounded apart, so that it stays as the rect moves."""
    return QRect((rect.topLeft() * THEME.zoom).toPoint(), (rect.size() * THEME.zoom).toSize())


def place_prompt(prompt: Prompt, geometry: TableGeometry, hand_button: QWidget) -> None:
    rect = pixels(geometry.room(prompt.place))
    if prompt.place is Place.MIDDLE:
        rect = _in_middle(prompt, THEME.px(prompt.wanted_width), geometry)
    elif prompt.place is Place.BESIDE_HAND:
        height = natural_height(prompt, rect.width())
        rect.setTop(rect.bottom() + 1 - max(height, pixels(geometry.last_trick).height() + 1))
        hand_button.move(hand_button.x(), rect.top() - hand_button.height() - THEME.px(8))
    prompt.setGeometry(rect)
    prompt.raise_()


def _in_middle(prompt: Prompt, width: int, geometry: TableGeometry) -> QRect:
    room, area = pixels(geometry.middle), pixels(geometry.area)
    width = max(width, prompt.minimumSizeHint().width())
    rect = centred(QSize(width, min(natural_height(prompt, width), area.height())), room)
    if rect.top() < room.top():  # Cover the top seat wholly, not by half.
        rect.moveTop(area.top())
    return rect


def _coach_panel_room(
    coach_panel: CoachPanel, geometry: TableGeometry, prompt: Prompt | None, hand_button: QWidget
) -> QRect:
    """The corner beside the hand, or the felt left of the plates if that allows larger type.

    What fits neither scrolls in the taller one. Felt that a card or a prompt needs is used only
    if the corner is too low. No room covers a plate.
    """
    edge, gap = pixels(geometry.room(Place.BESIDE_HAND)), THEME.px(_GAP)
    if prompt and prompt.place is Place.BESIDE_HAND:
        edge.setBottom(prompt.y() - gap)
    plates = [pixels(geometry.plate(seat)) for seat in range(geometry.seats)]
    corner = QRect(edge)
    corner.setTop(max((p.bottom() + gap for p in plates if p.intersects(edge)), default=edge.top()))
    if not hand_button.isHidden():
        corner.setTop(corner.top() + hand_button.height() + gap)
    rooms = [corner]
    if geometry.mode is not SceneMode.PICKING:
        felt = _free_felt(geometry)
        is_wide = felt.width() >= _NARROWEST_PANEL * geometry.plate_width
        if is_wide and (not prompt or prompt.place is Place.BESIDE_HAND):
            rooms.append(pixels(felt))
        elif not coach_panel.is_readable_in(corner.size()):
            felt.setLeft(felt.right() - _NARROWEST_FELT)
            taller = QRectF(felt)
            taller.setTop(geometry.area.top())
            is_clear = not any(plate.intersects(pixels(taller)) for plate in plates)
            rooms.append(pixels(taller if is_clear else felt))
    rect = max(rooms, key=lambda room: coach_panel.type_size_in(room.size()))
    if not coach_panel.type_size_in(rect.size()):
        rect = max(rooms, key=QRect.height)
    coach_panel.fit(rect.size())
    rect.setTop(max(rect.top(), rect.bottom() + 1 - natural_height(coach_panel, rect.width())))
    return rect


def _free_felt(geometry: TableGeometry) -> QRectF:
    """The felt between the cards in the middle and the seats at the right."""
    middle, is_layout = geometry.middle, geometry.mode is SceneMode.COLUMNS
    cards = geometry.columns.width() if is_layout else _TRICK_WIDTH * geometry.trick_card
    clearance = max(_GAP, (HAND_SIZE * geometry.open_card_step - geometry.plate_width) / 2 + 1)
    room = middle.adjusted((middle.width() + cards) / 2, 0, GAP - clearance, 0)
    room.setLeft(max(room.left(), room.right() - _WIDEST_PANEL * geometry.plate_width))
    return room


def place_coach_panel(
    coach_panel: CoachPanel, geometry: TableGeometry, prompt: Prompt | None, hand_button: QWidget
) -> None:
    """Place the panel, and move the button and the prompt so that it covers neither."""
    rect, gap = _coach_panel_room(coach_panel, geometry, prompt, hand_button), THEME.px(_GAP)
    coach_panel.setGeometry(rect)
    coach_panel.raise_()
    if rect.left() < pixels(geometry.room(Place.BESIDE_HAND)).left():
        if prompt and prompt.place is Place.MIDDLE:
            right = rect.left() - gap
            beside = _in_middle(prompt, right - pixels(geometry.middle).left(), geometry)
            beside.moveRight(right)
            prompt.setGeometry(beside)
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
