"""The coach's reasons and the players' actions, in the user's language."""

from collections.abc import Sequence

from ...coach.facts import Reason
from ...coach.review import Verdict
from ...engine.actions import Action, Call, Pick
from ...engine.cards import Card
from ...engine.setup import Player
from .. import words
from ..language import tr


def action_name(action: Action) -> str:
    match action:
        case Card():
            return words.card_sign(action)
        case Pick(contract, blind):
            name = words.contract_name(contract)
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
            return tr("Play {card}").format(card=words.card_sign(action))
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
    said = tr(reason.fact.value).format(
        card=action_name(action),
        cards=words.listed([*map(words.card_sign, reason.cards)]),
        suit="" if reason.suit is None else words.suit_name(reason.suit),
        points=words.signed(reason.points),
        usual=words.signed(reason.usual),
        count=reason.count,
        name="" if reason.seat is None else words.short(players[reason.seat]),
        actions=words.listed([*map(action_name, reason.actions)]),
    )
    return capitalised(said)


def capitalised(said: str) -> str:
    return said[:1].upper() + said[1:]


def round_title(number: int, pick: Pick) -> str:
    return tr("Round {round}: {contract}").format(round=number, contract=action_name(pick))


def instead(verdict: Verdict) -> str:
    better, played = action_name(verdict.hint.best), action_name(verdict.played)
    return tr("Chosen: {played}. Better: {better}.").format(better=better, played=played)


def deed(action: Action, player: Player) -> str:
    """What a player did, as a title."""
    return f"{words.short(player)}: {action_name(action)}"
