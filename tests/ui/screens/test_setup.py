"""The dialog that sets up a match."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.rule_files import write_rule_file
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.screens.setup.duration import duration_in_words, estimated_minutes
from rentz_desktop.ui.screens.setup.new_match import set_up_real_cards
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.ui.looking import choose_file, said
from tests.ui.setting_up import fill, open_editor, open_setup, rule_set, seat_kind, tap


def test_a_table_for_real_cards_starts_from_the_shared_one_and_is_remembered_apart(launch):
    driver, started = launch(), []
    window, shared = driver.window, SavedSetup(usual_players(2), Preset.TABLE_OF_200)
    driver.app.preferences.change(shared_table=shared)
    set_up_real_cards(window, driver.app.preferences, lambda *t: started.append(t), can_save=True)
    assert not {"Who plays seat 1", "Open hands"} & {*said(window.front).splitlines()}
    window.front.seats.rows[2].name.setText("Bunica")
    window.front.first_chooser.setCurrentText("Bunica")
    driver.click("deal")
    [(players, rules, first_chooser)] = started
    assert all(player.is_human for player in players)
    assert (players[first_chooser].name, rules) == ("Bunica", shared.rules)
    settings = launch().app.preferences.settings
    assert (settings.real_cards_table.players, settings.shared_table) == (players, shared)


def test_real_cards_can_be_dealt_13_each_and_the_table_remembers_it(launch):
    driver, started = launch(), []
    preferences = driver.app.preferences
    own = [{"name": "Threes", "cards": {"3": -5}}]
    preferences.change(rule_sets=(rule_set(seats=6, own=own, contracts=["king", "own-1"]),))
    set_up_real_cards(driver.window, preferences, lambda *t: started.append(t), can_save=True)
    dialog = driver.window.front
    assert "32 cards" in said(dialog) and "left out" in said(dialog)
    tap(driver, "more", dialog.cards_each.sizes.buttons[13], dialog.seats.size_choice.buttons[3])
    offered = [n for n, button in dialog.cards_each.sizes.buttons.items() if button.isVisible()]
    assert (offered, dialog.choice().cards_each) == ([8, 12, 16], 8)
    tap(driver, dialog.seats.size_choice.buttons[4])
    assert "52 cards" in said(dialog) and "left out" not in said(dialog)
    driver.click("deal")
    [(_, rules, _)] = started
    assert (rules.cards_each, len(rules.deck), rules.contracts) == (13, 52, ("king", "own-1"))

    driver = launch()
    real_cards(driver)
    assert driver.window.front.choice().rules == rules
    driver.click("cancel")
    hot_seat(driver)
    assert driver.window.front.choice().cards_each == 8
    assert "Cards each" not in said(driver.window.front)


def real_cards(driver):
    window = driver.window
    set_up_real_cards(window, driver.app.preferences, lambda *table: None, can_save=True)


def hot_seat(driver):
    driver.click("shared")


@pytest.mark.parametrize(("first", "later"), [(hot_seat, real_cards), (real_cards, hot_seat)])
def test_the_first_family_is_asked_once_which_preset_is_nearest(launch, first, later):
    driver = launch()
    first(driver)
    question = driver.window.front
    assert "King of Hearts −200; Queens −40" in said(question)
    driver.click(question.presets.buttons[Preset.TABLE_OF_200])
    driver.click("same")
    assert driver.window.front.choice().house is Preset.TABLE_OF_200
    for again in (first, later):
        driver = launch()
        again(driver)
        assert driver.window.front.choice().house is Preset.TABLE_OF_200
    tap(driver, "more", "compare")
    assert driver.window.front.presets.value() is Preset.TABLE_OF_200


def test_the_question_leads_to_the_editor_and_is_not_repeated_once_closed(launch):
    driver = launch()
    hot_seat(driver)
    driver.press(Qt.Key.Key_Escape)
    driver = launch()
    hot_seat(driver)
    tap(driver, "more", "compare")
    driver.click(driver.window.front.presets.buttons[Preset.EIGHT_GAMES])
    driver.click("differ")
    assert "ten-of-clubs" in driver.window.front.settings()["contracts"]


def test_a_stake_of_0_and_16_picks_of_17_can_be_chosen(launch):
    driver = launch()
    own = [{"name": f"Own {n}", "trick": n} for n in range(1, 9)]
    dialog = open_setup(driver, rule_set(own=own, contracts=list(Contract)))
    tap(driver, "more")
    fill(driver, dialog.stake, "0")
    tap(driver, dialog.picks.buttons[16])
    assert "No final points" in said(dialog) and "64 rounds" in said(dialog)
    assert (dialog.choice().rules.stake, dialog.choice().rules.picks) == (0, 16)


@pytest.mark.parametrize(
    ("settings", "note", "is_on", "is_free"),
    [
        ({}, "score double", False, True),
        ({"neve": True}, "score double", True, True),
        ({"neve_limit": 1}, "score double", True, True),
        ({"neve_factor": 3}, "score ×3", True, True),
        ({"neve": True, "neve_forced": "last"}, "require it", True, False),
    ],
)
def test_the_neve_switch_follows_the_rules(launch, settings, note, is_on, is_free):
    dialog = open_setup(launch(), rule_set(**settings))
    assert (dialog.neve.isChecked(), dialog.neve.isEnabled()) == (is_on, is_free)
    assert note in said(dialog)


def test_neve_stays_off_once_a_family_has_turned_it_off(launch):
    driver = launch()
    tap(driver, open_setup(driver, rule_set(neve_limit=1)).neve, "deal")
    again = launch()
    again.click("solo")
    assert not again.window.front.neve.isChecked()


def test_the_dialog_tells_the_direction_and_which_contract_cannot_score(launch):
    driver = launch()
    own = [{"name": "Sevens", "cards": {"7": -5}}]
    ours = rule_set(own=own, contracts=["king", "own-1"], direction="anticlockwise")
    dialog = open_setup(driver, ours)
    assert "Players, anticlockwise" in said(dialog) and "left out" not in said(dialog)
    tap(driver, dialog.seats.size_choice.buttons[3])
    assert "“Sevens” is left out: none of its cards is among the 24 in the deck." in said(dialog)
    assert dialog.choice().rules.contracts == ("king",)


def test_the_estimate_is_half_an_hour_alone_and_two_hours_for_four():
    assert [estimated_minutes(SavedSetup(usual_players(humans))) for humans in (1, 4)] == [30, 120]
    assert estimated_minutes(SavedSetup(usual_players(4), cards_each=13)) == 195


def test_a_duration_is_said_as_people_say_it(launch):
    launch()
    assert [duration_in_words(minutes) for minutes in (1, 30, 50, 55, 80, 130, 155)] == [
        "About a minute",
        "About half an hour",
        "About 50 minutes",
        "About an hour",
        "About an hour and a half",
        "About 2 hours",
        "About 2 and a half hours",
    ]


def open_file(driver, path):
    tap(driver, *([] if driver.find("import") else ["more"]), "import")
    choose_file(driver, path)


def test_rules_are_saved_to_a_file_and_opened_at_a_cousins(launch, tmp_path):
    driver, path = launch(), tmp_path / "ale noastre ș.rentzrules"
    ours = rule_set(own=[{"name": "Invers", "prizes": [0, 1, 2, 3]}], contracts=["own-1"])
    open_editor(driver, ours)
    driver.click("export")
    choose_file(driver, path)
    assert "has been written" in said(driver.window.front)

    cousin = launch()
    cousin.app.preferences.change(rule_sets=(), solo_table=None)
    hot_seat(cousin)
    open_file(cousin, path)
    dialog = cousin.window.front
    tap(cousin, dialog.seats.size_choice.buttons[5])
    assert (dialog.choice().house, dialog.choice().rules.own[0].prizes) == (ours, (0, 1, 2, 3, 4))


@pytest.mark.parametrize(
    ("opened", "names", "told"),
    [
        (rule_set("OURS", skip=False), ["Ours", "OURS (2)"], "are called “OURS (2)”"),
        (rule_set("Standard", skip=False), ["Ours", "Standard (2)"], "“Standard (2)”"),
        (rule_set("Theirs"), ["Ours"], "already have these rules, under the name “Ours”"),
    ],
)
def test_a_file_never_replaces_other_rules(launch, tmp_path, opened, names, told):
    driver = launch()
    dialog = open_setup(driver, rule_set("Ours"))
    write_rule_file(tmp_path / "a.rentzrules", opened)
    open_file(driver, tmp_path / "a.rentzrules")
    assert told in said(driver.window.front)
    assert [each.name for each in driver.app.preferences.settings.rule_sets] == names
    assert dialog.choice().rules == opened.rules


def test_a_file_that_cannot_be_read_or_written_is_explained_and_nothing_is_lost(launch, tmp_path):
    driver = launch()
    open_setup(driver)
    (tmp_path / "a.rentzrules").write_text("{}")
    open_file(driver, tmp_path / "a.rentzrules")
    driver.wait(lambda: "not a set of Rentz rules" in said(driver.window.front))
    driver.click("ok")
    driver.click("edit")
    editor = driver.window.front
    driver.click("export")
    driver.window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "a.rentzrules"))
    driver.wait(lambda: "could not be saved" in said(driver.window.front))
    assert editor in driver.window.dialogs


def test_the_rare_choices_are_folded_away_until_they_are_used(launch):
    driver = launch()
    dialog = open_setup(driver)
    assert not dialog.stake.isVisible()
    seat_kind(dialog.seats.rows[1].kind, "human")
    dialog.seats.rows[0].kind.setCurrentText("Human, no hints")
    tap(driver, "more", dialog.open_hands)
    driver.click("deal")
    again = open_setup(launch())
    assert again.open_hands.isVisible()
    assert [player.hints for player in again.choice().players[:2]] == [False, True]
