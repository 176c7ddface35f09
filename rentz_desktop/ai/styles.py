"""What kind of player each opponent is, judged from the cards that it played in earlier deals."""

from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from . import weights
from .encoding import contract_rules, moves_in
from .kernel.hand_likelihood import HandLikelihood
from .kernel.opponent_models import OpponentModel, OpponentModels
from .kernel.position import Position

# Each opponent is taken to be careful, exact, careless or naive. The coach uses these shares. It
# advises people, so it never counts on an opponent who follows the policy exactly.
MODELS = (
    OpponentModel(share=0.35, is_naive=False, sharpness=1.5, random_rate=0.02, in_playouts=0.0),
    OpponentModel(share=0.0, is_naive=False, sharpness=8.0, random_rate=0.004, in_playouts=0.0),
    OpponentModel(share=0.2, is_naive=False, sharpness=0.35, random_rate=0.05, in_playouts=0.6),
    OpponentModel(share=0.45, is_naive=True, sharpness=1.1, random_rate=0.05, in_playouts=1.6),
)
FIRST_SHARES = (0.3, 0.1, 0.2, 0.4)  # Expert starts a match with these shares.
_REMEMBERED_DEALS = 12
_CHANGE_RATE = 0.06  # This is the chance that a player's style is drawn anew before a deal.


def models_for(name: weights.NetworkName) -> OpponentModels:
    return OpponentModels(weights.network(name), weights.naive_network(name), MODELS)


def shares_of_models(view: View) -> list[list[float]]:
    """For each seat, the chance that it will play this deal by each of the models."""
    shares = [list(FIRST_SHARES) for _ in range(view.table.rules.seats)]
    for table in [table for table in view.earlier if table.is_scored][-_REMEMBERED_DEALS:]:
        likelihood = _likelihood_of_plays(table)
        for seat, held in enumerate(table.held):
            if not held:  # Only a seat that played all its cards has shown what its choices were.
                likelihood.set_shares(seat, shares[seat])
                shares[seat] = likelihood.shares_given(seat, 0)
            shares[seat] = [
                share + _CHANGE_RATE * (first - share)
                for share, first in zip(shares[seat], FIRST_SHARES, strict=True)
            ]
    return shares


def _likelihood_of_plays(table: Table) -> HandLikelihood:
    assert table.pick is not None
    start = Position(contract_rules(table.rules, table.pick.contract), table.chooser)
    models = models_for(weights.name_for(table.rules, table.pick.contract))
    return HandLikelihood(models, start, moves_in(table))
