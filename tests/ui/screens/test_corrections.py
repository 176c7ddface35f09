"""Every error of the set-up and of its editors goes as soon as it is put right."""

from PySide6.QtCore import Qt

from rentz_desktop.ui.widgets.inputs import Field
from rentz_desktop.ui.widgets.labels import ProblemLabel
from tests.ui.setting_up import (
    fill,
    new_contract,
    open_editor,
    open_setup,
    price,
    rule_set,
    tap,
    write,
)


def errors(dialog):
    """The errors on show, and those that the fields are marked with."""
    shown = [label.text() for label in dialog.findChildren(ProblemLabel) if label.isVisible()]
    return " ".join(shown + [f.accessibleDescription() for f in dialog.findChildren(Field)]).strip()


def check(driver, words, fix, *, submit=None):
    """The front dialog shows an error with these words, and none after `fix`."""
    dialog = driver.window.front
    if submit:
        driver.click(submit)
    assert words in errors(dialog)
    fix()
    assert errors(dialog) == ""


def test_in_the_setup(launch):
    driver = launch()
    own = [{"name": "Sevens", "cards": {"7": -5}}]
    dialog = open_setup(driver, rule_set(own=own, contracts=["king", "own-1"]))
    name, sizes = dialog.seats.rows[3].name, dialog.seats.size_choice.buttons
    tap(driver, sizes[3])
    check(driver, "left out", lambda: tap(driver, sizes[4]))
    for typed, words in ((" ", "a name"), ("ana", "Another player"), ("a\x80", "cannot be shown")):
        name.setText(typed)
        check(driver, words, lambda: name.setText("Radu"), submit="deal")
    tap(driver, "more")
    for fix in (lambda: write(driver, "10"), lambda: driver.press(Qt.Key.Key_Up)):
        dialog.stake.spin.clearFocus()
        fill(driver, dialog.stake, "2.5")
        dialog.stake.spin.selectAll()
        check(driver, "whole number", fix)
        assert dialog.stake.spin.text() == str(dialog.choice().stake)


def test_in_the_rules_editor(launch):
    driver = launch()
    form = open_editor(driver, rule_set(contracts=["king"], totals_plus=["king"]))
    inputs = {key: control.inputs for key, control in form.controls.items()}
    for typed, words in (("", "a name"), ("standard", "Other rules")):
        form.name.setText(typed)
        check(driver, words, lambda: form.name.setText("Ours"), submit="save")
    for key, words in (("contracts", "Tick"), ("totals_plus", "Each Totals")):
        inputs[key]["king"].toggle()
        check(driver, words, inputs[key]["queens"].toggle, submit="save")
    inputs["names"]["whist"].setText("Queens")
    inputs["contracts"]["whist"].toggle()
    check(driver, "Two contracts", inputs["contracts"]["queens"].toggle, submit="save")
    for stepper, typed, words, right in (
        (inputs["points"]["queen"], "+30", "whole number", "30"),
        (inputs["rentz_prizes"][4], "900", "later place", "0"),
        (inputs["rentz_prizes"][3], "-100", "Make a contract of your own", "100"),
    ):
        fill(driver, stepper, typed)
        stepper.spin.selectAll()
        check(driver, words, lambda right=right: write(driver, right))


def test_negative_rentz_prizes_move_to_a_contract_of_ones_own(launch):
    driver = launch()
    form = open_editor(driver)
    prizes = form.controls["rentz_prizes"]
    for stepper, typed in zip(prizes.inputs.values(), ("0", "-400", "-800", "-1200"), strict=True):
        fill(driver, stepper, typed)
    assert "choose “Make a contract of your own”" in errors(form)
    new_contract(driver, "Minus")
    assert not driver.find("delete")
    driver.click("done")
    assert (errors(form), prizes.value()) == ("", [300, 200, 100, 0])
    assert form.own.contracts[0].prizes == (0, -400, -800, -1200)


def test_in_a_contract_of_ones_own(launch):
    driver = launch()
    open_editor(driver)
    dialog = new_contract(driver, "")
    tricks, prizes = dialog.tricks, dialog.prizes.inputs
    price(driver, "K", "5")
    check(driver, "a name", lambda: dialog.name.setText("New"), submit="done")
    tap(driver, "part-K")
    check(driver, "Tap at least", lambda: price(driver, "Q", "9000"), submit="done")
    price(driver, "JS", "")
    check(driver, "Type the points", lambda: tap(driver, "part-JS"), submit="done")
    price(driver, "D", "9000")
    price(driver, "7D QC", "1")
    check(driver, "more than", lambda: tap(driver, "part-D"), submit="done")
    price(driver, "A", "+10")
    check(driver, "whole number", lambda: tap(driver, tricks.sign.buttons[1]), submit="done")
    assert dict(dialog.content().amounts)["A"] == 10
    price(driver, "8", "x")
    check(
        driver, "whole number", lambda: tap(driver, dialog.is_layout.buttons[True]), submit="done"
    )
    for typed, words in (
        ([5, 5, 5, 5], "all get the same"),
        ([0, 5, 5, 0], "only fall or"),
        ([0, 5, 5, 10_001], "whole number"),
    ):
        for stepper, prize in zip(prizes.values(), typed, strict=True):
            stepper.set_value(prize)
        check(driver, words, lambda: prizes[4].set_value(6), submit="done")
