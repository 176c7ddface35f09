"""How many points a contract or a decision is about."""

from statistics import fmean

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.view import View


def score_range(rules: Rules, contract: Contract) -> int:
    """The gap between the best and the worst score of a round."""
    if prizes := rules.prizes(contract):
        return abs(prizes[0] - prizes[-1])
    return abs(tariff(rules, contract).total)


def average_score(rules: Rules, contract: Contract) -> float:
    if prizes := rules.prizes(contract):
        return fmean(prizes)
    return tariff(rules, contract).total / rules.seats


def at_stake(view: View) -> float:
    """The round's score range. Before the pick, it is the mean over the contracts that are left."""
    table = view.table
    contracts = [table.pick.contract] if table.pick else table.sheet.remaining(view.seat)
    return table.factor * fmean(score_range(table.rules, contract) for contract in contracts)
