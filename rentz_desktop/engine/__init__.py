"""The rules of Rentz, as values. These three names are public; the modules are internal."""

from .errors import IllegalAction, RecordError
from .game import Game

__all__ = ["Game", "IllegalAction", "RecordError"]
