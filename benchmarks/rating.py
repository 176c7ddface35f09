"""Seats each computer level as a human, and counts how often five matches put it in its band."""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import fmean

from rentz_desktop.ai import create_player
from rentz_desktop.ai.player import LEVELS
from rentz_desktop.coach.analysis import analyse_round
from rentz_desktop.coach.losses import Losses, losses_in
from rentz_desktop.coach.rating import RatedMatch, Rating, Standing, rate, standing_of
from rentz_desktop.coach.rating_scale import MARKS, band_of
from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.engine.setup import Setup

_GROUP = 5
_DRAWS = 1000

Match = Sequence[Losses]  # One seat's losses in one match.


def play(rules: Rules, number: int) -> list[tuple[Kind, Match]]:
    """One match of mixed levels, analysed as the game does it. The calibration has other deals."""
    rng = random.Random(f"benchmark {rules.seats} {number}")
    kinds = [LEVELS[(number * rules.seats + seat) % len(LEVELS)] for seat in range(rules.seats)]
    rng.shuffle(kinds)
    computers = [create_player(kind, rng.getrandbits(32)) for kind in kinds]
    humans = tuple(Player(str(seat), Kind.HUMAN) for seat in range(rules.seats))
    game = Game.begin(Setup(rng.getrandbits(48), 0, humans, rules))
    while (seat := game.to_move) is not None:
        game = game.apply(computers[seat].choose(game.view(seat)))
    rounds = [each for n in range(rules.rounds) if (each := analyse_round(game, n + 1))]
    return [(kind, list(losses_in(game, rounds, seat))) for seat, kind in enumerate(kinds)]


def standing(matches: Sequence[Match]) -> Standing:
    return standing_of([RatedMatch(datetime.now(UTC), [x for match in matches for x in match])])


def rating(matches: Sequence[Match]) -> Rating:
    found = rate([each for match in matches for each in match])
    assert found is not None
    return found


def show_level(level: Kind, matches: Sequence[Match], rng: random.Random) -> None:
    whole = rating(matches)
    print(f"{level}: {whole.value} ±{whole.margin} in {len(matches)} matches, mark {MARKS[level]}")
    if len(matches) < 2 * _GROUP:
        return
    starts = range(0, len(matches) - _GROUP + 1, _GROUP)
    print("  separate fives:", *(rating(matches[at : at + _GROUP]).value for at in starts))
    drawn = [standing(rng.choices(matches, k=_GROUP)) for _ in range(_DRAWS)]
    ratings = [each.rating for each in drawn if each.rating]
    print(
        f"  {_DRAWS} fives drawn with replacement:"
        f" in its band {fmean(band_of(r.value) is level for r in ratings):.1%},"
        f" mean margin ±{fmean(r.margin for r in ratings):.0f},"
        f" mark within the interval {fmean(r.low <= MARKS[level] <= r.high for r in ratings):.0%}"
    )


def show_weakest(played: dict[Kind, list[Match]], rules: Rules, rng: random.Random) -> None:
    """A player is Normal in every contract, or else Easy in one of them."""
    even, found, wrong = [], [], []
    for _ in range(_DRAWS):
        weak = rng.choice(rules.contracts)
        normal, easy = (rng.sample(played[kind], _GROUP) for kind in (Kind.NORMAL, Kind.EASY))
        mixed = [[each for each in match if each.contract != weak] for match in normal]
        mixed += [[each for each in match if each.contract == weak] for match in easy]
        named = standing(mixed).weakest
        even.append(standing(normal).weakest is not None)
        found.append(named == weak)
        wrong.append(named not in (None, weak))
    print(f"Normal throughout is told of a weakest contract in {fmean(even):.0%} of fives")
    print(f"with Easy in one contract: that one {fmean(found):.0%}, another {fmean(wrong):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--preset", type=Preset, choices=Preset, default=Preset.STANDARD)
    options = parser.parse_args()
    rules = Rules.parse(options.seats, options.preset.settings(options.seats))
    played, rng = defaultdict[Kind, list[Match]](list), random.Random(0)
    for number in range(options.matches):
        for level, match in play(rules, number):
            played[level].append(match)
    for level in filter(played.__contains__, LEVELS):
        show_level(level, played[level], rng)
    if min(len(played[level]) for level in LEVELS) >= 2 * _GROUP:
        show_weakest(played, rules, rng)


if __name__ == "__main__":
    main()
