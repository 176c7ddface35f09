"""The learned guess fits what is known and tells more, and the refiner changes only close calls."""

from math import log

import pytest

from rentz_desktop.ai import weights
from rentz_desktop.ai.encoding import mask_of, move_of
from rentz_desktop.ai.kernel.policy import Network, Policy
from rentz_desktop.ai.kernel.primitives import WEIGHTS, bit
from rentz_desktop.ai.kernel.refiner import Refiner
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.player import ComputerPlayer
from tests.ai.guesses import card_decisions, first_deal, guess_in


@pytest.mark.parametrize("contract", weights.REFINED)
@pytest.mark.parametrize("seats", [3, 6])
def test_each_unseen_card_is_shared_among_the_seats_that_may_hold_it(seats, contract):
    for view in list(card_decisions(seats, contract, seed=1))[::5]:
        position, guess = guess_in(view, weights.guess_network(contract))
        guess.update(mask_of(view.hand))
        chances, unseen = guess.chances, position.unplayed & ~mask_of(view.hand)
        for card in range(64):
            by_seat = [chances[64 * seat + card] for seat in range(seats)]
            assert sum(by_seat) == pytest.approx(unseen >> card & 1)
            assert not by_seat[view.seat]
            assert not any(by_seat[s] for s in range(seats) if position.lacks[s] & bit(card))


@pytest.mark.parametrize("contract", weights.REFINED)
def test_the_guess_finds_the_true_hands_likelier_than_voids_and_passes_alone_do(contract):
    player, untrained = ComputerPlayer(LevelParams(), 0), Network([0.0] * WEIGHTS)

    def log_chance(deal, network):
        view = deal.view(deal.to_move)
        _, guess = guess_in(view, network)
        guess.update(mask_of(view.hand))
        others = [seat for seat in range(4) if seat != view.seat]
        held = [64 * seat + move_of(card) for seat in others for card in deal.view(seat).hand]
        return sum(log(guess.chances[index]) for index in held)

    lead = 0.0
    for seed in range(12):
        deal = first_deal(4, contract, seed)
        while len(deal.table.played) < 14 and deal.to_move is not None:
            deal = deal.apply(player.choose(deal.view(deal.to_move)))
        if deal.to_move is not None:
            lead += log_chance(deal, weights.guess_network(contract)) - log_chance(deal, untrained)
    assert lead > 5


@pytest.mark.parametrize("contract", weights.REFINED)
def test_the_refiner_moves_ratings_but_keeps_their_mean_and_the_far_ones(contract):
    moved = 0
    for view in card_decisions(4, contract, seed=2):
        position, guess = guess_in(view, weights.guess_network(contract))
        policy = Policy(weights.network(contract))
        policy.rate(position)
        before = policy.ratings[: policy.choices]
        Refiner(weights.refiner_network(contract), policy, guess).rate(position)
        after = policy.ratings[: policy.choices]
        assert sum(after) == pytest.approx(sum(before))
        assert all(a == b for a, b in zip(after, before, strict=True) if b < max(before) - 9)
        moved += after != before
    assert moved >= 3
