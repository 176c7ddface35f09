"""The ways in which a match begins."""

import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import accumulate
from random import SystemRandom
from typing import TypeVar

from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.shuffle import SEED_LIMIT

_Match = TypeVar("_Match", bound=Game | Pad)


def new_match(players: Sequence[Player], rules: Rules, open_hands: bool = False) -> Game:
    """A match with fresh cards, whose first chooser is drawn by lot."""
    setup = Setup(
        seed=SystemRandom().randrange(SEED_LIMIT),
        first_chooser=SystemRandom().randrange(len(players)),
        players=tuple(players),
        rules=rules,
        id=_new_id(),
        started=_now(),
        open_hands=open_hands or None,
    )
    return Game.begin(setup)


def new_pad(players: Sequence[Player], rules: Rules, first_chooser: int) -> Pad:
    """An empty score pad, for a match with real cards."""
    return Pad(Setup(0, first_chooser, tuple(players), rules, id=_new_id(), started=_now()))


def as_practice(game: Game) -> Game:
    """The match as an exercise, which never counts as unaided."""
    return replace(game, setup=replace(game.setup, practice=True, assisted=True))


def rematch(setup: Setup) -> Game:
    """A new match at the same table, as long as this one was meant to be."""
    game = new_match(setup.players, _planned_rules(setup), bool(setup.open_hands))
    return as_practice(game) if setup.practice else game


def same_people_again(match: Game | Pad) -> Pad:
    """An empty pad for the same names and rules, on which the next seat chooses first."""
    setup = match.setup
    people = [Player(player.name, Kind.HUMAN) for player in setup.players]
    return new_pad(people, _planned_rules(setup), (setup.first_chooser + 1) % len(people))


def same_deals(game: Game) -> Game:
    """A new match with the cards of this one, and its totals to beat. It counts as assisted.

    After a stop, the new match is the shortest in which all the finished rounds come again.
    """
    setup = replace(amend.shortened_setup(game) if game.is_stopped else game.setup, ended=None)
    by_seat = map(accumulate, zip(*game.round_scores, strict=True))
    fresh = new_match(setup.players, setup.rules).setup
    again = replace(setup, id=fresh.id, started=fresh.started, last_played=None, seat_changes=())
    return Game.begin(replace(again, assisted=True, to_beat=tuple(zip(*by_seat, strict=True))))


def copy_of(match: _Match) -> _Match:
    """The same position, as a match of its own."""
    return replace(match, setup=replace(match.setup, id=_new_id()))


def _planned_rules(setup: Setup) -> Rules:
    """The rules of a match at the length that it was meant to have."""
    return replace(setup.rules, picks=setup.planned_picks or setup.rules.picks)


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


def _new_id() -> str:
    return str(uuid.uuid4())
