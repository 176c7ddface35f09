"""The game's terms, in the user's language."""

from collections.abc import Iterable, Sequence

from rentz_desktop.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit, rank_letter
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.rule_sets import RuleSet

from .bidi import isolated
from .translation import tr

SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)  # On the table, not in a hand.
_SIGNS = dict(zip(Suit, "♣♦♥♠", strict=True))
_SHORT_NAME, _KEPT_END = 20, 6


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def short(player: Player) -> str:
    """A name for use within a sentence, which a very long one would push off the screen."""
    name = player.name
    if len(name) > _SHORT_NAME:  # The end stays, since the names of one family differ there.
        name = f"{name[: _SHORT_NAME - _KEPT_END - 1].rstrip()}…{name[-_KEPT_END:].lstrip()}"
    return isolated(name)


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return with_commas(items)
    return tr("{others} and {last}").format(others=with_commas(items[:-1]), last=items[-1])


def with_commas(phrases: Iterable[str]) -> str:
    """The phrases that are not empty, with commas between them."""
    return ", ".join(map(isolated, filter(None, phrases)))


def dotted(*phrases: str) -> str:
    """The phrases that are not empty, in one line."""
    return " · ".join(map(isolated, filter(None, phrases)))


def place(position: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))[position - 1]


def sign(suit: Suit) -> str:
    return _SIGNS[suit]


def card_sign(card: Card) -> str:
    return rank_letter(card.rank) + sign(card.suit)


def suit_name(suit: Suit) -> str:
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[suit]


def rank_name(rank: int) -> str:
    names = {JACK: tr("jack"), QUEEN: tr("queen"), KING: tr("king"), ACE: tr("ace")}
    return names.get(rank, str(rank))


def card_name(card: Card) -> str:
    return tr("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def kind_name(kind: Kind) -> str:
    return {
        Kind.HUMAN: tr("Human"),
        Kind.EASY: tr("Easy"),
        Kind.NORMAL: tr("Normal"),
        Kind.HARD: tr("Hard"),
        Kind.EXPERT: tr("Expert"),
    }[kind]


def house_name(house: Preset | RuleSet) -> str:
    if isinstance(house, RuleSet):
        return house.name
    return {
        Preset.STANDARD: tr("Standard"),
        Preset.EIGHT_GAMES: tr("Eight games"),
        Preset.TABLE_OF_200: tr("Table of 200"),
    }[house]


def card_count(cards: int) -> str:
    return tr("%n card(s)", "", cards) if cards else tr("no cards")


def round_count(rounds: int) -> str:
    return tr("%n round(s)", "", rounds) if rounds else tr("No rounds")


def round_of(current: int, rounds: int) -> str:
    return tr("Round {current} of {rounds}").format(current=current, rounds=rounds)
