"""The opponents under a family's own contracts, and its rules for neve and refusals."""

import random
from statistics import correlation, fmean

import pytest

from rentz_desktop.ai import create_player, planning, weights
from rentz_desktop.ai.advice import advise
from rentz_desktop.ai.contract_stats import estimated_spread, stats_of
from rentz_desktop.ai.encoding import contract_rules
from rentz_desktop.ai.player import LEVELS
from rentz_desktop.ai.weights import OwnKind
from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import BUILT_IN, OWN, Contract
from rentz_desktop.engine.rules import Rules
from tests.matches import ENDS, game, random_match
from tools.opponents.own_contracts import held_out, is_held_out, with_random_contract

RISING = {"name": "Rising", "prizes": [0, 100, 200]}
FALLING = {"name": "Falling", "prizes": [0, -100, -200]}
# Seat 0 holds four ends, and no card that opens a column.
SLOW = ["9C AC 9D AD 10H JH 10S JS", "10C JC QC KC 9H QH KH AH", "10D JD QD KD 9S QS KS AS"]
# Seat 2 plays last, and holds hearts above and below the others'.
LAST_TO_PLAY = ["9C 10C JC QC KC AC 10H 9D", "10D JD QD KD AD KH QH 9S", "AH 9H JH 10S JS QS KS AS"]


def own(*entries):
    return {"own": list(entries), "contracts": list(OWN[: len(entries)])}


def rules_of(seats=3, **entry):
    return Rules.parse(seats, own({"name": "Ours", **entry}))


@pytest.mark.parametrize(
    ("entry", "name"),
    [
        ({"cards": {"J": -5}, "last_trick": -10}, OwnKind.LOSS),
        ({"trick": 5}, OwnKind.GAIN),
        ({"cards": {"J": -5}, "last_trick": -20}, OwnKind.LAST_TRICK_LOSS),
        ({"last_trick": 1}, OwnKind.LAST_TRICK_GAIN),
        ({"prizes": [-50, -50, 0]}, OwnKind.REVERSE_LAYOUT),
        ({"prizes": [0, -50, -50]}, Contract.RENTZ),
    ],
)
def test_an_own_contract_is_played_by_the_network_of_its_kind(entry, name):
    assert weights.name_for(rules_of(**entry), Contract.OWN_1) is name


def test_training_draws_no_held_out_contract_even_scaled_or_in_another_suit():
    for entry in ({"cards": {"JH": 7}}, {"last_trick": -1}, {"prizes": [-9, 0, 9]}):
        assert is_held_out(rules_of(**entry), Contract.OWN_1)
    assert not is_held_out(rules_of(cards={"JS": -10}), Contract.OWN_1)
    rng, rules = random.Random(1), Rules.parse(3, {})
    for _ in range(40):
        drawn = with_random_contract(rng, rules, OwnKind.LAST_TRICK_LOSS)
        assert len(drawn.parts(Contract.OWN_1)) > 1


@pytest.mark.parametrize("seats", TABLE_SIZES)
def test_the_estimated_spread_is_near_the_measured_one(seats):
    rules = Rules.parse(seats, {})
    for contract in BUILT_IN:
        measured = weights.stats(contract, seats).spread * contract_rules(rules, contract).scale
        assert estimated_spread(rules, contract) == pytest.approx(measured, rel=0.3)


def test_an_own_contract_is_appraised_on_the_same_hands_as_the_built_in_ones():
    ours = stats_of(rules_of(cards={"D": -1}), Contract.OWN_1)
    assert correlation(ours.edges, weights.stats(Contract.DIAMONDS, 3).edges) > 0.8


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_takes_a_costly_card_of_an_own_contract_when_able_to_duck(quick_player, level):
    rules = own({"name": "Kings", "cards": {"K": -30}})
    view = game(hands=LAST_TO_PLAY, actions="own-1 10H KH", **rules).view(2)
    assert "AH" not in {str(quick_player(level, seed).choose(view)) for seed in range(30)}


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_slow_hand_wants_the_layout_in_which_going_out_late_pays(level):
    player, rules = create_player(level), own(FALLING, RISING)
    assert player.choose(game(hands=SLOW, actions="own-1", **rules).view(0)) is Call.REFUSE
    assert player.choose(game(hands=SLOW, actions="own-2", **rules).view(0)) is Call.ACCEPT
    assert str(player.choose(game(hands=SLOW, refusals=0, **rules).view(0))) == "own-2"


def test_a_chooser_counts_on_refusing_only_where_he_may():
    def merit(**rules):
        view = game(hands=ENDS, **own(FALLING, RISING), **rules).view(0)
        return advise(view)[Pick(Contract.OWN_1, False)].merit

    assert merit() > merit(chooser_refuses=False) == merit(refusal_ends=6)


def test_a_forced_blind_pick_is_estimated_with_its_factor():
    view = game(neve=True, neve_forced="always", neve_factor=3, picks=1).view(0)
    advice = advise(view)
    assert set(advice) == set(view.legal)
    assert advice[Pick(Contract.KING, True)].points == pytest.approx(-100, abs=15)


def test_a_blind_pick_is_dearer_when_it_is_the_only_one_allowed():
    def merit(limit):
        view = game(neve=True, neve_factor=4, neve_limit=limit).view(0)
        return advise(view)[Pick(Contract.KING, True)].merit

    assert merit(1) < merit(0) == merit(7)


def test_nobody_picks_blind_for_a_factor_of_one():
    for now in random_match(3, 1, neve=True, neve_factor=1, contracts=["king", "whist", "rentz"]):
        if Call.LOOK in now.legal_actions():
            assert create_player("hard").choose(now.view(now.to_move)) is Call.LOOK


def test_the_stake_changes_no_decision(quick_player):
    rules, expert = {"neve": True, "contracts": ["totals-minus"]}, quick_player("expert")
    matches = (random_match(3, 2, stake=stake, **rules) for stake in (0, 10))
    for free, staked in list(zip(*matches, strict=True))[:-1]:
        assert expert.choose(free.view(free.to_move)) == expert.choose(staked.view(free.to_move))


def test_seventeen_contracts_are_planned_without_visiting_their_subsets():
    class Watched(planning.ContractValues):
        def future_edge(self, left):
            assert left == set(Contract), "a subset was visited"
            return super().future_edge(left)

    values = Watched(Rules.parse(4, {"own": held_out(4), "contracts": list(Contract)}))
    assert values.future_edge(frozenset(Contract)) > sum(map(fmean, values.edges.values()))


def test_the_rough_plan_is_near_the_exact_one():
    class Exact(planning.ContractValues):
        def edge_after(self, contract, left):
            return self.future_edge(left - {contract})

    contracts = [*BUILT_IN, OWN[0]]  # This is one too many for an exact plan.
    rules = Rules.parse(4, {"own": held_out(4)[:1], "contracts": contracts})
    rough = planning.ContractValues(rules).future_edge(frozenset(contracts))
    exact = Exact(rules).future_edge(frozenset(contracts))
    assert rough != exact and rough == pytest.approx(exact, rel=0.1)
