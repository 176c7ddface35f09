"""Changes that the players may agree on during a match: who plays, and when to end."""

from collections.abc import Sequence
from dataclasses import replace

from .game import Game
from .players import Kind, Player
from .rules import NeveForced, Turns
from .seating import next_action, truncated
from .setup import SeatChange, Setup


def with_players(game: Game, players: Sequence[Player]) -> Game:
    """The match with these players. Unlike `change_players`, this records no seat change."""
    return replace(game, setup=replace(game.setup, players=tuple(players)))


def change_players(game: Game, players: Sequence[Player], *, deal_is_shown: bool) -> Game:
    """The match with these players from now on, marked assisted if someone sees a second hand.

    The engine deals again as soon as a deal ends. Until the screen has shown the new deal, a change
    is recorded at the end of the previous one.
    """
    deal, action = next_action(game)
    if not deal_is_shown and deal > 1 and action == 1:
        deal, action = deal - 1, len(game.deals[-2].actions) + 1
    changes = (
        SeatChange(deal, action, seat, before.kind)
        for seat, (before, after) in enumerate(zip(game.setup.players, players, strict=True))
        if before.kind is not after.kind
    )
    merged = tuple(sorted((*game.setup.seat_changes, *changes), key=lambda change: change.start))
    changed = with_players(replace(game, setup=replace(game.setup, seat_changes=merged)), players)
    if _shows_second_hand(changed):
        return replace(changed, setup=replace(changed.setup, assisted=True))
    return changed


def _shows_second_hand(game: Game) -> bool:
    """Whether the seat changes in the current deal may have let one person see two hands.

    They may if a person took over a computer's seat while another seat is, or was, a person's too.
    The exception is a guest who joins before the first action, provided that nobody leaves.
    """
    setup, deal = game.setup, len(game.deals)
    changes = [change for change in setup.seat_changes if change.deal == deal]
    left = {change.seat for change in changes if change.was is Kind.HUMAN}
    at_first = _humans(setup.players_at(deal, 0))
    opened = at_first | left | _humans(setup.players)
    after_first_action = left | _humans(setup.players_at(deal, 1))
    return len(opened) > 1 and opened != at_first and bool(left or opened != after_first_action)


def _humans(players: Sequence[Player]) -> set[int]:
    return {seat for seat, player in enumerate(players) if player.is_human}


def earliest_finish(game: Game) -> int:
    """The first round after which everyone will have picked equally often."""
    table, rules = game.table, game.setup.rules
    if rules.turns is Turns.RUN:  # The first chooser is done before the second begins.
        return rules.rounds
    begun = len(table.sheet.results) + (table.pick is not None and not table.is_scored)
    picks = -(-begun // rules.seats)
    if rules.neve_forced is NeveForced.LAST:  # The last picks are blind, so none may have begun.
        touched = [deal.table.round_number for deal in game.deals if deal.actions]
        picks = -(-max(touched, default=0) // rules.seats) + 1
    return min(max(1, picks), rules.picks) * rules.seats


def shortened_setup(game: Game) -> Setup:
    """The match's set-up, with only as many picks as lead to its earliest finish."""
    rules = game.setup.rules
    return replace(
        game.setup,
        rules=replace(rules, picks=earliest_finish(game) // rules.seats),
        planned_picks=game.setup.planned_picks or rules.picks,
    )


def finish_early(game: Game) -> Game:
    """The match, shortened to its earliest finish. Deals beyond that are dropped."""
    setup = shortened_setup(game)
    deals = tuple(deal for deal in game.deals if deal.table.round_number <= setup.rules.rounds)
    return Game.from_record(truncated(replace(game, setup=setup), deals).to_record())


def stop(game: Game) -> Game:
    """The match, ended with the rounds that are finished. An unfinished deal stays, unscored."""
    return game if game.to_move is None else replace(game, setup=replace(game.setup, ended=True))
