"""Who played each seat at each point of a match in which the players have changed."""

from collections.abc import Iterator
from dataclasses import replace

from .deal import Deal
from .game import Game
from .players import Kind
from .setup import SeatChange


def next_action(game: Game) -> tuple[int, int]:
    """The number of the deal in progress, and of the action that it waits for."""
    return len(game.deals), len(game.deals[-1].actions) + 1


def has_kept_seat(game: Game, earlier: Game) -> bool:
    """Whether the seat that was to move in `earlier` has had the same player ever since."""
    changes = (change for change in game.setup.seat_changes if change.seat == earlier.to_move)
    return all(change.start <= next_action(earlier) for change in changes)


def truncated(game: Game, deals: tuple[Deal, ...]) -> Game:
    """The match cut to these deals. Later seat changes move to the cut, so the players stay."""
    end = next_action(replace(game, deals=deals))
    changes = tuple(SeatChange(*min(c.start, end), c.seat, c.was) for c in game.setup.seat_changes)
    return replace(game, setup=replace(game.setup, seat_changes=changes), deals=deals)


def deals_of(game: Game, number: int) -> dict[int, Deal]:
    """The deals of a finished round, refused ones included, keyed by their number in the record."""
    if not 1 <= number <= len(game.table.sheet.results):
        raise ValueError(f"round {number} is not finished")
    return {n: deal for n, deal in enumerate(game.deals, 1) if deal.table.round_number == number}


def who_played(game: Game, number: int) -> list[set[Kind]]:
    """For each seat, who made its choices in a finished round. Forced moves do not count."""
    deals = deals_of(game, number)
    kinds: list[set[Kind]] = [set() for _ in game.setup.players]
    if any(change.deal in deals for change in game.setup.seat_changes):
        for deal, action, seat in _choices(deals):
            kinds[seat].add(game.setup.players_at(deal, action)[seat].kind)
    at_first = game.setup.players_at(min(deals), 1)
    return [chose or {player.kind} for chose, player in zip(kinds, at_first, strict=True)]


def _choices(deals: dict[int, Deal]) -> Iterator[tuple[int, int, int]]:
    """The deal, the action and the seat of each move that had an alternative."""
    for number, deal in deals.items():
        for action, before in enumerate(deal.history(), 1):
            if before.to_move is not None and len(before.legal) > 1:
                yield number, action, before.to_move
