"""A match being played, with no window and no thread."""

import pytest

from rentz_desktop.engine.actions import parse_action
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.session import Session
from tests.matches import ENDS, LOWEST, game

ANAS_CARD, MIHAIS_CARD = parse_action("9C"), parse_action("10C")


class Match:
    """Ana is to lead. She has a feed of her own, and so has the room."""

    def __init__(self, kinds=("human", "easy", "human"), awaits_saving=False):
        self.requests = []
        start = game(kinds, hands=ENDS, actions="tricks")
        self.session = Session(start, lambda newest: None, self.requests.append, awaits_saving)
        self.ana = self.session.open_feed(Audience([0]), lambda snapshot: None)
        self.room = self.session.open_feed(Audience.room(start.setup), lambda snapshot: None)
        self.session.start()

    @property
    def played(self):
        return " ".join(map(str, self.session.game.table.played))

    def lead(self):
        return self.session.submit(0, self.ana.snapshot().question.id, ANAS_CARD)

    def follow(self):
        """The computer answers, and every feed that can catches up."""
        self.session.submit(1, self.requests[-1].id, MIHAIS_CARD)
        for feed in (self.ana, self.room) * 5:
            feed.go_on()


@pytest.fixture
def match():
    return Match()


def test_only_the_right_seat_answers_the_open_question_and_only_once(match):
    session, number = match.session, match.ana.snapshot().question.id
    assert not session.submit(2, number, ANAS_CARD)
    assert not session.submit(0, number + 1, ANAS_CARD)
    assert not session.submit(0, number, MIHAIS_CARD)
    assert session.submit(0, number, ANAS_CARD)
    assert not session.submit(0, number, parse_action("AC"))
    assert match.played == "9C"


def test_an_answer_from_before_an_undo_is_refused(match):
    match.lead()
    match.session.undo()
    match.lead()
    assert not match.session.submit(1, match.requests[0].id, MIHAIS_CARD)


def test_a_pause_of_one_audience_holds_up_nobody_else(match):
    match.room.set_paused(True)
    assert match.lead()
    match.follow()
    assert (match.played, match.ana.snapshot().turn) == ("9C 10C", 2)
    assert match.room.snapshot().frame.table.played == ()
    match.room.set_paused(False)
    assert match.room.snapshot().frame.table.played == (ANAS_CARD,)


def test_a_computer_waits_while_nobody_is_watching(match):
    match.lead()
    match.ana.set_paused(True)
    match.room.set_paused(True)
    match.follow()
    assert match.played == "9C"


def test_no_move_follows_one_that_is_not_saved_yet():
    match = Match(awaits_saving=True)
    match.lead()
    match.follow()
    assert match.played == "9C"
    match.session.mark_saved()
    assert match.played == "9C 10C"


def test_the_room_gets_a_hand_and_its_legal_cards_only_when_it_is_uncovered(match):
    covered = match.room.snapshot()
    assert (covered.question.seat, covered.view, covered.frame.hands) == (0, None, {})
    match.room.uncover()
    assert match.room.snapshot() == match.ana.snapshot()


def test_whoever_comes_late_gets_the_present_state(match):
    match.lead()
    match.follow()
    late = match.session.snapshot(Audience([2]))
    assert (late.view, late.frame.hands.keys()) == (match.session.game.view(2), {2})
    assert match.session.open_feed(Audience([2]), lambda snapshot: None).snapshot() == late
    onlooker = match.session.snapshot(Audience())
    assert (onlooker.turn, onlooker.question, onlooker.frame.hands) == (2, None, {})


def test_a_pick_that_had_to_be_blind_cannot_be_undone():
    rules = {"neve": True, "neve_forced": "always"}
    start = game(["human", "easy", "easy"], hands=ENDS, actions="neve:tricks", **rules)
    session = Session(start, lambda newest: None, lambda request: None)
    session.start()
    assert not session.can_undo


def test_a_hand_that_is_played_out_at_the_screen_holds_up_no_phone():
    start = game(hands=LOWEST, actions="tricks AS JS", chooser=1)
    session = Session(start, lambda newest: None, lambda request: None)
    feeds = [session.open_feed(Audience([seat]), lambda snapshot: None) for seat in range(3)]
    session.start()
    session.play_out(0, feeds[0].snapshot().question.id)
    for feed in feeds[1:] * 100:  # The screen is left behind.
        if (question := feed.snapshot().question) and not session.game.round_scores:
            session.submit(question.seat, question.id, question.view.legal[0])
        feed.go_on()
    assert session.game.round_scores[0][0] == 0


def test_a_hand_that_still_matters_is_not_played_out(match):
    match.session.play_out(0, match.ana.snapshot().question.id)
    assert match.played == ""
