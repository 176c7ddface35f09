import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtTest import QAbstractItemModelTester

from rentz_desktop.ui.scoresheet.chart import round_step, spread_out
from rentz_desktop.ui.scoresheet.picks_model import PicksModel
from rentz_desktop.ui.scoresheet.scores_model import ScoreSheetModel, TotalsModel
from rentz_desktop.ui.scoresheet.sheet_model import Role
from tests.matches import random_match

MOMENTS = list(random_match(4, 2, neve=True, picks=2))
END = MOMENTS[-1]


@pytest.fixture
def owner(qapp):
    return QObject()


def filled(kind, owner):
    model = kind(owner)
    model.show_match(END.setup.players, END.table.sheet)
    return model


@pytest.mark.parametrize("kind", [ScoreSheetModel, TotalsModel, PicksModel])
def test_qts_model_tester_finds_no_fault_throughout_a_match(owner, qtlog, kind):
    model = kind(owner)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, owner)
    for moment in (*MOMENTS[::25], END):
        model.show_match(moment.setup.players, moment.table.sheet, moment.table.pick)
    assert model.rowCount() > 0
    assert not qtlog.records


def test_the_sheet_has_each_rounds_points_and_the_running_total(owner):
    sheet = filled(ScoreSheetModel, owner)
    rows = [tuple(sheet.index(r, c).data(Role.POINTS) for c in range(1, 5)) for r in range(8)]
    assert tuple(rows) == END.round_scores
    assert tuple(sheet.index(7, c).data(Role.TOTAL) for c in range(1, 5)) == END.totals
    assert sheet.headerData(2, Qt.Orientation.Horizontal) == "Mihai"


def test_the_chart_runs_from_nought_to_the_totals(owner):
    totals = filled(TotalsModel, owner)
    assert [totals.index(row, 1).data(Role.TOTAL) for row in (0, 8)] == [0, END.totals[1]]


def test_the_grid_holds_the_round_of_each_pick(owner):
    grid = filled(PicksModel, owner)
    for number, result in enumerate(END.table.sheet.results, 1):
        row = END.setup.rules.contracts.index(result.pick.contract)
        assert grid.index(row, result.chooser + 1).data(Role.ROUND) == number


def test_the_charts_labels_are_round_and_never_overlap():
    assert [round_step(span, 5) for span in (4, 11, 740, 2600)] == [1, 5, 200, 1000]
    assert spread_out([10, 12, 95, 100], 20, 100) == [10, 30, 80, 100]
