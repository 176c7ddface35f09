"""What a card is worth among `policy` players, with some of the luck of the hidden cards removed.

A Markov chain starts at the true hands, and moves among those with which the policy would have
played the same cards. Each such hand was as likely to be dealt, so the mean of playouts in them is
a fair value, and steadier than the one playout in the true hands.
"""

import random
from collections.abc import Sequence

from rentz_desktop.ai import weights
from rentz_desktop.ai.encoding import mask_of, move_of, opening_position, replay
from rentz_desktop.ai.kernel.hand_likelihood import HandLikelihood
from rentz_desktop.ai.kernel.hand_sampler import HandSampler
from rentz_desktop.ai.kernel.opponent_models import OpponentModel, OpponentModels
from rentz_desktop.ai.kernel.playouts import Playouts, Standings
from rentz_desktop.ai.kernel.primitives import MODELS
from rentz_desktop.ai.kernel.rng import Rng
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action

# A chance of exactly 0 would stop the chain, so this player has a trace of randomness.
_POLICY = OpponentModel(share=1.0, is_naive=False, sharpness=200, random_rate=1e-9, in_playouts=0)
_GUESSES = 500
_STEPS_PER_SEAT = 4


def expected_points(game: Game, actions: Sequence[Action]) -> list[float]:
    """Each action's mean score for the seat on turn. Every seat must have followed the policy."""
    assert game.to_move is not None and game.table.pick is not None
    view, rules, contract = game.view(game.to_move), game.table.rules, game.table.pick.contract
    position, history = replay(view)
    network = weights.network_for(rules, contract)
    models = OpponentModels(network, network, [_POLICY] * MODELS)
    likelihood = HandLikelihood(models, opening_position(view, contract), history)

    rng = Rng(random.Random(f"{game.setup.seed} {history}").getrandbits(60))
    sampler = HandSampler(position, likelihood, rng)
    sampler.continue_from([mask_of(game.view(seat).hand) for seat in range(rules.seats)])
    playouts = Playouts(sampler, likelihood, Standings(view.seat, game.totals, 0.0), rng)
    results = playouts.run([*map(move_of, actions)], _GUESSES, _STEPS_PER_SEAT * rules.seats)
    return [points for points, _ in results]
