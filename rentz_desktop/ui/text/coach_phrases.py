"""The coach's reasons and the players' actions, in the user's language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rentz_desktop.coach.hints import Hint
from rentz_desktop.coach.ideas import IDEAS
from rentz_desktop.coach.phrases import Phrase, Seat, Signed, Value
from rentz_desktop.coach.playback import Line
from rentz_desktop.coach.review import Verdict
from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.cards import Card, Suit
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
    name = [f"{tr(shown.idea.name)}."] if shown.idea else []
    return " ".join([*name, *(sentence(phrase, setup) for phrase in shown.said)])


def sentence(phrase: Phrase, setup: Setup) -> str:
    words = {key: _words(value, setup) for key, value in phrase.values.items()}
    return tr(phrase.text).format_map(words)


def _words(value: Value, setup: Setup) -> str:
    match value:
        case Card() | Pick() | Call():
            return quoted(value, setup.rules)
        case Suit():
            return terms.suit_name(value)
        case Seat(number):
            return terms.short(setup.players[number])
        case Signed(points):
            return terms.signed(points)
        case int():
            return str(value)
        case float():
            return decimal(value, 1)
    return terms.listed([quoted(action, setup.rules) for action in value])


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
    """What to say of a decision. The hint must be about what was `played`, good or bad."""
    chosen = hint.option(played)
    if chosen.is_worse:
        return f"{_better(hint.best, setup.rules)} {reason(hint, setup)}"
    if chosen.is_unsure:
        said = tr("{action} may be better by about {points}, but the coach is not sure.")
        return said.format(action=quoted(hint.best, setup.rules), points=round(chosen.loss))
    has_worse = any(option.is_worse for option in hint.options)
    return tr("A good choice.") + " " + reason(hint, setup) if has_worse else reason(hint, setup)


def missed(verdict: Verdict, rules: Rules) -> str:
    """What was chosen, and the idea that this missed. The better move is left to be guessed."""
    idea = IDEAS.get(verdict.idea or "")
    chosen = tr("Chosen: {played}.").format(played=quoted(verdict.played, rules))
    return f"{chosen} {tr(idea.name)}." if idea else chosen


class HintWording(NamedTuple):
    title: str
    text: str


def hint(shown: Hint, setup: Setup) -> HintWording:
    """What to do and why, at the screen or on a phone."""
    return HintWording(advice(shown.best, setup.rules), reason(shown, setup))
