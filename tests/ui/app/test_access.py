"""Playing by keyboard, and with a screen reader."""

import itertools
import random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest

from rentz_desktop.engine import Game, events
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.widgets.commands import Command, cyrillic_keys, keys
from tests.matches import DUCK, ENDS, game, record
from tests.ui.looking import FAMILY, SOLO, contrast, faces, played, said, screenshot

Key = Qt.Key


def tab_to(driver, name):
    for _ in range(60):
        if driver.window.focusWidget().objectName() == name:
            return
        driver.press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("button", ["solo", "shared"])
def test_a_whole_match_by_keyboard_alone(launch, button):
    driver = launch()
    tab_to(driver, button)
    driver.press(Key.Key_Return)
    if button == "shared":
        driver.press(Key.Key_Return)  # The first family is asked which rules it plays.
    setup = driver.window.front
    for choice, presses in ((setup.seats.size_choice, 1), (setup.picks, 6)):
        while not choice.isAncestorOf(driver.window.focusWidget()):
            driver.press(Key.Key_Tab)
        driver.press(*[Key.Key_Left] * presses)
    while not setup.neve.hasFocus():
        driver.press(Key.Key_Tab)
    driver.press(Key.Key_Space, Key.Key_Return)
    driver.wait_to_be_asked()
    while driver.prompt != "match-over":
        driver.press(*([] if driver.prompt in ("cover", "round-over") else [Key.Key_Right]))
        driver.press(Key.Key_Return)
        driver.wait_to_be_asked()
    assert (
        driver.table_widget.state.table.rules.rounds,
        driver.table_widget.state.table.rules.neve,
    ) == (
        3,
        True,
    )
    tab_to(driver, "home")
    driver.press(Key.Key_Space)
    assert driver.find("solo")


def test_the_focus_shows_wherever_tab_takes_it(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    pictures = []
    for _ in range(10):
        driver.press(Key.Key_Tab)
        pictures.append(screenshot(driver))
    assert all(a != b for a, b in itertools.combinations(pictures, 2))


def test_the_list_of_keys_names_every_command(launch):
    driver = launch()
    driver.press(Key.Key_K)
    listed = said(driver.window.front).splitlines()
    bound = [keys(command)[0] for command in Command if keys(command)]
    assert all(key.toString(key.SequenceFormat.NativeText) in listed for key in bound)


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
    driver, heard, rng = launch(game(SOLO, hands=ENDS, neve=True, refusals=0)), [], random.Random(1)
    driver.play.announced.connect(heard.append)

    def press(wanted):
        name, note = QAccessible.Text.Name, QAccessible.Text.Description
        found = [b for b in buttons(driver.window) if wanted(b.text(name), b.text(note))]
        told = len(heard)
        rng.choice(found).actionInterface().doAction("Press")
        driver.wait(lambda: len(heard) > told and heard[-1].startswith(("Ana, your", "The round")))

    press(lambda name, note: name == "Look at my cards")
    press(lambda name, note: name == contract)
    while not heard[-1].startswith("The round is over"):
        press(
            lambda name, note: name.endswith(("clubs", "diamonds", "hearts", "spades")) and not note
        )

    log = driver.table_widget.state.table.log
    for kind, word in ((events.Played, " plays "), (events.Passed, " passes")):
        assert sum(word in line for line in heard) == sum(isinstance(e, kind) for e in log)
    names = [
        n.text(QAccessible.Text.Name)
        for n in accessible(buttons(driver.window)[0].parent().parent())
    ]
    assert any(name.startswith("Mihai") and "total" in name for name in names)


def test_text_has_enough_contrast_on_whatever_it_lies_on():
    dark = [theme.PANEL, theme.RAISED, theme.SUNKEN, theme.HOVER]
    pairs = [
        *itertools.product(
            [theme.TEXT, theme.SOFT, theme.MUTED, theme.GOLD, theme.LOSS, theme.GAIN], dark
        ),
        *itertools.product([theme.INK], [theme.GOLD, theme.PAPER, theme.MUTED]),
        (theme.TEXT, theme.RED),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_light_system_changes_nothing(qapp, launch):
    driver = launch()
    driver.click("solo")
    dark = screenshot(driver)
    qapp.styleHints().setColorScheme(Qt.ColorScheme.Light)
    try:
        assert screenshot(driver) == dark
    finally:
        qapp.styleHints().setColorScheme(Qt.ColorScheme.Dark)


def test_the_same_key_works_twice_while_a_screen_reader_listens(qapp, launch):
    """Under AT-SPI, Qt posts a copy of each key event, with its scan code but without its time."""
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        copy = QKeyEvent(kind, Key.Key_Return, Qt.KeyboardModifier.NoModifier, 36, 0xFF0D, 0)
        qapp.sendEvent(driver.window.windowHandle(), copy)
    assert played(driver) == "10S"


def tab_round(driver):
    """What a screen reader says at each stop of Tab, once round the screen."""
    stops = {}
    driver.press(Key.Key_Tab)
    while (widget := driver.window.focusWidget()) not in stops:
        node = QAccessible.queryAccessibleInterface(widget)
        assert node.role() != QAccessible.Role.Client, "screen readers take that for layout"
        texts = node.text(QAccessible.Text.Name), node.text(QAccessible.Text.Description)
        stops[widget] = " | ".join(texts)
        driver.press(Key.Key_Tab)
    return list(stops.values())


def test_tab_reaches_the_trick_and_the_plates_after_the_cards_and_buttons(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks 9C 10C JC 10H"))
    assert [stop.split(" | ")[0] for stop in tab_round(driver)[-7:]] == [
        "Scores",
        "This trick: Ioana, 10 of hearts",
        "Last trick: Ana, 9 of clubs; Mihai, 10 of clubs; Ioana, jack of clubs",
        "Ana, Your turn, Chooser, You, no tricks, this round 0, total 0",
        "Mihai, Normal, no tricks, this round 0, total 0",
        "Ioana, Normal, 1 trick, this round −10, total 0",
        "Round 1 of 21, Trick 2 of 8",
    ]


def test_tab_reaches_the_rentz_columns(launch):
    driver = launch(game(FAMILY, hands=ENDS, actions="rentz QH KH QS", refusals=0))
    assert "The columns: queen of spades; hearts from queen to king | " in tab_round(driver)


def test_tab_reaches_the_totals_of_a_result_and_of_the_score_sheet(launch):
    driver = launch(game(SOLO, hands=DUCK, actions="king 9H KH", chooser=1))
    driver.click("AH")
    driver.wait_to_be_asked()
    assert any("Ana: Round −100, Total −100" in stop for stop in tab_round(driver))
    driver.click("sheet")
    assert "Total: Ana −100, Mihai 0, Ioana 0 | " in tab_round(driver)


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_screen_reader_gets_no_markup_and_no_hidden_card(launch, open_hands):
    data = record(SOLO, hands=ENDS, actions="tricks") | {"open_hands": open_hands}
    data["players"][1]["name"] = "<b>A&B"
    stops = tab_round(launch(Game.from_record(data)))
    heard = "\n".join(stops)
    assert "<b>A&B" in heard and "Menu | Menu" in heard
    assert "<qt>" not in heard and "&amp;" not in heard
    assert ("king of hearts" in heard) is open_hands
    assert any("king of hearts" in stop.split(" | ")[0] for stop in stops) is open_hands


def test_tab_reaches_every_button_under_the_default_of_macos(qapp, launch):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    startup.prepare_look(qapp)
    driver = launch()
    assert len(tab_round(driver)) == len(buttons(driver.window)) == 11


def type_cyrillic(driver, letter, modifier=Qt.KeyboardModifier.NoModifier):
    handle, key = driver.window.windowHandle(), Key(ord(letter.upper()))
    QTest.sendKeyEvent(QTest.KeyAction.Click, handle, key, letter, modifier)
    driver.wait(lambda: True)


def test_the_letter_keys_work_in_a_cyrillic_layout(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks AC 10C JC"))
    type_cyrillic(driver, "я", Qt.KeyboardModifier.ControlModifier)
    assert played(driver) == ""
    type_cyrillic(driver, "ь")
    assert not driver.app.preferences.settings.sound
    type_cyrillic(driver, "ы")
    assert "Score sheet" in said(driver.window.front)


def test_every_command_on_a_letter_has_its_cyrillic_key():
    lettered = [c for c in Command if keys(c) and len(keys(c)[0].toString().split("+")[-1]) == 1]
    assert len(lettered) >= 8 and all(map(cyrillic_keys, lettered))


def test_a_cyrillic_name_can_still_be_typed(launch):
    driver = launch()
    driver.click("solo")
    field = driver.window.front.seats.rows[0].name
    driver.click(field)
    field.clear()
    for letter in "льы":
        type_cyrillic(driver, letter)
    assert field.text() == "льы"


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_S, Key.Key_F1])
@pytest.mark.parametrize(
    ("kinds", "actions", "target", "upwards"),
    [
        (SOLO, "tricks", "KS", 200),
        (SOLO, "tricks", "KS", 0),
        (SOLO, "", "queens", 0),
        (FAMILY, "tricks", "reveal", 0),
    ],
    ids=["a dragged card", "a pressed card", "a contract", "the cover"],
)
@pytest.mark.parametrize("comes_back", [False, True])
def test_letting_go_after_a_key_has_covered_the_table_does_nothing(
    launch, key, kinds, actions, target, upwards, comes_back
):
    driver = launch(game(kinds, hands=ENDS, actions=actions))
    handle, left = driver.window.windowHandle(), Qt.MouseButton.LeftButton
    before, start = (
        (driver.play.match.session.game, faces(driver)),
        driver.spot(target),
    )
    QTest.mousePress(handle, left, pos=start)
    QTest.mouseMove(handle, start - QPoint(0, upwards))
    driver.press(key, *[Key.Key_Escape] * comes_back)
    QTest.mouseRelease(handle, left, pos=start - QPoint(0, upwards))
    assert (driver.play.match.session.game, faces(driver)) == before
    assert not driver.play.table_widget.hand.is_dragging


def test_a_card_behind_the_menu_cannot_be_pressed_through_the_accessibility_interface(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    card = driver.find("KS")
    driver.click("menu")
    card.click()
    assert driver.play.match.session.game.table.played == ()


def context_of_the_focus(driver):
    """The names that a screen reader says when the focus comes from elsewhere."""
    node, names = QAccessible.queryAccessibleInterface(driver.window.focusWidget()), []
    while node.role() != QAccessible.Role.Window:
        if node.role() != QAccessible.Role.Client:
            names += node.text(QAccessible.Text.Description), node.text(QAccessible.Text.Name)
        node = node.parent()
    return names


def test_a_screen_reader_is_told_what_a_choice_is_for(launch):
    driver = launch()
    driver.click("solo")
    setup = driver.window.front
    for control, name in (
        (setup.seats.size_choice.buttons[4], "Number of players"),
        (setup.seats.rows[1].kind, "Who plays seat 2"),
    ):
        control.setFocus()
        assert name in context_of_the_focus(driver)


def test_a_screen_reader_is_told_where_the_pad_stands(keep):
    driver = keep()
    assert {"Round 1 of 21", "Ana chooses"} <= set(context_of_the_focus(driver))
    driver.click("queens")
    assert "Round 1: Queens. How many queens did each take?" in context_of_the_focus(driver)


@pytest.mark.parametrize(("kinds", "is_said"), [(SOLO, True), (FAMILY, False)])
def test_a_question_that_tells_of_a_hand_is_said_unasked_only_to_one_player(launch, kinds, is_said):
    driver = launch(game(kinds, hands=ENDS, actions="rentz", chooser=2))
    if driver.prompt == "cover":
        assert "Ioana, your turn" in driver.table_widget.accessibleDescription()
        driver.click("reveal")
    assert driver.prompt == "refusal" and driver.table_widget.hasFocus()
    assert ("You hold" in driver.table_widget.accessibleDescription()) is is_said


def test_the_arrows_go_from_cell_to_cell_in_totals(keep):
    driver = keep()
    driver.click("totals-minus")
    driver.press(Key.Key_Down, Key.Key_Right)
    assert driver.window.focusWidget().accessibleName() == "Mihai, Queens"


@pytest.mark.parametrize(
    ("clicks", "button"),
    [
        ([], "Menu"),
        (["queens"], "Write it down"),
        (["back", "matches"], "Import…"),
        (["back", "learn"], "Back"),
    ],
)
def test_tab_reaches_what_lies_before_the_first_focus(keep, clicks, button):
    driver = keep()
    for name in clicks:
        driver.click(name)
    assert button in [stop.split(" | ")[0] for stop in tab_round(driver)]
