"""The stored matches, as a list model and its delegate."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QDateTime, QLocale, QObject, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from rentz_desktop.storage.summaries import Damaged, Entry, Summary
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.scoresheet.sheet_model import ROOT, Index
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.bidi import isolated
from rentz_desktop.ui.text.translation import tr


def when_played(entry: Entry, form: str = "d MMMM yyyy, HH:mm") -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(entry.played.timestamp())), form)


def is_unsaved(entry: Entry | None) -> bool:
    return isinstance(entry, Summary) and not entry.is_saved


def _state(entry: Entry) -> str:
    if isinstance(entry, Damaged):
        return tr("Cannot be opened")
    facts = [terms.round_of(entry.played_rounds + 1, entry.rounds)]
    if entry.final_points is not None:
        facts = [tr("Finished"), terms.round_count(entry.rounds)]
    return " · ".join([*facts, tr("Real cards")] if entry.is_pad else facts)


def _standings(entry: Summary) -> list[int]:
    return sorted(range(len(entry.totals)), key=lambda seat: -entry.totals[seat])


def _in_words(entry: Entry) -> str:
    if isinstance(entry, Damaged):
        return f"{isolated(entry.path.name)}: {entry.error.message(tr)}"
    names = [isolated(player.name) for player in entry.players]
    return ", ".join(f"{names[s]} {terms.number(entry.totals[s])}" for s in _standings(entry))


class MatchListModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in (
            Qt.ItemDataRole.DisplayRole,
            Qt.ItemDataRole.ToolTipRole,
        ):
            return None
        entry = self.entries[index.row()]
        said = f"{_state(entry)}, {when_played(entry)}: {_in_words(entry)}"
        if is_unsaved(entry):
            said = tr("Not saved") + ". " + said
        return said if role == Qt.ItemDataRole.DisplayRole else text.plain_tip(said)


class MatchDelegate(QStyledItemDelegate):
    def __init__(self, model: MatchListModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return THEME.size(0, 76)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry = self._model.entries[index.row()]
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        with shapes.zoomed(painter, option.rect) as area:
            rect = shapes.inset(area, 2, 3)
            edge, width = (theme.GOLD, 2.5) if chosen else (theme.LINE, 1.2)
            shapes.box(painter, rect, 10, theme.RAISED, edge, width=width)
            upper, lower = (shapes.row(shapes.inset(rect, 14, 0), y) for y in (20, 49))
            when = Span(when_played(entry), 14, colour=theme.MUTED)
            upper.setRight(text.draw_line(painter, upper, [when], text.RIGHT).left() - 10)
            used = text.draw_line(painter, upper, [Span(_state(entry), 16, 700)])
            if is_unsaved(entry):
                upper.setLeft(used.right() + 12)
                shapes.pill(painter, upper, [Span(tr("Not saved"), 13, 700)], theme.RED)
            if isinstance(entry, Damaged):
                text.draw_line(painter, lower, [Span(_in_words(entry), 14, is_name=True)])
                return
            lower.setWidth(min(220, lower.width() / len(entry.totals)))
            for seat in _standings(entry):
                name = Span(entry.players[seat].name, 14, 400, gap=5, is_name=True)
                total = Span(terms.number(entry.totals[seat]), 14, 700, gap=6)
                text.draw_line(
                    painter, lower.adjusted(0, 0, -8, 0), [text.emblem(seat, 20), name, total]
                )
                lower.translate(lower.width(), 0)
