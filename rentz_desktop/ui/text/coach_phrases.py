"""The coach's reasons and the players' actions, in the user's language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rentz_desktop.coach.facts import Reason
from rentz_desktop.coach.hints import Hint
from rentz_desktop.coach.playback import Line
from rentz_desktop.coach.review import Verdict
from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import Step

from . import narration, terms
from .bidi import isolated
from .contracts import describe
from .translation import decimal, tr


def action_name(action: Action, rules: Rules) -> str:
    """A card, a contract, or the label of the button that takes the action."""
    match action:
        case Card():
            return terms.card_sign(action)
        case Pick(contract, blind):
            name = describe(contract, rules).name
            return tr("{contract} blind").format(contract=name) if blind else isolated(name)
    return {
        Call.LOOK: tr("Look at my cards"),
        Call.ACCEPT: tr("Play it"),
        Call.REFUSE: tr("Refuse"),
        Call.PASS: tr("End my turn"),
    }[action]


def quoted(action: Action, rules: Rules) -> str:
    """An action's name for use in a sentence, where a button's label needs quotation marks."""
    name = action_name(action, rules)
    return tr("“{label}”").format(label=name) if isinstance(action, Call) else name


def _said_of(action: Action, rules: Rules, sentences: Mapping[object, str], name: str = "") -> str:
    """The sentence for this kind of action. The keys are `Card`, `Pick`, "blind" and each call."""
    if isinstance(action, Pick):
        contract = describe(action.contract, rules).name
        return sentences["blind" if action.blind else Pick].format(contract=contract, name=name)
    sentence = sentences[Card if isinstance(action, Card) else action]
    return sentence.format(card=action_name(action, rules), name=name)


def advice(action: Action, rules: Rules) -> str:
    sentences: dict[object, str] = {
        Card: tr("Play {card}"),
        Pick: tr("Pick {contract}"),
        "blind": tr("Pick {contract} blind"),
        Call.LOOK: tr("Look at your cards"),
        Call.ACCEPT: tr("Play it"),
        Call.REFUSE: tr("Refuse"),
        Call.PASS: tr("End your turn"),
    }
    return _said_of(action, rules, sentences)


def action_title(action: Action, seat: int, setup: Setup) -> str:
    """What a player did, as a title."""
    sentences: dict[object, str] = {
        Card: tr("{name} plays {card}"),
        Pick: tr("{name} picks {contract}"),
        "blind": tr("{name} picks {contract} blind"),
        Call.LOOK: tr("{name} looks at the cards"),
        Call.ACCEPT: tr("{name} agrees to play"),
        Call.REFUSE: tr("{name} refuses"),
        Call.PASS: tr("{name} ends the turn"),
    }
    return _said_of(action, setup.rules, sentences, terms.short(setup.players[seat]))


def _better(action: Action, rules: Rules) -> str:
    sentences: dict[object, str] = {
        Card: tr("Better: {card}."),
        Pick: tr("Better: {contract}."),
        "blind": tr("It was better to pick {contract} blind."),
        Call.LOOK: tr("It was better to look first."),
        Call.ACCEPT: tr("It was better to play."),
        Call.REFUSE: tr("It was better to refuse."),
        Call.PASS: tr("It was better to end the turn."),
    }
    return _said_of(action, rules, sentences)


def reason(shown: Hint, setup: Setup) -> str:
    """Why a hint's best action is best: the idea with this deal's cards, and then one figure."""
    return why(shown.best, shown.reasons, setup)


def why(action: Action, reasons: Sequence[Reason], setup: Setup) -> str:
    return " ".join(_sentence(reason, action, setup) for reason in reasons)


def _sentence(reason: Reason, action: Action, setup: Setup) -> str:
    template = tr(reason.fact.value)
    figures = [decimal(n, reason.decimals) for n in reason.figures]
    ours, theirs = figures or [*map(_places, reason.places)] or ("", "")
    said = template.format(
        card=quoted(action, setup.rules),
        cards=terms.listed([*map(terms.card_sign, reason.cards)]),
        suit="" if reason.suit is None else terms.suit_name(reason.suit),
        points=terms.signed(reason.points),
        usual=terms.signed(reason.usual),
        gain=reason.usual,
        count=reason.count,
        ours=ours,
        theirs=theirs,
        name="" if reason.seat is None else terms.short(setup.players[reason.seat]),
        actions=terms.listed([quoted(other, setup.rules) for other in reason.actions]),
    )
    return said[:1].upper() + said[1:] if template.startswith("{suit}") else said


def _places(percentages: Sequence[int]) -> str:
    places = enumerate(percentages, 1)
    return ", ".join(f"{terms.place(place)}\N{NO-BREAK SPACE}({n}%)" for place, n in places if n)


def round_title(number: int, pick: Pick, rules: Rules) -> str:
    return tr("Round {round}: {contract}").format(round=number, contract=action_name(pick, rules))


def outcome(step: Step, players: Sequence[Player]) -> str:
    """What to say about a moment of a review at which nobody decides."""
    table = step.table
    if table.is_scored:
        return narration.why_it_ended(table, players)
    if table.trick.cards:
        return tr("{name} takes the trick.").format(name=terms.short(players[table.trick.winner]))
    return narration.what_happened(step.event, table, players)


def line(played: Line, players: Sequence[Player]) -> str:
    """The cards of a line, and who takes them."""
    cards = " ".join(terms.card_sign(card) for _, card in played.plays)
    if played.taker is None:
        return cards
    return f"{cards}. " + tr("{name} takes the trick.").format(
        name=terms.short(players[played.taker])
    )


def judgement(played: Action, hint: Hint, setup: Setup) -> str:
    """What to say of a decision. The hint must have been explained for what was `played`."""
    if hint.option(played).is_worse:
        return f"{_better(hint.best, setup.rules)} {why(hint.best, hint.reasons, setup)}"
    if played == hint.best and any(option.is_worse for option in hint.options):
        return tr("The best choice.") + " " + why(hint.best, hint.reasons, setup)
    return tr("No other choice was clearly better.")


def instead(verdict: Verdict, rules: Rules) -> str:
    """What was chosen, where that can be named, and what was better."""
    better = _better(verdict.best, rules)
    if isinstance(verdict.played, Call):
        return better
    return tr("Chosen: {played}.").format(played=action_name(verdict.played, rules)) + " " + better


class HintWording(NamedTuple):
    title: str
    text: str


def hint(shown: Hint, setup: Setup) -> HintWording:
    """What to do and why, at the screen or on a phone."""
    return HintWording(advice(shown.best, setup.rules), why(shown.best, shown.reasons, setup))
