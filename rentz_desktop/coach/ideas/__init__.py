"""The ideas that a strong player uses, by which the coach explains a better move.

`IDEAS` is the catalogue. `coach.hints.explained` names the idea behind a decision, and
`ui.screens.coach.ideas.IdeaDialog` shows an idea's lesson.
"""

from .catalogue import IDEAS, Idea

__all__ = ["IDEAS", "Idea"]
