import json

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.pad import Pad
from tests.matches import conformance
from tests.pads import KING, QUEENS, RENTZ, pad, pad_record

BLIND = {"neve": True}


@pytest.mark.parametrize("case", conformance("pads"), ids=lambda case: case["about"])
def test_a_pad_adds_up_to_what_is_expected_and_is_written_without_loss(case):
    read = Pad.from_record(case["pad"])
    assert case["expect"] == {
        "round_scores": [list(result.scores) for result in read.sheet.results],
        "totals": list(read.sheet.totals),
        "final_points": list(read.sheet.final_points),
    }
    assert Pad.from_record(json.loads(json.dumps(read.to_record()))) == read


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (None, "must be an object"),
        ({"points": [0, 0, 0]}, '"contract" is missing'),
        (KING | {"contract": "whist"}, "must be one of"),
        (KING | {"neve": None}, "true or false"),
        (KING | BLIND, "a blind pick is not allowed"),
        ({"contract": "king"}, 'either "counts" or "points"'),
        (KING | {"points": [0, 0, 0]}, 'either "counts" or "points"'),
        (RENTZ | {"contract": "king"}, 'either "counts" or "points"'),
        (KING | {"contract": "rentz"}, 'either "order" or "points"'),
        (KING | {"contract": "totals-plus"}, '"counts.Q" is missing'),
        (QUEENS | {"counts": {"Q": [1, 1, 1]}}, "adds up to 3, but a round has 4"),
        (QUEENS | {"counts": {"Q": [2, 2]}}, "must hold 3 numbers"),
        (QUEENS | {"counts": {"Q": [4, 1, -1]}}, "from 0 to 4, not -1"),
        (KING | {"counts": {"KH": [True, 0, 0]}}, "not true"),
        (KING | {"counts": {"KH": [1, 0, 0], "kh": [0, 1, 0]}}, "twice"),
        (RENTZ | {"order": [0, 1, 1]}, "holds 1 twice"),
        (RENTZ | {"order": [1, 2, 3]}, "from 0 to 2"),
        ({"contract": "king", "points": [0, 0, 1_000_001]}, "to 1000000"),
    ],
)
def test_a_bad_round_is_named_with_its_cause(bad, cause):
    with pytest.raises(RecordError, match=f"^round 2: .*{cause}"):
        pad(KING, bad)


@pytest.mark.parametrize(
    ("rounds", "rules", "said"),
    [
        ([KING] * 4, {}, "round 4: king is not among"),
        ([KING] * 4, {"picks": 1}, "round 4: the match is over"),
        ([KING], BLIND | {"neve_forced": "always"}, "round 1: this pick must be made blind"),
        ([KING | BLIND] * 3 + [RENTZ | BLIND], BLIND | {"neve_limit": 1}, "round 4: a blind pick"),
    ],
)
def test_a_pick_must_be_open_to_its_chooser(rounds, rules, said):
    with pytest.raises(RecordError, match=said):
        pad(*rounds, **rules)


def test_case_and_unknown_keys_make_no_difference():
    typed = {"contract": " King", "counts": {"kh": [0, 1, 0], "note": 1}, "note": "Ana laughed"}
    data = pad_record(typed) | {"seed": "none"}
    data["players"][0]["kind"] = "grandmother"
    assert Pad.from_record(data) == pad(KING)


def test_counts_are_checked_one_by_one_and_typed_points_not_at_all():
    counts = {"KH": [1, 0, 0], "Q": [4, 0, 0], "D": [0, 6, 0], "trick": [0, 0, 8]}
    rounds = (
        {"contract": "totals-plus", "counts": counts},
        {"contract": "king", "points": [1, 2, 3]},
    )
    assert pad(rounds[0], rounds[1] | BLIND, neve=True).sheet.totals == (202, 124, 86)


def test_a_change_that_makes_a_later_round_impossible_names_that_round():
    kept = pad(KING, KING, QUEENS, QUEENS, RENTZ, KING)
    with pytest.raises(RecordError, match="round 4: queens"):
        kept.with_round(1, kept.rounds[2])
    assert kept.with_round(1, kept.rounds[4]) == pad(RENTZ, KING, QUEENS, QUEENS, RENTZ, KING)
    assert kept.without_round(2) == pad(KING, QUEENS, QUEENS, RENTZ, KING)
    with pytest.raises(RecordError, match="round 5: king"):
        pad(KING, KING, QUEENS, QUEENS, RENTZ, KING, RENTZ).without_round(3)


@pytest.mark.parametrize(
    ("rounds", "rules", "last"),
    [
        ([], {}, 3),
        ([KING] * 3, {}, 3),
        ([KING] * 3 + [RENTZ], {}, 6),
        ([KING] * 3, BLIND | {"neve_forced": "last"}, 6),
        ([KING, RENTZ], {"turns": "run"}, 6),
        ([KING, RENTZ, QUEENS, KING], {"turns": "run", "picks": 3}, 9),
    ],
)
def test_finishing_early_keeps_every_round_and_its_chooser(rounds, rules, last):
    whole = pad(*rounds, **rules)
    shorter = whole.finished_early().sheet
    assert (shorter.rules.rounds, shorter.results) == (last, whole.sheet.results)
