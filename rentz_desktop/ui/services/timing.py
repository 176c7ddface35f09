"""How long things take, in milliseconds at normal speed."""

from typing import NamedTuple

from rentz_desktop.storage.settings import Settings, Speed

LIFT = 120
REVEAL = 180
DEAL, DEAL_APART = 260, 35
PLAY = 240
THINK = 500
TRICK_REST, GATHER = 700, 320
COUNT = PULSE = 400
BADGE_IN, BADGE_HOLD, BADGE_OUT = 160, 900, 200
ANNOUNCE = 2000
CONSIDER = 250  # For each computer player while Rentz may be refused, whether it can or not.
WATCH_RESULT = 4000

_REDUCED_FADE = 100
_COVER_LOCK = 600
_FACTORS = {Speed.SLOW: 2.0, Speed.NORMAL: 1.0, Speed.FAST: 0.5}


class Pace(NamedTuple):
    """Scales the durations above by the user's settings."""

    factor: float = 1.0
    reduced_motion: bool = False  # Cards fade instead of travelling. The pauses stay the same.

    @classmethod
    def of(cls, settings: Settings) -> "Pace":
        return cls(_FACTORS[settings.speed], settings.reduced_motion)

    def motion(self, ms: int) -> int:
        """The duration of an animation in which something moves, grows or counts up."""
        return 0 if self.reduced_motion else self.rest(ms)

    @property
    def cover_lock(self) -> int:
        """A new cover ignores presses for this long, so a double click cannot open a hand."""
        return min(_COVER_LOCK, self.rest(2 * _COVER_LOCK))

    def fade(self, ms: int) -> int:
        return _REDUCED_FADE if self.reduced_motion else self.rest(ms)

    def rest(self, ms: int) -> int:
        return round(ms * self.factor)


INSTANT = Pace(0.0)
