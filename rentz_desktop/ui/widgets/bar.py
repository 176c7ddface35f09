"""The dark bar with the woven band, and a screen that has one above the felt."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from rentz_desktop.ui.graphics import felt, images, shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import tr

from .buttons import Button
from .labels import Label
from .layouts import Box, across, down
from .screen import Screen


def bar_height() -> float:
    return THEME.by_size(64, 50) + THEME.growth(8) + shapes.band_height()


class Bar(QWidget):
    def fill(self, layout: QLayout) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(across(layout, margins=(12, 0, 16, 9)))

    def sizeHint(self) -> QSize:
        return THEME.size(0, bar_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            band = QRectF(rect)
            band.setTop(rect.bottom() - shapes.band_height())
            painter.fillRect(rect, QColor(theme.PANEL))
            images.draw_band(painter, band)


class _Title(Label):
    """The title of a page, which is also the page's name for screen readers."""

    def __init__(self, page: QWidget) -> None:
        self._page = page
        super().__init__("", 24, 700, wraps=False)

    def setText(self, text: str) -> None:
        super().setText(text)
        self._page.setAccessibleName(text)


class Page(Screen):
    """A screen that is opened from another, and leads back to it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = _Title(self)
        self.subtitle = Label("", 15, colour=theme.MUTED, wraps=False)
        self.back = Button(act=self.closed.emit, name="back", height=36)
        self.tools = across(gap=8)
        self.body: Box = across(gap=16, margins=18)
        bar = Bar()
        head = across(self.title, self.subtitle, None, gap=18, margins=(10, 0, 0, 0))
        bar.fill(across(gap=8).add(head, stretch=1).add(self.tools, self.back))
        self.setLayout(down(bar, gap=0).add(self.body, stretch=1))
        self.setFocusProxy(self.back)

    def retranslate(self) -> None:
        self.back.key = tr("Esc")
        self.back.set_label(tr("Back"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        felt.paint_felt(self)
