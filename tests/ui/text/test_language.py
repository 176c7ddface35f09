"""Both languages: complete, natural, and switched at once."""

import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QDialogButtonBox

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text.translation import decimal, resolved, set_language, speaking, tr
from tests.matches import ENDS, game
from tests.ui.looking import FAMILY, SOLO, said, screenshot
from tools import translations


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
        r"(?i)acelor\b(?! de ceasornic)|ca acele",  # The set phrase has to be whole.
        r"(?i)refuz[aăi] (Rentz\b|\{contract\})",  # What is refused takes the article.
        r"Fiecare se alege",  # It reads as "everyone picks themselves".
    ],
)
def test_romanian_avoids_what_sounds_wrong(pattern):
    catalogue = ElementTree.parse(translations.FOLDER / "rentz_ro.ts")
    forms = (form for each in catalogue.iter("translation") for form in each.itertext())
    assert [form for form in forms if re.search(pattern, form)] == []


@pytest.mark.parametrize(("names", "title"), [({}, "Rentzul"), ({"rentz": "Scara"}, "jocul Scara")])
def test_the_question_of_refusing_has_the_article_and_never_says_0(launch, names, title):
    driver = launch(game(FAMILY, hands=ENDS, actions="rentz", chooser=2, names=names))
    driver.app.preferences.change(language=Language.ROMANIAN)
    heard = ""
    for name in ("reveal", "accept", "reveal"):
        driver.wait_to_be_asked()
        driver.click(name)
        heard += said(driver.window)
    assert "N-ai niciun capăt" in heard and f"Refuzi {title}?" in heard


def test_a_phone_gets_the_decimal_sign_of_its_own_language():
    set_language(Language.ENGLISH)
    with speaking(Language.ROMANIAN):
        assert decimal(1.8, 1) == "1,8"
    assert decimal(1.8, 1) == "1.8"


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
