"""What a player's decisions lost, in a unit that is the same under all rules."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.seating import who_played

from .analysis import RoundAnalysis
from .hints import Option
from .review import Verdict
from .statistics import OwnName, known_as

# The unit is the spread of the contract's scores. No decision counts for more than this, so that
# one slip does not outweigh a whole match.
LARGEST_LOSS = 0.3


class Losses(NamedTuple):
    """Sums over some decisions of one round."""

    contract: Contract | OwnName | None  # None for the pick and for refusals.
    seats: int
    decisions: int
    lost: float
    at_random: float  # What choosing at random would have lost in the same positions.


def losses_of(
    rules: Rules, pick: Pick | None, choices: Sequence[tuple[Action, Sequence[Option]]]
) -> Losses:
    """Each choice is what was played, and the options. Without `pick`, they are before any card."""
    # Importing here keeps the opponents' kernel from loading on the GUI thread.
    from rentz_desktop.ai.planning import contract_values

    values = contract_values(rules)
    unit = values.spreads[pick.contract] * rules.factor(pick) if pick else values.usual_spread
    lost = at_random = 0.0
    for played, options in choices:
        costs = {o.action: min(o.loss / unit, LARGEST_LOSS) if unit else 0.0 for o in options}
        lost += costs[played]
        at_random += fmean(costs.values())
    contract = known_as(pick.contract, rules) if pick else None
    return Losses(contract, rules.seats, len(choices), lost, at_random)


def losses_in(game: Game, rounds: Iterable[RoundAnalysis], seat: int) -> Iterator[Losses]:
    """A seat's losses, in the rounds that a person played there without the computer's help."""
    for each in rounds:
        if each.number > len(game.sheet.results):
            continue
        if who_played(game, each.number)[seat] != {Kind.HUMAN}:
            continue
        own = [v for v in each.verdicts if v.seat == seat and not _is_about_neve(v.played)]
        calls, cards = [v for v in own if _is_call(v)], [v for v in own if not _is_call(v)]
        for pick, verdicts in ((None, calls), (each.pick, cards)):
            if verdicts:
                yield losses_of(game.setup.rules, pick, [(v.played, v.options) for v in verdicts])


def _is_call(verdict: Verdict) -> bool:
    return verdict.contract is None or verdict.played in (Call.ACCEPT, Call.REFUSE)


def _is_about_neve(action: Action) -> bool:
    """Picking blind is a matter of taste for risk, so it is not rated."""
    return action is Call.LOOK or (isinstance(action, Pick) and action.blind)
