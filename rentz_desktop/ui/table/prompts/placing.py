"""Where a prompt and the coach's panel lie over the table, and what makes way for them."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.geometry import Place, TableGeometry
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.widgets.panels import centred, natural_height

from .coach_panel import CoachPanel
from .prompt import Prompt

_LOWEST_PICKER = 250
_GAP = 6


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
    coach_panel: CoachPanel, geometry: TableGeometry, prompt: Prompt | None
) -> QRect:
    rect = pixels(geometry.room(Place.BESIDE_HAND))
    if prompt and prompt.place is Place.BESIDE_HAND:
        rect.setBottom(prompt.y() - THEME.px(_GAP))
    coach_panel.fit(rect.size())
    rect.setTop(max(rect.top(), rect.bottom() + 1 - natural_height(coach_panel, rect.width())))
    return rect


def place_coach_panel(
    coach_panel: CoachPanel, geometry: TableGeometry, prompt: Prompt | None, hand_button: QWidget
) -> None:
    """Place the panel, and move the button and the picker so that it covers neither."""
    rect, gap = coach_panel_room(coach_panel, geometry, prompt), THEME.px(_GAP)
    coach_panel.setGeometry(rect)
    coach_panel.raise_()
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
