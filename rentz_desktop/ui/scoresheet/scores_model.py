"""The score sheet, and the totals behind the chart."""

from collections.abc import Sequence

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr

from .sheet_model import Cells, SheetModel, cell, seat_cells


class ScoreSheetModel(SheetModel):
    """A row for each round, and one for the round to come; a column for each seat."""

    def cells(self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None) -> Cells:
        rows = [[cell(tr("Round and chooser")), *seat_cells(players)]]
        rounds = zip(sheet.results, sheet.running_totals[1:], strict=True)
        for number, (result, totals) in enumerate(rounds, 1):
            contract, blind = describe(result.pick.contract, sheet.rules).name, result.pick.blind
            said = tr("{name} picked {contract} blind") if blind else tr("{name} picked {contract}")
            said = said.format(name=players[result.chooser].name, contract=contract)
            neve = sheet.rules.neve_factor if blind else 0
            row = [
                cell(contract, f"{number}. {said}", round=number, seat=result.chooser, neve=neve)
            ]
            for points, total in zip(result.scores, totals, strict=True):
                spoken = f"{terms.signed(points)}, {terms.number(total)}"
                row.append(cell(terms.number(total), spoken, points=points, total=total))
            rows.append(row)
        if not sheet.is_complete:
            said = tr("In play") if in_play else tr("To be chosen")
            label = cell(said, round=len(rows), seat=sheet.next_chooser)
            rows.append([label, *({} for _ in players)])
        return rows


class TotalsModel(SheetModel):
    """A row for the start and for each round; a column for each seat."""

    def cells(self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None) -> Cells:
        rows = [[cell(terms.number(t), total=t) for t in row] for row in sheet.running_totals]
        return [seat_cells(players), *rows]
