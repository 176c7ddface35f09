import itertools
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

from rentz_desktop.engine.cards import TABLE_SIZES, Suit, deck
from rentz_desktop.engine.contracts import SIMPLE, Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.ui.graphics import images, theme
from rentz_desktop.ui.graphics.card_renderer import CardSpec, draw_card
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.prompts.contract_art import fan_of
from rentz_desktop.ui.table.scene.geometry import geometry_of
from rentz_desktop.ui.table.scene.state import SceneMode
from tests.ui.looking import contrast
from tools.deck.__main__ import drawings
from tools.deck.palette import INKS

ASSETS = Path(__file__).parents[3] / "assets"


def test_the_assets_are_what_the_tools_draw():
    files = {p.relative_to(ASSETS).as_posix(): p.read_text("utf-8") for p in ASSETS.rglob("*.svg")}
    assert files == drawings()


@pytest.mark.parametrize("name", INKS)
def test_every_face_is_drawn_in_its_suits_ink(monkeypatch, name):
    monkeypatch.setattr(THEME, "four_colours", name == "four-colour")
    for card in deck(6):
        image = draw_card(CardSpec.of(card, 250, 0, 1))
        corner_pip = image.pixelColor(image.width() // 2 + 89, image.height() // 2 - 136)
        assert (
            corner_pip
            == QColor(INKS[name][card.suit.letter])
            == QColor(THEME.suit_colour(card.suit))
        )


@pytest.mark.parametrize("name", INKS)
def test_every_suits_colour_stands_out_on_a_card(name):
    assert all(contrast(INKS[name][suit.letter], theme.PAPER) >= 4.5 for suit in Suit)


def test_a_card_has_as_many_pixels_as_the_screen():
    assert draw_card(CardSpec.of(None, 100, 0, 3)).width() > 300


@pytest.mark.parametrize(
    "size",
    [(960, 540), (987, 705), (1024, 640), (1152, 720), (1280, 800), (1200, 1900), (3840, 2160)],
)
@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_nothing_on_the_table_overlaps(monkeypatch, size, text_scale):
    monkeypatch.setattr(THEME, "text_scale", text_scale)
    for name in ("zoom", "compact"):
        monkeypatch.setattr(THEME, name, getattr(THEME, name))
    THEME.fit(theme.QSize(*size))
    for seats, mode in itertools.product(TABLE_SIZES, (SceneMode.TRICKS, SceneMode.COLUMNS)):
        geometry = geometry_of(size[0] / THEME.zoom, size[1] / THEME.zoom, seats, 0, mode)
        rects = [
            geometry.hand.adjusted(0, -geometry.lift, 0, 0),
            geometry.last_trick,
            geometry.hand_button,
        ]
        rects += map(geometry.plate, range(seats))
        if mode is SceneMode.COLUMNS:
            rects.append(geometry.columns)
            assert not [s for s in range(seats) if geometry.badge(s).intersects(geometry.columns)]
        else:
            card = images.card_rect(geometry.trick_card)
            rects += [card.translated(geometry.trick_spot(seat)[0]) for seat in range(seats)]
        assert not [(a, b) for a, b in itertools.combinations(rects, 2) if a.intersects(b)]


@pytest.mark.parametrize("contract", [Contract.TOTALS_MINUS, Contract.TOTALS_PLUS])
def test_the_picture_of_a_totals_shows_only_what_it_counts(contract):
    for size in range(1, len(SIMPLE) + 1):
        for parts in itertools.combinations(SIMPLE, size):
            rules = Rules.parse(3, {contract.replace("-", "_"): parts})
            prices, fan = tariff(rules, contract), fan_of(rules, contract)
            assert fan and (prices.per_trick or None not in fan)
            assert parts == ("whist",) or set(filter(None, fan)) <= prices.per_card.keys()
