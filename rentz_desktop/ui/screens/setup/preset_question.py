"""The question which preset is most like a family's own rules."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe, headline_points
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Segment, Segments
from rentz_desktop.ui.widgets.panels import Dialog

_TITLE_HEIGHT = 48


def _line_height() -> float:
    return 28 + THEME.growth(2)


class _PresetTile(Segment):
    """A preset's contracts and points. Each contract has the same line on every tile."""

    def __init__(self, preset: Preset, seats: int) -> None:
        super().__init__(terms.house_name(preset))
        self._rules = Rules.parse(seats, preset.settings(seats))
        lines = (" ".join(span.text for span in self._line(c)) for c in self._rules.contracts)
        self.setAccessibleDescription("; ".join(lines))

    def sizeHint(self) -> QSize:
        return THEME.size(300, _TITLE_HEIGHT + (len(BUILT_IN) + 1) * _line_height() + 8)

    def minimumSizeHint(self) -> QSize:
        return QSize(THEME.px(240), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self.isChecked()
        fill = theme.HOVER if chosen else theme.RAISED if self.underMouse() else None
        edge = theme.TEXT if self.hasFocus() else theme.GOLD if chosen else None
        with shapes.painting(self) as (painter, rect):
            shapes.box(painter, rect, 8, fill, edge, width=2.5)
            room, title = shapes.inset(rect, 16, 0), Span(self.text(), 20, 700)
            spans = [text.icon("check", 20, theme.GOLD), title._replace(gap=6)]
            text.draw_line(painter, shapes.row(room, 26, 30), spans if chosen else [title])
            for contract in self._rules.contracts:
                middle = _TITLE_HEIGHT + (BUILT_IN.index(contract) + 0.5) * _line_height()
                self._draw_line(painter, shapes.row(room, middle, _line_height()), contract)

    def _line(self, contract: Contract) -> tuple[Span, Span]:
        points = headline_points(contract, self._rules)
        amounts = "  ".join(map(terms.signed, self._rules.prizes(contract) or [points]))
        name = describe(contract, self._rules).name
        return Span(name, 16), Span(amounts, 16, 700, theme.points_colour(points))

    def _draw_line(self, painter: QPainter, rect: QRectF, contract: Contract) -> None:
        name, amounts = self._line(contract)
        shapes.divider(painter, rect, rect.top())
        if self._rules.prizes(contract):  # They take a line of their own, the tile's last.
            text.draw_line(painter, rect, [name])
            text.draw_line(painter, rect.translated(0, rect.height()), [amounts], text.RIGHT)
        else:
            used = text.draw_line(painter, rect, [amounts], text.RIGHT)
            text.draw_line(painter, rect.adjusted(0, 0, -used.width() - 8, 0), [name])


class PresetQuestion(Dialog):
    chosen = Signal(object)
    edit_wanted = Signal()  # It follows `chosen`.
    file_wanted = Signal()

    def __init__(self, window: QWidget, seats: int, start: Preset) -> None:
        title = tr("Which is most like yours?")
        super().__init__(window, title, 1040)
        self.presets = Segments(title, {p: _PresetTile(p, seats) for p in Preset}, start)
        said = tr(
            "Every family plays Rentz its own way. Choose the nearest; anything can be changed."
        )
        open_file = Button(tr("Open a file…"), self.file_wanted.emit, name="import")
        differ = Button(tr("Ours differ…"), self.accept, name="differ")
        differ.on_click(self.edit_wanted.emit)
        same = self.accept_button(tr("We play like this"), "same")
        self.fill(self.say(said).add(self.presets), open_file, None, differ, same)
        self.accepted.connect(lambda: self.chosen.emit(self.presets.value()))
