"""The arena's measures give the figures that can be known without measuring."""

from dataclasses import replace

import pytest

from benchmarks import comparison, contestants
from benchmarks.comparison import Comparison
from benchmarks.expected_points import expected_points
from rentz_desktop.engine.rules import Rules
from tests.matches import game, played_until

POLICY_ALONE = Comparison(
    Rules.parse(3, {"contracts": ["queens", "rentz"]}), "policy", "policy", "policy"
)


@pytest.mark.parametrize("measure", [Comparison.deals, Comparison.decisions, Comparison.matches])
def test_one_of_the_field_gains_nothing(measure):
    assert measure(POLICY_ALONE, 1) == pytest.approx([0, 0])


def test_random_cards_lose_and_exchanging_the_two_contestants_turns_the_sign():
    rules = Rules.parse(3, {"contracts": ["totals-minus"]})
    (loss,) = Comparison(rules, "random", "policy", "policy").decisions(1)
    assert loss < 0
    assert Comparison(rules, "policy", "random", "policy").decisions(1) == pytest.approx([-loss])


def test_the_last_card_is_worth_the_score_that_it_gives():
    policy, now = contestants.contestant("policy", 0), game(["human"] * 3).apply("totals-minus")
    while sum(now.table.held) > 1:
        now = now.apply(policy(now.view(now.to_move)))
    end = played_until(now, lambda later: later.round_scores)
    assert expected_points(now, now.legal_actions()) == [end.totals[now.to_move]]


@pytest.mark.parametrize("measure", [Comparison.deals, Comparison.decisions])
def test_only_the_contender_sees_the_watched_rounds(monkeypatch, measure):
    seen = {"watcher": set(), "other": set()}

    def contestant(name, seed):
        def choose(view):
            seen[name].add(sum(table.is_scored for table in view.earlier))
            return view.legal[0]

        return choose if name in seen else contestants.contestant(name, seed)

    monkeypatch.setattr(comparison, "contestant", contestant)
    measure(replace(POLICY_ALONE, contender="watcher", control="other", watched=2), 1)
    assert seen["watcher"] == {2} and seen["other"] <= {0}
