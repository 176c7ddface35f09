"""Every idea that the coach can name."""

from typing import Any

from rentz_desktop.coach.knowledge import Knowledge

from .avoiding import AVOIDING
from .calls import NEVE, PICKING, REFUSING
from .idea import Chapter, Idea
from .layout import GOING_OUT, STAYING_IN
from .winning import WINNING

CHAPTERS: tuple[Chapter[Any], ...] = (
    AVOIDING,
    WINNING,
    GOING_OUT,
    STAYING_IN,
    PICKING,
    REFUSING,
    NEVE,
)
IDEAS = {idea.id: idea for chapter in CHAPTERS for idea in chapter.ideas}


def ideas_for(known: Knowledge) -> list[Idea]:
    """The ideas for the kind of decision that a seat has to make."""
    return next(chapter.ideas for chapter in CHAPTERS if chapter.covers(known))
