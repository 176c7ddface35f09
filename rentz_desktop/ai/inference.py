"""What the others' cards, picks and acceptance of a layout say about their hands."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, linear_regression

from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from . import weights
from .encoding import mask_of, opening_position
from .kernel.hand_likelihood import HandLikelihood
from .planning import contract_values
from .styles import models_for

_MISJUDGEMENT = 0.25  # A chooser is assumed to misjudge a hand by this share of a score's spread.
_PROBIT_TO_LOGIT = 1.7


def likelihood_for(
    view: View, history: list[int], shares: Sequence[Sequence[float]] = ()
) -> HandLikelihood:
    """`shares` holds each seat's chances of the opponent models, if they are not the usual ones."""
    table, rules, pick = view.table, view.table.rules, view.table.pick
    assert pick is not None
    start, name = opening_position(view, pick.contract), weights.name_for(rules, pick.contract)
    likelihood = HandLikelihood(models_for(name), start, history)
    for seat, seat_shares in enumerate(shares):
        likelihood.set_shares(seat, seat_shares)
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
