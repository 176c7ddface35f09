"""The features of the window, apart from the ways to study."""

from functools import partial

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.graphics.looks import BACKS, TABLES
from rentz_desktop.ui.screens.coach.statistics import StatisticsScreen
from rentz_desktop.ui.screens.score_pad.screen import PadScreen

from . import inputs
from .steps import Steps, choosing, press, pressing


def _exports(driver: UiDriver, what: str, button: str) -> Steps:
    for kind in ("png", "csv"):
        yield f"{what}: offer to share", partial(press, driver, button)
        press(driver, kind)
        yield choosing(driver, f"{what}: as {kind}", driver.app.user_data.folder / f"shared.{kind}")
        driver.click("ok")
    press(driver, button)
    yield from pressing(driver, f"{what}: as text", "text ok")


def settings(driver: UiDriver, is_large: bool) -> Steps:
    """The settings are changed over a match, which has to follow."""
    app, change = driver.app, driver.app.preferences.change
    inputs.add_rule_sets(app, is_large=is_large)
    driver.start(inputs.played_match(is_large=is_large, rounds_left=1, humans=6))
    press(driver, "menu")
    yield from pressing(driver, "Settings: open", "settings")
    yield from pressing(driver, "Settings: a page", "hand playing general looks")
    for table in reversed(TABLES):
        yield "Settings: a table", partial(change, table=table)
    for back in reversed(BACKS):
        yield "Settings: a back", partial(change, back=back)
    photograph = inputs.photograph(app.user_data.folder, is_large=is_large)
    for use in ("table", "back"):
        press(driver, f"own-{use}")
        yield choosing(driver, f"Settings: a picture as the {use}", photograph)
    yield "Settings: the hand's order", partial(change, hand_falls=True)
    yield "Settings: the text size", partial(change, text_size=150)
    yield "Settings: the language", partial(change, language=Language.ROMANIAN)


def house_rules(driver: UiDriver, is_large: bool) -> Steps:
    inputs.add_rule_sets(driver.app, is_large=is_large)
    yield from pressing(driver, "Set-up: open", "solo")
    house = driver.window.front.house  # type: ignore[attr-defined]
    yield "Set-up: choose rules", partial(house.setCurrentText, "Rules 0")
    yield from pressing(driver, "Set-up: compare rules", "more compare")
    driver.window.dialogs[-1].reject()
    yield from pressing(driver, "Set-up: open the editor", "edit")
    yield from pressing(driver, "Set-up: save the rules", "save")
    yield from pressing(driver, "Set-up: deal", "deal")


def match(driver: UiDriver, is_large: bool) -> Steps:
    game = inputs.played_match(is_large=is_large, rounds_left=1)
    file = inputs.as_file(game, driver.app.user_data.folder)
    yield "Match: open a file", partial(driver.app.controllers.files.open_file, file)
    driver.window.close_dialogs()
    for _ in range(4):
        driver.wait_to_be_asked()
        yield "Match: a move", driver.answer
    driver.wait_to_be_asked()
    yield from pressing(driver, "Match: a hint", "hint")
    yield from pressing(driver, "Match: undo", "undo")
    yield from pressing(driver, "Match: the scores", "scores")
    yield from _exports(driver, "Match", "export")
    yield from pressing(driver, "Match: the scores", "back")
    yield from pressing(driver, "Match: stop", "menu finish stop")
    yield "Match: leave", driver.app.go_home


def pad(driver: UiDriver, is_large: bool) -> Steps:
    file = inputs.as_file(inputs.pad_in_progress(is_large=is_large), driver.app.user_data.folder)
    yield "Pad: open a file", partial(driver.app.controllers.files.open_file, file)
    driver.window.close_dialogs()
    yield from pressing(driver, "Pad: a round", "king seat-1 save undo")
    yield from pressing(driver, "Pad: the chart", "sheet")
    yield from _exports(driver, "Pad", "export")
    yield from pressing(driver, "Pad: the chart", "back")
    screen = driver.window.front
    assert isinstance(screen, PadScreen)
    yield "Pad: correct a round", partial(screen.correction_wanted.emit, 0)
    yield from pressing(driver, "Pad: correct a round", "more remove undo")
    yield from pressing(driver, "Pad: a penalty", "menu adjustment cancel")
    yield from pressing(driver, "Pad: a forgotten round", "menu forgotten close")
    yield from pressing(driver, "Pad: seats", "menu names down-0 done undo")
    yield from pressing(driver, "Pad: someone takes over", "menu takeover cancel")
    yield from pressing(driver, "Pad: change the rules", "menu pad_rules done")
    yield from pressing(driver, "Pad: a guest leaves", "menu new_table leave-0 done")
    yield from pressing(driver, "Pad: the whole evening", "menu evening")


def championship(driver: UiDriver, is_large: bool) -> Steps:
    inputs.add_evenings(driver.app, is_large=is_large)
    yield from pressing(driver, "Statistics: with no cache", "statistics")
    press(driver, "back")
    yield from pressing(driver, "Matches: open", "matches back")
    yield from pressing(driver, "Statistics: open", "statistics")
    screen = driver.window.front
    assert isinstance(screen, StatisticsScreen)
    view = screen.championship
    yield from _exports(driver, "Championship", "share")
    for label, entry in (("a new group", "new"), ("the seasons", "season")):
        yield from pressing(driver, f"Championship: {label}", f"groups {entry} cancel")
    yield from pressing(driver, "Championship: change a group", "groups edit save")
    yield from pressing(driver, "Championship: start a season", "groups season start")
    yield "Championship: a season", partial(view.season.setCurrentIndex, 1)
    yield "Championship: a group", partial(view.group.setCurrentIndex, view.group.count() - 1)
    for tab in reversed(screen.play.buttons.values()):
        yield "Statistics: a tab", tab.click
    yield "Statistics: a tab", list(screen.play.buttons.values())[-1].click
    yield "Statistics: a player", partial(screen.who.setCurrentIndex, 2)
    yield from pressing(driver, "Statistics: rename", "profile save")


def learning(driver: UiDriver, is_large: bool) -> Steps:
    """The lessons are the same for everyone."""
    yield from pressing(driver, "Learn: open", "learn")
    yield from pressing(driver, "Learn: the ideas", "ideas")


FEATURES = settings, house_rules, match, pad, championship, learning
