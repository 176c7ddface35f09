"""What the three models of a match have in common."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.ui.graphics.text import plain_tip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Role(IntEnum):
    SEAT = Qt.ItemDataRole.UserRole
    POINTS = Qt.ItemDataRole.UserRole + 1
    TOTAL = Qt.ItemDataRole.UserRole + 2
    NEVE = Qt.ItemDataRole.UserRole + 3  # A played round's factor if it was blind, or else 0.
    ICON = Qt.ItemDataRole.UserRole + 4
    ROUND = Qt.ItemDataRole.UserRole + 5
    CHOOSER = Qt.ItemDataRole.UserRole + 6  # The chooser's name.
    REMARK = Qt.ItemDataRole.UserRole + 7


Cell = dict[int, object]  # A value for each role.
Cells = list[list[Cell]]


def cell(shown: str, spoken: str = "", **roles: object) -> Cell:
    named: Cell = {Role[name.upper()]: value for name, value in roles.items()}
    named[Qt.ItemDataRole.DisplayRole] = shown
    named[Qt.ItemDataRole.AccessibleTextRole] = spoken or shown
    named[Qt.ItemDataRole.ToolTipRole] = plain_tip(spoken or shown)
    return named


def seat_cells(players: Sequence[Player]) -> list[Cell]:
    return [cell(player.name, seat=seat) for seat, player in enumerate(players)]


class SheetModel(QAbstractTableModel):
    """The rows and columns of one view of a score sheet."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._head: list[Cell] = []
        self._rows: list[list[Cell]] = []

    def cells(self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None) -> Cells:
        """The header, and then the rows."""
        raise NotImplementedError

    def show_match(
        self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None = None
    ) -> None:
        """`in_play` is the pick of a round that has begun, and is not on the sheet yet."""
        self.beginResetModel()
        self._head, *self._rows = self.cells(players, sheet, in_play)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._head)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self._rows[index.row()][index.column()].get(role) if index.isValid() else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and 0 <= section < len(self._head):
            return self._head[section].get(role)
        return None
