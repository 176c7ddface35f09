"""No way through the menus shows a hidden card, or improves a result, without being counted."""

from dataclasses import replace

import pytest

from rentz_desktop.engine import Game, amend
from rentz_desktop.match.factories import as_practice
from rentz_desktop.storage.files import write_json
from rentz_desktop.ui.screens.matches.screen import Category
from tests.matches import ENDS, blunder, game, played_until, seated
from tests.ui.looking import FAMILY, SOLO, played, said
from tests.ui.setting_up import seat_kind

WARNING = "another hand"


def change_seats(driver, **kinds):
    """Returns what the dialog said before Done was pressed."""
    driver.click("menu")
    driver.click("players")
    dialog, names = (
        driver.window.front,
        [p.name for p in driver.play.match.session.setup.players],
    )
    for name, kind in kinds.items():
        seat_kind(dialog.kinds[names.index(name)], kind)
    words = said(dialog)
    driver.click("done")
    return words


def setup_of(driver):
    return driver.play.match.session.setup


def test_taking_another_seat_in_mid_deal_is_warned_of_and_counts_as_help(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="queens"))
    assert WARNING in change_seats(driver, Ana="expert", Ioana="human")
    assert WARNING not in change_seats(driver, Ana="human", Ioana="normal")
    assert setup_of(driver).assisted


def test_any_change_on_the_result_of_a_round_is_free(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="king"))
    driver.play_until("round-over")
    assert WARNING not in change_seats(driver, Ana="expert", Ioana="human")
    assert not setup_of(driver).assisted


def test_undo_does_not_take_back_what_the_computer_did_in_the_seat(launch):
    by_computer = game(["easy", "easy", "easy"], hands=ENDS, actions="tricks AC 10C JC")
    driver = launch(seated(by_computer, *SOLO))
    assert driver.find("undo") is None


def test_undo_past_a_change_of_another_seat_keeps_the_change(launch):
    now = game(["human", "human", "easy"], hands=ENDS, actions="tricks AC 10C JC")
    driver = launch(seated(now, *SOLO))
    driver.click("undo")
    undone = driver.play.match.session.game
    assert (played(driver), undone.setup.players[1].kind) == ("", "normal")
    assert Game.from_record(undone.to_record()) == undone


def test_the_report_leaves_out_a_round_that_the_computer_played(launch):
    away = seated(blunder(), "easy", "normal", "normal", shown=False)
    away = played_until(away, lambda now: len(now.round_scores) == 2)
    driver = launch(seated(away, "easy", "human", "normal", shown=False))
    driver.click("scores")
    driver.click("report")
    report = driver.window.front
    driver.wait(lambda: report.is_complete)
    assert (report.who.currentText(), report.who.count()) == ("Ana", 2)
    assert "Your total: −100" in said(report)
    assert [row.detail == "Played by the computer" for row in report.list.rows.rows] == [
        False,
        True,
    ]


def test_a_rematch_after_finishing_early_has_the_whole_length(launch):
    three = played_until(game(SOLO), lambda now: len(now.round_scores) == 3)
    driver = launch(Game.from_record(amend.finish_early(three).to_record()))
    driver.click("rematch")
    assert setup_of(driver).rules.rounds == 21


@pytest.mark.parametrize("practice", [True, False])
def test_a_rematch_is_helped_only_if_it_is_more_practice(launch, practice):
    end = played_until(game(SOLO, contracts=["king"]))
    end = as_practice(end) if practice else replace(end, setup=replace(end.setup, assisted=True))
    driver = launch(Game.from_record(end.to_record()))
    driver.click("rematch")
    assert (setup_of(driver).is_helped, bool(setup_of(driver).practice)) == (practice, practice)


@pytest.fixture
def imported(launch, tmp_path):
    """The list, after the same finished match has been imported three times."""
    write_json(tmp_path / "m.rentz", played_until(game(SOLO, picks=1)).to_record())
    driver = launch()
    driver.click("matches")
    for _ in range(3):
        driver.window.front.import_file(tmp_path / "m.rentz")
    driver.wait_until_loaded()
    return driver


def test_a_finished_match_is_imported_once(imported):
    screen = imported.window.front
    imported.wait(screen.model.rowCount, "the list")
    assert (screen.category.value(), screen.model.rowCount()) == (Category.FINISHED, 1)
    assert "already" in said(screen)


def test_a_stored_result_is_final(imported):
    imported.click("open")
    imported.play.match.ask_to_undo()
    assert (imported.prompt, imported.find("undo")) == ("match-over", None)
    assert not setup_of(imported).assisted


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("clicks", [["look", "tricks"], ["blind", "neve:tricks"]])
def test_undo_never_offers_the_blind_pick_on_cards_that_were_seen(launch, clicks, resumed):
    driver = launch(game(SOLO, hands=ENDS, neve=True))
    for name in clicks:
        driver.click(name)
        driver.wait_to_be_asked()
    if resumed:
        driver.app.go_home()
        driver.click("resume")
    driver.click("undo")
    driver.wait_to_be_asked()
    assert (driver.prompt, driver.find("undo")) == ("picker", None)
    assert "neve:tricks" not in map(str, driver.play.match.session.game.legal_actions())


def test_undo_does_not_reach_the_blind_pick_by_way_of_the_round_before(launch):
    second = played_until(game(FAMILY, neve=True), lambda now: now.round_scores)
    assert launch(second).find("undo")
    assert launch(second.apply("look")).find("undo") is None
