"""Computer players, which choose an action from a view. Only `create_player` is public."""

from .player import create_player

__all__ = ["create_player"]
