"""The words of the questions that a player is asked, at the screen or on a phone."""

from typing import NamedTuple

from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.view import View
from rentz_desktop.match.shown.question import QuestionKind, ShownQuestion

from . import narration, terms
from .translation import tr


class Wording(NamedTuple):
    title: str
    lines: list[str]


def label(call: Call) -> str:
    return {
        Call.LOOK: tr("Look at my cards"),
        Call.ACCEPT: tr("Play it"),
        Call.REFUSE: tr("Refuse"),
        Call.PASS: tr("End my turn"),
    }[call]


def blind_label(view: View) -> str:
    return tr("Pick blind ×{factor}").format(factor=view.table.rules.neve_factor)


def play_out(*, is_watched: bool) -> tuple[str, str]:
    """The offer to play the rest out, and its button. `is_watched` means that others play too."""
    said = tr("Whatever you play, the scores come out the same.")
    if is_watched:
        said += " " + tr("If you play the rest out, the others will know that.")
    return said, tr("Play the rest out")


def wording(asked: ShownQuestion, player: Player | None) -> Wording:
    """On a phone it is clear who is asked, so there is no `player` to name."""
    view = asked.view
    match asked.kind:
        case QuestionKind.NEVE:
            return _neve(view, player)
        case QuestionKind.BLIND_PICK:
            return _neve(view, player)._replace(title=blind_label(view))
        case QuestionKind.PICK:
            return Wording(tr("Choose a contract"), [])
        case QuestionKind.REFUSAL:
            return _refusal(view, player)
        case QuestionKind.EXTRA_MOVE:
            may_lay = tr("After your ace you may lay another card.")
            return Wording("", [may_lay if asked.cards else tr("No other card fits.")])
        case QuestionKind.CARD:
            return Wording("", [])


def _neve(view: View, player: Player | None) -> Wording:
    factor = view.table.rules.neve_factor
    said = {
        1: tr("Pick before you see your cards. The scores count as usual."),
        2: tr("Pick before you see your cards, and everyone’s score this round is doubled."),
    }.get(factor, tr("Pick before you see your cards, and every score is multiplied by {factor}."))
    title = tr("{name}, will you pick blind?") if player else tr("Will you pick blind?")
    return Wording(title.format(name=_name(player)), [said.format(factor=factor)])


def _name(player: Player | None) -> str:
    return terms.short(player) if player else ""


def _ends_held(count: int, lowest_rank: int) -> str:
    """Each rank has its own sentence, because Romanian has a word for each, such as "șeptari"."""
    if not count:
        return {
            9: tr("You hold no ends: no ace and no nine."),
            7: tr("You hold no ends: no ace and no seven."),
            5: tr("You hold no ends: no ace and no five."),
            3: tr("You hold no ends: no ace and no three."),
        }[lowest_rank]
    return {
        9: tr("You hold %n end(s): aces and nines.", "", count),
        7: tr("You hold %n end(s): aces and sevens.", "", count),
        5: tr("You hold %n end(s): aces and fives.", "", count),
        3: tr("You hold %n end(s): aces and threes.", "", count),
    }[lowest_rank]


def _refusal(view: View, player: Player | None) -> Wording:
    """The words are about as long whether or not the player may refuse, so buttons lie alike."""
    rules, contract = view.table.rules, narration.contract_name(view.table)
    ends = len(rules.ends(view.hand))
    held = _ends_held(ends, rules.lowest_rank)
    title = tr("{name}, will you refuse {contract}?") if player else tr("Refuse {contract}?")
    if narration.is_called_rentz(view.table):
        title = tr("{name}, will you refuse Rentz?") if player else tr("Refuse Rentz?")
    more = tr("With {ends} or more you may refuse, and the cards are dealt again.")
    more = more.format(ends=rules.refusal_ends)
    if Call.REFUSE not in view.legal:
        title = tr("{name}, the contract is {contract}")
        title = title if player else tr("The contract is {contract}")
        more = tr("You have agreed to play.") if rules.has_ends_to_refuse(view.hand) else more
    return Wording(title.format(name=_name(player), contract=contract), [held, more])
