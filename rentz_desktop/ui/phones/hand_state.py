"""What a phone shows to its player alone: the hand, and the question that is asked."""

from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.table.prompts.contract_art import fan_of
from rentz_desktop.ui.text import narration, questions, terms
from rentz_desktop.ui.text.contracts import describe, headline_points
from rentz_desktop.ui.text.questions import Wording
from rentz_desktop.ui.text.translation import tr

from .state_parts import Json, face, points


def hand(snapshot: Snapshot, seat: int) -> Json:
    table, cards = snapshot.frame.table, snapshot.frame.hands.get(seat, ())
    legal = snapshot.view.legal if snapshot.view else ()
    wants_card = Call.PASS in legal or any(isinstance(action, Card) for action in legal)
    illegal = [card for card in cards if wants_card and card not in legal]
    reasons = {card: narration.why_not(card, table) for card in illegal}
    return {
        "faceDown": table.held[seat] - len(cards),
        "cards": [
            {**face(card), "isLegal": card in legal, "whyNot": reasons.get(card, "")}
            for card in terms.in_hand_order(cards)
        ],
    }


def question(view: View) -> Json | None:
    """The panel of a decision that is not just a card. It may have buttons, contracts or both."""
    picks = [action for action in view.legal if isinstance(action, Pick)]
    calls = [action for action in view.legal if isinstance(action, Call)]
    if picks and picks[0].blind:
        wording = questions.neve(view, None)
        if not calls:
            wording = wording._replace(title=questions.blind_label(view))
    elif picks:
        wording = Wording(tr("Choose a contract"), [])
    elif Call.ACCEPT in calls:
        wording, calls = questions.refusal(view, None), [Call.ACCEPT, Call.REFUSE]
    elif Call.PASS in calls:
        wording = Wording("", [questions.extra_move(view)])
    else:
        return None
    return {
        **wording._asdict(),
        "isBlind": bool(picks) and picks[0].blind,
        "contractsTitle": questions.blind_label(view) if Call.LOOK in calls else "",
        "calls": [
            {"action": str(call), "label": questions.label(call), "isLegal": call in view.legal}
            for call in calls
        ],
        "contracts": [_contract(view, pick) for pick in picks],
    }


def _contract(view: View, pick: Pick) -> Json:
    rules = view.table.rules
    described = describe(pick.contract, rules)
    fan = [] if rules.prizes(pick.contract) else fan_of(rules, pick.contract)
    return {
        "action": str(pick),
        "name": described.name,
        "goal": described.goal,
        "points": points(headline_points(pick.contract, rules) * rules.factor(pick)),
        "pricedBy": described.priced_by,
        "isPositive": rules.is_positive(pick.contract),
        "art": [card and str(card) for card in fan] or ["JH", "QH", "KH"],
    }
