"""The pieces that the page's state is made of. assets/web/protocol.d.ts gives its whole shape."""

from collections.abc import Iterable, Sequence

from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Player
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms

Json = dict[str, object]


def points(value: int) -> Json:
    """Points that were won or lost. The page colours them by their sign."""
    return {"text": terms.signed(value), "sign": (value > 0) - (value < 0)}


def person(players: Sequence[Player], seat: int) -> Json:
    return named_person(seat, players[seat].name)


def named_person(seat: int, name: str) -> Json:
    return {"seat": seat, "name": name, "emblem": theme.SEATS[seat][0]}


def face(card: Card) -> Json:
    return {"card": str(card), "name": terms.card_name(card)}


def names(players: Sequence[Player], seats: Iterable[int]) -> str:
    return terms.listed([terms.short(players[seat]) for seat in seats])
