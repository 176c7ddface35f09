"""The coach's reasons and the players' actions, in the user's language."""

from collections.abc import Sequence

from rentz_desktop.coach.facts import Reason
from rentz_desktop.coach.review import Verdict
from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.view import Step

from . import narration, terms
from .contracts import describe
from .translation import tr


def action_name(action: Action) -> str:
    match action:
        case Card():
            return terms.card_sign(action)
        case Pick(contract, blind):
            name = describe(contract).name
            return tr("{contract} blind").format(contract=name) if blind else name
    return {
        Call.LOOK: tr("looking first"),
        Call.ACCEPT: tr("playing Rentz"),
        Call.REFUSE: tr("refusing"),
        Call.PASS: tr("ending the turn"),
    }[action]


def advice(action: Action) -> str:
    match action:
        case Card():
            return tr("Play {card}").format(card=terms.card_sign(action))
        case Pick():
            return tr("Pick {contract}").format(contract=action_name(action))
    return {
        Call.LOOK: tr("Look at your cards"),
        Call.ACCEPT: tr("Play Rentz"),
        Call.REFUSE: tr("Refuse"),
        Call.PASS: tr("End your turn"),
    }[action]


def why(action: Action, reasons: Sequence[Reason], players: Sequence[Player]) -> str:
    return " ".join(_sentence(reason, action, players) for reason in reasons)


def _sentence(reason: Reason, action: Action, players: Sequence[Player]) -> str:
    template = tr(reason.fact.value)
    said = template.format(
        card=action_name(action),
        cards=terms.listed([*map(terms.card_sign, reason.cards)]),
        suit="" if reason.suit is None else terms.suit_name(reason.suit),
        points=terms.signed(reason.points),
        usual=terms.signed(reason.usual),
        count=reason.count,
        name="" if reason.seat is None else terms.short(players[reason.seat]),
        actions=terms.listed([*map(action_name, reason.actions)]),
    )
    return said if template.startswith("{name}") else capitalised(said)  # A name stays as typed.


def capitalised(said: str) -> str:
    return said[:1].upper() + said[1:]


def round_title(number: int, pick: Pick) -> str:
    return tr("Round {round}: {contract}").format(round=number, contract=action_name(pick))


def outcome(step: Step, players: Sequence[Player]) -> str:
    """What to say about a moment of a review at which nobody decides."""
    table = step.table
    if table.is_scored:
        return narration.why_it_ended(table, players)
    if table.trick.cards:
        return tr("{name} takes the trick.").format(name=terms.short(players[table.trick.winner]))
    return narration.what_happened(step.event, table, players)


def judgement(verdict: Verdict, players: Sequence[Player]) -> str:
    hint = verdict.hint
    if verdict.loss:
        better = tr("Better: {action}.").format(action=action_name(hint.best))
        return f"{better} {why(hint.best, verdict.reasons, players)}"
    if verdict.played == hint.best and any(option.is_worse for option in hint.options):
        return tr("The best choice.") + " " + why(hint.best, hint.reasons[:1], players)
    return tr("No other choice was clearly better.")


def instead(verdict: Verdict) -> str:
    better, played = action_name(verdict.hint.best), action_name(verdict.played)
    return tr("Chosen: {played}. Better: {better}.").format(better=better, played=played)


def action_title(action: Action, player: Player) -> str:
    """What a player did, as a title."""
    return f"{terms.short(player)}: {action_name(action)}"
