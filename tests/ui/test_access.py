"""Playing without a mouse, and without eyes."""

import itertools
import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from rentz_desktop.engine import events
from rentz_desktop.ui import theme
from rentz_desktop.ui.shortcuts import Command, keys
from tests.matches import ENDS, game
from tests.ui.looking import SOLO, contrast, said, screenshot

Key = Qt.Key


def tab_to(robot, name):
    for _ in range(60):
        if robot.window.focusWidget().objectName() == name:
            return
        robot.press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("door", ["solo", "shared"])
def test_a_whole_match_by_keyboard_alone(launch, door):
    robot = launch()
    tab_to(robot, door)
    robot.press(Key.Key_Return)
    setup = robot.window.front
    for choice, presses in ((setup.seats.size_choice, 1), (setup.picks, 6)):
        while not choice.isAncestorOf(robot.window.focusWidget()):
            robot.press(Key.Key_Tab)
        robot.press(*[Key.Key_Left] * presses)
    while not setup.neve.hasFocus():
        robot.press(Key.Key_Tab)
    robot.press(Key.Key_Space, Key.Key_Return)
    robot.wait_to_be_asked()
    while robot.prompt != "match-over":
        robot.press(*([] if robot.prompt in ("cover", "round-over") else [Key.Key_Right]))
        robot.press(Key.Key_Return)
        robot.wait_to_be_asked()
    assert (robot.board.picture.table.rules.rounds, robot.board.picture.table.rules.neve) == (
        3,
        True,
    )
    tab_to(robot, "home")
    robot.press(Key.Key_Space)
    assert robot.find("solo")


def test_the_focus_shows_wherever_tab_takes_it(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="tricks"))
    pictures = []
    for _ in range(10):
        robot.press(Key.Key_Tab)
        pictures.append(screenshot(robot))
    assert all(a != b for a, b in itertools.combinations(pictures, 2))


def test_the_list_of_keys_names_every_command(launch):
    robot = launch()
    robot.press(Key.Key_K)
    listed = said(robot.window.front).splitlines()
    assert all(keys(c)[0].toString(keys(c)[0].SequenceFormat.NativeText) in listed for c in Command)


def accessible(node):
    """Everything that a screen reader is offered."""
    if not node.state().invisible:
        yield node
        for index in range(node.childCount()):
            yield from accessible(node.child(index))


def buttons(window):
    nodes = accessible(QAccessible.queryAccessibleInterface(window))
    return [n for n in nodes if n.role() == QAccessible.Role.Button and not n.state().disabled]


@pytest.mark.parametrize("contract", ["Queens", "Rentz"])
def test_a_round_through_the_accessibility_interface_alone(launch, contract):
    robot, heard, rng = launch(game(SOLO, hands=ENDS, neve=True, refusals=0)), [], random.Random(1)
    robot.window.play.announced.connect(heard.append)

    def press(wanted):
        name, note = QAccessible.Text.Name, QAccessible.Text.Description
        found = [b for b in buttons(robot.window) if wanted(b.text(name), b.text(note))]
        told = len(heard)
        rng.choice(found).actionInterface().doAction("Press")
        robot.wait(lambda: len(heard) > told and heard[-1].startswith(("Ana, your", "The round")))

    press(lambda name, note: name == "Look at my cards")
    press(lambda name, note: name == contract)
    while not heard[-1].startswith("The round is over"):
        press(
            lambda name, note: name.endswith(("clubs", "diamonds", "hearts", "spades")) and not note
        )

    log = robot.board.picture.table.log
    for kind, word in ((events.Played, " plays "), (events.Passed, " passes")):
        assert sum(word in line for line in heard) == sum(isinstance(e, kind) for e in log)
    names = [
        n.text(QAccessible.Text.Name)
        for n in accessible(buttons(robot.window)[0].parent().parent())
    ]
    assert any(name.startswith("Mihai") and "total" in name for name in names)


def test_text_has_enough_contrast_on_whatever_it_lies_on():
    felt = [colour for _, colour in theme.FELT]
    dark = [theme.PANEL, theme.RAISED, theme.SUNKEN, theme.HOVER]
    pairs = [
        *itertools.product([theme.TEXT, theme.MUTED, theme.GOLD, theme.LOSS, theme.GAIN], dark),
        *itertools.product([theme.TEXT, theme.ON_FELT, theme.GAIN], felt),
        *itertools.product([theme.INK], [theme.GOLD, theme.STOCK, theme.MUTED]),
        (theme.TEXT, theme.MADDER),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_light_system_changes_nothing(qapp, launch):
    robot = launch()
    robot.click("solo")
    dark = screenshot(robot)
    qapp.styleHints().setColorScheme(Qt.ColorScheme.Light)
    try:
        assert screenshot(robot) == dark
    finally:
        qapp.styleHints().setColorScheme(Qt.ColorScheme.Dark)
