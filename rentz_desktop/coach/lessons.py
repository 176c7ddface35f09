"""What a lesson is made of, and the opponents who play its script."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action, Call, parse_action
from rentz_desktop.engine.view import View

_NAMES = ("Ana", "Mihai", "Ioana", "Radu")


@dataclass(frozen=True, slots=True)
class Exercise:
    """One decision of the learner's."""

    ask: str
    right: str  # The actions that are accepted, in the record's notation.
    otherwise: str = ""  # Why any other is wrong. Empty where the rules allow no other.

    @property
    def answers(self) -> tuple[Action, ...]:
        return tuple(map(parse_action, self.right.split()))


@dataclass(frozen=True, slots=True)
class Scene:
    """A deal for four, with the learner in the first seat. It stops after the last exercise."""

    hands: tuple[str, str, str, str]  # An opponent plays the first legal card of its hand.
    chooser: int
    actions: str  # What has happened before the learner joins.
    exercises: tuple[Exercise, ...]
    moral: str
    rules: Mapping[str, object] = field(default_factory=dict)

    def game(self) -> Game:
        kinds = ("human", "easy", "easy", "easy")
        return Game.from_record(
            {
                "format": "rentz-record",
                "version": 1,
                "seed": 0,
                "first_chooser": self.chooser,
                "players": [
                    {"name": name, "kind": kind, "hints": False}
                    for name, kind in zip(_NAMES, kinds, strict=True)
                ],
                "rules": dict(self.rules),
                "deals": [{"hands": list(self.hands), "actions": self.actions}],
            }
        )

    def opponents(self) -> dict[int, "Scripted"]:
        return {seat: Scripted(hand) for seat, hand in enumerate(self.hands) if seat}


@dataclass(frozen=True, slots=True)
class Lesson:
    key: str
    title: str
    summary: str
    scenes: tuple[Scene, ...]


@dataclass(frozen=True, slots=True)
class Scripted:
    preferences: str

    def choose(self, view: View, cancelled: Event | None = None) -> Action:
        wanted = (*map(parse_action, self.preferences.split()), Call.ACCEPT, *view.legal)
        return next(action for action in wanted if action in view.legal)
