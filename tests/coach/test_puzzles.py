import json
import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from rentz_desktop.ai.endings import short_ending
from rentz_desktop.ai.kernel import is_compiled
from rentz_desktop.coach.hints import options_for
from rentz_desktop.coach.ideas import IDEAS
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.puzzle_making import checked_again, from_mistake, make_puzzle
from rentz_desktop.coach.puzzles import (
    PuzzleBook,
    Selection,
    after_check,
    after_try,
    starters,
    with_mistakes,
)
from rentz_desktop.coach.review import judge
from rentz_desktop.engine import RecordError
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.errors import Cause
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.puzzles import Grade, Progress, puzzles_file, read_puzzle
from tests.matches import DUCK, FAULTS, blunder, game, with_hidden_cards_swapped
from tools.puzzles import still_holds

TODAY = date(2027, 3, 1)
compiled = pytest.mark.skipif(not is_compiled(), reason="it needs the full search")


def day(number):
    return TODAY + timedelta(number)


def own(number=0, player="Ana", met=TODAY):
    return Progress(player, replace(starters()[number], grade=None), met, met)


def book(stored, today=TODAY, links=None):
    profiles = Profiles(links or {}, ["Ana", *(each.player for each in stored)])
    return PuzzleBook(stored, profiles, "Ana", today)


def test_there_are_over_200_playable_starters_of_every_grade_and_standard_contract():
    counts = Counter((puzzle.contract, puzzle.grade) for puzzle in starters())
    assert all(counts[c, grade] >= 10 for c in Rules.parse(4, {}).contracts for grade in Grade)
    assert len({puzzle.id for puzzle in starters()}) == len(starters()) >= 200
    grades = [puzzle.grade for puzzle in starters()]
    assert grades == sorted(grades, key=list(Grade).index)
    for puzzle in starters():
        assert {*puzzle.answers} < {*puzzle.game().view(puzzle.seat()).legal}


def test_an_idea_has_its_due_puzzles_first_and_then_its_new_starters():
    ideas = {puzzle.idea for puzzle in starters()} - {""}
    assert ideas <= IDEAS.keys() and len(ideas) >= 30
    due = next(own(n) for n, puzzle in enumerate(starters()) if puzzle.idea)
    first, *others = book([due]).of_idea(due.puzzle.idea)
    assert first == due and {each.puzzle.idea for each in others} == {due.puzzle.idea}


@compiled
def test_todays_search_agrees_with_a_sample_of_the_starters():
    assert all(map(still_holds, starters()[::40]))


@compiled
def test_the_answer_does_not_depend_on_the_hidden_cards():
    rng, compared = random.Random(1), 0
    for puzzle in starters()[:7]:
        swaps = (with_hidden_cards_swapped(puzzle.game(), puzzle.seat(), rng) for _ in range(20))
        if other := next(filter(None, swaps), None):
            assert {*make_puzzle(other.deals[-1]).answers} == {*puzzle.answers}
            compared += 1
    assert compared >= 3


def test_a_clear_mistake_becomes_a_puzzle_and_a_good_card_does_not():
    puzzle = from_mistake(blunder(), *judge(blunder(), 1))
    assert (puzzle.contract, puzzle.played, puzzle.answer) == ("king", "9H KH", "10H")
    ducked = game(["human", "easy", "easy"], hands=DUCK, actions="king 9H KH 10H", chooser=1)
    assert from_mistake(ducked, *judge(ducked, 1)) is None


def test_a_choice_between_equally_good_cards_is_no_puzzle():
    hands = ["10H QH 9C 10C 9D 10D 9S 10S", "9H JH JC QC JD QD JS QS", "KH AH KC AC KD AD KS AS"]
    either_ducks = game(hands=hands, actions="king 9H KH", chooser=1)
    assert make_puzzle(either_ducks.deals[-1]) is None


def two_answers():
    (entry,) = json.loads((FAULTS / "two-answers.puzzles.json").read_bytes())["entries"].values()
    return read_puzzle(entry["puzzle"])


def test_a_short_ending_is_counted_over_all_its_layouts():
    view = two_answers().view()
    ending, (seven, jack, king) = short_ending(view), view.legal
    assert len({tuple(layout.values()) for layout in ending.layouts}) == 90
    assert Counter(ending.sure_scores(seven)) == {0: 72, 135: 18}
    assert ending.is_never_behind(seven, jack) and not ending.is_never_behind(king, jack)


def test_a_card_that_never_scores_less_is_an_answer_too_and_no_mistake():
    assert checked_again(two_answers()).answer == "JD 7C"
    assert [str(o.action) for o in options_for(two_answers().view()) if o.is_worse] == ["KH"]


def test_a_withdrawn_puzzle_is_neither_due_nor_solved_and_a_solved_one_always_counts():
    withdrawn = after_check(after_try(own(), False, TODAY), None)
    assert (withdrawn.tries, book([withdrawn], day(9)).due) == (1, [])
    assert book([withdrawn]).mistakes_solved == 0
    former = Progress("Ana", replace(two_answers(), grade=Grade.EASY), TODAY, None, 1, 1)
    assert book([former]).solved(Selection()) == (1, len(starters()) + 1)


def test_a_puzzle_keeps_the_house_rules_of_its_round_and_drops_those_of_the_match():
    own_rules = {"own": [{"name": "Popa mare", "cards": {"KH": -9}}], "direction": "anticlockwise"}
    match = {"contracts": ["own-1", "rentz"], "neve": True, "neve_forced": "always", "stake": 3}
    now = game(hands=DUCK, actions="neve:own-1 9H KH", chooser=1, **own_rules, **match)
    puzzle = make_puzzle(now.deals[-1])
    assert puzzle.answer == "10H" and puzzle.rules.keys() == own_rules.keys()
    assert puzzle.game().table.tariff == now.table.tariff


def test_a_puzzle_comes_back_at_growing_intervals_until_it_is_right_three_times_in_a_row():
    progress, waits = own(), []
    for is_right in (False, True, False, True, True, True):
        today = progress.due
        assert book([progress], today).due == [progress]
        progress = after_try(progress, is_right, today)
        waits.append(progress.due and (progress.due - today).days)
        assert not book([progress], today).due
    assert waits == [1, 3, 1, 3, 7, None]
    assert book([progress], day(999)).mistakes_solved == 1 and not book([progress], day(999)).due


def test_a_starter_is_solved_at_the_first_try_or_else_comes_back():
    queens = Selection(Contract.QUEENS, Grade.HARD)
    first, second, *rest = book([]).untried(queens)
    tried = [after_try(first, True, TODAY), after_try(second, False, TODAY)]
    assert (book(tried).solved(queens), book(tried).untried(queens)) == ((1, len(rest) + 2), rest)
    assert book(tried).coming == {1: 1} and book(tried, day(1)).due == tried[1:]
    assert after_try(tried[1], True, day(1)).due == day(4)


def test_puzzles_follow_profiles_and_the_latest_try_counts_after_a_merge():
    missed, other = after_try(own(), False, TODAY), own(1, "Mama")
    stored = [missed, after_try(own(0, "ana"), True, day(1)), other, own(0, "Mama", day(2))]
    assert book(stored, day(2)).due == []
    assert book(stored, day(2), {"Mama": "Ana"}).due == [other]


def test_a_mistake_found_again_keeps_its_progress_and_only_untried_ones_make_way():
    tried = after_try(own(met=day(-500)), True, day(-500))
    assert with_mistakes([tried], [own()]) == {}
    waiting, newest = [own(n, met=day(-n)) for n in range(1, 101)], own(101)
    assert with_mistakes([tried, *waiting], [newest]) == {newest.key: newest, waiting[-1].key: None}


def test_the_file_holds_whole_puzzles_and_keeps_what_it_cannot_read(tmp_path):
    file, first, second = puzzles_file(tmp_path), own(), after_try(own(1, "Ana Maria"), True, TODAY)
    file.update({first.key: first})
    data, faults = json.loads(file.path.read_bytes()), []
    data["entries"]["typo Ana"] = {"puzzle": 3}
    file.path.write_text(json.dumps(data))
    puzzles_file(tmp_path).update({second.key: second})
    assert file.load(faults.append) == {first.key: first, second.key: second}
    assert [fault.cause for fault in faults] == [Cause.NOT_OBJECT]
    assert "typo Ana" in json.loads(file.path.read_bytes())["entries"]


@pytest.mark.parametrize("damage", [{"answer": ""}, {"answer": "2C"}, {"played": "AS AS"}])
def test_a_damaged_puzzle_names_its_fault(damage):
    with pytest.raises(RecordError):
        replace(starters()[0], **damage).seat()
