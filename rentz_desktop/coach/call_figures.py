"""Compares two choices before the first card, by what each makes of this hand and of later ones."""

from statistics import fmean

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.table import Phase
from rentz_desktop.engine.view import View

from .facts import Fact, Reason


def reason(view: View, best: Action, rival: Action, points: list[float], loss: float) -> Reason:
    """`points` holds this round's expected score with each of the two. `loss` is the rival's."""
    table, rivals = view.table, (rival,)
    if table.phase is Phase.NEVE:
        return Reason(Fact.FOR_LATER, count=round(loss), actions=rivals)
    if not isinstance(best, Pick) or not isinstance(rival, Pick):
        assert table.pick is not None
        accepts = best is Call.ACCEPT
        edge = points[not accepts] - table.factor * _average(table.rules, table.pick.contract)
        new_deal = edge - loss if accepts else edge + loss
        return Reason(Fact.NEW_DEAL, points=round(edge), usual=round(new_deal))
    ours = round(points[0] - _average(table.rules, best.contract))
    theirs = round(points[1] - _average(table.rules, rival.contract))
    later = round(loss) - (ours - theirs)  # What the contracts that are left are worth more.
    if ours - theirs >= later:
        return Reason(Fact.EDGES, points=ours, usual=theirs, actions=rivals)
    if view.could_refuse(best):
        return Reason(Fact.PICK_TO_REFUSE, table.rules.ends(view.hand))
    if theirs > ours:
        return Reason(Fact.KEEP_ALL_THE_SAME, usual=theirs - ours, count=later, actions=rivals)
    return Reason(Fact.KEEP_FOR_LATER, count=later, actions=rivals)


def _average(rules: Rules, contract: Contract) -> float:
    if prizes := rules.prizes(contract):
        return fmean(prizes)
    return tariff(rules, contract).total / rules.seats
