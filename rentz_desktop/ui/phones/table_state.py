"""What a phone shows of the table that everyone can see. It is made from one seat's snapshot."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.cards import ACE, deck
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.engine.tricks import Trick
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.match.shown.plate import describe_plate
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import narration, rulebook, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import speaking, tr

from . import score_state
from .state_parts import Json, face, person, points

_MOST_NEWS = 2


def heading(table: Table) -> Json:
    pick = None if table.phase is Phase.MATCH_OVER else table.pick
    described = describe(pick.contract, table.rules) if pick else None
    is_blind = pick is not None and pick.blind
    round_of = narration.which_round(table)
    priced = narration.prices(table) if described else []
    return {
        "title": described.name if described else round_of,
        "progress": " · ".join([round_of] * bool(described) + [narration.progress(table)]),
        "neve": tr("×{factor} neve").format(factor=table.factor) if is_blind else "",
        "goal": described.goal if described else "",
        "prices": [{"label": label, "points": points(amount)} for label, amount in priced],
    }


def plates(snapshot: Snapshot, players: Sequence[Player], away: Collection[int]) -> list[Json]:
    """The seats' plates. They are in the order of play, and never move during a match."""
    table = snapshot.frame.table
    placed = score_state.placings(table.sheet)
    return [
        {
            **person(players, seat),
            "place": placed[seat] if placed else None,
            "total": terms.number(plate.total),
            "points": points(plate.points) if plate.points and not table.is_scored else None,
            "note": narration.plate_note(plate),
            "isChooser": plate.is_chooser,
            "isOnTurn": seat == snapshot.awaited,
        }
        for seat, plate in enumerate(describe_plate(table, s, away) for s in range(len(players)))
    ]


def trick(table: Table, players: Sequence[Player]) -> Json | None:
    """The trick in play. One that has been taken stays until the next card is led."""
    if not table.pick or table.is_rentz:
        return None
    is_taken = bool(table.tricks) and not table.trick.cards
    return laid_trick(table.tricks[-1] if is_taken else table.trick, table, players, is_taken)


def laid_trick(shown: Trick, table: Table, players: Sequence[Player], is_taken: bool) -> Json:
    """A trick's cards in the order of play, each with its player."""
    cards = dict(shown.plays)
    tags = {shown.winner: tr("Taken") if is_taken else tr("Highest")} if len(cards) > 1 else {}
    return {
        "isTaken": is_taken,
        "places": [
            {
                **person(players, seat),
                "face": face(cards[seat]) if seat in cards else None,
                "tag": tags.get(seat, ""),
            }
            for seat in table.rules.seats_from(shown.seats[0] if cards else table.chooser)
        ],
    }


def columns(table: Table, players: Sequence[Player]) -> Json | None:
    """The cards of a layout, and the places that are open. Row 0 is the aces'."""
    if not table.is_rentz:
        return None
    laid = set(table.layout.cards)
    return {
        "description": narration.on_the_table(table, players),
        "rows": ACE + 1 - table.rules.lowest_rank,
        "openingRow": ACE - table.layout.opening_rank,
        "cards": [
            {
                "card": str(card),
                "column": terms.SUIT_ORDER.index(card.suit),
                "row": ACE - card.rank,
                "isLaid": card in laid,
            }
            for card in deck(len(players))
            if card in laid or table.layout.fits(card)
        ],
    }


def status(snapshot: Snapshot, players: Sequence[Player]) -> str:
    """Whose turn it is, in words."""
    table, seat = snapshot.frame.table, snapshot.awaited
    if snapshot.question:
        return tr("Your turn")
    if seat is None or table.is_scored:
        return ""
    said = tr("{name} is to play")
    if table.phase in (Phase.NEVE, Phase.PICKING):
        said = tr("{name} chooses the contract")
    elif snapshot.is_news and isinstance(snapshot.frame.event, events.RefusalTurn):
        said = tr("{name} is checking whether to refuse")
    return said.format(name=terms.short(players[seat]))


def news(table: Table, players: Sequence[Player]) -> str:
    """What has happened since the last card, or else that card."""
    if table.is_scored or not table.log:
        return "" if table.is_scored else narration.the_pick(table, players)
    cards = [index for index, event in enumerate(table.log) if isinstance(event, events.Played)]
    since = table.log[cards[-1] + 1 :][-_MOST_NEWS:] if cards else ()
    return " · ".join(narration.what_happened(e, table, players) for e in since or table.log[-1:])


@lru_cache(maxsize=4)
def rules(house: Rules, pick: Pick | None, language: Language) -> list[Json]:
    """The contract's chapter of the rules, or those of all contracts while none is picked."""
    with speaking(language):
        neve = tr("Neve: every score counts ×{factor}").format(factor=house.neve_factor)
        more = [neve] if pick and house.factor(pick) > 1 else []
        return [
            {"title": chapter.title, "paragraphs": [*chapter.paragraphs, *more]}
            for chapter in rulebook.chapters(house)
            if chapter.contract and (pick is None or pick.contract is chapter.contract)
        ]
