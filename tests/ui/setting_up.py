"""Working the setup dialog and the editor of house rules as a person does."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.text.terms import kind_name


def rule_set(name="Ours", seats=4, **settings):
    return RuleSet(name, Rules.parse(seats, settings))


def open_setup(driver, *rule_sets):
    """The solo setup, with the last of these sets chosen."""
    driver.app.preferences.change(rule_sets=rule_sets)
    driver.click("solo")
    if rule_sets:
        driver.window.front.house.setCurrentText(rule_sets[-1].name)
    return driver.window.front


def open_editor(driver, *rule_sets):
    open_setup(driver, *rule_sets)
    driver.click("edit")
    return driver.window.front


def tap(driver, *targets):
    """Scroll to each widget or object name, and click it."""
    for target in targets:
        driver.wait(lambda: True)
        widget = driver.find(target) if isinstance(target, str) else target
        driver.window.front.findChild(QScrollArea).ensureWidgetVisible(widget)
        driver.click(widget)


def write(driver, text):
    """Type into whatever has the focus."""
    driver.wait(lambda: True)
    QTest.keyClicks(driver.window.focusWidget(), text)


def fill(driver, stepper, text):
    tap(driver, stepper.spin.lineEdit())
    write(driver, text)


def price(driver, parts, points):
    tap(driver, *(f"part-{part}" for part in parts.split()))
    write(driver, points)


def new_contract(driver, name):
    tap(driver, "make")
    write(driver, name)
    return driver.window.front


def make_layout_contract(driver, name, *prizes):
    dialog = new_contract(driver, name)
    tap(driver, dialog.is_layout.buttons[True])
    for stepper, prize in zip(dialog.prizes.inputs.values(), prizes, strict=True):
        fill(driver, stepper, prize)
    driver.click("done")


def seat_kind(choice, kind):
    """Choose who plays a seat, by the words that end the option."""
    options = map(choice.itemText, range(choice.count()))
    choice.setCurrentText(next(text for text in options if text.endswith(kind_name(Kind(kind)))))
