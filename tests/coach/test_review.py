import random
from dataclasses import replace
from threading import Event

import pytest

from rentz_desktop.coach.analysis import analyse_round
from rentz_desktop.coach.hints import hint_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.report import seat_report
from rentz_desktop.coach.review import first_rounds, judge, mistakes, moments
from tests.matches import (
    DUCK,
    ENDS,
    blunder,
    game,
    played_until,
    random_match,
    seated,
    with_hidden_cards_swapped,
)


def test_taking_the_king_needlessly_is_a_mistake_of_100_points():
    [mistake] = mistakes(judge(blunder(), 1))
    assert (mistake.seat, str(mistake.played), str(mistake.best)) == (0, "AH", "10H")
    assert (mistake.loss, mistake.idea) == (100, "stay-under")
    assert (mistake.deal, mistake.action, mistake.contract) == (1, 4, "king")


@pytest.mark.parametrize(
    ("actions", "alike"),
    [("tricks JC KC", True), ("diamonds JD KD", True), ("tricks 9H KH", False), ("rentz", False)],
)
def test_equivalent_legal_cards_are_recognised(actions, alike):
    now = game(hands=DUCK, actions=actions, chooser=1, refusals=0)
    assert Knowledge(now.view(now.to_move)).all_alike is alike


def test_the_round_in_play_cannot_be_reviewed():
    with pytest.raises(ValueError, match="round 2 is not finished"):
        moments(blunder(), 2)
    assert len(blunder().deals) == 2 and len(first_rounds(blunder(), 1).deals) == 1


def test_the_moments_of_a_round_include_its_refused_deals():
    now, rng = game(hands=ENDS, actions="rentz refuse"), random.Random(1)
    while not now.round_scores:
        now = now.apply(rng.choice(now.legal_actions()))
    found = moments(now, 1)
    assert [m.action for m in found if m.action] == [a for d in now.deals for a in d.actions]
    assert found[-1].step.table.is_scored


def test_a_hint_is_the_same_wherever_the_hidden_cards_lie():
    rng, compared = random.Random(2), 0
    for now in list(random_match(4, 3, picks=1))[:-1:6]:
        if other := with_hidden_cards_swapped(now, now.to_move, rng):
            assert hint_for(now.view(now.to_move)) == hint_for(other.view(now.to_move))
            compared += 1
    assert compared > 5


def test_the_report_splits_a_total_into_cards_decisions_and_chance():
    analysis = analyse_round(blunder(), 1)
    report = seat_report(blunder().sheet, [analysis], 0)
    assert (report.total, report.average, report.decisions, report.lost) == (-100, -33, 1, 100)
    assert report.average + report.luck - report.lost + report.chance == report.total
    # The hand with the king is the worst, and what it loses the others gain.
    assert min(analysis.edges) == analysis.edges[2] < 0 and abs(sum(analysis.edges)) <= 1


def test_the_rounds_of_a_report_add_up_to_the_whole():
    *_, end = random_match(3, 5, picks=1, neve=True, neve_factor=3)
    rounds = [analyse_round(end, number) for number in (1, 2, 3)]
    whole, parts = (
        seat_report(end.sheet, rounds, 1),
        [seat_report(end.sheet, [r], 1) for r in rounds],
    )
    assert whole.total == end.totals[1] and whole.lost
    for figure in ("luck", "lost", "chance"):
        assert getattr(whole, figure) == sum(getattr(part, figure) for part in parts)


def test_a_cancelled_analysis_gives_no_half_searched_verdict():
    cancelled = Event()
    cancelled.set()
    assert analyse_round(blunder(), 1, cancelled) is None
    assert not list(judge(blunder(), 1, cancelled=cancelled))


def test_a_decision_is_attributed_to_whoever_held_the_seat_then():
    left = seated(blunder(), "expert", "human", "normal", shown=False)
    assert [(verdict.seat, verdict.loss) for verdict in judge(left, 1)] == [(0, 100)]
    assert analyse_round(left, 1).humans == (0,)

    by_computer = game(["easy", "normal", "normal"], hands=DUCK, actions="king 9H KH AH", chooser=1)
    assert not list(judge(seated(by_computer, "human", "normal", "normal"), 1))


def test_an_acceptance_that_changes_nothing_on_the_table_is_a_moment_too():
    accepted = game(hands=ENDS, actions="rentz accept", chooser=1)
    found = moments(played_until(accepted, lambda now: now.round_scores), 1)
    assert [str(moment.action) for moment in found[:2]] == ["rentz", "accept"]


def test_a_mistake_can_be_found_without_naming_its_idea():
    [named], [unnamed] = (mistakes(judge(blunder(), 1, names_ideas=n)) for n in (True, False))
    assert named.idea and unnamed == replace(named, idea=None)
