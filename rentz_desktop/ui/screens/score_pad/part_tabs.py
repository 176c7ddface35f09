"""A tab for each thing that a contract scores, ticked once its counts add up."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine.parts import Part
from rentz_desktop.match.pad_entry import RoundEntry
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.parts import part_name, part_symbol
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Look, Pressable, draw_face
from rentz_desktop.ui.widgets.layouts import across

_MOST_SHOWN = 6


class _Tab(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.part: Part = ""
        self._is_done = self._is_current = False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_part(self, part: Part, *, is_done: bool, is_current: bool) -> None:
        self.part, self._is_done, self._is_current = part, is_done, is_current
        self.setObjectName(f"part-{part}")
        self.setAccessibleName(part_name(part))
        self.setAccessibleDescription(tr("Done") if is_done else "")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(max(66, text.line_width([self._label()], usual=True) + 40), 44)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_face(painter, rect, Look.PLAIN, self)
        if self._is_current:
            shapes.box(painter, rect, 10, None, theme.GOLD, width=2.5)
        tick = [text.icon("check", 16, theme.GAIN, gap=4)] if self._is_done else []
        text.draw_line(painter, shapes.inset(rect, 6, 0), [self._label(), *tick], text.CENTRE)
        self.draw_focus(painter, rect)

    def _label(self) -> Span:
        return Span(part_symbol(self.part), 18, 700)


class PartTabs(QWidget):
    """Of very many parts, it shows those around the current one."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._tabs = [_Tab() for _ in range(_MOST_SHOWN)]
        self.setLayout(across(*self._tabs, gap=5))
        for tab in self._tabs:
            tab.on_click(partial(self._choose, tab))

    def show_entry(self, entry: RoundEntry, current: Part | None) -> None:
        parts = entry.parts if entry.typed is None and len(entry.parts) > 1 else []
        if current in parts:
            first = min(parts.index(current) - _MOST_SHOWN // 2, len(parts) - _MOST_SHOWN)
            parts = parts[max(0, first) :]
        for index, tab in enumerate(self._tabs):
            tab.setVisible(index < len(parts))
        open_parts = entry.open_parts
        for tab, part in zip(self._tabs, parts, strict=False):
            tab.show_part(part, is_done=part not in open_parts, is_current=part == current)

    def _choose(self, tab: _Tab) -> None:
        self.chosen.emit(tab.part)
