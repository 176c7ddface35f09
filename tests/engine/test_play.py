import pytest

from rentz_desktop.engine import IllegalAction, events
from rentz_desktop.engine.actions import parse_action
from rentz_desktop.engine.errors import Cause
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.engine.sheet import places
from tests.matches import ACE_ALONE, ACE_AND_MORE, ENDS, game


@pytest.mark.parametrize(
    ("actions", "attempt", "cause"),
    [
        ("", "spades", Cause.UNKNOWN_ACTION),
        ("", None, Cause.UNKNOWN_ACTION),
        ("", "whist", Cause.NOT_AVAILABLE),
        ("", "neve:king", Cause.NO_BLIND_PICK),
        ("", "9C", Cause.NOT_NOW),
        ("king", "KH", Cause.NOT_HELD),
        ("king 9C", "KH", Cause.MUST_FOLLOW),
        ("rentz accept", "9C", Cause.DOES_NOT_FIT),
        ("rentz", "QH", Cause.NOT_NOW),
    ],
)
def test_an_illegal_action_carries_its_cause(actions, attempt, cause):
    with pytest.raises(IllegalAction) as refusal:
        game(hands=ENDS, actions=actions).apply(attempt)
    assert refusal.value.cause is cause


def test_applying_an_action_leaves_the_earlier_game_alone():
    before = game(hands=ENDS)
    before.apply("king")
    assert before == game(hands=ENDS)


def test_a_chooser_who_may_pick_blind_sees_no_cards():
    start = game(hands=ENDS, neve=True)
    assert start.view(0).hand == ()
    assert len(start.apply("look").view(0).hand) == 8
    assert len(start.apply("neve:king").view(0).hand) == 8


def test_nobody_else_can_tell_who_is_asked_about_a_refusal():
    asked = game(hands=ENDS, actions="rentz")
    assert asked.view(0).is_private
    assert asked.view(2) == asked.apply("accept").view(2)


def test_the_refusal_question_goes_round_the_whole_table():
    start = game(hands=ACE_AND_MORE)
    heard = [step.event for step in start.apply("rentz").steps_since(start)]
    assert heard[1:] == [events.RefusalTurn(0), events.RefusalTurn(1), events.RefusalTurn(2)]


def test_declining_the_move_after_an_ace_looks_like_having_none():
    declined = game(hands=ACE_AND_MORE, actions="rentz QH KH AH pass", ace="may", refusals=0)
    had_none = game(hands=ACE_ALONE, actions="rentz QH KH AH", ace="may", refusals=0)
    assert declined.table == had_none.table


def test_no_pass_is_announced_when_nothing_fits_after_an_ace():
    log = game(hands=ACE_ALONE, actions="rentz QH KH AH", refusals=0).table.log
    assert log[-2:] == (events.Played(2, parse_action("AH")), events.Passed(0))


def test_a_seat_that_is_not_at_the_table_has_no_view():
    with pytest.raises(IndexError):
        game().view(-1)


def test_equal_totals_share_a_place():
    assert places([10, 30, 30, -5]) == (3, 1, 1, 4)


@pytest.mark.parametrize(
    ("seats", "prizes"),
    [(3, (400, 200, 0)), (4, (400, 200, 100, 0)), (6, (400, 200, 100, 0, 0, 0))],
)
def test_the_last_player_gets_nothing_at_a_table_of_200(seats, prizes):
    rules = Rules.parse(seats, Preset.TABLE_OF_200.settings(seats))
    assert (rules.rentz_prizes, rules.picks, rules.neve_last) == (prizes, 8, False)
