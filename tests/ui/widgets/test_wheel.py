"""The wheel scrolls a page, and changes nothing that it passes over."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from rentz_desktop.ui.widgets.inputs import Dropdown
from rentz_desktop.ui.widgets.layouts import Sized, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.stepper import Stepper


def test_the_wheel_scrolls_past_a_list_and_a_number(launch):
    driver = launch()
    choice, number = Dropdown(), Stepper("Stake", 0, 9, 5)
    choice.addItems(["a", "b", "c"])
    dialog = Dialog(driver.window, "Long", 400)
    dialog.fill(down(choice, number, Sized(0, 2000)))
    driver.window.open_dialog(dialog)
    bar = dialog.findChild(QScrollArea).verticalScrollBar()
    for control in (choice, number.spin.lineEdit()):
        bar.setValue(0)
        driver.wait(lambda: True)
        QTest.wheelEvent(driver.window.windowHandle(), driver.spot(control), QPoint(0, -120))
        assert bar.value() > 0 and not control.hasFocus()
    assert (choice.currentText(), number.spin.value()) == ("a", 5)
