"""The cards still out, the voids, the earlier tricks, and the queens on the plates."""

from PySide6.QtCore import Qt

from rentz_desktop.ui.table.overlays import markers
from tests.matches import blunder, game
from tests.ui.looking import FAMILY, SOLO, said

Key = Qt.Key
HANDS = ["AS KS QS JS 9H 10H 9D 9C", "10S QH KH AH 10D JD 10C JC", "9S JH QD KD AD QC KC AC"]


def position(kinds):
    """Ana has taken two tricks, and the second held three queens."""
    return game(kinds, hands=HANDS, actions="queens AS 10S 9S QS QH QD")


def test_a_match_shows_the_tracker_only_if_the_settings_say_so(launch):
    driver = launch(position(SOLO))
    driver.press(Key.Key_T)
    assert not driver.find("tracker") and not driver.window.dialogs
    driver.app.preferences.change(tracker=True)
    facts = said(driver.find("tracker"))
    assert "spades: none left. hearts: jack, king, ace. clubs: 10, jack, queen, king, ace." in facts
    assert not driver.play.match.session.setup.assisted
    driver.press(Key.Key_T)
    assert "Trick 1: Ana, ace of spades; Mihai, 10 of spades" in said(driver.window.front)
    assert "Trick 2: Ana, queen of spades" in said(driver.window.front)


def test_a_covered_hand_counts_as_still_out_and_only_shown_voids_are_named(launch):
    driver = launch(position(FAMILY))
    driver.app.preferences.change(tracker=True)
    public = said(driver.find("tracker"))
    assert "spades: jack, king. Void: Mihai and Ioana. hearts: 9, 10, jack, king, ace." in public
    driver.click("reveal")
    assert "hearts: jack, king, ace." in said(driver.find("tracker"))
    driver.press(Key.Key_C)
    assert said(driver.find("tracker")) == public


def test_an_exercise_always_has_it(launch):
    driver = launch(blunder())
    driver.press(Key.Key_S)
    driver.click("report")
    driver.wait(lambda: driver.find("guess"))
    driver.click("guess")
    driver.wait_to_be_asked()
    driver.press(Key.Key_T)
    assert "No trick has been taken yet." in said(driver.window.front)


def test_a_crowded_plate_still_tells_which_queens_were_taken():
    (chip,) = markers.chips(position(SOLO).table.scored_parts(0), grouped=True)
    assert "".join(span.text for span in chip) == "Q♠♥♦"
