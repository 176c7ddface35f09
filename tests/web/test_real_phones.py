"""The page under what real phones do to it: small screens, dark modes, locks and quick fingers."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from rentz_desktop.engine import amend
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.table import Phase
from rentz_desktop.match.factories import new_pad
from tests.matches import ENDS, game, random_match
from tools import browser as browsers
from tools.phone_client import sleep_until

NAMES = [
    *(f"Maria-Magdalena Constantinescu {end}" for end in ("I", "II", "Jr", "Sr")),
    *(f"Gheorghe Vasilescu cel {end}" for end in ("Mare", "Mic")),
]
SIZES = [(320, 568), (568, 320), (390, 720)]
# Each text in front that is cut at a side, or lies over another. Of a name, only the start may be
# shortened. What is scrolled out of view, or lies under a question, is passed over.
FLAWS = """() => {
  const front = [...document.querySelectorAll("main:not([hidden]), #overlay > *")].pop();
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const flaws = [], boxes = [];
  for (let node; (node = walker.nextNode()); ) {
    const owner = node.parentElement, range = document.createRange();
    const around = (selector) => owner.closest(selector)?.getBoundingClientRect();
    if (around(".spoken, .name > :not(.ending), select") || !owner.checkVisibility()) continue;
    range.selectNode(node);
    for (const box of range.getClientRects()) {
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const frame = around(".ending, button, td, th, li, .body, .panel, main");
      const panel = around("#overlay .body, .panel");
      if (box.left < frame.left - 3 || box.right > frame.right + 3) flaws.push(`cut: ${node.data}`);
      if (panel && (box.top < panel.top || box.bottom > panel.bottom)) continue;
      if (!panel && top?.closest("#panel")) continue;
      if (box.bottom > innerHeight + 1 || box.right > innerWidth) flaws.push(`out: ${node.data}`);
      for (const [other, words] of boxes) {
        const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
        const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
        if (across > 1 && down > 5) flaws.push(`${node.data} over ${words}`);
      }
      boxes.push([box, node.data]);
    }
  }
  for (const each of document.querySelectorAll("html, main, .panel, .body")) {
    if (each.scrollWidth > each.clientWidth + 1) flaws.push(`scrolls sideways: ${each.className}`);
  }
  for (const each of document.querySelectorAll("#panel .question")) {
    if (each.scrollHeight > each.clientHeight + 1) flaws.push("a contract is out of view");
  }
  const columns = document.querySelector(".columns")?.getBoundingClientRect();
  const strip = document.querySelector(".strip")?.getBoundingClientRect();
  if (columns && strip && columns.bottom > strip.top) flaws.push("the columns are covered");
  return flaws;
}"""
STILL = """() => {
  document.styleSheets[0].insertRule("* { animation: none !important }");
  document.styleSheets[0].insertRule(".scored #stage { display: none !important }");
}"""
# Chromium recolours only small pictures, such as the cards of six players' columns.
ADD_PLAIN_QUEEN = """async () => {
  const image = Object.assign(new Image(45, 63), { src: "/cards/two-colour/QS.svg" });
  document.styleSheets[0].insertRule(".columns { --card: 45px !important }");
  document.querySelector("#heading").append(image);
  await image.decode();
}"""
BOX = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"
NEXT_FRAMES = "() => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"


def with_long_names(match):
    players = [replace(p, name=name) for p, name in zip(match.setup.players, NAMES, strict=True)]
    return amend.with_players(match, players)


def check_layout(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(NEXT_FRAMES)
        assert (width, page.evaluate(FLAWS)) == (width, [])


def in_each_language(page):
    for language in ("ro", "en"):
        page.evaluate(f"localStorage.language = '{language}'")
        page.reload()
        page.wait_for_selector("#heading button")
        page.evaluate(STILL)
        yield


SCENES = {
    "blind": (lambda m: Call.LOOK in m.legal_actions(), []),
    "pick": (lambda m: m.table.phase is Phase.PICKING, []),
    "trick": (lambda m: m.table.tricks and len(m.table.trick.cards) == 5, ["#past", "#heading"]),
    "ace": (lambda m: Call.PASS in m.legal_actions(), []),
    "end": (lambda m: m.to_move is None, []),
}


@pytest.mark.parametrize("scene", SCENES)
def test_six_long_names_leave_nothing_cut_or_covered(host, phone, scene):
    is_it, openers = SCENES[scene]
    rules = {"contracts": ["rentz"]} if scene == "ace" else {}
    moments = random_match(6, 3, neve=True, ace="may", refusals=0, **rules)
    start = with_long_names(next(m for m in moments if m.table.round_number > 2 and is_it(m)))
    page = phone(host(start).link, start.to_move or 0)
    for _ in in_each_language(page):
        check_layout(page)
        endings = page.locator("#plates .ending").all_text_contents()
        assert endings == ["I", "II", "Jr", "Sr", "Mare", "Mic"]
        for opener in openers:
            page.locator(f"{opener} button").last.tap()
            check_layout(page)
            page.keyboard.press("Escape")


def test_a_pad_is_kept_on_the_smallest_phone_and_back_loses_nothing(host, phone):
    setup = with_long_names(game(["human"] * 6, neve=True)).setup
    link = host(new_pad(setup.players, setup.rules, 0)).link
    page, other = phone(link, size=SIZES[0], locale="ro"), phone(link, size=SIZES[0])
    for each in (page, other):
        each.evaluate(STILL)
    page.tap("#plain .gold")
    page.tap('[data-action="diamonds"]')
    page.locator(".keys").first.get_by_text("12").tap()
    page.wait_for_selector(".worked-out")
    check_layout(page)
    page.go_back()
    page.get_by_text("Continuă să completezi").tap()
    page.tap('[data-action="write"]')
    other.get_by_role("button", name="1. Diamonds").wait_for()
    other.get_by_role("button", name="Menu").tap()
    other.get_by_text("Penalty or bonus").tap()
    other.get_by_label("What for").fill("<b>Renonț</b>")
    other.get_by_label(NAMES[1], exact=True).fill("5o")
    other.tap('[data-action="write"]')
    other.get_by_text("Type a whole number").tap()
    other.get_by_label(NAMES[1], exact=True).fill("50")
    other.get_by_label(NAMES[2], exact=True).fill("+5")
    check_layout(other)
    other.tap('[data-action="write"]')
    page.get_by_text("<b>Renonț</b>").wait_for()
    assert page.locator(".sums").first.locator("td").all_inner_texts()[:3] == ["−240", "−50", "5"]
    check_layout(page)
    other.get_by_role("button", name="Menu").tap()
    other.get_by_role("button", name="Stop now").tap()
    other.tap("#overlay .gold")
    page.tap('[data-action="rematch"]')
    assert page.locator('[data-action="rematch"]:visible').count() == 1
    other.get_by_text("wins the match").wait_for()
    check_layout(other)
    page.tap('[data-action="rematch"]:visible')
    other.get_by_text("Write down round 1").wait_for()


def test_a_forced_dark_mode_leaves_the_queen_of_spades_her_rank_and_suit(host, browser):
    dark = "--blink-settings=forceDarkModeEnabled=true,preferredColorScheme=1"
    options = {"executable_path": browsers.find_chromium(), "args": ["--disable-gpu", dark]}
    with browser.browser_type.launch(**options) as darkening:
        page = browsers.new_phone(darkening, size=SIZES[0]).new_page()
        page.goto(host(game(hands=ENDS, actions="rentz QS", chooser=2, refusals=0)).link)
        browsers.take_seat(page, 0)
        page.wait_for_selector(".laid .card")
        page.evaluate(ADD_PLAIN_QUEEN)

        def black_pixels(selector):
            box = page.evaluate(BOX, selector)  # In one step, since the page may redraw the card.
            corner = {"x": box["x"] + 2, "y": box["y"] + 3, "width": 10, "height": 20}
            image = QImage.fromData(page.screenshot(clip=corner))
            shades = (image.pixelColor(x, y).value() for x in range(10) for y in range(20))
            return sum(shade < 50 for shade in shades)

        sleep_until(lambda: black_pixels(".laid .card") > 5)
        assert black_pixels("img") == 0  # So the dark mode is at work.


def test_the_screen_is_kept_on_until_that_is_switched_off_or_the_table_closes(host, phone):
    served = host(game())
    page = phone(served.link, 0)

    def wait_until_playing(is_playing):
        playing = "(v) => !v.paused && !v.muted && !v.loop && v.currentTime > 0"
        page.wait_for_function(
            f"(wanted) => ({playing})(document.querySelector('video')) === wanted", arg=is_playing
        )

    wait_until_playing(True)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch", checked=True).tap()
    wait_until_playing(False)
    page.reload()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch", checked=False).tap()
    wait_until_playing(True)
    served.stop()
    wait_until_playing(False)


def test_a_button_that_comes_between_finger_down_and_up_is_not_pressed(host, phone):
    link = host(game(hands=ENDS, actions="tricks")).link
    ana, mihai = phone(link, 0), phone(link, 1)
    # The page is to hear of one finger going down now, and of none at the tap after the turn.
    mihai.add_init_script(
        "addEventListener('pointerdown', (e) => e.isTrusted && e.stopImmediatePropagation(), true)"
    )
    mihai.reload()
    mihai.dispatch_event('[data-action="QC"] >> xpath=..', "pointerdown")
    for _ in range(2):
        ana.tap('[data-action="AC"]')
    mihai.tap('[data-action="QC"]')
    assert not mihai.query_selector(".raised")
    mihai.dispatch_event("#hand", "pointerdown")
    mihai.tap('[data-action="QC"]')
    assert mihai.query_selector(".raised")
