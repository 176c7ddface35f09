"""Several humans at one screen: no habit or slip may show or play a card."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtTest import QTest

from rentz_desktop.engine import Game
from rentz_desktop.ui.pace import Pace
from tests.matches import ACE_ALONE, ACE_AND_MORE, ENDS, game, record
from tests.ui.looking import FAMILY, faces, played, said

Key = Qt.Key
ANAS, MIHAIS, IOANAS = (set(hand.split()) for hand in ENDS)


@pytest.fixture
def robot(launch):
    """Ana is to lead, and her cards are covered."""
    return launch(game(FAMILY, hands=ENDS, actions="tricks"))


def double_click(robot, name):
    QTest.mouseDClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=robot.spot(name))
    robot.wait_to_be_asked()


def hold(qapp, robot, key):
    for repeated in (False, *[True] * 8):
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeated)
        qapp.sendEvent(robot.window.windowHandle(), press)
        robot.wait_to_be_asked()


def test_a_double_click_on_the_cover_plays_no_card(robot):
    double_click(robot, "reveal")
    assert (faces(robot), played(robot)) == (ANAS, "")


def test_a_double_click_on_a_card_uncovers_nobody(robot):
    robot.click("reveal")
    double_click(robot, "AD")
    assert (robot.prompt, faces(robot)) == ("cover", {"AD"})


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("size", [(960, 540), (1280, 800), (1920, 1080)])
def test_the_button_does_not_lie_where_the_cards_will(launch, seats, size):
    robot = launch(game(["human"] * seats).apply("tricks"), size)
    button = robot.find("reveal")
    left = button.mapTo(robot.board, button.rect().topLeft()).x()
    robot.click("reveal")
    assert max(robot.find(card).geometry().right() for card in faces(robot)) < left


def test_a_held_key_neither_plays_nor_uncovers(qapp, robot):
    hold(qapp, robot, Key.Key_Space)
    assert (faces(robot), played(robot)) == (ANAS, "")
    robot.press(Key.Key_Right)
    hold(qapp, robot, Key.Key_Space)
    assert (robot.prompt, faces(robot)) == ("cover", {"10S"})


def test_a_held_key_whose_repeats_are_not_marked_plays_nothing(qapp, robot):
    for time in range(1000, 1400, 40):
        for kind, at in ((QEvent.Type.KeyPress, time), (QEvent.Type.KeyRelease, time + 40)):
            event = QKeyEvent(kind, Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0)
            event.setTimestamp(at)
            qapp.sendEvent(robot.window.windowHandle(), event)
        robot.wait_to_be_asked()
    assert (faces(robot), played(robot)) == (ANAS, "")


def test_a_second_tap_does_not_open_the_next_cover(launch, monkeypatch):
    monkeypatch.setattr(Pace, "hand_over", 600_000)
    robot = launch(game(FAMILY, hands=ENDS, actions="tricks 9C"))
    robot.press(Key.Key_Space)
    assert (robot.prompt, faces(robot)) == ("cover", {"9C"})


def test_the_cover_leaves_no_name_or_focus_and_the_card_flies_from_the_plate(robot):
    robot.press(Key.Key_Space, Key.Key_Right)
    assert "king of spades" in said(robot.window)
    robot.press(Key.Key_Return)
    assert "king of spades" not in said(robot.window)
    assert robot.window.focusWidget() is robot.board


def test_the_hand_is_labelled_and_stays_open_while_its_owner_moves_again(launch):
    robot = launch(game(FAMILY, hands=ENDS, actions="tricks 9C 10C"))
    robot.click("reveal")
    robot.click("KC")
    robot.wait_to_be_asked()
    assert faces(robot) == IOANAS - {"KC"}
    assert "Ioana’s cards" in str(robot.board.cloth.poses)


def lose_focus(robot):
    other = QWindow()
    other.setObjectName("another program")
    other.show()
    other.requestActivate()
    robot.wait(lambda: not robot.window.isActiveWindow())
    other.destroy()


@pytest.mark.parametrize(
    "leave",
    [
        lambda robot: robot.click("aside"),
        lambda robot: robot.press(Key.Key_C),
        lambda robot: robot.press(Key.Key_S, Key.Key_Escape),
        lambda robot: robot.press(Key.Key_Escape, Key.Key_Escape),
        lose_focus,
    ],
    ids=["on request", "by key", "after the scores", "after the menu", "with the focus"],
)
def test_an_open_hand_is_covered(robot, leave):
    robot.click("reveal")
    leave(robot)
    assert (robot.prompt, faces(robot)) == ("cover", set())


def test_taking_a_card_back_shows_nobodys_hand(robot):
    robot.click("reveal")
    robot.click("9C")
    robot.wait_to_be_asked()
    assert "Ana plays the 9 of clubs" in said(robot.board.prompt)
    robot.click("take-back")
    assert (faces(robot), played(robot)) == (set(), "")
    assert "Ana, your turn" in said(robot.board.prompt)


def test_a_match_resumes_covered_and_with_a_recap(launch, robot):
    robot.click("reveal")
    again = launch()
    again.click("resume")
    assert "Ana picked Tricks" in said(again.window.front)
    again.press(Key.Key_Return)
    again.wait_to_be_asked()
    assert (again.prompt, faces(again)) == ("cover", set())


def test_the_recap_tells_of_passes_and_skips(launch):
    hands = ["QH 9H 9C 10C JC 9D 10D JD", "JH 10H KC AC KD AD KH AH", "QC QD 9S 10S JS QS KS AS"]
    robot = launch(game(FAMILY, hands=hands, actions="rentz QH JH QS", refusals=0))
    assert "Ana passes" in said(robot.board.prompt)
    robot = launch(game(FAMILY, hands=hands, actions="rentz QH JH QS 10H JS 9H", refusals=0))
    assert "Mihai is skipped" in said(robot.board.prompt)


def ritual(robot, answers):
    """Who was asked, and whether each could refuse."""
    asked = []
    for answer in answers:
        assert (robot.prompt, faces(robot)) == ("cover", set())
        assert "whether they may refuse" in said(robot.board.prompt)
        robot.click("reveal")
        asked.append((robot.board.picture.owner, bool(robot.find("refuse"))))
        robot.press(Key.Key_Return, Key.Key_Space)
        assert robot.prompt == "refusal"
        robot.click(answer)
        robot.wait_to_be_asked()
    return asked


def test_every_human_gets_the_same_step_when_one_may_refuse(launch):
    robot = launch(game(FAMILY, hands=[ENDS[1], ENDS[0], ENDS[2]], actions="rentz"))
    assert ritual(robot, ["accept"] * 3) == [(0, False), (1, True), (2, False)]
    assert robot.prompt == "cover"


def test_one_of_several_humans_refuses(launch):
    robot = launch(game(FAMILY, hands=[ENDS[1], ENDS[0], ENDS[2]], actions="rentz"))
    heard = []
    robot.window.play.announced.connect(heard.append)
    ritual(robot, ["accept", "refuse"])
    assert heard[:2] == ["Mihai, your turn", "Mihai refuses Rentz"]
    assert (robot.board.picture.table.refusals, faces(robot)) == (1, set())
    assert "Rentz was refused" in said(robot.board.prompt)


def test_undo_does_not_stop_at_a_refusal_that_was_possible(launch):
    robot = launch(game(FAMILY, hands=[ENDS[1], ENDS[0], ENDS[2]], actions="rentz"))
    ritual(robot, ["accept"] * 3)
    robot.click("undo")
    assert robot.board.picture.table.pick is None


@pytest.mark.parametrize("hands", [ACE_AND_MORE, ACE_ALONE], ids=["a card fits", "none fits"])
def test_the_optional_move_after_an_ace_is_asked_alike(launch, hands):
    robot = launch(game(FAMILY, hands=hands, actions="rentz QH KH", ace="may", refusals=0))
    robot.click("reveal")
    robot.click("AH")
    robot.wait_to_be_asked()
    assert robot.prompt == "extra-move"
    robot.press(Key.Key_0)
    robot.wait_to_be_asked()
    assert "Mihai, your turn" in said(robot.board.prompt)


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_forced_card_plays_itself_only_by_a_setting(launch, by_itself):
    robot = launch(game(FAMILY, hands=ENDS, actions="rentz", refusals=0))
    robot.window.preferences.change(play_forced=by_itself)
    robot.window.start_match(game(FAMILY, hands=ENDS, actions="rentz", refusals=0))
    robot.wait_to_be_asked()
    assert played(robot) == ("QH" if by_itself else "")


def test_the_last_cards_play_themselves(launch):
    now = game(FAMILY, hands=ENDS, actions="tricks")
    while len(now.table.tricks) < 7:
        now = now.apply(now.legal_actions()[0])
    assert launch(now).prompt == "round-over"


def test_open_hands_show_everything_and_need_no_cover(launch):
    robot = launch(Game.from_record(record(hands=ENDS, actions="tricks") | {"open_hands": True}))
    assert faces(robot) == ANAS | MIHAIS | IOANAS
    robot.click("9C")
    robot.wait_to_be_asked()
    assert set(map(str, robot.legal)) == {"10C", "QC"}


def seat(robot, number, kind):
    robot.click("menu")
    robot.click("players")
    robot.click(robot.window.front.kinds[number].buttons[kind])
    robot.click("done")
    robot.wait_to_be_asked()


def test_the_computer_takes_a_seat_and_gives_it_back(launch):
    robot = launch(game(["human", "human", "easy"], hands=ENDS, actions="tricks"))
    seat(robot, 0, "normal")
    assert "Mihai, your turn" in said(robot.board.prompt)
    assert not faces(robot) & MIHAIS
    seat(robot, 0, "human")
    assert robot.window.play.session.hotseat.humans == [0, 1]
    assert (robot.prompt, len(played(robot).split())) == ("cover", 1)


def test_the_table_agrees_to_finish_early(robot):
    robot.click("menu")
    robot.click("finish")
    assert "after round 3" in said(robot.window.front)
    robot.click("agree")
    robot.play_until("match-over")
    assert len(robot.board.picture.table.results) == 3
