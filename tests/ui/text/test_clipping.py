"""No text is clipped in the smallest window, in either language."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.contracts import BUILT_IN
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.widgets.buttons import Button
from tests.matches import game, played_until, random_match
from tests.ui.looking import choose_file, clipped, screenshot
from tests.ui.text.tours import (
    championship_tour,
    coach_tour,
    editor_tour,
    moving_tour,
    pad_tour,
    practice_tour,
    tour,
)


@pytest.mark.parametrize(
    "route",
    [tour, coach_tour, practice_tour, pad_tour, editor_tour, championship_tour, moving_tour],
)
@pytest.mark.parametrize(
    ("language", "size"),
    [(Language.ENGLISH, 100), (Language.ROMANIAN, 100), (Language.ROMANIAN, 150)],
)
def test_no_text_is_clipped_in_the_smallest_window(launch, cut_texts, language, size, route):
    # Large text gets the shape that leaves it the least room, as a screen at 200% may.
    driver = launch(size=(960, 540 if size == 100 else 600))
    driver.app.preferences.change(language=language, text_size=size)
    found = {words for _ in route(driver) for words in clipped(driver)}
    assert found | set(cut_texts.messages) == set()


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
    driver.wait((tmp_path / "sheet.png").exists)
    assert cut_texts.messages == []


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.ROMANIAN])
@pytest.mark.parametrize("size", [100, 150])
def test_compare_has_whole_labels_for_every_blind_pick(launch, cut_texts, language, size):
    rules = {"contracts": BUILT_IN, "points": {"diamond": 1000}}
    driver = launch(game(["human"] + ["easy"] * 5, neve=True, **rules))
    driver.app.preferences.change(language=language, text_size=size)
    driver.click("hint")
    driver.wait(lambda: driver.table_widget.coach_panel)
    driver.click("hint")
    assert (list(clipped(driver)), cut_texts.messages) == ([], [])


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("contract", ["rentz", "king"])
def test_the_longest_reason_fits_the_smallest_window_and_covers_no_plate(launch, seats, contract):
    driver = launch(game(["human"] + ["easy"] * (seats - 1), refusals=0).apply(contract))
    driver.app.preferences.change(language=Language.ROMANIAN, text_size=150)
    said = " ".join(["Deschide drumul spre cartea îndepărtată."] * 7)
    panel = CoachPanel("advice", "bulb", "Dă 10♥", said, Button("1", height=36))
    driver.table_widget.set_coach_panel(panel)
    assert not list(clipped(driver))
    bar = panel.findChild(QScrollArea).verticalScrollBar()
    panel.setFocus()
    driver.press(Qt.Key.Key_Down)
    assert (bar.value() > 0) == bar.isVisible() == (contract == "rentz" or seats == 6)


def picking(seats):
    return game(["human"] * seats, contracts=BUILT_IN)


def offered_neve(seats):
    return game(["human"] * seats, contracts=BUILT_IN, neve=True)


def refusing(seats):
    deals = (game(["human"] * seats, seed=seed).apply("rentz") for seed in range(500))
    return next(now for now in deals if now.to_move == 0 and Call.REFUSE in now.legal_actions())


def leading(seats):
    return game(["human"] * seats).apply("queens")


def after_an_ace(seats):
    start = game(["human"] * seats, contracts=["rentz"], ace="may", refusals=0)
    return played_until(start, lambda now: {Call.PASS} < set(now.legal_actions()))


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("moment", [picking, offered_neve, refusing, leading, after_an_ace])
def test_a_hint_and_its_comparison_cover_no_plate_and_no_prompt(launch, cut_texts, seats, moment):
    driver = launch(moment(seats))
    driver.app.preferences.change(language=Language.ROMANIAN, text_size=150)
    if moment is not offered_neve:
        driver.click("reveal")
    table = driver.table_widget
    for _ in range(2):
        driver.click("hint")
        driver.wait(lambda: table.coach_panel)
        assert (list(clipped(driver)), cut_texts.messages) == ([], [])
        covered = table.coach_panel.geometry()
        assert not (table.prompt and table.prompt.geometry().intersects(covered))
    rows = table.coach_panel.findChild(QScrollArea)
    assert rows.height() >= min(rows.widget().height(), 120)


@pytest.mark.parametrize("size", [100, 150])
def test_a_name_field_shows_a_usual_name_whole(launch, size):
    driver = launch()
    driver.app.preferences.change(language=Language.ROMANIAN, text_size=size)
    driver.click("solo")
    screenshot(driver)
    field = driver.window.front.seats.rows[0].name
    room = field.contentsRect().marginsRemoved(field.textMargins()).width()
    assert field.fontMetrics().horizontalAdvance("Bunica Ileana") < room


def test_a_title_of_two_lines_is_whole_above_a_short_message(launch):
    driver = launch(size=(1280, 800))
    driver.window.tell("50 saved matches could not be opened", "Short.")
    assert list(clipped(driver)) == []
