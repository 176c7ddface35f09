"""Compares two choices before the first card, by what each makes of this hand and of later ones.

This module loads the opponents' kernel.
"""

from statistics import fmean

from rentz_desktop.ai.planning import contract_values
from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.table import Phase
from rentz_desktop.engine.view import View
from rentz_desktop.i18n import tr

from .comparison import NOISE_ERRORS
from .ideas.places import When
from .options import Option
from .phrases import Phrase, Signed, phrase
from .stakes import average_score


def gains(view: View, best: Option, rival: Option) -> dict[When, float]:
    """The rival's loss, split up by where it arises."""
    now = _edge(view, best) - _edge(view, rival)
    later = rival.loss - now
    if view.table.phase is Phase.NEVE:
        later = _later_edge(view, best) - _later_edge(view, rival)
    return {
        When.THIS_ROUND: now,
        When.LATER_ROUNDS: later,
        When.FINAL_PLACE: rival.loss - now - later,
    }


def figure(view: View, best: Option, rival: Option, split: dict[When, float]) -> Phrase:
    """The one figure that says most about the rival's loss."""
    ours, theirs = _edge(view, best), _edge(view, rival)
    if Call.REFUSE in view.legal:
        edge, sign = (ours, -1) if best.action is Call.ACCEPT else (theirs, 1)
        said = tr(
            "Against the table’s average, this hand makes about {ours}; a new deal, {theirs}."
        )
        return phrase(
            said, ours=Signed(round(edge)), theirs=Signed(round(edge + sign * rival.loss))
        )
    is_about_this_hand = split[When.THIS_ROUND] > max(rival.loss / 2, NOISE_ERRORS * rival.error)
    if view.table.phase is Phase.PICKING and is_about_this_hand:
        said = tr(
            "Against the table’s average, this hand makes about {ours} in {better}, "
            "and {theirs} in {worse}."
        )
        return phrase(said, ours=Signed(round(ours)), theirs=Signed(round(theirs)))
    said = tr("Over the whole match, this is worth about {count} more than {worse}.")
    return phrase(said, count=round(rival.loss))


def _edge(view: View, option: Option) -> float:
    """The points above the table's average that an option makes in the round that is dealt."""
    table, rules, action = view.table, view.table.rules, option.action
    if action is Call.LOOK:
        left = table.sheet.remaining(view.seat)
        return option.points - fmean(average_score(rules, contract) for contract in left)
    pick = action if isinstance(action, Pick) else table.pick
    assert pick is not None
    edge = option.points - rules.factor(pick) * average_score(rules, pick.contract)
    is_void = action is Call.REFUSE or (action is pick and edge < 0 and view.could_refuse(pick))
    return 0 if is_void else edge


def _later_edge(view: View, option: Option) -> float:
    """The edge of the chooser's later picks, after a blind pick or an unknown one."""
    values = contract_values(view.table.rules)
    left = frozenset(view.table.sheet.remaining(view.seat))
    picked = [option.action.contract] if isinstance(option.action, Pick) else left
    return fmean(values.edge_after(contract, left) for contract in picked)
