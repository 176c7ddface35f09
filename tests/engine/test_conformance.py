import pytest

from rentz_desktop.engine import Game, RecordError
from rentz_desktop.engine.sheet import final_points
from tests.matches import conformance

MATCHES = [conformance(f"match-{n}") | {"about": f"match {n}"} for n in (3, 4, 5, 6, "house")]


@pytest.mark.parametrize(
    "case", conformance("cases") + conformance("family") + MATCHES, ids=lambda case: case["about"]
)
def test_a_record_replays_to_what_is_expected(case):
    game = Game.from_record(case["record"])
    found = {
        "to_move": game.to_move,
        "legal": sorted(map(str, game.legal_actions())),
        "round_scores": [list(scores) for scores in game.round_scores],
        "totals": list(game.totals),
        "final_points": game.final_points and list(game.final_points),
    }
    assert {key: found[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    "case", conformance("invalid") + conformance("family-invalid"), ids=lambda case: case["about"]
)
def test_an_invalid_record_is_refused(case):
    with pytest.raises(RecordError) as refusal:
        Game.from_record(case["record"])
    assert "{" not in str(refusal.value)


@pytest.mark.parametrize("case", conformance("final-points"))
def test_totals_become_final_points(case):
    assert list(final_points(case["totals"], case["stake"])) == case["final_points"]
