"""Says why a move is dominated: another scores at least as much, whatever happens."""

from rentz_desktop.ai.dominance import Certainty, Flaw
from rentz_desktop.ai.encoding import move_of
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card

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


def reason(known: Knowledge, action: Action, flaw: Flaw, best: Action) -> Reason:
    """Why `action` is dominated. Where it can, it compares the action with the hint's `best`."""
    if flaw.is_own:
        assert isinstance(action, Card)
        return Reason(_OF_THE_END[flaw.certainty], (action,))
    rivals = [card for card in known.legal if move_of(card) in flaw.better]
    better = next((card for card in rivals if card == best), rivals[0])
    if not flaw.has_twin:
        return Reason(_OF_THE_END[flaw.certainty], (better,))
    assert isinstance(action, Card)
    fact = _OF_TWINS[flaw.certainty, known.table.tariff.total > 0]
    gap = abs(known.worth(better) - known.worth(action))
    return Reason(fact, (action,), count=gap, actions=(better,))
