"""Checks the starter puzzles, or renews them from self-play, keeping those that hold."""

import argparse
import itertools
import json
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sized
from dataclasses import replace
from statistics import mode

from rentz_desktop.ai import card_play, create_player
from rentz_desktop.ai.decision import Decision
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.planning import contract_values
from rentz_desktop.coach.hints import explained, options_for
from rentz_desktop.coach.ideas import ideas_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.puzzle_making import checked_again, make_puzzle, with_idea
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

_EACH = 10  # There are at least this many puzzles for each contract and grade.
_EACH_IDEA = 4  # More are mined for an idea that has fewer,
_DEALS = 300  # until this many deals of each contract have been tried.
_MARGIN = 0.2  # A new answer's lead, as a share of the spread of the contract's scores.
_GLANCE = LevelParams(playouts=64)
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
    best = max(estimate.points for estimate in found.values())
    needed = _MARGIN * contract_values(view.table.rules).spreads[contract]
    close = tuple(action for action in found if best - found[action].points < needed)
    is_clear = all(best - found[action].points < needed / 4 for action in close)
    return close if is_clear and len(close) < len(found) else ()


def wrong_tries(view: View, answers: Collection[Action]) -> list[Action]:
    levels = itertools.product((Kind.EASY, Kind.NORMAL), range(_TRIES))
    tries = (create_player(level, seed).choose(view) for level, seed in levels)
    return [action for action in tries if action not in answers]


def grade_of(wrong: Sized) -> Grade | None:
    share = len(wrong) / (2 * _TRIES)
    return next((grade for grade, least in _GRADES.items() if share >= least), None)


def named(puzzle: Puzzle) -> Puzzle:
    """The puzzle with the idea that the weak levels' commonest wrong card misses."""
    wrong = wrong_tries(puzzle.view(), puzzle.answers)
    return with_idea(puzzle, mode(wrong) if wrong else None)


def mine(contract: Contract, have: list[Puzzle]) -> None:
    """Add puzzles of the grades and ideas of which there are too few, and no two from one deal."""

    def lacks_grade(grade: Grade) -> bool:
        return sum((p.contract, p.grade) == (contract, grade) for p in have) < _EACH

    def lacks_idea(idea: str) -> bool:
        return bool(idea) and sum(p.idea == idea for p in have) < _EACH_IDEA

    def wanted(deal: Deal) -> Puzzle | None:
        assert deal.to_move is not None
        view = deal.view(deal.to_move)
        answers = likely_answers(view, contract)
        if not (answers and (grade := grade_of(wrong := wrong_tries(view, answers)))):
            return None
        if not lacks_grade(grade):
            known = Knowledge(view)  # The predicates alone are quick, and spare most searches.
            fitting = (
                each for each in ideas_for(known) if each.case(known, answers[0], mode(wrong))
            )
            if not any(lacks_idea(each.id) for each in fitting):
                return None
            idea = explained(view, options_for(view, played=answers[0]), mode(wrong)).idea
            if not (idea and lacks_idea(idea.id)):
                return None
        found = make_puzzle(deal, _MARGIN)
        if found is None or {*found.answers} != {*answers}:
            return None
        found = named(replace(found, grade=grade))
        return found if lacks_grade(grade) or lacks_idea(found.idea) else None

    for seed in itertools.count():
        if seed >= _DEALS and not any(map(lacks_grade, Grade)):
            return
        deals = self_play(contract, seed)
        if deals and all(puzzle.hands != deals[0].notation[0] for puzzle in have):
            have += itertools.islice(filter(None, map(wanted, deals)), 1)


def renew_starters() -> None:
    """Keep the puzzles that hold, since players' progress is about those, and add what lacks."""
    have = [named(puzzle) for puzzle in map(checked_again, starters()) if puzzle]
    print(f"{len(have)} of {len(starters())} puzzles stay", flush=True)
    for contract in Rules.parse(4, {}).contracts:
        mine(contract, have)
        print(f"after {contract}: {len(have)} puzzles", flush=True)
    turns: defaultdict[object, Iterator[int]] = defaultdict(itertools.count)
    # The easiest come first, and within a grade the contracts take turns.
    have.sort(
        key=lambda p: ([*Grade].index(p.grade or Grade.HARD), next(turns[p.contract, p.grade]))
    )
    lines = (json.dumps(write_puzzle(puzzle), separators=(",", ":")) for puzzle in have)
    STARTERS_FILE.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    print(dict(Counter(puzzle.idea for puzzle in have).most_common()))


def still_holds(puzzle: Puzzle) -> bool:
    """Whether today's searches find the same answers, by at least half the margin."""
    found = make_puzzle(puzzle.game().deals[-1])
    return found is not None and {*found.answers} == {*puzzle.answers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("mine", "check"))
    if parser.parse_args().what == "mine":
        renew_starters()
        return
    doubtful = [line for line, puzzle in enumerate(starters(), 1) if not still_holds(puzzle)]
    print(f"{len(starters()) - len(doubtful)} of {len(starters())} puzzles hold")
    if doubtful:
        raise SystemExit(f"These lines of {STARTERS_FILE.name} do not: {doubtful}")


if __name__ == "__main__":
    main()
