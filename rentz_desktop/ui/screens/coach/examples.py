"""One typical way in which each of two cards plays out, side by side."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.coach.hints import Hint
from rentz_desktop.coach.playback import Line, lines_of, played_on
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import View
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.focus import Readout
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog

_LINE = 32
_CARD = 42


class _Lines(Readout):
    """A line of cards for each trick, with its taker. The seat's own cards are gold."""

    def __init__(self, title: str, lines: list[Line], seat: int, setup: Setup) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._lines, self._seat, self._players = lines, seat, setup.players
        self.set_facts(title, " ".join(coach_phrases.line(each, setup.players) for each in lines))

    def sizeHint(self) -> QSize:
        return THEME.size(0, _LINE * len(self._lines))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            for index, line in enumerate(self._lines):
                place = QRectF(2, index * _LINE + 3, _CARD - 4, _LINE - 6)
                for seat, card in line.plays:
                    shapes.box(painter, place, 4, theme.GOLD if seat == self._seat else theme.PAPER)
                    face = Span(terms.card_sign(card), 15, 700, THEME.suit_colour(card.suit))
                    text.draw_line(painter, place, [face], text.CENTRE)
                    place.translate(_CARD, 0)
                if line.taker is not None:
                    place.setRight(rect.right())
                    colour = theme.GOLD if line.taker == self._seat else theme.MUTED
                    name = Span(self._players[line.taker].name, 14, 600, colour, 4, is_name=True)
                    points = terms.signed(line.points) if line.points else ""
                    text.draw_line(painter, place, [name, Span(points, 14, 700, colour, gap=6)])


def examples_dialog(window: QWidget, view: View, hint: Hint, setup: Setup) -> Dialog:
    """The hint must have examples."""
    columns, name = across(gap=24), terms.short(setup.players[view.seat])
    for example in hint.examples:
        end = played_on(view.table, example.plays)
        title = tr("With {card}: {points} this round").format(
            card=coach_phrases.quoted(example.action, setup.rules),
            points=terms.signed(end.points(view.seat)),
        )
        column = down(Label(title, 17, 700), gap=4)
        column.add(_Lines(title, lines_of(end, view.table), view.seat, setup))
        if end.is_rentz:
            place = terms.place(end.out.index(view.seat) + 1)
            column.add(Label(tr("Out {place}").format(place=place), 15, 600, theme.GOLD))
        columns.add(column.add(None), stretch=1)
    said = tr(
        "A typical case in which the choice matters. The other hands are guessed from what {name} "
        "could know, and are the same on both sides."
    )
    dialog = Dialog(window, tr("How it may play out"), 900)
    done = Button(tr("Close"), dialog.reject, name="done")
    body = down(Label(said.format(name=name), 14, colour=theme.MUTED), columns)
    dialog.fill(body, None, done, default=done)
    return dialog
