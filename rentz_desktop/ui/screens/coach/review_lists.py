"""The dialogs that list a round's mistakes and its tricks. Each row leads to its moment."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.playback import lines_of
from rentz_desktop.coach.review import Moment, Verdict
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.setup import Setup
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog

from .rows import Row, Rows

_MOST_ROWS = 6


class ListDialog(Dialog):
    def __init__(
        self, window: QWidget, title: str, said: str, rows: Rows, go_to: Callable[[int], None]
    ) -> None:
        super().__init__(window, title, 620)
        self._rows, count = rows, rows.rows.rowCount()
        body = down(Label(said, 15, colour=theme.MUTED), rows)
        rows.setAccessibleName(said)
        rows.setFixedHeight(max(0, rows.sizeHintForRow(0)) * min(_MOST_ROWS, count))
        rows.setEnabled(count > 0)
        rows.opened.connect(self.accept)
        rows.opened.connect(go_to)
        done = Button(tr("Close"), self.reject, name="done")
        self.fill(body, None, done, default=done)

    def present(self) -> None:
        super().present()
        self._rows.setFocus()


def mistake_rows(mistakes: Sequence[Verdict], setup: Setup) -> Rows:
    def row(verdict: Verdict) -> Row:
        title = coach_phrases.action_title(verdict.played, verdict.seat, setup)
        detail, lost = coach_phrases.instead(verdict, setup.rules), terms.signed(-verdict.loss)
        return Row(verdict.moment, title, detail, lost, theme.LOSS, verdict.seat)

    rows = Rows("mistake-list")
    rows.show_rows([*map(row, mistakes)])
    return rows


def trick_rows(moments: Sequence[Moment], mistakes: Sequence[Verdict], setup: Setup) -> Rows:
    """A row for each trick or, in a layout, for as many cards as there are seats."""
    played_at = {m.action: index for index, m in enumerate(moments) if isinstance(m.action, Card)}
    found, mistaken = [], {verdict.played for verdict in mistakes}
    for index, line in enumerate(lines_of(moments[-1].step.table)):
        cards, first = [card for _, card in line.plays], index * setup.rules.seats + 1
        title = tr("From card {number}").format(number=first)
        if line.taker is not None:
            title = tr("Trick {number}").format(number=index + 1)
        detail, points = coach_phrases.line(line, setup.players), line.points
        figure = terms.signed(points) if points else "", theme.points_colour(points)
        is_gold = bool(mistaken.intersection(cards))
        found.append(Row(played_at[cards[0]], title, detail, *figure, line.taker, is_gold))
    rows = Rows("trick-list")
    rows.show_rows(found)
    return rows
