"""The bar above the table: the round, the contract with its goal and prices, and the buttons."""

from collections.abc import Collection
from enum import StrEnum

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Bar
from rentz_desktop.ui.widgets.buttons import Button, Look, Pressable, draw_face
from rentz_desktop.ui.widgets.focus import Readout
from rentz_desktop.ui.widgets.layouts import across

_SQUEEZE = 0.88  # How far a line's type shrinks before its end is cut off.


class Tool(StrEnum):
    """Something that a player can ask of the table at any time."""

    MENU = "menu"
    RULES = "contract"
    HINT = "hint"
    UNDO = "undo"
    SCORES = "scores"
    BACK = "leave"
    TRICKS = "tracker"
    COVER_OR_SKIP = "cover-or-skip"  # The button beside the hand.


def _prices(table: Table) -> list[Span]:
    """The numbers in force, with the neve factor applied."""
    size, spans = THEME.by_size(15, 13), []
    for index, (label, points) in enumerate(narration.prices(table)):
        worth = terms.signed(points)
        spans.append(Span(label, size, 400, theme.MUTED, gap=size if index else 0))
        spans.append(Span(worth, size, 700, theme.points_colour(points), gap=4))
    if table.tariff.ends_early and len(table.tariff.per_card) > 1:
        spans.append(Span(tr("Still out"), size, 400, theme.MUTED, gap=size))
        spans.append(Span(str(table.still_out), size, 700, gap=4))
    return spans


class _Round(Readout):
    def __init__(self) -> None:
        super().__init__()
        self.lines = "", ""
        self._painting = KeptPainting()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return THEME.size(THEME.by_size(160, 132), 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.paint(self, self.lines, self._draw)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        upper, lower = (shapes.row(rect, rect.height() / 2 + y) for y in (-9, 11))
        text.draw_line(painter, upper, [Span(self.lines[0], THEME.by_size(17, 15), 700)])
        text.draw_line(painter, lower, [Span(self.lines[1], 13, colour=theme.MUTED)])


class _Heading(Pressable):
    """The contract. A click opens its rules."""

    def __init__(self) -> None:
        super().__init__()
        self.title: list[Span] = []
        self.has_goal = False  # Then the title ends in it, for as long as there is room.
        self.detail: list[Span] = []
        self.neve = ""  # The label of a blind pick.
        self.setObjectName(Tool.RULES)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        title = text.line_width(self.title) + self._badge_width()
        # In the middle of the window, as far as the buttons allow.
        room = QRectF(
            0, 0, min(rect.width(), max(title, text.line_width(self.detail)) + 24), rect.height()
        )
        middle = (self.window().width() / 2 - self.x()) / THEME.zoom
        room.moveLeft(max(0, min(middle - room.width() / 2, rect.width() - room.width())))
        draw_face(painter, shapes.inset(room, 0, 1), Look.BARE, self)
        self.draw_focus(painter, room)
        images.draw_cached(painter, (*self.title, self.neve, *self.detail), room, self._draw_words)

    def _badge_width(self) -> float:
        return shapes.pill_width(shapes.neve_spans(self.neve)) + 10 if self.neve else 0

    def _draw_words(self, painter: QPainter, room: QRectF) -> None:
        neve, badge = shapes.neve_spans(self.neve), self._badge_width()
        upper = shapes.row(room, room.height() * 0.34, 22).adjusted(4, 0, -4 - badge, 0)
        spans = self.title
        if self.has_goal and text.line_width(spans, usual=True) * _SQUEEZE > upper.width():
            spans = spans[:-1]
        used = text.draw_line(painter, upper, spans, text.CENTRE)
        if self.neve:
            shapes.pill(painter, QRectF(used.right() + 10, used.top(), badge, 22), neve, theme.RED)
        text.draw_line(painter, shapes.row(room, room.height() * 0.76), self.detail, text.CENTRE)


class TopBar(Bar):
    def __init__(self, parent: QWidget, tools: Collection[Tool]) -> None:
        """Only the buttons of `tools` are shown."""
        super().__init__(parent)
        self.buttons = {
            Tool.MENU: Button(look=Look.BARE, name=Tool.MENU, icon="menu", height=38),
            Tool.HINT: Button(name=Tool.HINT, icon="bulb", height=36),
            Tool.UNDO: Button(name=Tool.UNDO, icon="undo", height=36),
            Tool.SCORES: Button(name=Tool.SCORES, icon="scores", height=36),
            Tool.BACK: Button(name=Tool.BACK, height=36),
        }
        self.heading, self.round = _Heading(), _Round()
        self.round_title = ""  # It replaces the round's number, where there is no match.
        menu, *others = self.buttons.values()
        self.right_side = across(*others, gap=8)
        self.fill(across(menu, self.round, self.heading, self.right_side, gap=8))
        for tool in self.buttons.keys() - set(tools):
            self.buttons[tool].hide()
        self.heading.setEnabled(Tool.RULES in tools)
        self.retranslate()

    def retranslate(self) -> None:
        self.buttons[Tool.MENU].set_label(tr("Menu"), shown=False)
        self.buttons[Tool.HINT].set_label(tr("Hint"))
        self.buttons[Tool.UNDO].set_label(tr("Undo"))
        self.buttons[Tool.SCORES].set_label(tr("Scores"))
        self.buttons[Tool.BACK].key = tr("Esc")
        self.buttons[Tool.BACK].set_label(tr("Back"))
        self.heading.setToolTip(tr("Read the rules"))

    def present(self, state: SceneState) -> None:
        table, heading = state.table, self.heading
        large, small = THEME.by_size(24, 20), THEME.by_size(15, 13)
        if table.pick:
            described = describe(table.pick.contract, table.rules)
            title = [Span(described.name, large, 700, is_name=True)]
            title.append(Span(described.goal, small, 600, theme.GOLD, gap=12))
            detail = _prices(table)
        elif table.sheet.is_ended:
            title = [Span(tr("The match is over"), large, 700)]
            detail = [Span(tr("Only the finished rounds count"), small, 400, theme.MUTED)]
        else:
            name, asked = state.players[table.chooser].name, state.picking
            said = tr("{name}, choose a contract") if asked else tr("{name} chooses the contract")
            title = text.naming(Span(said, large, 700), name)
            hint = tr("Each contract is picked once, and the chooser plays first")
            refused = narration.the_pick(table, state.players)
            detail = [Span(refused or hint, small, 400, theme.GOLD if refused else theme.MUTED)]
        lines = self.round_title or narration.which_round(table), narration.progress(table)
        is_blind = table.pick.blind if table.pick else state.picking and table.phase is Phase.NEVE
        neve = tr("×{factor} neve").format(factor=table.rules.neve_factor) if is_blind else ""
        if (title, detail, neve) != (heading.title, heading.detail, heading.neve):
            heading.title, heading.detail, heading.neve = title, detail, neve
            heading.has_goal = table.pick is not None
            heading.setAccessibleName(f"{text.spoken(title)}. {text.spoken(detail)}")
            heading.update()
        if lines != self.round.lines:
            self.round.lines = lines
            self.round.setAccessibleName(", ".join(lines))
            self.round.update()
