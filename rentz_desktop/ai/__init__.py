"""Computer players: a view in, an action out. Only `create_player` is public."""

from .player import create_player

__all__ = ["create_player"]
