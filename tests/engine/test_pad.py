import contextlib
import json
import random
from dataclasses import replace

import pytest

from rentz_desktop.engine import RecordError, pad_edits
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.sheet import Irregularity
from tests.matches import conformance
from tests.pads import KING, PENALTY, QUEENS, RENTZ, pad, pad_record, paper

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
def test_in_version_1_a_pick_must_be_open_to_its_chooser(rounds, rules, said):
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


def test_version_2_holds_choosers_adjustments_another_deal_and_an_early_end():
    read = Pad.from_record(
        pad_record(
            {"contract": "diamonds", "counts": {"D": [4, 0, 9, 0]}},
            {"note": "Renonț", "points": [0, -50, 0, 0]},
            {"contract": "rentz", "chooser": 3, "order": [2, 0, 3, 1]},
            {"contract": "tricks", "counts": {"trick": [13, 0, 0, 0]}},
            players="ABCD",
        )
        | {"version": 2, "cards_each": 13, "ended": True}
    )
    assert (read.sheet.totals, read.sheet.final_points) == (
        (-10, -50, 120, 100),
        (-21, -40, 40, 31),
    )
    written = read.to_record()
    assert [entry.get("chooser") for entry in written["rounds"]] == [0, None, 3, 0]
    assert Pad.from_record(json.loads(json.dumps(written))) == read


@pytest.mark.parametrize(
    ("rounds", "rules", "remark"),
    [
        ([KING, KING | {"chooser": 2}], {}, Irregularity.OUT_OF_TURN),
        ([KING] * 4, {}, Irregularity.PICKED_BEFORE),
        ([KING], {"contracts": ["rentz"]}, Irregularity.NOT_IN_RULES),
        ([KING | BLIND], {}, Irregularity.BLIND_NOT_ALLOWED),
        (
            [KING | BLIND] * 3 + [RENTZ | BLIND],
            BLIND | {"neve_limit": 1},
            Irregularity.BLIND_NOT_ALLOWED,
        ),
        ([KING], BLIND | {"neve_forced": "always"}, Irregularity.BLIND_REQUIRED),
    ],
)
def test_in_version_2_any_pick_is_kept_with_a_remark(rounds, rules, remark):
    *earlier, last = paper(*rounds, **rules).sheet.results
    assert last.irregularities == (remark,)
    assert not any(result.irregularities for result in earlier)


def test_a_round_past_the_last_is_kept_and_a_second_go_at_the_contracts_needs_no_remark():
    sheet = paper(*[KING] * 4, contracts=["king"]).sheet
    assert (sheet.is_complete, sheet.rounds, sheet.results[3].irregularities) == (True, 4, ())


@pytest.mark.parametrize(
    ("entries", "cards_each", "cause"),
    [
        ([KING | {"chooser": 3}], 8, 'round 1: "chooser" must be'),
        ([KING, PENALTY | {"note": "x" * 41}], 8, "round 2: a note has at most 40"),
        ([PENALTY | {"note": "a\nb"}], 8, "no control characters"),
        ([{"note": "Renonț"}], 8, '"points" is missing'),
        ([{"points": [0, 0, 0]}], 8, '"contract" is missing'),
        ([{"contract": "tricks", "counts": {"trick": [8, 0, 0]}}], 12, "a round has 12"),
        ([KING | {"played_by": {"3": "Ion"}}], 8, "played_by"),
        ([], 13, "must be one of 8, 12, 16, not 13"),
        ([], 8.0, "must be one of"),
        ([PENALTY] * 201, 8, "at most 200"),
    ],
)
def test_what_version_2_cannot_hold_is_named(entries, cards_each, cause):
    with pytest.raises(RecordError, match=cause):
        paper(*entries, cards_each=cards_each)


def test_removing_or_inserting_a_round_changes_no_other_chooser():
    whole = pad(KING, QUEENS, RENTZ, QUEENS)
    shorter = Pad.from_record(whole.without_entry(1).to_record())
    assert [result.chooser for result in shorter.sheet.results] == [0, 2, 0]
    forgotten = shorter.new_draft(Contract.QUEENS, 1).with_count("Q", 0, 2).with_count("Q", 1, 1)
    assert shorter.with_draft_written(forgotten) == whole


def test_a_mangled_pad_gives_a_pad_that_can_be_written_again_or_a_record_error():
    rng, whole = random.Random(1), pad_edits.taken_over(paper(KING, PENALTY, RENTZ), 0, "Ion", 2)
    draft = whole.new_draft(Contract.QUEENS).with_count("Q", 1, 2).with_next_out(2)
    good = replace(whole, draft=draft.typing_points(True), evening="friday", extra_rounds=1)
    assert Pad.from_record(good.to_record()) == good
    junk = [None, True, -1, 0, 2, 1.5, "", "x", [], [[]], {}, {"a": 1}, 10**30]
    for _ in range(1000):
        data = parent = json.loads(json.dumps(good.to_record()))
        key = rng.choice(["rounds", "draft", *parent])
        while parent[key] and isinstance(parent[key], dict | list) and rng.random() < 0.8:
            parent = parent[key]
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        parent[key] = rng.choice(junk)
        with contextlib.suppress(RecordError):
            read = Pad.from_record(data)
            assert read.draft is None or len(read.draft.points) == 3
            assert Pad.from_record(json.loads(json.dumps(read.to_record()))).sheet == read.sheet
