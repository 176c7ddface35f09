"""Ways through the screens. Each yields wherever there is something to look at."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.coach.idea_costs import IdeaCost
from rentz_desktop.coach.ideas import IDEAS
from rentz_desktop.coach.puzzles import starters
from rentz_desktop.coach.rating import standing_of
from rentz_desktop.engine import amend
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.contracts import BUILT_IN, OWN, Contract
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.puzzles import Progress
from rentz_desktop.ui.screens.setup.new_match import set_up_real_cards
from rentz_desktop.ui.text.translation import tr
from tests.coach.test_rating import match_at
from tests.evenings import evening_pad
from tests.matches import random_match
from tests.pads import pad
from tests.storage.test_released import RELEASED
from tests.ui.looking import LONG_NAMES, choose_file, remark
from tests.ui.setting_up import rule_set, tap


def tour(driver):
    """Visit every screen, stopping at each."""
    seen = set()
    rules = {"neve": True, "ace": "may", "contracts": BUILT_IN, "stake": 1_000_000}
    parts = ["king", "queens", "diamonds", "tricks", "whist", "ten-of-clubs"]
    rules |= {"points": {"king": 10_000, "diamond": 1000}, "totals_minus": parts}
    moments = list(random_match(6, 5, picks=2, **rules))
    for humans in (6, 1):
        kinds = [Kind.HUMAN] * humans + [Kind.EASY] * (6 - humans)
        for moment in moments:
            table, last = moment.table, moment.table.log[-1:]
            asked = map(type, moment.legal_actions()[-1:])
            sort = humans, table.pick and table.pick.contract, *map(type, last), *asked
            if sort in seen or (humans == 1 and moment.to_move not in (0, None)):
                continue
            seen.add(sort)
            setup = replace(moment.setup, players=tuple(map(Player, LONG_NAMES, kinds)))
            driver.start(replace(moment, setup=setup))
            driver.wait_to_be_asked()
            yield
            if driver.prompt == "cover":
                driver.table_widget.prompt.default.click()
                yield
    driver.click("sheet")
    yield
    driver.start(replace(moments[-3], setup=setup))
    driver.play_until("round-over")
    yield
    driver.start(replace(moments[100], setup=setup))
    for entry in ("settings", "players", "phones", "finish", "new", "rules"):
        driver.press(Qt.Key.Key_Escape)
        yield
        driver.click(entry)
        yield
        driver.press(Qt.Key.Key_Escape)
    driver.play.match.stop()
    yield
    driver.app.go_home()
    yield
    for path in (["matches"], ["solo", "edit"]):
        for name in path:
            driver.click(name)
            yield
        driver.press(*[Qt.Key.Key_Escape] * len(path))
    driver.press(Qt.Key.Key_K)
    yield
    driver.press(Qt.Key.Key_Escape)
    driver.click("settings")
    for page in ("looks", "hand", "playing"):
        driver.click(page)
        yield


def longest_ideas():
    ideas = sorted(IDEAS.values(), key=lambda idea: -len(tr(idea.name)))
    return [IdeaCost(idea, 20, 900) for idea in ideas[:3]]


def coach_tour(driver):
    """Visit the coach's screens, and each kind of remark."""
    window = driver.window
    yield
    driver.click("learn")
    yield
    driver.click("ideas")
    yield
    driver.app.controllers.coach.show_idea(max(IDEAS.values(), key=lambda idea: len(idea.lesson)))
    yield
    driver.press(Qt.Key.Key_Escape, Qt.Key.Key_Escape)
    for lesson in LESSONS:
        driver.click(lesson.key)
        driver.wait(lambda: driver.table_widget.coach_panel)
        yield
        window.front.answer(Call.PASS)  # Right in no lesson.
        yield
        driver.press(Qt.Key.Key_Escape)
    rules = {"neve": True, "contracts": BUILT_IN, "points": {"king": 10_000}}
    players = tuple(map(Player, LONG_NAMES, [Kind.HUMAN] + [Kind.EASY] * 5))
    moments = [amend.with_players(m, players) for m in random_match(6, 6, picks=1, **rules)]
    choices = [m for m in moments[::-1] if m.to_move == 0 and len(m.legal_actions()) > 1]
    asked = {(type(m.legal_actions()[0]), m.table.is_rentz): m for m in choices}
    for moment in asked.values():
        driver.start(moment)
        driver.wait_to_be_asked()
        for _ in range(2):
            driver.click("hint")
            driver.wait(lambda: driver.table_widget.coach_panel)
            yield
    driver.start(moments[-1])
    driver.wait_to_be_asked()
    driver.click("report")
    driver.wait(lambda: window.front.mistakes.rows.rows)
    if stop := driver.find("stop"):
        stop.click()  # Or a figure could arrive just before the check, and ahead of its layout.
    driver.wait(lambda: True)
    yield
    window.front.ideas.show_costs(longest_ideas())
    yield
    driver.press(Qt.Key.Key_Return, Qt.Key.Key_End)
    yield
    driver.press(Qt.Key.Key_Escape, Qt.Key.Key_Return)
    remark(driver)
    yield
    driver.click("guess")
    driver.wait_to_be_asked()
    yield
    window.front.answer(Call.PASS)
    yield
    driver.press(Qt.Key.Key_Escape)
    board = window.front.board
    board.choose(board.hint.best)
    board.go_to(board.parting)
    yield
    driver.click("come-back")
    driver.click("expert")
    remark(driver)
    yield
    driver.app.go_home()
    driver.click("statistics")
    statistics = window.front
    for segment in filter(QWidget.isVisible, statistics.play.buttons.values()):
        driver.click(segment)
        driver.wait_until_loaded()
        statistics.rating.ideas.show_costs(longest_ideas())
        yield
    driver.click("profile")
    yield


def practice_tour(driver):
    """Visit the puzzles and a full rating."""
    window = driver.window
    mine = [Progress(name, starters()[0], date.min, date.min) for name in LONG_NAMES]
    driver.app.user_data.puzzles.change({each.key: each for each in mine})
    for name in ("learn", "puzzles", "due"):
        driver.click(name)
        yield
    driver.wait_to_be_asked()
    driver.click(str(next(card for card in driver.legal if card not in starters()[0].answers)))
    driver.wait(lambda: driver.table_widget.coach_panel.accessibleDescription())
    yield
    driver.click("study")
    remark(driver)
    yield
    driver.click("back")
    driver.click("next")
    yield
    for name in ("back", "past-deals", "done", "real-hand"):
        driver.click(name)
        yield
    form = window.front.form
    driver.click(form.seats.buttons[6])
    form.write("3S 9S AH 10H 9C 4C QD 5D", "9H 10D")
    driver.wait(lambda: driver.find("advice"))
    yield
    QTest.keyClick(form.contract, Qt.Key.Key_End)
    yield
    driver.app.go_home()
    driver.click("statistics")
    yield
    matches = [match_at(Kind.NORMAL, Random(n), n, weak=Contract.TOTALS_MINUS) for n in range(9)]
    window.front.rating.show_standing(standing_of(matches))
    yield


def editor_tour(driver):
    """Visit the setup and its dialogs, at their fullest."""
    window, long = driver.window, "Dame, romburi și valeți"
    own = [{"name": f"{long}{n}", "cards": {"3": -10_000, "QD": -n}} for n in range(1, 7)]
    own += [{"name": "W" * 24, "cards": {"4": 5}}, {"name": "<b>", "prizes": [-10_000] * 5 + [0]}]
    rules = {"own": own, "contracts": list(Contract), "names": {"king": long}, "neve_factor": 3}
    driver.click("shared")
    yield
    driver.click("same")
    setup = window.front
    ours = rule_set(LONG_NAMES[0], 6, direction="anticlockwise", **rules)
    driver.app.preferences.change(rule_sets=(ours,))
    setup.offer([ours], ours)
    for seats in (3, 6):
        tap(driver, setup.seats.size_choice.buttons[seats])
        yield
    tap(driver, setup.seats.size_choice.buttons[5], "deal")
    yield
    driver.press(Qt.Key.Key_Escape)
    tap(driver, setup.seats.size_choice.buttons[6], "more")
    yield
    tap(driver, "compare")
    yield
    driver.press(Qt.Key.Key_Escape)
    tap(driver, "edit")
    editor = window.front
    for fold in editor.folds.values():
        fold.heading.setChecked(True)
    editor.controls["rentz_prizes"].inputs[6].spin.setValue(10_000)
    yield
    for row in (0, -1):
        tap(driver, editor.own.rows[row].edit)
        window.front.name.clear()
        driver.click("done")
        yield
        driver.press(Qt.Key.Key_Escape)
        yield
        driver.click("discard")
    driver.click("delete")
    yield
    for _ in range(3):
        driver.click("cancel")
    set_up_real_cards(window, driver.app.preferences, print, can_save=True)
    yield
    tap(driver, "more")
    yield


def pad_tour(driver):
    """Visit the score pad's screens, with the most contracts, the most parts and long numbers."""
    window = driver.window
    cards = dict.fromkeys(["D", "10D", "JD", "QD", "KD", "AD", "7"], -10_000)
    own = [{"name": "Dame și romburi cu valet", "cards": cards, "trick": -1, "last_trick": -1}]
    rules = {"own": own * 8, "contracts": [*BUILT_IN, *OWN], "neve": True, "neve_factor": 4}
    driver.start(pad(players=LONG_NAMES, **rules))
    for name in (
        *("own-1", "key-1", "key-7", "back", "stay", "neve", "more", "typed", "save"),
        *("totals-minus", "key-8", "cell-KH-1", "back", "discard", "rentz", "seat-3"),
        *("more", "typed", "save", "sheet", "export", "text", "ok", "back", "menu", "names"),
        *("cancel", "menu", "takeover", "done", "cancel", "menu", "new_table", "cancel", "menu"),
        *("adjustment", "save", "cancel", "menu", "forgotten", "close", "menu", "keys", "done"),
        *("menu", "pad_rules", "cancel"),
    ):
        yield
        driver.click(name)
    window.front.correction_wanted.emit(1)
    for name in ("more", "remove", *["diamonds", "count-0-12", "save"] * 4, "back"):
        yield
        driver.click(name)
    driver.click("statistics")
    yield
    driver.click("back")
    driver.click("score-pad")
    yield


def championship_tour(driver):
    """Visit the standings of twelve people with long numbers, and the dialogs of a group."""
    for names in (LONG_NAMES, [name[:-1] + "2" for name in LONG_NAMES]):
        totals = {name: -9999 * seat for seat, name in enumerate(names)}
        MatchStore(driver.app.user_data.folder).add(evening_pad(totals, stake=1_000_000))
    for name in ("statistics", "share", "close", "groups", "new", "save"):
        driver.click(name)
        yield
    driver.window.front.name.setText(LONG_NAMES[0])
    driver.click(driver.window.front.is_chosen.buttons[False])
    for name in ("save", "groups", "season", "start", "groups", "season", "start", "cancel"):
        driver.click(name)
        yield
    for name in ("groups", "delete", "cancel", *driver.window.front.play.buttons.values()):
        driver.click(name)
        yield


def moving_tour(driver):
    """Visit each step of bringing a moving file in."""
    for name in ("settings", "move", "bring-in"):
        yield
        driver.click(name)
    choose_file(driver, RELEASED / "data-1.rentzdata")
    for name in ("add", "ok"):
        driver.wait(partial(driver.find, name))
        yield
        driver.click(name)
