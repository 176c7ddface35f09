"""Match summaries, for the home screen, the list of matches and the statistics."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import chain, starmap
from pathlib import Path
from typing import Any, NamedTuple

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_edits import credited_names
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.seating import who_played
from rentz_desktop.engine.sheet import ScoreSheet

from .dates import parse_time
from .matches import Match


class Tally(NamedTuple):
    """Sums over the rounds that one person finished in one contract, without doubling."""

    contract: str  # A built-in contract's id, or the name of a family's own.
    is_own: bool
    computer_helped: bool  # The computer made some of this seat's choices in each of these rounds.
    rounds: int
    points: int
    table_points: int  # The points of all seats together.


class Summary(NamedTuple):
    path: Path
    played: datetime  # The time of the last move, or else of the start, or else of the file.
    started: datetime
    stored: datetime  # The date of the file.
    origin: str  # All copies of a match share this. It is empty if the record has no start time.
    evening: str  # The linked sheets of one evening share this. For any other match it is empty.
    # The person who counts for each seat's result, and after those any who sat in for some rounds.
    players: tuple[Player, ...]
    kinds: tuple[Kind, ...]  # Who played each seat in most rounds.
    rounds: int
    played_rounds: int
    # Each seat's tallies as JSON, or nothing where no person has finished a round. As objects,
    # those of a large library would make each garbage collection stop the window.
    packed_tallies: list[str]
    totals: list[int]  # By seat.
    final_points: list[int] | None
    has_stake: bool  # Without one, the final points are all 0 and mean nothing.
    helped: bool  # Assisted, or played with open hands.
    is_pad: bool  # Played with real cards.
    is_saved: bool = True  # False if the file is missing or lacks the latest moves.

    @property
    def people(self) -> list[int]:
        """The places in `players` of the people who have finished a round."""
        return [seat for seat, packed in enumerate(self.packed_tallies) if packed]

    def tallies(self, seat: int) -> list[Tally]:
        return [*map(Tally._make, json.loads(self.packed_tallies[seat] or "[]"))]


class Damaged(NamedTuple):
    """A match file that cannot be read."""

    path: Path
    played: datetime
    error: RecordError


Entry = Summary | Damaged


def is_finished(entry: Entry) -> bool:
    return isinstance(entry, Summary) and entry.final_points is not None


class _Sitter(NamedTuple):
    """Who played one seat in one round."""

    person: int  # The place in `Summary.players`.
    kinds: set[Kind]


def _packed_tallies(
    sheet: ScoreSheet, sitters: Sequence[Sequence[_Sitter]], people: int
) -> list[str]:
    """The tallies of each person. `sitters` says who played each seat in each round."""
    tallies: list[dict[tuple[str, bool, bool], list[int]]] = [{} for _ in range(people)]
    for result, by_seat in zip(sheet.results, sitters, strict=True):
        scores = [score // sheet.rules.factor(result.pick) for score in result.scores]
        own = sheet.rules.own_contract(result.pick.contract)
        contract = own.name if own else result.pick.contract
        for seat, (person, kinds) in enumerate(by_seat):
            if Kind.HUMAN in kinds:
                sums = tallies[person].setdefault((contract, bool(own), len(kinds) > 1), [0, 0, 0])
                sums[:] = sums[0] + 1, sums[1] + scores[seat], sums[2] + sum(scores)
    return [json.dumps([[*key, *sums] for key, sums in t.items()]) if t else "" for t in tallies]


def _people_of(pad: Pad) -> tuple[list[Player], list[list[_Sitter]]]:
    """The people of a pad, and who played when. A seat counts for whoever sat there most."""
    present = [player.name for player in pad.setup.players]
    by_round = [
        [dict(result.played_by).get(seat, name) for seat, name in enumerate(present)]
        for result in pad.sheet.results
    ]
    names = list(dict.fromkeys((*credited_names(pad), *chain.from_iterable(by_round))))
    sitters = [[_Sitter(names.index(name), {Kind.HUMAN}) for name in row] for row in by_round]
    return [Player(name, Kind.HUMAN) for name in names], sitters


def facts_of(match: Match) -> dict[str, Any]:
    """The content of a summary, in a form that JSON can hold."""
    setup, sheet = match.setup, match.sheet
    if isinstance(match, Pad):
        players, sitters = _people_of(match)
        source = ascii([*(match.first_names or (player.name for player in setup.players))])
    else:
        players, source = list(setup.players), str(setup.seed)
        rounds = (who_played(match, number) for number in range(1, len(sheet.results) + 1))
        sitters = [[*starmap(_Sitter, enumerate(by_seat))] for by_seat in rounds]
    rounds_by_kind = [Counter({player.kind: 0}) for player in setup.players]
    for seat, counted in enumerate(rounds_by_kind):
        counted.update(kind for by_seat in sitters for kind in sorted(by_seat[seat].kinds))
    return {
        "played": setup.last_played or setup.started,
        "started": setup.started,
        "origin": f"{source} {setup.started}" if setup.started else "",
        "evening": (match.evening or "") if isinstance(match, Pad) else "",
        "players": [[player.name, player.kind] for player in players],
        "kinds": [counted.most_common(1)[0][0] for counted in rounds_by_kind],
        "rounds": sheet.rounds,
        "played_rounds": len(sheet.results),
        "packed_tallies": _packed_tallies(sheet, sitters, len(players)),
        "totals": list(sheet.totals),
        "final_points": sheet.final_points and list(sheet.final_points),
        "has_stake": bool(setup.rules.stake),
        "helped": setup.is_helped,
        "is_pad": isinstance(match, Pad),
    }


def summary_of(path: Path, facts: dict[str, Any], file_date: datetime) -> Summary:
    played = parse_time(facts["played"]) if facts["played"] else file_date
    parsed: dict[str, Any] = {
        "played": played,
        "stored": file_date,
        "started": parse_time(facts["started"]) if facts["started"] else played,
        "players": tuple(Player(name, Kind(kind)) for name, kind in facts["players"]),
        "kinds": tuple(map(Kind, facts["kinds"])),
    }
    return Summary(path, **facts | parsed)
