import random
from threading import Event

import pytest

from rentz_desktop.coach.facts import Fact
from rentz_desktop.coach.hints import hint_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.report import analyse, seat_report
from rentz_desktop.coach.review import first_rounds, judge, mistakes, moments
from tests.matches import DUCK, ENDS, blunder, game, random_match, seated, with_hidden_cards_swapped


def test_taking_the_king_needlessly_is_a_mistake_of_100_points():
    [mistake] = mistakes(judge(blunder(), 1))
    assert (mistake.seat, str(mistake.played), str(mistake.best)) == (0, "AH", "10H")
    assert mistake.loss == 100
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


def test_the_figures_in_a_reason_are_those_of_the_options():
    seen = set()
    for now in list(random_match(3, 4, picks=2, neve=True))[:-1]:
        hint = hint_for(now.view(now.to_move))
        best, *others = hint.options
        assert {option.action for option in hint.options} == set(now.legal_actions())
        assert 1 <= len(hint.reasons) <= 2 and not best.loss
        for reason in hint.reasons:
            seen.add(reason.fact)
            named = [hint.option(action) for action in reason.actions]
            match reason.fact:
                case Fact.ALL_EQUAL:
                    assert not any(option.is_worse for option in others)
                case Fact.AS_GOOD:
                    assert named and not any(option.is_worse for option in named)
                    assert not {*hint.reasons[0].cards} & {*reason.actions}
                case Fact.FIGURES:
                    assert round(best.points) == reason.points > reason.usual
                    assert reason.usual == round(named[0].points)
                case Fact.FOR_LATER:
                    assert reason.count == round(named[0].loss) > 0
                case Fact.ABOVE_AVERAGE:
                    assert round(best.points) == reason.points > reason.usual
                case Fact.FOR_PLACE:
                    assert named[0].points > best.points
                case Fact.ONLY_CHOICE:
                    assert not others
    assert {Fact.ALL_EQUAL, Fact.AS_GOOD, Fact.ONLY_CHOICE} <= seen


def test_the_report_says_what_expert_scores_with_the_same_cards():
    report = seat_report(list(analyse(blunder(), Event())), 0)
    assert (report.total, report.par, report.average) == (-100, 0, -33)
    assert (report.decisions, report.loss_per_decision, report.luck) == (1, 100, 33)


def test_a_cancelled_analysis_gives_no_half_searched_verdict():
    cancelled = Event()
    cancelled.set()
    assert not list(analyse(blunder(), cancelled))
    assert not list(judge(blunder(), 1, cancelled=cancelled))


def test_a_decision_is_attributed_to_whoever_held_the_seat_then():
    left = seated(blunder(), "expert", "human", "normal", shown=False)
    assert [(verdict.seat, verdict.loss) for verdict in judge(left, 1)] == [(0, 100)]
    [report] = analyse(left, Event())
    assert (report.humans, report.par[0]) == ({0}, 0)

    by_computer = game(["easy", "normal", "normal"], hands=DUCK, actions="king 9H KH AH", chooser=1)
    assert not list(judge(seated(by_computer, "human", "normal", "normal"), 1))
