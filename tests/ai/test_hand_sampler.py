"""Guessed hands fit what is known, and come as often as they are likely."""

import random
from collections import Counter
from itertools import combinations

import pytest

from rentz_desktop.ai import inference, styles, weights
from rentz_desktop.ai.encoding import mask_of, move_of, replay
from rentz_desktop.ai.kernel.hand_sampler import HandSampler
from rentz_desktop.ai.kernel.policy import Policy
from rentz_desktop.ai.kernel.primitives import bit
from rentz_desktop.ai.kernel.rng import Rng
from rentz_desktop.engine.actions import parse_action
from rentz_desktop.engine.contracts import Contract
from tests.matches import game

SEED = random.Random(1).getrandbits(60)
HANDS = ["9C 10C JC QC KC AC 10H 9D", "10D JD QD KD AD KH JH 9S", "AH 9H QH 10S JS QS KS AS"]


def cards(text):
    return mask_of(map(parse_action, text.split()))


def after_random_cards(seats, contract, played, seed):
    rng, now = random.Random(seed), game(["human"] * seats, seed=seed, refusals=0).apply(contract)
    while len(now.table.played) < played:
        now = now.apply(rng.choice(now.legal_actions()))
    return now.view(now.to_move)


def all_deals(position, seats, unseen):
    """Every way to share out the unseen cards that fits the voids."""
    if not seats:
        yield ()
        return
    possible = [bit(card) for card in range(64) if unseen & bit(card) & ~position.lacks[seats[0]]]
    for hand in map(sum, combinations(possible, position.held[seats[0]])):
        for rest in all_deals(position, seats[1:], unseen & ~hand):
            yield hand, *rest


@pytest.mark.parametrize("contract", ["tricks", "rentz"])
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_guesses_fit_all_that_is_known(seats, contract):
    for seed in range(5):
        position, _ = replay(after_random_cards(seats, contract, 5 * seats, seed))
        sampler = HandSampler(position, None, Rng(SEED))
        for _ in range(10):
            sampler.advance(10)
            hands = sampler.guess.hands[:seats]
            assert sum(hands) == position.unplayed
            assert hands[position.turn] == position.hands[position.turn]
            assert [hand.bit_count() for hand in hands] == position.held[:seats]
            assert not any(hand & position.lacks[seat] for seat, hand in enumerate(hands))


@pytest.mark.parametrize("seed", range(4))
def test_guesses_come_as_often_as_their_likelihood_says(seed):
    view = after_random_cards(4, "totals-minus", 24, seed)
    position, history = replay(view)
    likelihood = inference.likelihood_for(view, history)
    others = [seat for seat in range(4) if seat != view.seat]
    exact = Counter()
    for hands in all_deals(position, others, position.unplayed & ~mask_of(view.hand)):
        first, second, third = map(likelihood.weigh, others, hands)
        exact[hands] = first * second * third

    sampler, drawn = HandSampler(position, likelihood, Rng(SEED)), Counter()
    for _ in range(4000):
        sampler.advance(8)
        drawn[tuple(sampler.guess.hands[seat] for seat in others)] += 1
    assert set(drawn) <= set(exact)
    gaps = [abs(drawn[hands] / drawn.total() - exact[hands] / exact.total()) for hands in exact]
    assert sum(gaps) / 2 < 0.1


def test_a_chain_can_continue_from_given_hands():
    view = game(hands=HANDS, actions="king 9C AD").view(2)
    position, history = replay(view)
    given = [cards("10C JC QC KC AC 10H 9D"), cards("10D JD QD KD KH JH 9S")]
    sampler = HandSampler(position, inference.likelihood_for(view, history), Rng(SEED))
    sampler.continue_from([*given, 0])
    assert sampler.guess.hands[:3] == [*given, cards(HANDS[2])]


def test_whoever_could_throw_the_king_and_did_not_seldom_has_it_but_may():
    view = game(hands=HANDS, actions="king 9C AD").view(2)
    likelihood = inference.likelihood_for(view, replay(view)[1])
    with_king = likelihood.weigh(1, cards("10D JD QD KD KH JH 9S"))
    without = likelihood.weigh(1, cards("10D JD QD KD 10H JH 9S"))
    assert without / 100 < with_king < without / 3


def models_of(view, seat, hand):
    """How likely each opponent model is, in hundredths."""
    likelihood = inference.likelihood_for(view, replay(view)[1])
    return Counter(likelihood.model_of(seat, cards(hand), part / 100) for part in range(100))


def test_a_seat_that_has_not_played_may_be_of_any_model():
    found = models_of(game(hands=HANDS, actions="king 9C").view(1), 2, HANDS[2])
    shares = [100 * model.share for model in styles.MODELS]
    assert [found[model] for model in range(len(shares))] == pytest.approx(shares, abs=1)


def test_a_blunder_marks_a_seat_as_less_likely_to_be_careful_and_a_sound_card_as_more():
    def care(discard):
        view = game(hands=HANDS, actions=f"king 9C {discard}").view(2)
        return models_of(view, 1, HANDS[1].replace(discard, ""))[0]

    assert care("10D") < 100 * styles.MODELS[0].share < care("KH")


@pytest.mark.parametrize("contract", ["totals-minus", "rentz"])
def test_every_model_may_make_every_legal_move_and_its_probabilities_add_up(contract):
    models = styles.models_for(Contract(contract))
    for seed in range(10):
        view = after_random_cards(4, contract, 2 * seed, seed)
        probabilities = []
        for action in view.legal:
            models.set_probabilities(replay(view)[0], move_of(action))
            probabilities.append(list(models.probabilities))
        assert min(map(min, probabilities)) > 0.0004
        assert all(sum(model) == pytest.approx(1) for model in zip(*probabilities, strict=True))


@pytest.mark.parametrize("contract", [Contract.TOTALS_MINUS, Contract.RENTZ])
def test_the_careful_and_naive_models_each_favour_what_their_own_network_rates_best(contract):
    models = styles.models_for(contract)
    policies = {0: Policy(weights.network(contract)), 3: Policy(weights.naive_network(contract))}
    for seed in range(20):
        position = replay(after_random_cards(4, contract, seed, seed))[0]
        for model, policy in policies.items():
            best, chances = policy.rate(position), []
            for choice in range(policy.choices):
                models.set_probabilities(position, policy.moves[choice])
                chances.append(models.probabilities[model] * policy.equivalent[choice].bit_count())
            assert chances.index(max(chances)) == best


def test_a_pick_tells_of_the_choosers_hand_unless_it_was_blind():
    def odds_of_strength(pick):
        view = game(hands=HANDS, actions=f"{pick} AC", neve=True).view(1)
        likelihood = inference.likelihood_for(view, replay(view)[1])
        strong = likelihood.weigh(0, cards("KC QC JC AH AS KS QS"))
        return strong / likelihood.weigh(0, cards("9C 10C 9D 9H 10H 10S JS"))

    assert odds_of_strength("look totals-plus") > 5 * odds_of_strength("neve:totals-plus")
