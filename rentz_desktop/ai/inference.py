"""What the others' cards, picks and acceptance of a layout say about their hands."""

from math import sqrt
from statistics import fmean, linear_regression

from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from . import weights
from .encoding import mask_of, opening_position
from .kernel.hand_likelihood import HandLikelihood
from .kernel.opponent_models import OpponentModel, OpponentModels
from .planning import contract_values

# Each opponent is taken to be careful, careless or naive, and its cards show which is likely.
MODELS = (
    OpponentModel(share=0.35, is_naive=False, sharpness=1.5, random_rate=0.02, in_playouts=0.0),
    OpponentModel(share=0.2, is_naive=False, sharpness=0.35, random_rate=0.05, in_playouts=0.6),
    OpponentModel(share=0.45, is_naive=True, sharpness=1.1, random_rate=0.05, in_playouts=1.6),
)
_MISJUDGEMENT = 0.25  # A chooser is assumed to misjudge a hand by this share of a score's spread.
_PROBIT_TO_LOGIT = 1.7


def models_for(name: weights.NetworkName) -> OpponentModels:
    return OpponentModels(weights.network(name), weights.naive_network(name), MODELS)


def likelihood_for(view: View, history: list[int]) -> HandLikelihood:
    table, rules, pick = view.table, view.table.rules, view.table.pick
    assert pick is not None
    start, name = opening_position(view, pick.contract), weights.name_for(rules, pick.contract)
    likelihood = HandLikelihood(models_for(name), start, history)
    if not pick.blind and len(table.sheet.remaining(table.chooser)) > 1:
        likelihood.note_pick(*_log_odds_of_pick(table, pick.contract))
    # Where going out late pays, ends need not make a bad hand, so accepting says little.
    if (asked := table.refusal_order) and name is not weights.OwnKind.REVERSE_LAYOUT:
        likelihood.note_acceptance(
            asked, mask_of(rules.ends(deck(rules.seats))), rules.refusal_ends
        )
    return likelihood


def _log_odds_of_pick(table: Table, picked: Contract) -> tuple[float, float]:
    """Fit the pick's log-odds to the edges of the sample hands. Returns intercept and slope."""
    values, left = contract_values(table.rules), frozenset(table.sheet.remaining(table.chooser))
    others = zip(*(values.merits(contract, left) for contract in left - {picked}), strict=True)
    leads = [own - max(rest) for own, rest in zip(values.merits(picked, left), others, strict=True)]
    edges = values.edges[picked]
    slope, intercept = linear_regression(edges, leads)
    residuals = [intercept + slope * edge - lead for edge, lead in zip(edges, leads, strict=True)]
    variance = fmean(residual**2 for residual in residuals)
    sharpness = _PROBIT_TO_LOGIT / sqrt(variance + (_MISJUDGEMENT * values.usual_spread) ** 2)
    return sharpness * intercept, sharpness * slope
