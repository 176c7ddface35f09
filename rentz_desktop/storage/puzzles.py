"""Puzzles, and the file that keeps each player's progress together with the puzzles themselves."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from rentz_desktop.engine import Game, fields, record
from rentz_desktop.engine.actions import Action, parse_action
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.errors import IllegalAction, RecordError
from rentz_desktop.engine.players import Kind, Player, write_players
from rentz_desktop.engine.view import View

from .versioned import EntryFile

_VERSION = 1


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Puzzle:
    """A deal up to one decision, in the record's notation. It has no match around it."""

    contract: Contract
    rules: Mapping[str, object]  # Only the house rules that differ from their defaults.
    chooser: int
    hands: tuple[str, ...]
    played: str  # The actions since the pick.
    answer: str  # The best action, and then every other that is as good.
    grade: Grade | None = None  # A puzzle from a player's own mistake has none.
    idea: str = ""  # The id of the coach's idea behind the answer, if one fits.
    is_checked: bool = False  # Whether a larger search has confirmed the answer.

    @cached_property
    def id(self) -> str:
        position = ascii((str(self.contract), self.chooser, self.hands, self.played))
        return f"{zlib.crc32(position.encode()):08x}"

    @property
    def answers(self) -> tuple[Action, ...]:
        return tuple(map(parse_action, self.answer.split()))

    def seat(self) -> int:
        """Who is to play. Raises RecordError if the position or the answer is not valid."""
        game = self.game()
        try:
            for action in self.answer.split() or [""]:
                game.apply(action)
        except IllegalAction as error:
            raise RecordError.at(error, 1) from None
        assert game.to_move is not None
        return game.to_move

    def view(self) -> View:
        """What the seat that is to play knows. Raises RecordError."""
        game = self.game()
        assert game.to_move is not None
        return game.view(game.to_move)

    def game(self, players: Sequence[Player] = ()) -> Game:
        """The position. Without `players`, the seats are numbered. Raises RecordError."""
        numbered = (Player(str(seat), Kind.HUMAN) for seat in range(len(self.hands)))
        return Game.from_record(
            {
                "format": record.FORMAT,
                "version": 1,
                "seed": 0,
                "first_chooser": self.chooser,
                "players": write_players(players or numbered),
                "rules": {**self.rules, "contracts": [str(self.contract)], "refusals": 0},
                "deals": [{"hands": self.hands, "actions": f"{self.contract} {self.played}"}],
            }
        )


@dataclass(frozen=True, slots=True)
class Progress:
    """Where one player stands with one puzzle."""

    player: str  # The name as it was typed.
    puzzle: Puzzle
    met: date  # The day of the last try, or else of the match with the mistake.
    due: date | None  # None once the puzzle is solved or withdrawn.
    tries: int = 0
    streak: int = 0  # The right answers in a row.
    is_withdrawn: bool = False  # Whether the puzzle proved to be damaged, or to have no answer.

    @property
    def key(self) -> str:
        return f"{self.puzzle.id} {self.player}"

    @property
    def is_solved(self) -> bool:
        return self.due is None and not self.is_withdrawn

    def is_due(self, today: date) -> bool:
        """A try in the future was made by a wrong clock, so its day says nothing."""
        return self.due is not None and (self.due <= today or not self.tries or self.met > today)


def puzzles_file(folder: Path) -> EntryFile[Progress]:
    return EntryFile(folder / "puzzles.json", _VERSION, _read_progress, _write_progress)


def write_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    data: dict[str, object] = {
        "contract": puzzle.contract,
        "grade": puzzle.grade,
        "rules": puzzle.rules,
    }
    data |= {"idea": puzzle.idea, "checked": puzzle.is_checked}
    position = {"chooser": puzzle.chooser, "hands": puzzle.hands, "played": puzzle.played}
    given = {key: value for key, value in data.items() if value}
    return {**given, **position, "answer": puzzle.answer}


def read_puzzle(value: object) -> Puzzle:
    """Read a puzzle and check its types, without replaying the deal."""
    data = fields.mapping("puzzle", value)
    hands = fields.sequence("hands", fields.required(data, "hands"))
    return Puzzle(
        fields.choice("contract", fields.required(data, "contract"), Contract),
        fields.mapping("rules", data.get("rules", {})),
        fields.integer("chooser", fields.required(data, "chooser"), 0, len(hands) - 1),
        tuple(fields.string("hands[]", hand) for hand in hands),
        fields.string("played", fields.required(data, "played")),
        fields.string("answer", fields.required(data, "answer")),
        fields.choice("grade", data["grade"], Grade) if "grade" in data else None,
        fields.string("idea", data.get("idea", "")),
        fields.flag("checked", data.get("checked", False)),
    )


def _write_progress(progress: Progress) -> dict[str, Any]:
    return {
        "puzzle": write_puzzle(progress.puzzle),
        "met": progress.met.isoformat(),
        **({"due": progress.due.isoformat()} if progress.due else {}),
        "tries": progress.tries,
        "streak": progress.streak,
        **({"withdrawn": True} if progress.is_withdrawn else {}),
    }


def _read_progress(key: str, value: object) -> Progress:
    data = fields.mapping(key, value)
    tries, streak = (fields.integer(k, data.get(k, 0), 0, 10**6) for k in ("tries", "streak"))
    puzzle = read_puzzle(fields.required(data, "puzzle"))
    met = fields.day("met", fields.required(data, "met"))
    due = fields.optional(data, "due", fields.day)
    is_withdrawn = fields.flag("withdrawn", data.get("withdrawn", False))
    return Progress(key.partition(" ")[2], puzzle, met, due, tries, streak, is_withdrawn)
