"""The score sheet, and the totals behind the chart."""

from collections.abc import Sequence

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import Result, ScoreSheet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.score_pad import LineWording, line_wordings
from rentz_desktop.ui.text.translation import tr

from .sheet_model import Cell, Cells, SheetModel, cell, seat_cells


class ScoreSheetModel(SheetModel):
    """A row for each round and adjustment, and one for the round to come. Seats are columns."""

    def cells(self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None) -> Cells:
        rows = [[cell(tr("Round and chooser")), *seat_cells(players)]]
        for (entry, number, totals), words in zip(
            sheet.lines, line_wordings(sheet, players), strict=True
        ):
            row = [cell(words.title, neve=0)]
            if isinstance(entry, Result):
                row = [_round_cell(number, entry, words, sheet.rules.neve_factor)]
            for points, total in zip(entry.scores, totals, strict=True):
                spoken = f"{terms.signed(points)}, {terms.number(total)}"
                row.append(cell(terms.number(total), spoken, points=points, total=total))
            rows.append(row)
        if not sheet.is_complete:
            said = tr("In play") if in_play else tr("To be chosen")
            seat, number = sheet.next_chooser, len(sheet.results) + 1
            label = cell(said, round=number, seat=seat, chooser=players[seat].name)
            rows.append([label, *({} for _ in players)])
        return rows


def _round_cell(number: int, result: Result, words: LineWording, factor: int) -> Cell:
    blind = result.pick.blind
    said = tr("{name} picked {contract} blind") if blind else tr("{name} picked {contract}")
    said = terms.dotted(said.format(name=words.chooser, contract=words.title), words.remark)
    roles = {"seat": result.chooser, "chooser": words.chooser, "remark": words.remark}
    return cell(words.title, f"{number}. {said}", round=number, neve=factor * blind, **roles)


class TotalsModel(SheetModel):
    """A row for the start and for each round; a column for each seat."""

    def cells(self, players: Sequence[Player], sheet: ScoreSheet, in_play: Pick | None) -> Cells:
        rows = [[cell(terms.number(t), total=t) for t in row] for row in sheet.running_totals]
        return [seat_cells(players), *rows]
