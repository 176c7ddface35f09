"""A score sheet needs no cards."""

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.sheet import ScoreSheet
from tests.matches import random_match


def test_results_alone_give_the_totals_the_picks_and_the_next_chooser():
    sheet = ScoreSheet(Rules.parse(3, {"contracts": ["king", "rentz"], "picks": 1}), 2)
    sheet = sheet.with_round(Pick(Contract.KING, blind=True), (0, -200, 0))
    sheet = sheet.with_round(Pick(Contract.RENTZ), (200, 100, 0))
    assert sheet.running_totals == [(0, 0, 0), (0, -200, 0), (200, -100, 0)]
    assert (sheet.picked(2), sheet.remaining(0)) == ({Contract.KING: 1}, (Contract.KING,))
    assert (sheet.next_chooser, sheet.final_points) == (1, None)
    assert sheet.with_round(Pick(Contract.KING), (0, 0, -100)).final_points == (30, -30, -30)


def test_the_results_of_a_played_match_make_the_same_sheet():
    *_, end = random_match(5, 3, neve=True, picks=2)
    sheet = ScoreSheet(end.setup.rules, end.setup.first_chooser)
    for result in end.table.sheet.results:
        sheet = sheet.with_round(result.pick, result.scores)
    assert (sheet, sheet.final_points) == (end.table.sheet, end.final_points)
