"""The editor of house rules."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.storage.rule_files import read_rule_file
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.screens.setup.wordings import Topic
from rentz_desktop.ui.text.translation import set_language
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.matches import FAULTS
from tests.ui.looking import said
from tests.ui.setting_up import (
    fill,
    make_layout_contract,
    new_contract,
    open_editor,
    price,
    rule_set,
    seat_kind,
    tap,
    write,
)


@pytest.fixture
def family(launch):
    """A driver and the editor, as a Romanian family first reaches it."""
    driver = launch()
    driver.app.preferences.change(language=Language.ROMANIAN)
    driver.click("shared")
    driver.click("differ")
    yield driver, driver.window.front
    set_language(Language.ENGLISH)


def dealt_rules(driver):
    driver.click("save")
    for row in driver.window.front.seats.rows[:4]:
        seat_kind(row.kind, "human")
    driver.click("deal")
    return driver.play.match.session.setup.rules


def untick(form, key):
    for chip in form.controls[key].inputs.values():
        chip.setChecked(False)


def test_a_table_where_high_diamonds_cost_more_and_each_has_one_blind_pick(family):
    driver, form = family
    new_contract(driver, "Carouri")
    price(driver, "D", "10")
    price(driver, "10D JD QD KD AD", "20")
    assert "Toată runda face −130." in said(driver.window.front)
    driver.click("done")
    tap(driver, form.controls["contracts"].inputs["diamonds"])
    tap(driver, form.folds[Topic.RENTZ].heading, form.controls["opening"].inputs["jack"])
    tap(driver, form.folds[Topic.NEVE].heading)
    fill(driver, form.controls["neve_limit"].inputs["neve_limit"], "1")
    rules = dealt_rules(driver)
    costs = tariff(rules, rules.contracts[-1]).per_card
    assert [costs.get(card) for card in deck(4)[8:16]] == [-10] * 3 + [-20] * 5
    assert (len(costs), len(rules.contracts)) == (8, 7)
    assert (rules.opening, rules.neve, rules.neve_limit) == ("jack", True, 1)


def test_a_table_with_four_contracts_of_its_own(family):
    driver, _ = family
    new_contract(driver, "Dame si carouri")
    price(driver, "Q", "25")
    price(driver, "D", "20")
    assert driver.find("part-QD").accessibleDescription() == "−45"
    driver.click("done")
    tap(driver, new_contract(driver, "Valetul").tricks.sign.buttons[1])
    price(driver, "JS", "10")
    driver.click("done")
    make_layout_contract(driver, "Rentz minus", "0", "-400", "-800", "-1200")
    make_layout_contract(driver, "Rentz invers", "0", "400", "800", "1200")
    rules = dealt_rules(driver)
    assert rules.rounds == 4 * 11
    assert rules.to_record()["own"] == [
        {"name": "Dame si carouri", "cards": {"Q": -25, "D": -20}},
        {"name": "Valetul", "cards": {"JS": 10}},
        {"name": "Rentz minus", "prizes": [0, -400, -800, -1200]},
        {"name": "Rentz invers", "prizes": [0, 400, 800, 1200]},
    ]


def test_a_table_that_picks_in_a_row_anticlockwise_and_the_last_blind(family):
    driver, form = family
    tap(driver, form.folds[Topic.TURNS].heading, form.controls["turns"].inputs["run"])
    tap(driver, form.controls["direction"].inputs["anticlockwise"])
    tap(driver, form.folds[Topic.NEVE].heading, form.controls["neve_forced"].inputs["last"])
    wanted = {"turns": "run", "direction": "anticlockwise", "neve": True, "neve_forced": "last"}
    assert dealt_rules(driver) == Rules.parse(4, wanted)


def test_edited_rules_are_saved_under_a_name_and_offered_again(launch):
    driver = launch()
    form = open_editor(driver)
    tap(driver, *(fold.heading for fold in form.folds.values()))
    ticks = {"contracts": "whist", "totals_plus": "tricks", "chooser_refuses": "chooser_refuses"}
    tap(driver, *(form.controls[key].inputs[option] for key, option in ticks.items()))
    fill(driver, form.controls["points"].inputs["queen"], "40")
    fill(driver, form.controls["refusals"].inputs["refusals"], "99")
    tap(driver, form.controls["names"].inputs["diamonds"])
    write(driver, " Romburi")
    assert form.controls["contracts"].inputs["diamonds"].accessibleName() == "Romburi"
    form.name.setText("<b>Ale bunicii</b>")
    rules = dealt_rules(driver)
    assert (len(rules.contracts), len(rules.totals_plus), rules.chooser_refuses) == (8, 3, False)
    assert (rules.parts("queens"), rules.refusals) == ({"Q": -40}, 99)
    assert rules.given_name("diamonds") == "Romburi"

    again = launch()
    again.click("shared")
    assert again.window.front.choice().rules == rules


def test_only_the_rare_rules_that_differ_are_unfolded(launch):
    form = open_editor(launch(), rule_set(refusal_ends=5, names={"king": "Popa"}))
    unfolded = {topic for topic, fold in form.folds.items() if fold.heading.isChecked()}
    assert unfolded == {Topic.REFUSING, Topic.NAMES}
    assert "Ends needed to refuse" in said(form) and "Direction of play" not in said(form)


@pytest.mark.parametrize(
    ("key", "typed", "shown"),
    [
        ("queen", "30", "−30"),
        ("queen", "-30", "−30"),
        ("whist", "30", "+30"),
        ("queen", "+30", "+30"),
        ("whist", "-30", "-30"),
    ],
)
def test_an_amount_shows_its_sign_and_a_wrong_sign_is_refused(launch, key, typed, shown):
    driver = launch()
    stepper = open_editor(driver).controls["points"].inputs[key]
    fill(driver, stepper, typed)
    driver.press(Qt.Key.Key_Tab)
    assert stepper.spin.text() == shown
    assert bool(stepper.problem) == ((key, typed) in {("queen", "+30"), ("whist", "-30")})


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda form: form.name.setText(" "), "a name"),
        (lambda form: form.name.setText("standard"), "Other rules"),
        (lambda form: form.controls["rentz_prizes"].inputs[4].spin.setValue(900), "later place"),
        (lambda form: untick(form, "contracts"), "Tick"),
        (lambda form: untick(form, "totals_plus"), "Each Totals"),
        (
            lambda form: form.controls["names"].inputs["king"].setText("QU\u0415ENS"),
            "Two contracts",
        ),
        (lambda form: form.controls["names"].inputs["whist"].setText("a\x80"), "cannot be shown"),
        (lambda form: form.controls["refusals"].inputs["refusals"].spin.clear(), "0 to 99"),
    ],
)
def test_impossible_house_rules_are_explained_and_brought_into_view(launch, spoil, problem):
    driver = launch()
    form = open_editor(driver)
    spoil(form)
    driver.click("save")
    assert problem in said(form)
    assert not driver.app.preferences.settings.rule_sets
    driver.wait(lambda: not form.focusWidget().visibleRegion().isEmpty())
    assert form.focusWidget().objectName() != "save"


def test_a_set_of_rules_is_deleted_only_after_a_question(launch):
    driver = launch()
    open_editor(driver, rule_set())
    driver.click("delete")
    driver.press(Qt.Key.Key_Return)
    assert driver.app.preferences.settings.rule_sets
    driver.click("delete")
    driver.click("delete")
    assert driver.window.front.choice().house == "standard"
    assert not driver.app.preferences.settings.rule_sets


def test_a_second_set_gets_a_free_name(launch):
    driver = launch()
    open_editor(driver)
    driver.click("save")
    driver.window.front.house.setCurrentIndex(0)
    driver.click("edit")
    driver.click("save")
    names = [each.name for each in driver.app.preferences.settings.rule_sets]
    assert names == ["Our rules", "Our rules (2)"]


def test_editing_at_a_smaller_table_keeps_a_contract_that_it_cannot_play(launch):
    driver = launch()
    ours = rule_set(seats=6, own=[{"name": "Threes", "cards": {"3": -5}}], contracts=["own-1"])
    open_editor(driver, ours)
    driver.click("save")
    assert driver.app.preferences.settings.rule_sets == (ours,)


def test_esc_asks_before_it_loses_a_change(launch):
    driver = launch()
    editor = open_editor(driver)
    dialog = new_contract(driver, "Jacks")
    driver.press(Qt.Key.Key_Escape, Qt.Key.Key_Escape)
    assert (driver.window.front, dialog.name.text()) == (dialog, "Jacks")
    driver.press(Qt.Key.Key_Escape)
    driver.click("discard")
    assert driver.window.front is editor
    driver.press(Qt.Key.Key_Escape)  # Nothing has changed here, so nothing is asked.
    assert editor not in driver.window.dialogs


def test_a_field_takes_the_same_digit_twice_in_one_instant(launch, qapp):
    driver = launch()
    open_editor(driver)
    dialog = new_contract(driver, "Popa 2")
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        event = QKeyEvent(kind, Qt.Key.Key_0, Qt.KeyboardModifier.NoModifier, 19, 0, 0, "0")
        event.setTimestamp(5000)
        qapp.sendEvent(driver.window.windowHandle(), event)
    assert dialog.name.text() == "Popa 200"


def test_the_editor_keeps_the_prizes_for_tables_that_it_does_not_show(launch):
    driver, six = launch(), read_rule_file(FAULTS / "six-prizes.rentzrules")
    open_editor(driver, six)
    driver.click("save")
    assert driver.app.preferences.settings.rule_sets == (six,)
    driver.click("edit")
    fill(driver, driver.window.front.controls["rentz_prizes"].inputs[1], "700")
    driver.click("save")
    (saved,) = launch().app.preferences.settings.rule_sets
    assert saved.settings(4)["rentz_prizes"] == [700, 450, 300, 0]
    assert saved.settings(6)["rentz_prizes"] == [600, 450, 300, 200, 90, 0]


def test_the_editor_keeps_neve_and_the_order_of_the_contracts(launch):
    driver, ours = launch(), rule_set(neve=True, contracts=["rentz", "king"], stake=50, picks=1)
    open_editor(driver, ours)
    driver.click("save")
    assert driver.app.preferences.settings.rule_sets == (ours,)


def test_other_setups_keep_a_set_whose_capitals_change(launch):
    driver, ours = launch(), rule_set("ca la bunica", skip=False)
    driver.app.preferences.change(
        rule_sets=(ours,), shared_table=SavedSetup(usual_players(2), ours)
    )
    open_editor(driver, ours).name.setText("Ca la Bunica")
    driver.click("save")
    assert launch().app.preferences.settings.shared_table.house.name == "Ca la Bunica"
