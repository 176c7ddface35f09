"""The words for what a contract scores: a card, a rank, a suit or a trick."""

from collections import defaultdict
from collections.abc import Mapping

from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.parts import CARDS, LAST_TRICK, SUITS, TRICK, Part, counts_cards, matches

from . import terms
from .translation import tr

_MOST_IN_WORDS = 4  # More names would not fit on one line of a small window.
_MOST_SYMBOLS = 6


def part_name(part: Part) -> str:
    """The name of one of the things that a part counts."""
    return {
        TRICK: tr("Trick"),
        LAST_TRICK: tr("Last trick", "the eighth"),
        "KH": tr("King of Hearts"),
        "10C": tr("Ten of Clubs"),
        "J": tr("Jack"),
        "Q": tr("Queen"),
        "K": tr("King"),
        "A": tr("Ace"),
        "C": tr("Club"),
        "D": tr("Diamond"),
        "H": tr("Heart"),
        "S": tr("Spade"),
    }.get(part) or (part_symbol(part) if part in CARDS else tr("Each {rank}").format(rank=part))


def part_symbol(part: Part) -> str:
    """A part in a few characters, such as K♥, Q or ♦. A trick has only its name."""
    if part in CARDS:
        return terms.card_sign(CARDS[part])
    if part in SUITS:
        return terms.sign(SUITS[part])
    return part if counts_cards(part) else part_name(part)


def full_prices(parts: Mapping[Part, int]) -> dict[Part, int]:
    """The amounts as people say them: a single card's includes those of its rank and suit."""

    def worth(card: Card) -> int:
        return sum(amount for part, amount in parts.items() if matches(part, card))

    return {part: worth(CARDS[part]) if part in CARDS else n for part, n in parts.items()}


def price_list(parts: Mapping[Part, int]) -> list[tuple[str, int]]:
    """Labels and amounts for one line. Among many parts, cards of one amount share a label."""
    parts = full_prices(parts)
    if len(parts) <= _MOST_IN_WORDS:
        return [(part_name(part), amount) for part, amount in parts.items()]
    groups = defaultdict[tuple[Part, int], list[str]](list)
    for part, amount in parts.items():
        kind = "cards" if part in CARDS else "suits" if part in SUITS else "ranks"
        groups[kind if counts_cards(part) else part, amount].append(part_symbol(part))
    return [
        (" ".join(each) if len(each) <= _MOST_SYMBOLS else " ".join([*each[:3], "…"]), amount)
        for (_, amount), each in groups.items()
    ]
