"""The analyses of finished rounds, in one file for each match. They can all be made again."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rentz_desktop.ai.version import opponents_version
from rentz_desktop.engine.actions import Pick, parse_action
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.storage.cache_file import CacheFile

from .analysis import RoundAnalysis
from .hints import Option
from .review import Verdict

_FORMAT = 3  # Increase this when the files' content, or the way of judging, changes.
_SUFFIX = ".cache"


class AnalysisStore:
    """A match goes by its file's name. A missing, spoiled or outdated analysis reads as none."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> list[RoundAnalysis]:
        """The analysed rounds of a match, in order."""
        return [_round(*f) for line in self._file(name).read() for f in json.loads(line)]

    def read_all(self) -> dict[str, list[RoundAnalysis]]:
        """The analysed rounds of every match that has any, deleted matches too."""
        names = sorted(path.stem for path in self._folder.glob(f"*{_SUFFIX}"))
        return {name: rounds for name in names if (rounds := self.read(name))}

    def write(self, name: str, rounds: Iterable[RoundAnalysis]) -> None:
        """Replace a match's analysis."""
        ordered = sorted(rounds, key=lambda each: each.number)
        self._file(name).write([json.dumps([*map(_round_fields, ordered)], separators=(",", ":"))])

    def _file(self, name: str) -> CacheFile:
        return CacheFile(self._folder / f"{name}{_SUFFIX}", f"{_FORMAT} {opponents_version()}")


def _round_fields(each: RoundAnalysis) -> list[object]:
    verdicts = [
        [v.moment, v.deal, v.action, v.seat, v.contract, str(v.played), _option_fields(v), v.idea]
        for v in each.verdicts
    ]
    pick = each.pick.contract, each.pick.blind
    return [each.number, each.key, pick, each.humans, each.edges, verdicts]


def _option_fields(verdict: Verdict) -> list[list[object]]:
    return [
        [str(o.action), o.points, o.loss, o.error, o.is_worse, o.is_dominated, o.is_unsure]
        for o in verdict.options
    ]


def _round(
    number: int, key: int, pick: Any, humans: list[int], edges: list[int], verdicts: Any
) -> RoundAnalysis:
    found = tuple(
        Verdict(
            number,
            moment,
            deal,
            action,
            seat,
            contract and Contract(contract),
            parse_action(played),
            tuple(Option(parse_action(name), *figures) for name, *figures in options),
            idea,
        )
        for moment, deal, action, seat, contract, played, options, idea in verdicts
    )
    picked = Pick(Contract(pick[0]), pick[1])
    return RoundAnalysis(number, key, picked, tuple(humans), tuple(edges), found)
