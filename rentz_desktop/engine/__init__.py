"""The rules of Rentz. The three names below are public; the modules are internal."""

from .errors import IllegalAction, RecordError
from .game import Game

__all__ = ["Game", "IllegalAction", "RecordError"]
