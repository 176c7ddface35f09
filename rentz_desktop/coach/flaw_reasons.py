"""Says why a move is dominated: another scores at least as much, whatever happens."""

from rentz_desktop.ai.dominance import Certainty, flaws
from rentz_desktop.ai.encoding import move_of, replay
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View

from .facts import Fact, Reason
from .knowledge import Knowledge

_OF_THE_END = {
    Certainty.ALL_POINTS: Fact.TAKES_ALL,
    Certainty.NO_POINTS: Fact.TAKES_NO_MORE,
    Certainty.GOES_OUT: Fact.GOES_OUT,
}
# The second key says whether the contract wins points.
_OF_TWINS = {
    (Certainty.TWIN_TAKES, True): Fact.TWIN_WINS_MORE,
    (Certainty.TWIN_TAKES, False): Fact.TWIN_COSTS_LESS,
    (Certainty.TWIN_LOSES, True): Fact.TWIN_GIVES_LESS,
    (Certainty.TWIN_LOSES, False): Fact.TWIN_SHEDS_MORE,
}


def reason(view: View, action: Action, best: Action) -> Reason | None:
    """Why `action` is dominated, if it is so in a way that speaks for the hint's `best`."""
    known, flaw = Knowledge(view), flaws(replay(view)[0]).get(move_of(action))
    if flaw is None:
        return None
    if flaw.is_own:
        assert isinstance(action, Card)
        return Reason(_OF_THE_END[flaw.certainty], (action,))
    if not isinstance(best, Card) or move_of(best) not in flaw.better:
        return None
    if not flaw.has_twin:
        return Reason(_OF_THE_END[flaw.certainty], (best,))
    assert isinstance(action, Card)
    fact = _OF_TWINS[flaw.certainty, known.table.tariff.total > 0]
    gap = abs(known.worth(best) - known.worth(action))
    return Reason(fact, (action,), count=gap, actions=(best,))
