from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.coach.test_profiles import named
from tests.matches import game, played_until
from tests.ui.looking import SOLO, said
from tests.ui.setting_up import rule_set

Key = Qt.Key


def store(tmp_path, name, seed, **setup):
    """A match of three rounds, played at random."""
    end = named(played_until(game(SOLO, seed=seed, contracts=["tricks"])), name, "Mihai", "Ioana")
    end = replace(end, setup=replace(end.setup, started=f"2026-0{seed}-01T10:00:00Z", **setup))
    MatchStore(tmp_path / "data").add(end)


def open_statistics(driver):
    driver.click("statistics")
    screen = driver.window.front
    driver.wait(lambda: not screen.rated.progress)
    return screen


def test_old_matches_are_rated_as_one_player_and_lead_to_the_next_level(launch, tmp_path):
    store(tmp_path, "Ștefan", 1)
    store(tmp_path, "stefan", 2)
    store(tmp_path, "Ștefan", 3, assisted=True)
    driver = launch()
    screen = open_statistics(driver)
    rating = screen.rating.standing.rating
    assert (screen.who.count(), len(screen.rated.matches)) == (1, 2) and rating.value < 900
    assert f"{rating.value} ±{rating.margin}" in said(screen)
    assert "No contract is clearly your weakest" in said(screen)
    driver.click("play-level")
    setup = driver.play.match.session.setup
    assert [p.kind for p in setup.players] == ["human", "easy", "easy", "easy"]
    assert setup.players[0].name == "Ștefan" and not setup.is_helped


def test_players_are_renamed_merged_and_parted_and_no_record_changes(launch, tmp_path):
    store(tmp_path, "Ana", 1, assisted=True)
    store(tmp_path, "Mama", 2, assisted=True)
    records = {path: path.read_bytes() for path in tmp_path.rglob("*.rentz")}
    driver = launch()
    screen = open_statistics(driver)
    screen.who.setCurrentText("Ana")
    driver.click("profile")
    dialog = driver.window.front
    for typed, problem in ((" ", "Give this player a name."), ("mămă", "Another player has")):
        dialog.name.setText(typed)
        driver.press(Key.Key_Return)
        assert problem in said(dialog)
    dialog.name.setText("<b>Maria")
    dialog.same.setCurrentText("Mama")
    driver.press(Key.Key_Return)
    assert driver.app.preferences.settings.solo_table.players[0].name == "<b>Maria"
    driver = launch()
    screen = open_statistics(driver)
    assert (screen.who.currentText(), len(screen.overview.figures.finals)) == ("<b>Maria", 2)
    driver.click("profile")
    driver.click("part")
    assert (screen.who.count(), len(screen.overview.figures.finals)) == (2, 1)
    assert records == {path: path.read_bytes() for path in tmp_path.rglob("*.rentz")}


def test_any_contract_can_be_practised_even_a_familys_own(launch, tmp_path):
    store(tmp_path, "Mihai ", 1, assisted=True)
    driver = launch()
    own = {"own": [{"name": "Popa mare", "cards": {"KH": -9}}], "contracts": ["own-1"]}
    driver.app.preferences.change(rule_sets=(RuleSet("Ai noștri", Rules.parse(3, own)),))
    for name, contract in (("Whist", "whist"), ("Popa mare", "own-1")):
        driver.app.go_home()
        screen = open_statistics(driver)
        driver.click(screen.play.buttons[None])
        screen.rating.contract.setCurrentText(name)
        driver.click("practise")
        setup = Game.from_record(driver.play.match.session.game.to_record()).setup
        assert setup.rules.contracts == (contract,) and setup.assisted


@pytest.mark.parametrize(("is_deleted", "king"), [(False, 300), (True, 100)])
def test_the_next_match_has_the_rules_as_they_are_now(launch, is_deleted, king):
    driver, old = launch(), rule_set(points={"king": 200})
    driver.app.preferences.change(rule_sets=(old,), solo_table=SavedSetup(usual_players(1), old))
    driver.app.preferences.change(rule_sets=() if is_deleted else (rule_set(points={"king": 300}),))
    driver = launch()
    open_statistics(driver)
    driver.click("play-level")
    assert dict(driver.play.match.session.setup.rules.points)["king"] == king


def rename(driver, name):
    open_statistics(driver)
    driver.click("profile")
    driver.window.front.name.setText(name)
    driver.press(Key.Key_Return)
    driver.click("back")


def seated_by(driver, button):
    driver.click(button)
    while len(driver.window.dialogs) > 1:
        driver.window.front.reject()
    names = [player.name for player in driver.window.front.seats.players()]
    driver.click("cancel")
    return names


@pytest.mark.parametrize(
    ("kind", "name", "names"),
    [
        (Kind.HUMAN, "Bunica", ["Bunica", "Mihai", "Ioana", "Radu"]),
        (Kind.EASY, "Bunica", ["Bunica", "Mihai", "Ioana", "Radu"]),
        (Kind.HUMAN, "Radu", ["Radu", "Mihai", "Ioana", "Ilinca"]),
    ],
)
def test_every_setup_seats_the_new_name(launch, tmp_path, kind, name, names):
    store(tmp_path, "Ana", 1, assisted=True)
    driver, players = launch(), (Player("Ana", kind), *usual_players(1)[1:])
    driver.app.preferences.change(solo_table=SavedSetup(players))
    rename(driver, name)
    assert [seated_by(driver, each) for each in ("solo", "shared", "score-pad")] == [names] * 3
    driver.click("learn")
    driver.click("short-match")
    assert driver.play.match.session.setup.players[0].name == name
