from dataclasses import replace

import pytest

from rentz_desktop.ai import create_player


@pytest.fixture
def quick_player():
    """Makes a player of a level, with Expert's search cut short."""

    def make(level, seed=0):
        player = create_player(level, seed)
        return replace(player, dials=replace(player.dials, playouts=min(player.dials.playouts, 8)))

    return make
