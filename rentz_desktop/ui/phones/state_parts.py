"""The pieces that the page's state is made of. assets/web/protocol.d.ts gives its whole shape."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Player
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import spoken_language

Json = dict[str, object]

_ALWAYS_IN_VIEW = 3  # Letters at the start of a name or its ending, in the narrowest column.


def points(value: int) -> Json:
    """Points that were won or lost. The page colours them by their sign."""
    return {"text": terms.signed(value), "sign": (value > 0) - (value < 0)}


def person(players: Sequence[Player], seat: int) -> Json:
    return named_person(seat, players[seat].name, players)


def named_person(seat: int, name: str, players: Sequence[Player]) -> Json:
    ending = _ending(name, tuple(player.name for player in players))
    return {"seat": seat, "name": name, "ending": ending, "emblem": theme.SEATS[seat][0]}


@lru_cache(maxsize=32)
def _ending(name: str, everyone: tuple[str, ...]) -> str:
    """The part that tells a name from those that begin alike. The page shortens the rest first."""
    others = tuple(other for other in everyone if other != name)
    starts = (name[:length] for length in range(len(name), -1, -1))
    shared = next((len(s) for s in starts if any(other.startswith(s) for other in others)), 0)
    if shared <= _ALWAYS_IN_VIEW:
        return ""
    word = name.rfind(" ", 0, shared) + 1
    return name[word if shared - word < _ALWAYS_IN_VIEW else shared - 1 :]


def offer(label: str, message: Json, question: str = "", action: str = "") -> Json:
    """A button that sends a message. With a `question`, the page asks that first."""
    return {"label": label, "message": message, "question": question, "action": action}


def face(card: Card) -> Json:
    return _face(card, spoken_language())


@cache  # Naming the cards would be half of the work on a state.
def _face(card: Card, language: Language | None) -> Json:
    return {"card": str(card), "name": terms.card_name(card)}


def names(players: Sequence[Player], seats: Iterable[int]) -> str:
    return terms.listed([terms.short(players[seat]) for seat in seats])
