"""The offer to play the rest of a hand out."""

from PySide6.QtCore import Qt

from rentz_desktop.engine import Game
from tests.matches import LOWEST, game
from tests.ui.looking import FAMILY, SOLO, faces, said

Key = Qt.Key


def settled(kinds, contract="tricks"):
    return game(kinds, hands=LOWEST, actions=f"{contract} AS JS", chooser=1)


def test_one_key_plays_ordinary_cards_to_the_result_and_one_undo_takes_them_back(launch):
    driver = launch(start := settled(SOLO))
    driver.app.preferences.change(keep_trick=True)
    session = driver.play.match.session
    driver.press(Key.Key_0)
    driver.wait(lambda: driver.prompt == "round-over")
    assert len(Game.from_record(session.game.to_record()).deals[0].table.played) == 24
    assert not session.setup.assisted
    driver.click("undo")
    driver.wait_to_be_asked()
    assert session.game.deals[0].actions == start.deals[0].actions and driver.find("play-out")
    driver.app.preferences.change(keep_trick=False)
    driver.click("10S")
    driver.wait_to_be_asked()
    assert driver.play.table.held[0] == 7


def test_there_is_no_offer_while_a_discard_can_cost_someone_else(launch):
    driver = launch(settled(SOLO, "diamonds"))
    driver.press(Key.Key_0)
    assert driver.prompt == "" and len(driver.legal) == 2


def test_a_shared_screen_makes_the_offer_only_to_the_open_hand(launch):
    driver = launch(settled(FAMILY))
    spoken = []
    driver.play.announced.connect(spoken.append)
    driver.press(Key.Key_0)
    assert driver.prompt == "cover" and "come out the same" not in said(driver.window)
    driver.click("reveal")
    assert "the others will know" in said(driver.window) and not spoken
    driver.press(Key.Key_C)
    assert "come out the same" not in said(driver.window)
    driver.click("reveal")
    driver.click("play-out")
    driver.wait_to_be_asked()
    while driver.prompt != "round-over":
        assert driver.table_widget.state.turn != 0
        hidden = set(LOWEST[0].split()) - set(map(str, driver.play.table.played))
        assert not hidden & faces(driver)
        driver.answer()
        driver.wait_to_be_asked()


def test_undoing_another_players_card_leaves_a_play_out_running(launch):
    driver = launch(settled(FAMILY))
    driver.click("reveal")
    driver.click("play-out")
    for step in ("reveal", "QS", "reveal", "KS", "undo", "reveal", "KS"):
        driver.wait_to_be_asked()
        driver.click(step)
    driver.wait_to_be_asked()
    assert driver.play.table.held == (6, 6, 6)
    for _ in range(3):
        driver.click("undo")
        driver.wait_to_be_asked()
    assert driver.play.table.held == (8, 7, 7)
