"""Where a prompt and the coach's remark lie over the table, and what makes way for them."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtWidgets import QWidget

from ..theme import THEME
from ..widgets.panels import centred, natural_height
from .picture import Mode, Picture
from .prompt import Prompt
from .remark import Remark
from .stage import Place, Stage

_LOWEST_PICKER = 250
_GAP = 6


def pixels(rect: QRectF) -> QRect:
    return QRectF(rect.topLeft() * THEME.zoom, rect.size() * THEME.zoom).toRect()


def place_prompt(prompt: Prompt, stage: Stage, aside: QWidget) -> None:
    room, area = pixels(stage.room(prompt.place)), pixels(stage.area)
    rect = room
    if prompt.place is Place.MIDDLE:
        width = max(THEME.px(prompt.wanted_width), prompt.minimumSizeHint().width())
        rect = centred(QSize(width, min(natural_height(prompt, width), area.height())), room)
        if rect.top() < room.top():  # Cover the top seat wholly, not by half.
            rect.moveTop(area.top())
    elif prompt.place is Place.BESIDE_HAND:
        height = natural_height(prompt, rect.width())
        rect.setTop(rect.bottom() + 1 - max(height, pixels(stage.corner).height() + 1))
        aside.move(aside.x(), rect.top() - aside.height() - THEME.px(8))
    prompt.setGeometry(rect)
    prompt.raise_()


def remark_room(remark: Remark, stage: Stage, prompt: Prompt | None) -> QRect:
    rect = pixels(stage.room(Place.BESIDE_HAND))
    if prompt and prompt.place is Place.BESIDE_HAND:
        rect.setBottom(prompt.y() - THEME.px(_GAP))
    rect.setTop(max(rect.top(), rect.bottom() + 1 - natural_height(remark, rect.width())))
    return rect


def place_remark(remark: Remark, stage: Stage, prompt: Prompt | None, aside: QWidget) -> None:
    """It covers no card and no button."""
    rect, gap = remark_room(remark, stage, prompt), THEME.px(_GAP)
    remark.setGeometry(rect)
    remark.raise_()
    aside.move(aside.x(), rect.top() - aside.height() - gap)
    aside.raise_()
    if prompt and prompt.place is Place.ABOVE_HAND:
        room, top = prompt.geometry(), rect.top() if aside.isHidden() else aside.y()
        if top - room.top() > THEME.px(_LOWEST_PICKER):
            room.setBottom(min(room.bottom(), top - gap))
        else:
            room.setRight(rect.left() - gap)
        prompt.setGeometry(room)


def clear_corner(corner: QWidget, remark: Remark, stage: Stage, picture: Picture) -> None:
    """From under a remark, the corner's panel goes above the home plate, if there is room."""
    if corner.geometry().intersects(remark.geometry()):
        home = stage.plate(picture.home)
        corner.move(THEME.px(home.left()), THEME.px(home.top() - stage.corner.height() - 11))
        if picture.mode is Mode.COLUMNS or picture.owner != picture.home:
            corner.hide()
