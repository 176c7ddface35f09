"""What a seat is asked."""

from dataclasses import dataclass
from enum import Enum, auto

from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import Card, Hand
from rentz_desktop.engine.view import View


class QuestionKind(Enum):
    NEVE = auto()  # Whether to look at the cards, or to pick blind.
    BLIND_PICK = auto()  # The rules allow no look.
    PICK = auto()
    REFUSAL = auto()
    EXTRA_MOVE = auto()  # Whether to lay another card after an ace.
    CARD = auto()


@dataclass(frozen=True, slots=True)
class ShownQuestion:
    """A question with the answers to offer."""

    kind: QuestionKind
    view: View
    calls: tuple[Call, ...] = ()  # A call that is not legal is shown too, but cannot be pressed.
    picks: tuple[Pick, ...] = ()
    cards: Hand | None = None  # The legal cards, or None if no card is asked for.


def describe_question(view: View) -> ShownQuestion:
    picks = tuple(action for action in view.legal if isinstance(action, Pick))
    cards = tuple(action for action in view.legal if isinstance(action, Card))
    if Call.LOOK in view.legal:
        return ShownQuestion(QuestionKind.NEVE, view, (Call.LOOK,), picks)
    if picks:
        kind = QuestionKind.BLIND_PICK if picks[0].blind else QuestionKind.PICK
        return ShownQuestion(kind, view, picks=picks)
    if Call.ACCEPT in view.legal:
        # Both are always shown, so that onlookers cannot tell whether the player may refuse.
        return ShownQuestion(QuestionKind.REFUSAL, view, (Call.ACCEPT, Call.REFUSE))
    if Call.PASS in view.legal:
        return ShownQuestion(QuestionKind.EXTRA_MOVE, view, (Call.PASS,), cards=cards)
    return ShownQuestion(QuestionKind.CARD, view, cards=cards)
