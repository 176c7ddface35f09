from dataclasses import replace

import pytest

from rentz_desktop.ai import create_player
from rentz_desktop.ai.player import ComputerPlayer


@pytest.fixture
def quick_player():
    """Makes a player of a level, with Expert's search cut short."""

    def make(level, seed=0):
        player = create_player(level, seed)
        if level == "expert":
            return ComputerPlayer(replace(player.params, playouts=8, search_from=48), seed)
        return player

    return make
