"""Who has picked which contract."""

from collections.abc import Sequence

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr

from .sheet_model import Cells, SheetModel, cell, seat_cells


class PicksModel(SheetModel):
    """A row for each contract and a column for each seat. A cell holds the round of the pick."""

    def cells(self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None) -> Cells:
        picked = [sheet.picked(seat) for seat in range(len(players))]
        if in_play:
            picked[sheet.next_chooser][in_play.contract] = len(sheet.results) + 1
        rows = [[cell(tr("Who has picked what")), *seat_cells(players)]]
        for contract in sheet.rules.contracts:
            described = describe(contract, sheet.rules)
            row = [cell(described.name, icon=described.icon)]
            for rounds in picked:
                number = rounds.get(contract)
                said = tr("Round {round}").format(round=number) if number else tr("Not picked yet")
                row.append(cell(str(number or ""), said, round=number))
            rows.append(row)
        return rows
