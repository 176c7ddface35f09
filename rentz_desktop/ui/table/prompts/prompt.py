"""What every panel over the table has in common."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame

from rentz_desktop.ui.graphics import shapes, theme
from rentz_desktop.ui.table.scene.geometry import Place
from rentz_desktop.ui.widgets.buttons import ARROWS, PRESS_KEYS, Pressable

from .fade import FadeIn


class Prompt(QFrame):
    def __init__(self, name: str, place: Place, title: str, width: float = 0) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.place, self.wanted_width = place, width
        self.default: Pressable | None = None  # What Enter and Space press.
        self.keys: dict[Qt.Key, Pressable] = {}
        self.is_secret = place is Place.BESIDE_HAND  # Whether its words may tell of a hand.
        self.edge = theme.GOLD if place is Place.BESIDE_HAND else theme.LINE

    def take_key(self, event: QKeyEvent) -> bool:
        """Enter presses the default button, if there is one, and arrows go through them all."""
        key = Qt.Key(event.key())
        if pressed := self.default if key in PRESS_KEYS else self.keys.get(key):
            if not event.isAutoRepeat():
                pressed.click()
            return True
        buttons = [b for b in self.findChildren(Pressable) if b.isVisible() and b.isEnabled()]
        if key not in ARROWS or not buttons or self.place is Place.BESIDE_HAND:
            return False
        start = -1 if ARROWS[key] > 0 else 0
        index = next((i for i, button in enumerate(buttons) if button.hasFocus()), start)
        buttons[(index + ARROWS[key]) % len(buttons)].select()
        return True

    def fade_in(self, ms: int) -> None:
        if ms and self.place is not Place.OVER_HAND:  # The cover is instant.
            self.setGraphicsEffect(FadeIn(self, ms))

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            if self.edge == theme.LINE:
                shapes.panel(painter, rect, band=True)
            else:
                shapes.box(painter, rect, 14, theme.PANEL, self.edge, width=2)
