"""A family's own contracts and names fit every part of the table, and stay plain text."""

from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine.contracts import BUILT_IN, OWN
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.storage.settings import Language
from tests.matches import ENDS, game, random_match
from tests.ui.looking import FAMILY, LONG_NAMES, SOLO, clipped, said

MARKUP = "<b>A&B</b> %1 {name}"
MANY_CARDS = dict.fromkeys(["10D", "JD", "QD", "KD", "AD", "QS", "JC"], -10)
CROWDED = {
    "own": [
        {"name": "Romburi mici și mari", "cards": {"D": -10, **MANY_CARDS}},
        {"name": MARKUP, "cards": {"JS": 10}},
        {"name": "W" * 24, "cards": {"Q": -20, "K": -1000, "H": -5}, "trick": -5, "last_trick": -9},
        {"name": "Ultima", "last_trick": 10_000},
        {"name": "Rentz pe dos", "prizes": [0, 400, 800, 1200, 1600, 10_000]},
        {"name": "Rentz cu pierdere", "prizes": [0, -400, -800, -1200, -1600, -10_000]},
        {"name": "Fiecare levată", "trick": 5},
        {"name": "Treiarii", "cards": {"3": -30}},
    ],
    "names": {"rentz": "Scara bunicii Ecaterina"},
    "contracts": [*OWN, *BUILT_IN],
    "neve": True,
    "neve_factor": 4,
    "refusal_ends": 3,
    "direction": "anticlockwise",
    "stake": 0,
}


def family_tour(driver):
    """Stop at the picker, at each own contract in play and at its result, and at the end."""
    players, seen = tuple(map(Player, LONG_NAMES, [Kind.HUMAN] * 6)), set()
    moments = list(random_match(6, 2, **CROWDED | {"contracts": OWN}))
    for moment, after in pairwise(moments):
        is_last = len(after.round_scores) > len(moment.round_scores)
        sort = moment.table.pick and moment.table.pick.contract, is_last
        if sort not in seen and (is_last or len(moment.table.played) in (0, 14)):
            seen.add(sort)
            driver.start(replace(moment, setup=replace(moment.setup, players=players)))
            driver.wait_to_be_asked()
            if is_last:
                driver.play_until("round-over")
            elif driver.prompt == "cover":
                driver.click("reveal")
            yield
    driver.start(moments[-1])
    driver.wait_to_be_asked()
    yield
    driver.click("sheet")
    yield
    driver.start(game(["human"] * 6, **CROWDED))
    driver.wait_to_be_asked()
    driver.click("blind")
    yield
    driver.click("others")
    yield
    driver.press(Qt.Key.Key_F1)
    yield


@pytest.mark.parametrize(("language", "size"), [(Language.ENGLISH, 100), (Language.ROMANIAN, 150)])
def test_nothing_is_clipped_under_crowded_family_rules(launch, cut_texts, language, size):
    driver = launch()
    driver.app.preferences.change(language=language, text_size=size)
    found = {words for _ in family_tour(driver) for words in clipped(driver)}
    assert found | set(cut_texts.messages) == set()


def test_a_contracts_name_is_shown_as_typed(launch):
    rules = {"own": [{"name": MARKUP, "trick": -5}], "contracts": ["own-1", "rentz"]}
    driver = launch(game(FAMILY, **rules))
    driver.click("reveal")
    assert MARKUP in said(driver.table_widget.prompt)
    driver.click("own-1")
    driver.wait_to_be_asked()
    assert MARKUP in said(driver.table_widget)
    driver.play_until("round-over")
    assert f"Round 1: {MARKUP}" in said(driver.table_widget.prompt)
    driver.press(Qt.Key.Key_F1)
    assert MARKUP in driver.window.front.text.toPlainText()


def test_a_single_card_is_listed_at_its_whole_worth(launch):
    own = {"name": "Romburi", "cards": {"D": -10, "AD": -10}}
    driver = launch(game(SOLO, hands=ENDS, actions="own-1", own=[own], contracts=["own-1"]))
    assert "Diamond −10 A♦ −20" in said(driver.table_widget)
    driver.press(Qt.Key.Key_F1)
    book = driver.window.front.text.toPlainText()
    assert "Diamond −10, A♦ −20. That makes −70 in all." in book
    assert "counts for both" not in book
