"""Chooses the plain fact, if there is one, that makes one action better than another."""

from collections.abc import Sequence

from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View

from . import call_reasons, last_trick_reasons, rentz_reasons, trick_reasons
from .facts import Fact, Reason
from .knowledge import Knowledge

# These facts are about the present trick, so they explain nothing unless it goes another way.
_AVOIDING = {Fact.DUCK, Fact.LEAD_SAFE, Fact.LEAD_LOW, Fact.HOPE_HIGHER, Fact.AVOID_LAST_LEAD}
_TAKING = {Fact.WIN_SURE, Fact.WIN_LIKELY, Fact.LEAD_MASTER, Fact.TAKE_LAST_LEAD}
_CLEAR_CHANGE = 0.1


def reasons_for(view: View, action: Action) -> tuple[Reason, ...]:
    """The reasons for an action that follow from the cards alone, if any, the strongest first."""
    known = Knowledge(view)
    if action is Call.PASS:
        return tuple(rentz_reasons.reasons(known, None))
    if not isinstance(action, Card):
        return tuple(call_reasons.reasons(known, action))
    if view.table.is_rentz:
        return tuple(rentz_reasons.reasons(known, action))
    if last_trick_reasons.is_all_that_counts(known):
        return tuple(last_trick_reasons.reasons(known, action))
    return tuple(trick_reasons.reasons(known, action))


def cause(
    view: View, best: Action, worse: Sequence[Action], equal: Sequence[Action], takes_more: float
) -> Reason | None:
    """The strongest fact that holds for `best` and for none of the `worse` actions.

    The first of those is its rival. `takes_more` is how much more often than the rival it takes
    the present trick. A fact is no cause if an `equal` card of the same suit does without it.
    """
    alike = [action for action in equal if _is_same_suit(action, best)]
    for reason in reasons_for(view, best):
        if kept := {*reason.cards} & {*view.legal} - {best}:
            sets_apart = worse[0] in kept and not kept & {*equal}
        else:
            sets_apart = not any(holds_for(view, reason, action) for action in worse)
        sets_apart &= all(holds_for(view, reason, action) for action in alike)
        if sets_apart and _fits_the_trick(reason.fact, takes_more):
            return reason
    return None


def holds_for(view: View, reason: Reason, action: Action) -> bool:
    """Whether the same kind of thing could be said for this action."""
    return any(other.fact is reason.fact for other in reasons_for(view, action))


def _is_same_suit(one: Action, other: Action) -> bool:
    return isinstance(one, Card) and isinstance(other, Card) and one.suit is other.suit


def _fits_the_trick(fact: Fact, takes_more: float) -> bool:
    if fact in _AVOIDING:
        return takes_more <= -_CLEAR_CHANGE
    return fact not in _TAKING or takes_more >= _CLEAR_CHANGE
