"""The rules of Rentz, as values. These three names are public; the modules are internal."""

from typing import TYPE_CHECKING

from .errors import IllegalAction, RecordError

__all__ = ["Game", "IllegalAction", "RecordError"]

if TYPE_CHECKING:
    from .game import Game
else:

    def __getattr__(name: str) -> type:
        """`Game` loads when first asked for: the home screen needs the engine's words alone."""
        if name != "Game":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .game import Game

        return Game
