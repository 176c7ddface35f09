"""The players of the seats in which no person sits."""

from threading import Event
from typing import Protocol

from rentz_desktop.ai import create_player
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.shuffle import player_seed
from rentz_desktop.engine.view import View


class Opponent(Protocol):
    """A computer player, or the script of a lesson."""

    def choose(self, view: View, cancelled: Event, /) -> Action: ...


def opponents_of(setup: Setup) -> dict[int, Opponent]:
    return {
        seat: create_player(player.kind, player_seed(setup.seed, seat))
        for seat, player in enumerate(setup.players)
        if not player.is_human
    }
