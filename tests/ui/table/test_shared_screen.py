"""Several humans at one screen: no habit or slip may show or play a card."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtTest import QTest

from rentz_desktop.engine import Game
from rentz_desktop.ui.services.timing import Pace
from tests.matches import ACE_ALONE, ACE_AND_MORE, ENDS, game, record
from tests.ui.looking import FAMILY, faces, played, said
from tests.ui.setting_up import seat_kind

Key = Qt.Key
ANAS, MIHAIS, IOANAS = (set(hand.split()) for hand in ENDS)


@pytest.fixture
def driver(launch):
    """Ana is to lead, and her cards are covered."""
    return launch(game(FAMILY, hands=ENDS, actions="tricks"))


def double_click(driver, name):
    QTest.mouseDClick(
        driver.window.windowHandle(), Qt.MouseButton.LeftButton, pos=driver.spot(name)
    )
    driver.wait_to_be_asked()


def hold(qapp, driver, key):
    for repeated in (False, *[True] * 8):
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeated)
        qapp.sendEvent(driver.window.windowHandle(), press)
        driver.wait_to_be_asked()


def test_a_double_click_on_the_cover_plays_no_card(driver):
    double_click(driver, "reveal")
    assert (faces(driver), played(driver)) == (ANAS, "")


def test_a_double_click_on_a_card_uncovers_nobody(driver):
    driver.click("reveal")
    double_click(driver, "AD")
    assert (driver.prompt, faces(driver)) == ("cover", {"AD"})


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("size", [(960, 540), (1280, 800), (1920, 1080)])
def test_the_button_does_not_lie_where_the_cards_will(launch, seats, size):
    driver = launch(game(["human"] * seats).apply("tricks"), size)
    button = driver.find("reveal")
    left = button.mapTo(driver.table_widget, button.rect().topLeft()).x()
    driver.click("reveal")
    assert max(driver.find(card).geometry().right() for card in faces(driver)) < left


def test_a_held_key_neither_plays_nor_uncovers(qapp, driver):
    hold(qapp, driver, Key.Key_Space)
    assert (faces(driver), played(driver)) == (ANAS, "")
    driver.press(Key.Key_Right)
    hold(qapp, driver, Key.Key_Space)
    assert (driver.prompt, faces(driver)) == ("cover", {"10S"})


def test_a_held_key_whose_repeats_are_not_marked_plays_nothing(qapp, driver):
    for time in range(1000, 1400, 40):
        for kind, at in ((QEvent.Type.KeyPress, time), (QEvent.Type.KeyRelease, time + 40)):
            event = QKeyEvent(kind, Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0)
            event.setTimestamp(at)
            qapp.sendEvent(driver.window.windowHandle(), event)
        driver.wait_to_be_asked()
    assert (faces(driver), played(driver)) == (ANAS, "")


def test_a_second_tap_does_not_open_the_next_cover(launch, monkeypatch):
    monkeypatch.setattr(Pace, "cover_lock", 600_000)
    driver = launch(game(FAMILY, hands=ENDS, actions="tricks 9C"))
    driver.press(Key.Key_Space)
    assert (driver.prompt, faces(driver)) == ("cover", {"9C"})


def test_the_cover_leaves_no_name_or_focus_and_the_card_flies_from_the_plate(driver):
    driver.press(Key.Key_Space, Key.Key_Right)
    assert "king of spades" in said(driver.window)
    driver.press(Key.Key_Return)
    assert "king of spades" not in said(driver.window)
    assert driver.window.focusWidget() is driver.table_widget


def test_the_hand_is_labelled_and_stays_open_while_its_owner_moves_again(launch):
    driver = launch(game(FAMILY, hands=ENDS, actions="tricks 9C 10C"))
    driver.click("reveal")
    driver.click("KC")
    driver.wait_to_be_asked()
    assert faces(driver) == IOANAS - {"KC"}
    assert "Ioana’s cards" in str(driver.table_widget.scene_view.poses)


def lose_focus(driver):
    other = QWindow()
    other.setObjectName("another program")
    other.show()
    other.requestActivate()
    driver.wait(lambda: not driver.window.isActiveWindow())
    other.destroy()


@pytest.mark.parametrize(
    "leave",
    [
        lambda driver: driver.click("cover-or-skip"),
        lambda driver: driver.press(Key.Key_C),
        lambda driver: driver.press(Key.Key_S, Key.Key_Escape),
        lambda driver: driver.press(Key.Key_Escape, Key.Key_Escape),
        lose_focus,
    ],
    ids=["on request", "by key", "after the scores", "after the menu", "with the focus"],
)
def test_an_open_hand_is_covered(driver, leave):
    driver.click("reveal")
    leave(driver)
    assert (driver.prompt, faces(driver)) == ("cover", set())


def test_taking_a_card_back_shows_nobodys_hand(driver):
    driver.click("reveal")
    driver.click("9C")
    driver.wait_to_be_asked()
    assert "Ana plays the 9 of clubs" in said(driver.table_widget.prompt)
    driver.click("take-back")
    assert (faces(driver), played(driver)) == (set(), "")
    assert "Ana, your turn" in said(driver.table_widget.prompt)


def test_a_match_resumes_covered_and_with_a_recap(launch, driver):
    driver.click("reveal")
    again = launch()
    again.click("resume")
    assert "Ana picked Tricks" in said(again.window.front)
    again.press(Key.Key_Return)
    again.wait_to_be_asked()
    assert (again.prompt, faces(again)) == ("cover", set())


def test_the_recap_tells_of_passes_and_skips(launch):
    hands = ["QH 9H 9C 10C JC 9D 10D JD", "JH 10H KC AC KD AD KH AH", "QC QD 9S 10S JS QS KS AS"]
    driver = launch(game(FAMILY, hands=hands, actions="rentz QH JH QS", refusals=0))
    assert "Ana passes" in said(driver.table_widget.prompt)
    driver = launch(game(FAMILY, hands=hands, actions="rentz QH JH QS 10H JS 9H", refusals=0))
    assert "Mihai is skipped" in said(driver.table_widget.prompt)


def ritual(driver, answers):
    """Who was asked, and whether each could refuse."""
    asked = []
    for answer in answers:
        assert (driver.prompt, faces(driver)) == ("cover", set())
        assert "whether they may refuse" in said(driver.table_widget.prompt)
        driver.click("reveal")
        asked.append((driver.table_widget.state.owner, bool(driver.find("refuse"))))
        driver.press(Key.Key_Return, Key.Key_Space)
        assert driver.prompt == "refusal"
        driver.click(answer)
        driver.wait_to_be_asked()
    return asked


def test_every_human_gets_the_same_step_when_one_may_refuse(launch):
    driver = launch(game(FAMILY, hands=[ENDS[1], ENDS[0], ENDS[2]], actions="rentz"))
    assert ritual(driver, ["accept"] * 3) == [(0, False), (1, True), (2, False)]
    assert driver.prompt == "cover"


def test_one_of_several_humans_refuses(launch):
    driver = launch(game(FAMILY, hands=[ENDS[1], ENDS[0], ENDS[2]], actions="rentz"))
    heard = []
    driver.play.announced.connect(heard.append)
    ritual(driver, ["accept", "refuse"])
    assert heard[:2] == ["Mihai, your turn", "Mihai refuses Rentz"]
    assert (driver.table_widget.state.table.refusals, faces(driver)) == (1, set())
    assert "The contract was refused" in said(driver.table_widget.prompt)


def test_undo_does_not_stop_at_a_refusal_that_was_possible(launch):
    driver = launch(game(FAMILY, hands=[ENDS[1], ENDS[0], ENDS[2]], actions="rentz"))
    ritual(driver, ["accept"] * 3)
    driver.click("undo")
    assert driver.table_widget.state.table.pick is None


@pytest.mark.parametrize("hands", [ACE_AND_MORE, ACE_ALONE], ids=["a card fits", "none fits"])
def test_the_optional_move_after_an_ace_is_asked_alike(launch, hands):
    driver = launch(game(FAMILY, hands=hands, actions="rentz QH KH", ace="may", refusals=0))
    driver.click("reveal")
    driver.click("AH")
    driver.wait_to_be_asked()
    assert driver.prompt == "extra-move"
    driver.press(Key.Key_0)
    driver.wait_to_be_asked()
    assert "Mihai, your turn" in said(driver.table_widget.prompt)


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_forced_card_plays_itself_only_by_a_setting(launch, by_itself):
    driver = launch(game(FAMILY, hands=ENDS, actions="rentz", refusals=0))
    driver.app.preferences.change(play_forced=by_itself)
    driver.start(game(FAMILY, hands=ENDS, actions="rentz", refusals=0))
    driver.wait_to_be_asked()
    assert played(driver) == ("QH" if by_itself else "")


def test_the_last_cards_play_themselves(launch):
    now = game(FAMILY, hands=ENDS, actions="tricks")
    while len(now.table.tricks) < 7:
        now = now.apply(now.legal_actions()[0])
    assert launch(now).prompt == "round-over"


def test_open_hands_show_everything_and_need_no_cover(launch):
    driver = launch(Game.from_record(record(hands=ENDS, actions="tricks") | {"open_hands": True}))
    assert faces(driver) == ANAS | MIHAIS | IOANAS
    driver.click("9C")
    driver.wait_to_be_asked()
    assert set(map(str, driver.legal)) == {"10C", "QC"}


def seat(driver, number, kind):
    driver.click("menu")
    driver.click("players")
    seat_kind(driver.window.front.kinds[number], kind)
    driver.click("done")
    driver.wait_to_be_asked()


def test_the_computer_takes_a_seat_and_gives_it_back(launch):
    driver = launch(game(["human", "human", "easy"], hands=ENDS, actions="tricks"))
    seat(driver, 0, "normal")
    assert "Mihai, your turn" in said(driver.table_widget.prompt)
    assert not faces(driver) & MIHAIS
    seat(driver, 0, "human")
    assert driver.play.match.driver.feed.audience.seats == (0, 1)
    assert (driver.prompt, len(played(driver).split())) == ("cover", 1)


def test_the_table_agrees_to_finish_early(driver):
    driver.click("menu")
    driver.click("finish")
    assert "after round 3" in said(driver.window.front)
    driver.click("agree")
    driver.play_until("match-over")
    assert len(driver.table_widget.state.table.sheet.results) == 3
