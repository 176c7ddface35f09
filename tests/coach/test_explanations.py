"""A hint names an idea that the playouts bear out, and quotes no figure that is noise."""

from dataclasses import replace

import pytest

from rentz_desktop.ai.advice import advise
from rentz_desktop.ai.outcomes import play_out
from rentz_desktop.coach.hints import DEEP_EFFORT, Option, explained, hint_for, options_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.playback import lines_of, played_on
from rentz_desktop.coach.review import is_real_choice
from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.text import coach_phrases
from tests.coach.test_puzzles import compiled
from tests.matches import DUCK, ENDS, FAULTS, game, random_match
from tools.opponents.own_contracts import held_out

FAMILY = {"own": held_out(3), "contracts": list(OWN), "neve": True, "neve_factor": 3, "ace": "may"}


def choices(step, **rules):
    views = (now.view(now.to_move) for now in list(random_match(3, 4, **rules))[:-1])
    return [view for view in views if is_real_choice(view)][::step]


@pytest.fixture(scope="module")
def hints():
    views = choices(3, picks=2, neve=True) + choices(9, picks=4, **FAMILY)
    return [(view, hint_for(view)) for view in views]


def fault(name):
    """The view of the seat to move in a stored match, its hint, and the hint's reason."""
    match = read_match(FAULTS / f"{name}.rentz")
    view = match.view(match.to_move)
    hint = hint_for(view)
    return view, hint, coach_phrases.reason(hint, match.setup)


def test_an_idea_holds_for_the_best_move_and_fails_for_a_worse_one(hints):
    named = [(view, hint) for view, hint in hints if hint.idea]
    assert len({hint.idea for _, hint in named}) >= 10
    for view, hint in named:
        known, worse = Knowledge(view), hint.said[0].values["worse"]
        assert hint.option(worse).is_worse
        assert hint.idea.predicate(known, hint.best, worse)
        assert not hint.idea.predicate(known, worse, hint.best)


def test_a_move_that_the_idea_speaks_against_is_not_called_as_good(hints):
    for view, hint in hints:
        for action in (a for phrase in hint.said for a in phrase.values.get("actions", ())):
            assert not (hint.option(action).is_worse or hint.option(action).is_dominated)
            assert not (hint.idea and hint.idea.case(Knowledge(view), hint.best, action))


@compiled
def test_a_card_that_must_win_is_cashed_before_the_exit():
    _, hint, reason = fault("cash-then-exit-wrong-cause")
    assert hint.idea.id == "cash-then-exit"
    assert "J♠ must win. Lead it first, while you still have 7♣" in reason


@compiled
def test_twins_are_given_no_chances_of_taking_another_card():
    _, hint, reason = fault("twin-figures-contradict")
    assert hint.idea.id == "bring-home"
    assert reason.endswith("Q♠ and K♠ are equally strong, but their points differ by 25.")


def test_a_queen_goes_to_the_player_who_takes_the_trick():
    assert "Ana takes this trick, and so pays for your Q♣." in fault("queen-on-king-no-reason")[2]


@pytest.mark.parametrize(
    ("name", "worse", "idea"),
    [
        ("neve-about-equal", Call.LOOK, "neve-behind"),
        ("refusal-about-equal", Call.ACCEPT, "refuse-far"),
    ],
)
def test_choices_that_are_many_points_apart_are_not_called_equal(name, worse, idea):
    _, hint, reason = fault(name)
    assert hint.option(worse).is_worse and hint.idea.id == idea and "equal" not in reason


def test_a_gap_within_its_error_is_unsure_and_not_equal():
    now = game(hands=DUCK, actions="king 9H KH", chooser=1)
    under, over = now.legal_actions()
    best = Option(under, 0, 0, 20, False)
    equal = explained(now.view(0), (best, Option(over, 0, 0, 20, False)))
    unsure = explained(now.view(0), (best, Option(over, -27, 27, 20, False, is_unsure=True)))
    assert coach_phrases.reason(equal, now.setup) == "Your choices are about equal here."
    assert coach_phrases.reason(unsure, now.setup).endswith("the coach is not sure: A♥.")
    assert coach_phrases.judgement(over, unsure, now.setup).startswith("10♥ may be better by")


def test_an_unsure_gap_gets_a_larger_sample(monkeypatch):
    view, efforts = fault("neve-about-equal")[0], []

    def vague(view, seed, cancelled, effort):
        efforts.append(effort)
        found = advise(view, seed, cancelled, effort).items()
        return {action: replace(e, error=25 / effort) for action, e in found}

    monkeypatch.setattr("rentz_desktop.ai.advice.advise", vague)
    sure = options_for(view)
    assert efforts == [1, 4] and next(o for o in sure if o.action is Call.LOOK).is_worse
    assert options_for(view, played=sure[0].action)[-1].is_unsure and efforts == [1, 4, 1]


@pytest.mark.parametrize(
    "name", ["neve-about-equal", "refusal-about-equal", "cash-then-exit-wrong-cause"]
)
def test_a_deeper_look_at_any_decision_has_smaller_errors(name):
    view, hint, _ = fault(name)
    assert options_for(view, effort=DEEP_EFFORT)[1].error < hint.options[1].error / 2


def test_no_idea_is_named_if_the_playouts_show_no_loss_where_it_says():
    # The ace is played out as the card that takes the king, whatever these figures claim.
    now = game(hands=DUCK, actions="king 9H KH", chooser=1)
    under, over = now.legal_actions()
    hint = explained(now.view(0), (Option(over, 0, 0, 9, False), Option(under, -9, 9, 9, True)))
    assert coach_phrases.reason(hint, now.setup) == "No single idea explains it."


def test_an_example_is_a_legal_end_of_the_round(hints):
    examples = [(view, each) for view, hint in hints for each in hint.examples]
    assert {view.table.is_rentz for view, _ in examples} == {True, False}
    for view, example in examples:
        end = played_on(view.table, example.plays)
        own = {card for seat, card in example.plays if seat == view.seat}
        assert own <= set(view.hand) and len(set(end.played)) == len(end.played)
        assert example.action is Call.PASS or example.plays[0] == (view.seat, example.action)
        assert view.seat in end.out if end.is_rentz else not end.trick.cards
        listed = [play for line in lines_of(end, view.table) for play in line.plays]
        assert listed == [*view.table.trick.plays, *example.plays]


def test_the_playouts_say_who_takes_the_king():
    view = game(hands=DUCK, actions="king 9H KH", chooser=1).view(0)
    under, over = play_out(view, view.legal)
    assert {(each.tricks[0].is_taken, each.points) for each in under} == {(False, 0)}
    assert {(each.tricks[0].points, each.points) for each in over} == {(-100, -100)}


def test_a_review_compares_the_best_card_with_the_one_that_was_played():
    view = game(hands=ENDS, actions="queens").view(0)
    best, *others = hint_for(view).options
    options = (best, *(replace(option, is_worse=True) for option in others))
    played = options[-1].action
    assert explained(view, options, played).said[0].values["worse"] == played


def test_a_hand_that_is_picked_only_to_be_refused_is_not_praised():
    view = game(hands=ENDS, chooser_refuses=True).view(0)
    rentz, tricks = Option(Pick(Contract.RENTZ), 0, 0, 1, False), Pick(Contract.TRICKS)
    hint = explained(view, (rentz, Option(tricks, -20, 30, 1, True)))
    assert hint.idea.id == "pick-to-refuse"
