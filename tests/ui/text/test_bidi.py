"""A name in a right-to-left script turns no sentence around, and exports stay plain."""

import unicodedata

import pytest
from PySide6.QtGui import QGuiApplication, QTextLayout

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.bidi import isolated, plain
from rentz_desktop.ui.text.translation import speaking, tr
from tests.pads import pad
from tests.ui.looking import choose_file, said

HEBREW, ARABIC = "אביגיל", "ليلى"


def is_drawn_in_order(sentence, *words):
    """Whether Qt draws the first letters of these words from left to right."""
    layout = QTextLayout(sentence)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(sentence.index(word) + 1)[0] for word in words]
    return places == sorted(places)


@pytest.mark.parametrize(
    "name", [HEBREW, ARABIC, "\u202eAna", f"\u2067{HEBREW}", f"A\u2069{HEBREW}"]
)
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.ROMANIAN])
def test_the_winner_stands_first_in_either_language(name, language):
    with speaking(language):
        sentence = tr("{names} wins the match").format(names=name)
    assert is_drawn_in_order(sentence, name[1:], *sentence.split()[1:])


def test_a_list_of_names_keeps_its_order():
    names = [HEBREW, ARABIC, "דוד"]
    sentence = tr("{names} share first place").format(names=terms.listed(names))
    assert is_drawn_in_order(sentence, *names, "share")
    assert plain(sentence) == f"{HEBREW}, {ARABIC} and דוד share first place"


@pytest.mark.parametrize("text", ["Ana", "Ștefan", "Бабушка", isolated(HEBREW)])
def test_a_text_that_turns_nothing_around_gets_no_marks(text):
    assert isolated(text) == text


def test_the_window_isolates_a_name_and_its_exports_do_not(launch, tmp_path):
    driver = launch()
    driver.start(pad(players=[HEBREW, ARABIC, "Ana"]))
    for name in ("king", "seat-0", "save"):
        driver.click(name)
    assert isolated(ARABIC) in said(driver.window)
    for name in ("sheet", "export", "text", "ok", "export", "csv"):
        driver.click(name)
    choose_file(driver, tmp_path / "sheet.csv")
    for text in (
        QGuiApplication.clipboard().text(),
        (tmp_path / "sheet.csv").read_text("utf-8-sig"),
    ):
        assert HEBREW in text and "Cf" not in map(unicodedata.category, text)
