"""Who has picked which contract."""

from collections.abc import Sequence

from rentz_desktop.engine.setup import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .sheet_model import Cell, SheetModel, cell, seat_cells


class PicksModel(SheetModel):
    """A row for each contract and a column for each seat. A cell holds the round of the pick."""

    def cells(self, players: Sequence[Player], table: Table) -> list[list[Cell]]:
        picked = [table.picked(seat) for seat in range(len(players))]
        if table.pick and not table.is_scored:
            picked[table.chooser][table.pick.contract] = table.round_number
        rows = [[cell(tr("Who has picked what")), *seat_cells(players)]]
        for contract in table.rules.contracts:
            row = [cell(terms.contract_name(contract), contract=str(contract))]
            for rounds in picked:
                number = rounds.get(contract)
                said = tr("Round {round}").format(round=number) if number else tr("Not picked yet")
                row.append(cell(str(number or ""), said, round=number))
            rows.append(row)
        return rows
