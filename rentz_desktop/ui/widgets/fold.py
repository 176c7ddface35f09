"""A heading that shows or hides what lies under it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME

from .buttons import Pressable
from .inputs import field_height
from .layouts import down, holder


class _Heading(Pressable):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return THEME.size(200, field_height() - 2)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.is_lit:
            shapes.box(painter, rect, 8, theme.HOVER)
        else:
            shapes.divider(painter, rect, rect.top() + 0.6)
        arrow = text.icon("down" if self.isChecked() else "next", 18, theme.GOLD)
        title = Span(self.accessibleName(), 16, 600, gap=6)
        text.draw_line(painter, shapes.inset(rect, 4, 0), [arrow, title])
        self.draw_focus(painter, rect, 8)


class Fold(QWidget):
    """A section that can be folded away. It is open while its `heading` is checked."""

    def __init__(self, title: str, content: QLayout, is_open: bool) -> None:
        super().__init__()
        self.heading, body = _Heading(title), holder(content)
        self.setLayout(down(self.heading, body, gap=0))
        self.heading.setChecked(is_open)
        body.setVisible(is_open)
        self.heading.toggled.connect(body.setVisible)
