"""The score sheet, and the totals behind the chart."""

from collections.abc import Sequence
from itertools import accumulate
from operator import add

from rentz_desktop.engine.setup import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .sheet_model import Cell, SheetModel, cell, seat_cells


def running_totals(table: Table) -> list[tuple[int, ...]]:
    """Everyone's total at the start, and after each round."""
    scores = (result.scores for result in table.results)
    start = (0,) * table.rules.seats
    return list(accumulate(scores, lambda a, b: tuple(map(add, a, b)), initial=start))


class ScoreSheetModel(SheetModel):
    """A row for each round, and one for the round to come; a column for each seat."""

    def cells(self, players: Sequence[Player], table: Table) -> list[list[Cell]]:
        rows = [[cell(tr("Round and chooser")), *seat_cells(players)]]
        rounds = zip(table.results, running_totals(table)[1:], strict=True)
        for number, (result, totals) in enumerate(rounds, 1):
            contract, blind = terms.contract_name(result.pick.contract), result.pick.blind
            said = tr("{name} picked {contract} blind") if blind else tr("{name} picked {contract}")
            said = said.format(name=players[result.chooser].name, contract=contract)
            row = [
                cell(contract, f"{number}. {said}", round=number, seat=result.chooser, blind=blind)
            ]
            for points, total in zip(result.scores, totals, strict=True):
                spoken = f"{terms.signed(points)}, {terms.number(total)}"
                row.append(cell(terms.number(total), spoken, points=points, total=total))
            rows.append(row)
        if len(table.results) < table.rules.rounds:
            chooser = table.redealt().chooser if table.is_scored else table.chooser
            playing = table.pick and not table.is_scored
            said = tr("In play") if playing else tr("To be chosen")
            rows.append([cell(said, round=len(rows), seat=chooser), *({} for _ in players)])
        return rows


class TotalsModel(SheetModel):
    """A row for the start and for each round; a column for each seat."""

    def cells(self, players: Sequence[Player], table: Table) -> list[list[Cell]]:
        rows = [[cell(terms.number(t), total=t) for t in row] for row in running_totals(table)]
        return [seat_cells(players), *rows]
