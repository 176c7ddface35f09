"""The ideas that a strong player uses, by which the coach explains a better move.

`IDEAS` is the catalogue, by id, and `CHAPTERS` groups it by the kind of decision.
`coach.hints.explained` names the idea behind a decision, and `ui.screens.coach.ideas.IdeaDialog`
shows an idea's lesson.
"""

from .catalogue import CHAPTERS, IDEAS, ideas_for
from .idea import Idea

__all__ = ["CHAPTERS", "IDEAS", "Idea", "ideas_for"]
