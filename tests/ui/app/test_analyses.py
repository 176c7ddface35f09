"""The analysis that runs as each round ends, and its store."""

import pytest

from rentz_desktop.coach import analysis_store
from rentz_desktop.coach.analysis import analyse_round
from rentz_desktop.coach.analysis_store import AnalysisStore
from rentz_desktop.storage.files import write_json
from tests.matches import DUCK, blunder, game

BEFORE = game(["human", "normal", "normal"], hands=DUCK, actions="king 9H KH", chooser=1)


def test_a_round_is_analysed_and_stored_as_it_ends(launch, qtbot):
    driver = launch(BEFORE)
    analyses = driver.app.controllers.analyses
    with qtbot.waitSignal(analyses.analysed, timeout=30_000) as signal:
        driver.click("AH")
    name, found = signal.args
    assert [(str(v.played), str(v.best), v.loss) for v in found.verdicts] == [("AH", "10H", 100)]
    assert analyses.store.read_all() == {name: [found]}
    assert analyses.rounds(name, blunder()) == {1: found}
    assert analyses.rounds(name, BEFORE) == analyses.rounds(name, BEFORE.apply("10H")) == {}


def test_older_matches_are_analysed_when_asked_for(launch, qtbot, tmp_path):
    paths = [tmp_path / "gone.rentz", tmp_path / "old.rentz"]
    write_json(paths[1], blunder().to_record())
    analyses = launch().app.controllers.analyses
    with qtbot.waitSignal(analyses.finished, timeout=30_000):
        analyses.catch_up(paths)
    assert analyses.store.read_all() == {"old.rentz": [analyse_round(blunder(), 1)]}


@pytest.mark.parametrize(
    "spoil", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b"AH", b"9C")]
)
def test_a_spoiled_analysis_reads_as_none(tmp_path, spoil):
    store = AnalysisStore(tmp_path)
    store.write("match", [analyse_round(blunder(), 1)])
    [file] = tmp_path.iterdir()
    file.write_bytes(spoil(file.read_bytes()))
    assert store.read_all() == {}


def test_an_analysis_by_other_opponents_reads_as_none(tmp_path, monkeypatch):
    store = AnalysisStore(tmp_path)
    store.write("match", [analyse_round(blunder(), 1)])
    assert store.read("match")
    monkeypatch.setattr(analysis_store, "opponents_version", lambda: "newer")
    assert not store.read("match")
