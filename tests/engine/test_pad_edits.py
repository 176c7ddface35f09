from itertools import permutations

import pytest

from rentz_desktop.engine import RecordError, pad_edits
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.rules import Rules
from tests.pads import KING, PENALTY, QUEENS, RENTZ, pad, paper

BLIND = {"neve": True}
TOTALS = {
    "contract": "totals-minus",
    "counts": {"KH": [1, 0, 0], "Q": [2, 2, 0], "D": [3, 3, 0], "trick": [4, 4, 0]},
}
TYPED = {"contract": "tricks", "points": [1, 2, 3], "counted": {"counts": {"trick": [8, 0, 0]}}}


def stored(edited):
    again = Pad.from_record(edited.to_record())
    assert again == edited
    return again


def by_name(edited):
    """What the sheet says of each person, whatever their seat."""
    names = [player.name for player in edited.setup.players]
    lines = [dict(zip(names, line.entry.scores, strict=True)) for line in edited.sheet.lines]
    picks = [(names[r.chooser], r.irregularities) for r in edited.sheet.results]
    sat = [dict(zip(names, edited.names_at(i), strict=True)) for i in range(len(lines))]
    return lines, picks, sat


@pytest.mark.parametrize("order", [*permutations(range(3))])
def test_everyone_keeps_their_own_results_and_picks_in_any_seating(order):
    before = pad_edits.taken_over(paper(TOTALS, PENALTY, RENTZ, TYPED, QUEENS), 1, "Ion", 3)
    assert by_name(stored(pad_edits.reseated(before, order))) == by_name(before)


def test_a_seat_changes_hands_and_goes_back():
    taken = pad_edits.taken_over(paper(KING, QUEENS, RENTZ, QUEENS), 1, "Ion", 2)
    back = stored(pad_edits.renamed(pad_edits.taken_over(taken, 1, "Mihai", 4), {"Ion": "Ionuț"}))
    assert [back.names_at(index)[1] for index in range(4)] == ["Mihai", "Ionuț", "Ionuț", "Mihai"]
    assert back.sheet.totals == taken.sheet.totals
    forgotten = back.new_draft(Contract.KING, 2).with_taker("KH", 0)
    assert back.with_draft_written(forgotten).names_at(2)[1] == "Ionuț"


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
def test_finishing_evenly_keeps_every_round_and_its_chooser(rounds, rules, last):
    whole = pad(*rounds, **rules)
    shorter = stored(pad_edits.evenly_finished(whole)).sheet
    assert (shorter.rounds, shorter.results) == (last, whole.sheet.results)


@pytest.mark.parametrize("rounds", [3, 4, 20, 21, 25, 200])
def test_a_pad_can_have_any_length(rounds):
    assert stored(pad_edits.with_length(pad(KING, picks=2), rounds)).sheet.rounds == rounds


def test_a_pad_stops_at_once_and_plays_on():
    stopped = stored(pad_edits.stopped(pad(KING)))
    assert (stopped.sheet.rounds, stopped.sheet.final_points) == (1, (30, -30, 30))
    assert pad_edits.stopped(stopped, False) == pad(KING)
    tie_break = stored(pad_edits.played_longer(pad(KING, KING, KING, picks=1), 1)).sheet
    assert (tie_break.rounds, tie_break.final_points) == (4, None)


@pytest.mark.parametrize(
    ("rules", "cards_each", "scores"),
    [
        ({"points": {"queen": 50}}, 8, [(-300, -200, 0), (-200, -100, -100)]),
        ({"neve_factor": 3}, 8, [(-250, -150, 0), (-150, -75, -75)]),
        ({"totals_minus": ["king"]}, 8, [(-100, 0, 0), (-100, -50, -50)]),
        # The counts do not say who took the ten of clubs, or the further tricks.
        ({"totals_minus": ["king", "ten-of-clubs"]}, 8, [(-250, -150, 0), (-100, -50, -50)]),
        ({"contracts": ["rentz"]}, 12, [(-250, -150, 0), (-100, -50, -50)]),
    ],
)
def test_new_rules_score_what_was_counted_or_leave_the_written_scores(rules, cards_each, scores):
    before = paper(TOTALS, QUEENS | BLIND, neve=True)
    changed = stored(pad_edits.with_rules(before, Rules.parse(3, rules, cards_each), {}))
    assert [result.scores for result in changed.sheet.results] == scores
    kept = stored(pad_edits.with_scores_of(changed, before))
    assert kept.sheet.running_totals == before.sheet.running_totals


def test_a_played_contract_of_ones_own_follows_its_new_id_and_cannot_be_deleted():
    own = [{"name": "Una", "trick": 1}, {"name": "Alta", "cards": {"KH": -9}}]
    before, rules = paper(KING | {"contract": "own-2"}, own=own), Rules.parse(3, {"own": own[1:]})
    moved = pad_edits.with_rules(before, rules, {Contract("own-2"): Contract("own-1")})
    assert stored(moved).sheet.totals == (0, -9, 0)
    with pytest.raises(RecordError, match="“Alta” has been played"):
        pad_edits.with_rules(before, rules, {})


def test_nobody_loses_a_pick_by_changing_seats():
    king = {"contract": "king", "points": [0] * 4}
    now = pad_edits.reseated(paper(king, king, players="ABCD", picks=1), [0, 2, 1, 3])
    while not now.sheet.is_complete:
        draft = now.new_draft(Contract.KING)
        assert draft.chooser == now.sheet.next_chooser
        now = now.with_draft_written(draft.with_taker("KH", 0))
    assert [now.setup.players[r.chooser].name for r in now.sheet.results] == [*"ABDC"]
    assert not any(result.irregularities for result in now.sheet.results)


def test_the_round_of_a_takeover_can_be_corrected_either_way():
    start = paper(KING, QUEENS, RENTZ, QUEENS)
    early, late = (pad_edits.taken_over(start, 1, "Ion", number) for number in (2, 4))
    assert pad_edits.taken_over(early, 1, "Ion", 4) == late
    assert pad_edits.taken_over(late, 1, "Ion", 2) == early


def test_a_finished_pad_stays_finished_without_one_of_its_rounds():
    assert paper(KING, QUEENS, RENTZ, picks=1).without_entry(1).sheet.is_complete
