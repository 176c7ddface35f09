"""The players that the arena can compare.

A contestant is a level, a baseline, or `A+B`, which picks and refuses as A and plays cards as B.
`expert:PLAYOUTS[:CARDS]` is Expert as with no compiler, which searches only the last CARDS cards.
`lax-LEVEL` is a level that may make dominated moves.

There are two fixed yardsticks, and both may make dominated moves. `policy` plays what the policy
rates best, with no refiner. `search` has Expert's budget, but the coach's sampler and models.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rentz_desktop.ai import create_player
from rentz_desktop.ai.encoding import move_of, replay
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.player import ComputerPlayer
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import View

from .baselines import follower, thumb

Contestant = Callable[[View], Action]

_YARDSTICKS = {
    "policy": LevelParams(plays_dominated=True),
    "search": LevelParams(playouts=6400, plays_dominated=True),
}


def contestant(name: str, seed: int) -> Contestant:
    if "+" in name:
        calls, cards = (contestant(part, seed) for part in name.split("+"))
        return lambda view: cards(view) if _is_card_play(view) else calls(view)
    if name in _BASELINES:
        return partial(_BASELINES[name], seed)
    if name.startswith("expert:"):
        playouts, search_from, *_ = *map(int, name.split(":")[1:]), LevelParams().search_from
        return ComputerPlayer(LevelParams(playouts, search_from, refines=True), seed).choose
    if name in _YARDSTICKS:
        return ComputerPlayer(_YARDSTICKS[name], seed).choose
    if name.startswith("lax-"):
        params = create_player(name.removeprefix("lax-")).params
        return ComputerPlayer(replace(params, plays_dominated=True), seed).choose
    return create_player(name, seed).choose


def new_game(rules: Rules, seed: int) -> Game:
    players = tuple(Player(str(seat), Kind.HUMAN) for seat in range(rules.seats))
    return Game.begin(Setup(seed, 0, players, rules))


def _is_card_play(view: View) -> bool:
    return isinstance(view.legal[0], Card)


def _rng_for(seed: int, view: View) -> random.Random:
    return random.Random(f"{seed} {view.hand} {view.table.played} {view.table.round_number}")


def _random(seed: int, view: View) -> Action:
    return _rng_for(seed, view).choice(view.legal)


def _never_refusing(seed: int, view: View) -> Action:
    """Play at random, but never refuse Rentz."""
    return Call.ACCEPT if Call.ACCEPT in view.legal else _random(seed, view)


def _follower(seed: int, view: View) -> Action:
    return _rng_for(seed, view).choice(follower.choices(view))


def _thumb(_: int, view: View) -> Action:
    return thumb.choose(view)


def _ismcts(seed: int, view: View) -> Action:
    from .baselines.ismcts import Tree  # The arena has to compile it first.

    if len(view.legal) == 1 or not _is_card_play(view):
        return thumb.choose(view)
    move = Tree(replay(view)[0], _rng_for(seed, view).getrandbits(60)).search()
    return next(action for action in view.legal if move_of(action) == move)


_BASELINES = {
    "random": _random,
    "meek": _never_refusing,
    "follower": _follower,
    "thumb": _thumb,
    "ismcts": _ismcts,
}
