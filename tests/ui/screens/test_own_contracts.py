"""Making, changing and removing a family's own contracts."""

import random

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.parts import matches
from rentz_desktop.ui.screens.setup.card_worth import as_recorded, worth
from rentz_desktop.ui.text.parts import full_prices
from tests.ui.looking import said
from tests.ui.setting_up import (
    fill,
    make_layout_contract,
    new_contract,
    open_editor,
    price,
    rule_set,
    tap,
    write,
)

Key = Qt.Key
EIGHT = [{"name": f"Own {n}", "trick": -n} for n in range(1, 9)]


@pytest.fixture
def editing(launch):
    driver = launch()
    return driver, open_editor(driver, rule_set(own=EIGHT[:1]))


@pytest.mark.parametrize("seed", range(30))
def test_each_card_is_recorded_at_the_worth_that_the_editor_shows(seed):
    rng = random.Random(seed)
    parts = rng.sample(["D", "H", "Q", "7", "QD", "7D", "QH", "AD", "3S"], 4)
    spoken = {part: -5 * rng.randrange(6) for part in parts}
    recorded = as_recorded(spoken)
    assert all(amount < 0 for amount in recorded.values())
    for card in deck(6):
        scored = sum(amount for part, amount in recorded.items() if matches(part, card))
        assert scored == worth(card, spoken) == worth(card, full_prices(recorded))


def test_a_card_with_no_points_is_left_out_of_its_suit(editing):
    driver, form = editing
    new_contract(driver, "Hearts")
    price(driver, "H", "10")
    price(driver, "7H", "0")
    price(driver, "last_trick", "50")
    assert "The whole round is worth −120." in said(driver.window.front)
    driver.click("done")
    assert sum(form.own.contracts[-1].parts(4).values()) == -120


def test_a_second_tap_takes_back_and_the_sign_turns_every_amount(editing):
    driver, form = editing
    dialog = new_contract(driver, "Mixed")
    price(driver, "K A", "15")
    price(driver, "trick", "5")
    price(driver, "S", "1")
    tap(driver, "part-A", dialog.tricks.rows[-1].remove, dialog.tricks.sign.buttons[1])
    assert [row.stepper.spin.text() for row in dialog.tricks.rows] == ["+15", "+5"]
    driver.click("done")
    assert form.own.contracts[-1] == OwnContract("Mixed", (("K", 15), ("trick", 5)))


def test_a_contract_is_made_by_keyboard_alone(editing):
    driver, form = editing
    dialog = new_contract(driver, "Keys")
    driver.press(Key.Key_Tab, Key.Key_Tab, Key.Key_Right, Key.Key_Space)
    driver.press(Key.Key_Down, Key.Key_Left, Key.Key_Left, Key.Key_Space, Key.Key_Tab, Key.Key_Tab)
    write(driver, "5")
    assert dialog.tricks.rows[0].stepper.spin.hasFocus()
    driver.press(Key.Key_Return)
    assert form.own.contracts[-1] == OwnContract("Keys", (("8", -5), ("S", -5)))


@pytest.mark.parametrize(
    ("name", "taps", "problem"),
    [
        ("", {"Q": "5"}, "Give this contract a name."),
        ("own  1", {"Q": "5"}, "Another contract has this name."),
        ("New", {}, "Tap at least one"),
        ("New", {"Q": "5", "JS": ""}, "Type the points for J♠."),
        ("New", {"Q": "2.5"}, "Points for Queen: type a whole number from −10000 to 0."),
        ("New", {"Q": "9000", "D": "9000", "7D QC": "1"}, "more than 10000"),
    ],
)
def test_an_impossible_trick_contract_is_explained_and_stays_as_typed(editing, name, taps, problem):
    driver, form = editing
    dialog = new_contract(driver, name)
    for parts, points in taps.items():
        price(driver, parts, points)
    driver.click("done")
    assert problem in said(dialog)
    assert (dialog.name.text(), len(dialog.tricks.rows)) == (name, len(taps))
    assert len(form.own.contracts) == 1


@pytest.mark.parametrize(
    ("prizes", "problem"),
    [("5 5 5 5", "all get the same"), ("0 9 3 0", "only fall or"), ("0 x 3 4", "Out 2nd: type")],
)
def test_impossible_prizes_are_explained(editing, prizes, problem):
    driver, _ = editing
    make_layout_contract(driver, "New", *prizes.split())
    assert problem in said(driver.window.front)


def test_a_contract_opens_again_as_it_was_typed(launch):
    driver = launch()
    own = [{"name": "Ours", "cards": {"D": -10, "KD": -10, "AD": -10}}]
    form = open_editor(driver, rule_set(own=own))
    tap(driver, form.own.rows[0].edit)
    rows = driver.window.front.tricks.rows
    shown = [(row.label.text(), row.stepper.spin.text()) for row in rows]
    assert shown == [("Diamond", "−10"), ("K♦, A♦", "−20")]
    fill(driver, rows[1].stepper, "50")
    driver.click("done")
    assert form.settings()["own"] == [{"name": "Ours", "cards": {"D": -10, "KD": -40, "AD": -40}}]


def test_deleting_one_of_eight_makes_room_and_keeps_the_others_ticks(launch):
    driver = launch()
    form = open_editor(driver, rule_set(own=EIGHT, contracts=["own-1", "own-3", "own-8"]))
    assert driver.find("make") is None and "room for 8" in said(form)
    tap(driver, form.own.rows[0].chip, form.own.rows[1].edit, "delete")
    assert driver.find("make")
    driver.click("save")
    rules = driver.window.front.choice().rules
    assert [rules.given_name(contract) for contract in rules.contracts] == ["Own 3", "Own 8"]
    assert len(rules.own) == 7


def test_an_own_contract_may_have_the_name_of_one_that_is_not_played(editing):
    driver, form = editing
    new_contract(driver, "queens")
    price(driver, "Q", "5")
    driver.click("done")
    driver.click("save")
    assert "Two contracts are called “Queens”" in said(form)
    tap(driver, form.controls["contracts"].inputs["queens"], "save")
    assert driver.window.front.choice().rules.given_name("own-2") == "queens"


def test_a_suit_that_is_written_card_by_card_keeps_its_two():
    assert as_recorded({"D": -10, "AD": -5})["2D"] == -10
