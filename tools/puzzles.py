"""Mines the starter puzzles from self-play, or checks that the present ones are still right."""

import argparse
import itertools
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from rentz_desktop.ai import card_play, create_player
from rentz_desktop.ai.decision import Decision
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.planning import contract_values
from rentz_desktop.coach.puzzle_making import make_puzzle
from rentz_desktop.coach.puzzles import STARTERS_FILE, starters
from rentz_desktop.coach.review import is_real_choice
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import View
from rentz_desktop.storage.puzzles import Grade, Puzzle, write_puzzle

_EACH = 10  # This many puzzles are mined for each contract and grade.
_MARGIN = 0.2  # The answer's lead, as a share of the spread of the contract's scores.
_GLANCE = LevelParams(playouts=64)
_SEARCHES = 12  # Every one of these searches must find that lead.
_CHECK_MARGIN, _CHECK_SEARCHES = 0.1, 1
_TABLE_SIZES = (4, 4, 3, 4, 5, 4, 4, 6)
_TRIES = 6  # Each of the two weak levels tries a position this often.
# A grade needs at least this share of wrong tries. A position with fewer is too plain.
_GRADES = {Grade.HARD: 0.55, Grade.MEDIUM: 0.35, Grade.EASY: 0.15}


def self_play(contract: Contract, seed: int) -> list[Deal]:
    """The decisions of one round among Hard players, in a random order."""
    seats = _TABLE_SIZES[seed % len(_TABLE_SIZES)]
    rules = Rules.parse(seats, {"contracts": [contract], "refusals": 0})
    players = tuple(Player(str(seat), Kind.HARD) for seat in range(seats))
    rng, hard = random.Random(f"{contract} {seed}"), create_player(Kind.HARD, seed)
    deal = Game.begin(Setup(rng.getrandbits(48), 0, players, rules)).deals[-1]
    choices = []
    while deal.to_move is not None:
        if is_real_choice(deal.view(deal.to_move)):
            choices.append(deal)
        deal = deal.apply(hard.choose(deal.view(deal.to_move)))
    return rng.sample(choices, len(choices))


def likely_answers(view: View, contract: Contract) -> tuple[Action, ...]:
    """What a very short search finds clearly best, if anything. It spares most full searches."""
    found = card_play.estimates(Decision(view, _GLANCE, 0, None))
    best, *others = sorted({estimate.points for estimate in found.values()}, reverse=True)
    needed = _MARGIN * contract_values(view.table.rules).spreads[contract]
    is_clear = others and best - others[0] >= needed
    return tuple(action for action in found if is_clear and found[action].points == best)


def grade_of(view: View, answers: tuple[Action, ...]) -> Grade | None:
    levels = itertools.product((Kind.EASY, Kind.NORMAL), range(_TRIES))
    wrong = fmean(create_player(level, seed).choose(view) not in answers for level, seed in levels)
    return next((grade for grade, least in _GRADES.items() if wrong >= least), None)


def mine(contract: Contract) -> Iterator[Puzzle]:
    """Puzzles of every grade, and no two from one deal."""
    wanted = dict.fromkeys(Grade, _EACH)
    for seed in itertools.count():
        for deal in self_play(contract, seed):
            assert deal.to_move is not None
            view = deal.view(deal.to_move)
            answers = likely_answers(view, contract)
            if not (answers and (grade := grade_of(view, answers)) and wanted[grade]):
                continue
            if (found := make_puzzle(deal, _MARGIN, _SEARCHES)) and found.answers == answers:
                wanted[grade] -= 1
                yield replace(found, grade=grade)
                break
        if not any(wanted.values()):
            return


def write_starters() -> None:
    """Within a grade, the contracts take turns."""
    places: list[tuple[int, int, Puzzle]] = []
    for contract in Rules.parse(4, {}).contracts:
        mined = list(mine(contract))
        for rank, grade in enumerate(Grade):
            graded = (puzzle for puzzle in mined if puzzle.grade is grade)
            places += ((rank, turn, puzzle) for turn, puzzle in enumerate(graded))
        print(f"{contract}: {len(mined)} puzzles", flush=True)
    in_order = (puzzle for *_, puzzle in sorted(places, key=lambda place: place[:2]))
    lines = (json.dumps(write_puzzle(puzzle), separators=(",", ":")) for puzzle in in_order)
    STARTERS_FILE.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def still_holds(puzzle: Puzzle) -> bool:
    """Whether today's search finds the same answer, by at least half the margin."""
    found = make_puzzle(puzzle.game().deals[-1], _CHECK_MARGIN, _CHECK_SEARCHES)
    return found is not None and found.answer == puzzle.answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("mine", "check"))
    if parser.parse_args().what == "mine":
        write_starters()
        return
    doubtful = [line for line, puzzle in enumerate(starters(), 1) if not still_holds(puzzle)]
    print(f"{len(starters()) - len(doubtful)} of {len(starters())} puzzles hold")
    if doubtful:
        raise SystemExit(f"These lines of {STARTERS_FILE.name} do not: {doubtful}")


if __name__ == "__main__":
    main()
