"""The kernel repeats the rules of play, so these tests compare it with the engine."""

import random

import pytest

from rentz_desktop.ai import weights
from rentz_desktop.ai.encoding import contract_rules, mask_of, move_of, replay
from rentz_desktop.ai.kernel.playouts import Standings
from rentz_desktop.ai.kernel.policy import Policy
from rentz_desktop.ai.kernel.position import Position
from rentz_desktop.ai.kernel.primitives import MAX_INPUTS, NOBODY, PASS, ROWS, bit
from rentz_desktop.ai.kernel.rng import Rng
from rentz_desktop.ai.weights import OwnKind
from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.sheet import final_points
from tests.matches import game, house_rules
from tools.house_rules import random_own_contract
from tools.opponents.own_contracts import with_random_contract

SEATS = [3, 4, 5, 6]


def in_step(seats, contract, seed):
    """The engine's deal and the kernel's position, before each random move and at the end.

    `contract` is a built-in one, a kind of own contract, or OWN_1 for an own contract of any kind.
    """
    rng = random.Random(seed)
    only = {"picks": 1, "neve": False, "neve_forced": "never", "refusals": 0}
    settings = house_rules(rng, seats) | only
    if isinstance(contract, OwnKind):
        settings = with_random_contract(rng, Rules.parse(seats, settings), contract).to_record()
    elif contract is Contract.OWN_1:
        settings |= {"own": [random_own_contract(rng, seats, "Ours")], "contracts": [contract]}
    else:
        settings["contracts"] = [contract]
    deal = game(["human"] * seats, seed=seed, **settings).deals[0]
    deal = deal.apply(deal.legal[0])
    position = Position(contract_rules(deal.table.rules, deal.table.pick.contract), 0)
    for seat, hand in enumerate(deal.dealt):
        position.give(seat, mask_of(hand))
    while deal.to_move is not None:
        while position.legal() == bit(PASS):  # The engine makes these without asking.
            position.play(PASS)
        yield deal, position
        action = rng.choice(deal.legal)
        deal = deal.apply(action)
        position.play(move_of(action))
    yield deal, position


@pytest.mark.parametrize("contract", [*BUILT_IN, *OwnKind, Contract.OWN_1])
@pytest.mark.parametrize("seats", SEATS)
def test_the_kernel_agrees_with_the_engine_move_for_move(seats, contract):
    for seed in range({Contract.RENTZ: 60, Contract.OWN_1: 24}.get(contract, 8)):
        for deal, position in in_step(seats, contract, seed):
            assert position.points[:seats] == [deal.table.points(seat) for seat in range(seats)]
            if deal.to_move is None:
                assert position.turn == NOBODY
            else:
                assert (position.turn, position.legal()) == (deal.to_move, mask_of(deal.legal))


@pytest.mark.parametrize("contract", [Contract.TOTALS_MINUS, Contract.RENTZ])
@pytest.mark.parametrize("seats", SEATS)
def test_a_view_replays_to_the_true_position_without_the_other_hands(seats, contract):
    for seed in range(12):
        for deal, true in turns(seats, contract, seed):
            seen, _ = replay(deal.view(deal.to_move))
            for known in ("turn", "unplayed", "held", "lacks", "points", "after_ace"):
                assert getattr(seen, known) == getattr(true, known)
            assert seen.legal() == true.legal()
            assert sum(seen.hands) == true.hands[true.turn]
            assert not any(hand & lacks for hand, lacks in zip(true.hands, seen.lacks, strict=True))


def turns(seats, contract, seed):
    return (pair for pair in in_step(seats, contract, seed) if pair[0].to_move is not None)


@pytest.mark.parametrize(
    "contract", [Contract.TOTALS_PLUS, Contract.RENTZ, OwnKind.LAST_TRICK_LOSS]
)
@pytest.mark.parametrize("seats", SEATS)
def test_the_inputs_keep_to_the_rows_of_their_head(seats, contract):
    """The compiled kernel checks no index, so nothing else would notice one out of range."""
    policy = Policy(weights.network(contract))
    inputs = policy.inputs
    for seed in range(10):
        for deal, position in turns(seats, contract, seed):
            policy.set_situation(position, position.turn, False)
            for action in {*deal.legal, *deal.view(deal.to_move).hand}:
                policy.output(position, move_of(action))
                rows = inputs.rows[: inputs.size]
                assert inputs.size <= MAX_INPUTS
                assert inputs.output_row < min(rows) <= max(rows) < inputs.output_row + ROWS


@pytest.mark.parametrize("contract", [Contract.QUEENS, Contract.RENTZ])
def test_the_policy_reads_no_hand_but_its_own(contract):
    policy = Policy(weights.network(contract))
    for deal, true in turns(4, contract, seed=1):
        ratings = []
        for position in (true, replay(deal.view(deal.to_move))[0]):
            policy.rate(position)
            ratings.append(policy.ratings[: policy.choices])
        assert ratings[0] == ratings[1]


def test_standings_follow_the_final_points():
    rng = random.Random(1)
    for seats in SEATS * 20:
        totals = [rng.randrange(-3, 3) * 70 for _ in range(seats)]
        for seat, points in enumerate(final_points(totals, stake=1000)):
            standing = Standings(seat, totals, 0).mean_standing([[0] * seats])
            assert 1000 * seats * (2 * standing - 1) == pytest.approx(points, abs=0.5)


def test_random_cards_are_drawn_evenly():
    rng = Rng(random.Random(1).getrandbits(60))
    drawn = [rng.one_of(bit(3) | bit(30) | bit(62)) for _ in range(6000)]
    assert [drawn.count(card) for card in (3, 30, 62)] == pytest.approx([2000] * 3, abs=120)
