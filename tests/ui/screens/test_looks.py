"""Choosing the table, the back of the cards and the order of the hand."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter

from rentz_desktop.storage.pictures import PictureUse, picture_path
from rentz_desktop.storage.settings import SettingsFile
from rentz_desktop.ui.graphics import own_picture, theme
from rentz_desktop.ui.graphics.card_renderer import CardSpec, draw_card
from rentz_desktop.ui.graphics.looks import BACKS, TABLES
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.runtime.assets import asset_path
from tests.matches import ENDS, game
from tests.ui.looking import SOLO, choose_file, played, said, screenshot

START = game(SOLO, hands=ENDS, actions="tricks")
TABLE, BACK = PictureUse


def open_page(driver, page):
    driver.window.commands.actions["settings"].trigger()
    driver.click(page)
    return driver.window.front


def picture(path, colour="magenta", size=(300, 200)):
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    image.save(str(path))
    return path


def use_picture(driver, use, path):
    before = said(driver.window.front), THEME.table, THEME.back
    driver.click(f"own-{use}")
    choose_file(driver, path)
    driver.wait(lambda: (said(driver.window.front), THEME.table, THEME.back) != before)


def hue_of_the_table(driver):
    return screenshot(driver).pixelColor(driver.window.width() - 4, 300).hue()


def test_every_drawing_has_its_entry():
    drawn = {*asset_path("cards").glob("*.svg"), *asset_path("tables").iterdir()}
    patterns = (f"tables/{table.pattern}.svg" for table in TABLES.values() if table.pattern)
    assert drawn == set(map(asset_path, [*patterns, *(back.asset for back in BACKS.values())]))


@pytest.mark.parametrize(("use", "looks"), [(TABLE, TABLES), (BACK, BACKS)])
def test_each_look_applies_at_once_and_outlasts_a_restart(launch, use, looks):
    driver, seen = launch(START), []
    previews = open_page(driver, "looks").looks[use].previews.buttons
    for key in looks:
        driver.click(previews[key])
        screenshot(driver)
        seen.append(driver.table_widget.grab().toImage())
    assert all(seen.count(each) == 1 for each in seen)
    again = launch(START)
    screenshot(again)
    assert again.table_widget.grab().toImage() == seen[-1]


def test_a_picture_is_copied_replaced_and_removed(launch, tmp_path):
    driver = launch(START)
    felt, copy = hue_of_the_table(driver), picture_path(tmp_path / "data", TABLE)
    open_page(driver, "looks")
    for colour in ("red", "blue"):
        use_picture(driver, TABLE, picture(tmp_path / "mine.png", colour, (5120, 40)))
    (tmp_path / "mine.png").unlink()
    driver = launch(START)
    assert hue_of_the_table(driver) == QColor("blue").hue()
    assert QImage(str(copy)).size() == QSize(2560, 20)
    open_page(driver, "looks")
    driver.click("remove-table")
    driver.click("done")
    assert hue_of_the_table(driver) == felt and not copy.exists()


def test_a_picture_on_the_back_has_a_margin_of_paper(launch, tmp_path):
    driver = launch()
    open_page(driver, "looks")
    use_picture(driver, BACK, picture(tmp_path / "mine.webp", "blue"))
    card = draw_card(CardSpec.of(None, 250, 0, 1))
    middle = card.rect().center()
    assert card.pixelColor(middle).hue() == QColor("blue").hue()
    assert card.pixelColor(middle - QPoint(119, 0)) == QColor(theme.PAPER)


def test_a_photograph_is_turned_upright_and_loses_its_notes(tmp_path):
    writer = QImageWriter(str(tmp_path / "IMG_1.PNG"), b"jpeg")
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    writer.setText("Place", "Sibiu")
    writer.write(QImage(picture(tmp_path / "wide.png")))
    del writer
    copy = own_picture.as_jpeg(tmp_path / "IMG_1.PNG", BACK)
    assert QImage.fromData(copy).size() == QSize(200, 300) and b"Sibiu" not in copy


def cut_short(path):
    path.write_bytes(picture(path).read_bytes()[:200])


def too_many_pixels(path):
    image = QImage(8001, 8000, QImage.Format.Format_Mono)
    image.fill(0)
    image.save(str(path))


def too_long(path):
    with picture(path).open("ab") as file:
        file.truncate(50 * 10**6 + 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (Path.touch, "not a JPEG, PNG or WebP"),
        (lambda path: path.write_bytes(asset_path("icon.svg").read_bytes()), "not a JPEG"),
        (cut_short, "is damaged"),
        (too_many_pixels, "more than 64 megapixels"),
        (too_long, "larger than 50 MB"),
    ],
)
def test_a_file_that_cannot_be_used_says_why_and_changes_nothing(launch, tmp_path, make, cause):
    driver = launch()
    open_page(driver, "looks")
    make(tmp_path / "bad.png")
    use_picture(driver, TABLE, tmp_path / "bad.png")
    assert "bad.png cannot be used" in said(driver.window) and cause in said(driver.window)
    assert THEME.table == TABLES["felt"] and not (tmp_path / "data" / "pictures").exists()


@pytest.mark.parametrize("key", ["own", "from-a-later-release"])
def test_the_usual_look_stands_in_for_one_that_is_missing_or_damaged(launch, tmp_path, key):
    picture_path(tmp_path / "data", BACK).parent.mkdir(parents=True)
    picture_path(tmp_path / "data", BACK).write_bytes(b"damaged")
    (tmp_path / "data" / "settings.json").write_text(json.dumps({"table": key, "back": key}))
    driver = launch(START)
    assert (THEME.table, THEME.back) == (TABLES["felt"], BACKS["kilim"])
    assert open_page(driver, "looks").looks[TABLE].previews.value() == "felt"


def hand(driver):
    poses, state = driver.table_widget.scene_view.poses, driver.table_widget.state
    return " ".join(map(str, sorted(state.frame.hands[0], key=lambda card: poses[card].x)))


def test_the_hand_its_clicks_and_its_keys_follow_the_order(launch):
    driver = launch(START)
    assert hand(driver) == "10S KS 9H QH 9C AC 9D AD"
    dialog = open_page(driver, "hand")
    driver.click(dialog.choices["hand_falls"].buttons[True])
    for name in ("suit-0", "suit-1", "done"):
        driver.click(name)
    assert hand(driver) == "AC 9C QH 9H AD 9D KS 10S"
    assert all(map(driver.spot, hand(driver).split())), "no card's button covers the next one's"
    driver.press(Qt.Key.Key_Tab, Qt.Key.Key_Tab)
    assert driver.window.focusWidget().objectName() == "9C"
    driver.press(Qt.Key.Key_3)
    assert played(driver).split()[0] == "QH"


@pytest.mark.parametrize("stored", ["SSSS", "SHC", "", 5])
def test_a_bad_order_of_suits_loads_as_the_usual_one(tmp_path, stored):
    (tmp_path / "settings.json").write_text(json.dumps({"suit_order": stored, "hand_falls": True}))
    assert SettingsFile(tmp_path / "settings.json").load().hand_order == ("SHCD", True)
