"""How a feature is described: as named steps, between which it may prepare without being timed."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLineEdit

from rentz_desktop.ui.app.ui_driver import Stuck, UiDriver

Step = tuple[str, Callable[[], object]]
Steps = Iterator[Step]
Feature = Callable[[UiDriver, bool], Steps]  # The flag says whether the input is to be large.


def press(driver: UiDriver, name: str) -> None:
    """Press a button, even one that would have to be scrolled to."""
    if not isinstance(button := driver.find(name), QAbstractButton):
        raise Stuck(f"there is no {name!r} to press")
    button.click()


def pressing(driver: UiDriver, label: str, names: str) -> Steps:
    """One step for each of these buttons, all under one label."""
    return ((label, partial(press, driver, name)) for name in names.split())


def choosing(driver: UiDriver, label: str, path: Path) -> Step:
    """The step that answers the open file dialog."""
    dialog = next(each for each in driver.window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChildren(QLineEdit)[0].setText(str(path))
    return label, dialog.accept
