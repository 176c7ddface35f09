"""The rules of Rentz. The three names below are public; the modules are internal."""

from typing import TYPE_CHECKING

from .errors import IllegalAction, RecordError

__all__ = ["Game", "IllegalAction", "RecordError"]

if TYPE_CHECKING:
    from .game import Game
else:

    def __getattr__(name: str) -> object:
        """`Game` loads on first use. The home screen needs only the engine's small modules."""
        if name != "Game":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .game import Game

        return Game
