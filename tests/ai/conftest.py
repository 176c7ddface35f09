import pytest

from rentz_desktop.ai import create_player
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.player import ComputerPlayer


@pytest.fixture
def quick_player():
    """Makes a player of a level, with Expert's search cut short."""

    def make(level, seed=0):
        if level == "expert":
            return ComputerPlayer(LevelParams(playouts=8), seed)
        return create_player(level, seed)

    return make
