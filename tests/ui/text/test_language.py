"""Both languages: complete, switched at once, and never clipped."""

import logging
import re
import shutil
from dataclasses import replace
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QDialogButtonBox, QLabel, QWidget

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.engine import amend
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.contracts import BUILT_IN
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.graphics import text
from rentz_desktop.ui.text.translation import resolved, set_language, tr
from tests.matches import ENDS, game, random_match
from tests.ui.looking import SOLO, choose_file, said, screenshot
from tools import translations

LONG_NAMES = [
    "Maria-Magdalena Constantinescu-Ștefănesc",
    "<b>Ana</b> & %1 {name}",
    "Gheorghe Vasilescu",
    "W" * 40,
    "Bunica Ecaterina",
    "Ștefan cel Mare și Sfânt",
]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language(Language.ENGLISH)


@pytest.mark.parametrize("code", ["en", "ro"])
def test_every_message_is_translated_and_compiled(tmp_path, code):
    kept = translations.FOLDER / f"rentz_{code}.ts"
    fresh = shutil.copy(kept, tmp_path / kept.name)
    translations.update(fresh)
    for message in ElementTree.parse(fresh).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        assert translation.get("type") is None, source
        assert len(forms) == ({"en": 2, "ro": 3}[code] if message.get("numerus") else 1), source
        assert all(blanks(form) == blanks(source) for form in forms), source
        assert all(("%n" in form) == ("%n" in source) for form in forms[1:]), source
        assert not re.search("[şţŞŢ]", "".join(forms)), "ș and ț take a comma, not a cedilla"
    assert fresh.with_suffix(".qm").read_bytes() == kept.with_suffix(".qm").read_bytes()


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize(
    "pattern",
    [
        r"(?i)subjoc|\breg(e|ele|elui|i|ii)\b|\bla neve\b",  # Nobody says these at the table.
        r"^\{name\}, |, \{name\}$",  # Addressing someone needs a vocative, which we cannot form.
        r"\bIa\b",  # In a sans-serif font it reads as "la".
    ],
)
def test_romanian_avoids_what_sounds_wrong(pattern):
    catalogue = ElementTree.parse(translations.FOLDER / "rentz_ro.ts")
    forms = (form for each in catalogue.iter("translation") for form in each.itertext())
    assert [form for form in forms if re.search(pattern, form)] == []


def test_romanian_has_three_plurals_and_qts_own_buttons():
    set_language(Language.ROMANIAN)
    counts = [tr("%n round(s)", "", n) for n in (1, 19, 28, 101)]
    assert counts == ["o rundă", "19 runde", "28 de runde", "101 runde"]
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "Renunță"


@pytest.mark.parametrize(
    ("system", "spoken"), [(["ro-MD"], "ro"), (["de-DE", "ro", "en"], "ro"), (["fr-FR"], "en")]
)
def test_the_game_follows_the_systems_language(system, spoken):
    assert resolved(Language.SYSTEM, system) == spoken


def test_the_language_switches_at_once_in_mid_match(launch):
    start = game(SOLO, hands=ENDS, actions="tricks AC 10C JC")
    driver = launch(start)
    driver.click("menu")
    driver.click("settings")
    driver.click(driver.window.front.choices["language"].buttons[Language.ROMANIAN])
    assert "Setări" in said(driver.window.front)
    driver.click("done")
    switched = screenshot(driver), said(driver.window)
    fresh = launch(start)
    assert (screenshot(fresh), said(fresh.window)) == switched


def clipped(driver):
    """The words of every label that does not fit, and whatever sticks out of its parent."""
    screenshot(driver)
    for widget in driver.window.findChildren(QWidget):
        if not widget.isVisible() or widget.isWindow():
            continue
        if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().isVisible():
            yield said(widget)
        if isinstance(widget, QLabel) and widget.text():
            wraps = widget.wordWrap()
            if wraps and widget.heightForWidth(widget.width()) > widget.height() + 1:
                yield widget.text()
            if widget.minimumSizeHint().width() > widget.width() + 1 and "WWW" not in widget.text():
                yield widget.text()
        if widget.parent() is driver.window.screen_shown.focusProxy() and widget.layout():
            placed = QRect(widget.mapTo(driver.window, QPoint()), widget.size())
            if not driver.window.rect().contains(placed):
                yield said(widget)


def tour(driver):
    """Visit every screen, stopping at each."""
    window, seen = driver.window, set()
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
            window.start_match(replace(moment, setup=setup))
            driver.wait_to_be_asked()
            yield
            if driver.prompt == "cover":
                driver.table_widget.prompt.default.click()
                yield
    driver.click("sheet")
    yield
    window.start_match(replace(moments[-3], setup=setup))
    driver.play_until("round-over")
    yield
    window.start_match(replace(moments[100], setup=setup))
    for entry in ("settings", "players", "finish", "new", "rules"):
        driver.press(Qt.Key.Key_Escape)
        yield
        driver.click(entry)
        yield
        driver.press(Qt.Key.Key_Escape)
    window.go_home()
    yield
    for path in (["matches"], ["solo", "edit"]):
        for name in path:
            driver.click(name)
            yield
        driver.press(*[Qt.Key.Key_Escape] * len(path))
    driver.press(Qt.Key.Key_K)
    yield


def coach_tour(driver):
    """Visit the coach's screens, and each kind of remark."""
    window = driver.window
    yield
    driver.click("learn")
    yield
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
        window.start_match(moment)
        driver.wait_to_be_asked()
        for _ in range(2):
            driver.click("hint")
            driver.wait(lambda: driver.table_widget.coach_panel)
            yield
    window.start_match(moments[-1])
    driver.wait_to_be_asked()
    driver.click("report")
    driver.wait(lambda: window.front.mistakes.rows.rows)
    if stop := driver.find("stop"):
        stop.click()  # Or a figure could arrive just before the check, and ahead of its layout.
    driver.wait(lambda: True)
    yield
    driver.press(Qt.Key.Key_Return, Qt.Key.Key_End)
    yield
    driver.press(Qt.Key.Key_Escape, Qt.Key.Key_Return)
    for name in ("compare", "mistakes", "done", "retry"):
        yield
        driver.click(name)
    driver.play_until("round-over")
    yield
    window.go_home()
    driver.click("statistics")
    driver.wait(lambda: not window.front.match_index.progress)
    yield


@pytest.mark.parametrize("route", [tour, coach_tour])
@pytest.mark.parametrize(
    ("language", "size"),
    [(Language.ENGLISH, 100), (Language.ROMANIAN, 100), (Language.ROMANIAN, 150)],
)
def test_no_text_is_clipped_in_the_smallest_window(launch, cut_texts, language, size, route):
    driver = launch()
    driver.window.preferences.change(language=language, text_size=size)
    found = {words for _ in route(driver) for words in clipped(driver)}
    assert found | set(cut_texts.messages) == set()


@pytest.fixture
def cut_texts(caplog):
    caplog.set_level(logging.INFO, text.log.name)
    text._fitted.cache_clear()
    return caplog


@pytest.mark.parametrize(("seats", "size"), [(3, (960, 540)), (6, (960, 540)), (6, (1920, 1080))])
@pytest.mark.parametrize("each", [300, 10_000])
def test_no_total_is_cut_on_the_sheet_or_in_its_picture(
    launch, cut_texts, tmp_path, seats, size, each
):
    points = dict.fromkeys(["king", "queen", "diamond", "trick"], each)
    losses = ["king", "queens", "diamonds", "tricks", "totals-minus"]
    *_, end = random_match(seats, 1, points=points, contracts=losses, neve=True)
    assert min(end.totals) < -9999
    driver = launch(end, size)
    screenshot(driver)
    for name in ("sheet", "export", "png"):
        driver.click(name)
        screenshot(driver)
    choose_file(driver, tmp_path / "sheet.png")
    assert (cut_texts.messages, (tmp_path / "sheet.png").exists()) == ([], True)


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.ROMANIAN])
@pytest.mark.parametrize("size", [100, 150])
def test_compare_has_whole_labels_for_every_blind_pick(launch, cut_texts, language, size):
    rules = {"contracts": BUILT_IN, "points": {"diamond": 1000}}
    driver = launch(game(["human"] + ["easy"] * 5, neve=True, **rules))
    driver.window.preferences.change(language=language, text_size=size)
    driver.click("hint")
    driver.wait(lambda: driver.table_widget.coach_panel)
    driver.click("hint")
    assert (list(clipped(driver)), cut_texts.messages) == ([], [])


@pytest.mark.parametrize("size", [100, 150])
def test_a_name_field_shows_a_usual_name_whole(launch, size):
    driver = launch()
    driver.window.preferences.change(language=Language.ROMANIAN, text_size=size)
    driver.click("shared")
    screenshot(driver)
    field = driver.window.front.seats.rows[0].name
    room = field.contentsRect().marginsRemoved(field.textMargins()).width()
    assert field.fontMetrics().horizontalAdvance("Bunica Ileana") < room


def test_a_title_of_two_lines_is_whole_above_a_short_message(launch):
    driver = launch(size=(1280, 800))
    driver.window.tell("50 saved matches could not be opened", "Short.")
    assert list(clipped(driver)) == []
