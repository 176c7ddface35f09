"""Measures the constants of the rating's scale. Run it whenever the opponents change."""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from statistics import geometric_mean

from rentz_desktop.ai import create_player
from rentz_desktop.ai.player import LEVELS
from rentz_desktop.coach.hints import options_for
from rentz_desktop.coach.losses import Losses, losses_of
from rentz_desktop.coach.rating_scale import PICKS, SCALE_FILE, Scale
from rentz_desktop.coach.review import is_real_choice
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.contracts import BUILT_IN
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import View

_MATCHES = {3: 2, 4: 2, 5: 1, 6: 1}  # By table size.
_QUICK_LEVELS = (Kind.EASY, Kind.NORMAL, Kind.HARD)
_TRIES = {Kind.EASY: 4, Kind.NORMAL: 4, Kind.HARD: 1}  # Hard has no randomness to average over.
_EXPERT_SHARE = 0.15  # Expert is slow, so it tries only this share of the positions.

Tries = dict[Kind, list[Losses]]


def positions(seats: int, number: int) -> Iterator[View]:
    """The real choices of one match with every contract, among the levels that do not search."""
    rng = random.Random(f"calibration {seats} {number}")
    kinds = [_QUICK_LEVELS[(seat + number) % len(_QUICK_LEVELS)] for seat in range(seats)]
    players = tuple(Player(str(seat), kind) for seat, kind in enumerate(kinds))
    rules = Rules.parse(seats, {"contracts": list(BUILT_IN)})
    game = Game.begin(Setup(rng.getrandbits(48), 0, players, rules))
    while (seat := game.to_move) is not None:
        if is_real_choice(view := game.view(seat)):
            yield view
        game = game.apply(create_player(kinds[seat], rng.getrandbits(32)).choose(view))


def try_levels(views: Sequence[View]) -> Tries:
    """Judge each position once, and let every level choose in it. That saves most searches."""
    rng, tries = random.Random("tries"), defaultdict[Kind, list[Losses]](list)
    for view in views:
        options, pick = options_for(view), None if Call.REFUSE in view.legal else view.table.pick
        for level, count in (_TRIES | {Kind.EXPERT: int(rng.random() < _EXPERT_SHARE)}).items():
            for _ in range(count):
                played = create_player(level, rng.getrandbits(32)).choose(view)
                tries[level].append(losses_of(view.table.rules, pick, [(played, options)]))
    return tries


def fit(tries: Tries) -> Scale:
    """The factors come from Normal and Hard, since those two are the hardest to tell apart."""

    def share(level: Kind, scale: Scale, counts: Callable[[Losses], bool]) -> float:
        counted = [*filter(counts, tries[level])]
        return sum(each.lost for each in counted) / sum(map(scale.weight, counted))

    def factor(scale: Scale, counts: Callable[[Losses], bool]) -> float:
        middle = Kind.NORMAL, Kind.HARD
        ratios = (share(k, scale, counts) / share(k, scale, lambda _: True) for k in middle)
        return round(geometric_mean(ratios), 2)

    def size_factor(scale: Scale, size: str) -> float:
        return factor(scale, lambda each: str(each.seats) == size)

    def contract_factor(scale: Scale, name: str) -> float:
        return factor(scale, lambda each: (each.contract or PICKS) == name)

    scale = Scale({}, {str(n): 1 for n in _MATCHES}, dict.fromkeys((*BUILT_IN, PICKS), 1))
    scale = replace(scale, seats={size: size_factor(scale, size) for size in scale.seats})
    scale = replace(scale, contracts={c: contract_factor(scale, c) for c in scale.contracts})
    return replace(scale, levels={k: round(share(k, scale, lambda _: True), 3) for k in LEVELS})


def main() -> None:
    matches = ((seats, number) for seats, count in _MATCHES.items() for number in range(count))
    views = [view for match in matches for view in positions(*match)]
    text = json.dumps(asdict(fit(try_levels(views))), indent=1) + "\n"
    SCALE_FILE.write_text(text, "utf-8", newline="\n")
    print(f"From {len(views)} positions:\n{text}")


if __name__ == "__main__":
    main()
