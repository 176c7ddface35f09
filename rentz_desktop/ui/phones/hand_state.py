"""What a phone shows to its player alone: the hand, and the question that is asked."""

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.match.shown.question import QuestionKind, ShownQuestion
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.prompts.contract_art import fan_of
from rentz_desktop.ui.text import narration, questions
from rentz_desktop.ui.text.contracts import describe, headline_points

from .state_parts import Json, face, points


def hand(snapshot: Snapshot, seat: int) -> Json:
    table, cards = snapshot.frame.table, snapshot.frame.hands.get(seat, ())
    legal = snapshot.asked.cards if snapshot.asked else None
    illegal = [] if legal is None else [card for card in cards if card not in legal]
    reasons = {card: narration.why_not(card, table) for card in illegal}
    return {
        "faceDown": table.held[seat] - len(cards),
        "cards": [
            {**face(card), "isLegal": card in (legal or ()), "whyNot": reasons.get(card, "")}
            for card in THEME.hand_order.sorted(cards)
        ],
    }


def question(asked: ShownQuestion) -> Json | None:
    """The panel of a decision that is not just a card. It may have buttons, contracts or both."""
    if asked.kind is QuestionKind.CARD:
        return None
    view = asked.view
    return {
        **questions.wording(asked, None)._asdict(),
        "isBlind": any(pick.blind for pick in asked.picks),
        "contractsTitle": questions.blind_label(view) if asked.kind is QuestionKind.NEVE else "",
        "calls": [
            {"action": str(call), "label": questions.label(call), "isLegal": call in view.legal}
            for call in asked.calls
        ],
        "contracts": [_contract(view, pick) for pick in asked.picks],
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
