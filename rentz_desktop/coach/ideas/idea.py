"""What an idea is made of. docs/extending.md shows how to add one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.phrases import Phrase, Value
from rentz_desktop.engine.actions import Action

from .places import Place

_Move = TypeVar("_Move", bound=Action)


class Case(NamedTuple):
    """How an idea applies to two moves."""

    place: Place  # Where the idea says that the worse move loses its points.
    said: Phrase  # `{better}` and `{worse}` stand for the two moves.


def case(place: Place, text: str, **values: Value) -> Case:
    return Case(place, Phrase(text, values))


# A predicate is given what the seat knows, a legal move, and another to compare it with. It returns
# a case if the first move follows the idea.
Predicate = Callable[[Knowledge, _Move, _Move], Case | None]


@dataclass(frozen=True, slots=True)
class Idea:
    """An idea of good play. Its texts are English, and are translated where they are shown."""

    id: str
    name: str
    lesson: str
    predicate: Predicate[Any]

    def case(self, known: Knowledge, better: Action, worse: Action) -> Case | None:
        """The case for one move, if the idea holds for it and fails for the other."""
        found = self.predicate(known, better, worse)
        return None if found is None or self.predicate(known, worse, better) else found


@dataclass(frozen=True)
class Chapter(Generic[_Move]):
    """The ideas for one kind of decision. Where several explain a move, the first is named."""

    title: str
    covers: Callable[[Knowledge], bool]
    ideas: list[Idea] = field(default_factory=list)

    def idea(
        self, idea_id: str, name: str, lesson: str
    ) -> Callable[[Predicate[_Move]], Predicate[_Move]]:
        """A decorator that enters a predicate in this chapter."""

        def enter(predicate: Predicate[_Move]) -> Predicate[_Move]:
            self.ideas.append(Idea(idea_id, name, lesson, predicate))
            return predicate

        return enter
