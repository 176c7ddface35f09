import random
import time
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from rentz_desktop.engine import amend
from rentz_desktop.storage.matches import read_match
from tests.matches import ENDS, game, random_match
from tools.browser import take_seat
from tools.phone_client import sleep_until

TRICKS = game(hands=ENDS, actions="tricks")
ENABLED = "[data-action]:enabled"
POLL_SECONDS = 0.05  # Playwright cannot wait for the first of several pages.
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Drawing the cards is most of a browser's work. Unseen, they still take up room and catch taps.
DRAW_LESS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { animation: none !important; transition: none !important }"
    + "canvas.card { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}"""
# Every button that has no name, is too small for a thumb, or is not wholly on the screen.
BAD_BUTTONS = """() => [...document.querySelectorAll("button")].filter((button) => {
  button.scrollIntoView({ block: "nearest" });
  const box = button.getBoundingClientRect();
  const isInside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 1
    && box.bottom <= innerHeight + 1;
  const hasName = button.getAttribute("aria-label") || button.textContent;
  return !hasName || !isInside || box.height < 43 || box.width < 24;
}).map((button) => button.outerHTML)"""


def actions(page, selector=ENABLED):
    return page.eval_on_selector_all(selector, "all => all.map((each) => each.dataset.action)")


def play(page, card):
    page.tap(f'[data-action="{card}"]')
    page.tap(f'[data-action="{card}"].raised')


def wait_for_card(page, name):
    page.wait_for_selector(f'#felt [aria-label="{name}"]')


def saved(tmp_path):
    """The file of the match that was last played."""
    return max((tmp_path / "rentz-desktop").rglob("*.rentz"), key=lambda f: f.stat().st_mtime)


def questions(pages):
    """Each page that is asked something, with its legal actions, until all show the end."""
    while not all(page.locator(".result th", has_text="Final").count() for page in pages):
        for page in pages:
            if legal := actions(page):
                yield page, legal
                break
        else:
            time.sleep(POLL_SECONDS)


def test_four_phones_play_a_whole_match(host, phone, tmp_path):
    start = game(["human"] * 4, picks=1, neve=True, ace="may", seed=5)
    served, rng, made = host(start), random.Random(2), []
    sizes = [(320, 568), (390, 844), (568, 320), (844, 390)]
    pages = [phone(served.link, seat, size=size) for seat, size in enumerate(sizes)]
    wanted = ["look", "rentz", "neve:king", "look", "queens", "neve:diamonds"]
    for page in pages[1:]:
        page.evaluate(DRAW_LESS)
    for page, legal in questions(pages):
        action = wanted.pop(0) if wanted and wanted[0] in legal else rng.choice(legal)
        action = "accept" if action == "refuse" else action
        button = page.query_selector(f'[data-action="{action}"]')
        button.tap()
        if button.evaluate("button => button.classList.contains('raised')"):
            button.tap()
        page.wait_for_function("button => !button.isConnected", arg=button)
        made.append(action)
        if action == "queens":  # The smallest phone has drawn a round of each kind in full.
            pages[0].evaluate(DRAW_LESS)
    served.stop()
    finished = read_match(saved(tmp_path))
    assert not wanted and made.count("continue") == 16 and made.count("accept") == 4
    rows = pages[0].locator(".result tbody tr")
    for player, points in zip(start.setup.players, finished.final_points, strict=True):
        row = rows.filter(has=pages[0].get_by_text(player.name, exact=True))
        assert int(row.locator(".points").inner_text().replace("−", "-")) == points


def test_a_card_takes_two_taps_and_an_illegal_one_says_why(host, phone):
    link = host(TRICKS).link
    ana, mihai = phone(link, 0), phone(link, 1, locale="ro-RO")
    assert not actions(mihai) and len(actions(mihai, "[data-action]")) == 8
    ana.tap('[data-action="9C"]')
    ana.tap('[data-action="AC"]')
    assert actions(ana, ".raised") == ["AC"] and mihai.evaluate("buzzes") == 0
    ana.tap('[data-action="AC"]')
    mihai.get_by_text("Rândul tău").wait_for()
    assert actions(mihai) == ["10C", "QC"] and mihai.evaluate("buzzes") == 1
    mihai.tap('li:has([data-action="AH"])')
    mihai.get_by_text("Trebuie să răspunzi la culoare").wait_for()
    mihai.get_by_role("button", name="Meniu").tap()
    mihai.get_by_role("button", name="English").tap()
    mihai.get_by_role("button", name="Rules").last.tap()
    mihai.get_by_role("dialog").get_by_text("Avoid taking tricks").wait_for()


def test_a_reload_in_mid_trick_a_second_tab_and_a_locked_phone_keep_the_seat(host, phone):
    link = host(TRICKS).link
    ana, mihai = phone(link, 0), phone(link, 1)
    play(ana, "AC")
    mihai.wait_for_selector(ENABLED)
    mihai.reload()
    wait_for_card(mihai, "ace of clubs")
    assert actions(mihai) == ["10C", "QC"]
    mihai.evaluate(SET_HIDDEN, True)
    ana.get_by_text("Away", exact=True).wait_for()
    tab = mihai.context.new_page()
    tab.goto(link)
    play(tab, "QC")
    wait_for_card(ana, "queen of clubs")
    mihai.evaluate(SET_HIDDEN, False)
    wait_for_card(mihai, "queen of clubs")


def test_a_dropped_connection_loses_no_move_and_makes_none_twice(host, phone, tmp_path):
    served = host(TRICKS)
    ana, mihai = phone(served.link, 0), phone(served.link, 1)
    tries = []

    def lose_the_request_and_then_the_response(route):
        if "answer" in route.request.post_data:
            tries.append(route.request.post_data)
            if len(tries) == 2:
                route.fetch()
            if len(tries) <= 2:
                return route.abort()
        return route.continue_()

    ana.route("**/say?*", lose_the_request_and_then_the_response)
    mihai.clock.install()
    mihai.reload()  # Now the page's timers run on that clock.
    mihai.wait_for_selector("#hand li")
    mihai.context.set_offline(True)
    mihai.clock.run_for(6000)  # The page sends a ping, and waits in vain for the answer.
    mihai.get_by_text("No connection").wait_for()
    with ana.expect_response(lambda response: response.status == 409):
        play(ana, "AC")
    mihai.context.set_offline(False)
    wait_for_card(mihai, "ace of clubs")
    assert not mihai.get_by_text("No connection").is_visible()
    served.stop()
    assert [*map(str, read_match(saved(tmp_path)).table.played)] == ["AC"]


def test_the_same_phones_return_after_the_host_is_killed(host, phone, tmp_path):
    served = host(TRICKS)
    ana, mihai = phone(served.link, 0), phone(served.link, 1)
    play(ana, "AC")
    mihai.wait_for_selector(ENABLED)
    sleep_until(lambda: '"1"' in (tmp_path / "rentz-desktop" / "phones.json").read_text())
    served.process.kill()
    ana.get_by_text("No connection").wait_for()
    assert host(file=saved(tmp_path)).link == served.link
    for page in (ana, mihai):
        page.get_by_text("No connection").wait_for(state="hidden")
    play(mihai, "QC")
    wait_for_card(ana, "queen of clubs")


def test_the_short_code_lets_a_phone_in(host, phone):
    served = host(TRICKS)
    code = served.read_line().split("code ")[1].rstrip(".")
    page = phone(served.link.split("?")[0] + "?key=of-another-evening")
    page.get_by_label("Type the code").fill("12")
    page.get_by_role("button", name="Join").tap()
    page.get_by_text("was not accepted").wait_for()
    page.get_by_label("Type the code").fill(code.replace(" ", "-"))
    page.get_by_role("button", name="Join").tap()
    take_seat(page, 0)
    page.wait_for_selector(ENABLED)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_the_smallest_page_keeps_its_buttons_and_shows_names_as_text(host, phone, size):
    moments = random_match(6, 1, neve=True)
    start = next(m for m in moments if m.table.round_number == 3)
    names = ["<img src=x>", "<b>Ana</b>", "W" * 40, "{name} %1", "Ș", '"><script>']
    players = [replace(p, name=name) for p, name in zip(start.setup.players, names, strict=True)]
    link = host(amend.with_players(start, players)).link
    page, fetched = phone("about:blank", size=size, locale="ro"), []
    page.on("request", lambda request: fetched.append(urlsplit(request.url).netloc))
    page.goto(link)
    page.wait_for_selector("[data-seat]")
    assert page.locator("[data-seat] .name").all_inner_texts() == names
    assert not page.evaluate(BAD_BUTTONS)
    page.tap(f'[data-seat="{start.to_move}"]')
    assert not page.evaluate(BAD_BUTTONS)
    page.tap(f'[data-seat="{start.to_move}"]')
    for action in ("look", str(start.apply("look").legal_actions()[0])):
        page.wait_for_selector(f'[data-action="{action}"]')
        assert not page.evaluate(BAD_BUTTONS)
        page.tap(f'[data-action="{action}"]')
        if page.query_selector(f'.raised[data-action="{action}"]'):
            page.tap(f'[data-action="{action}"]')
    assert page.locator("#plates .name").all_text_contents() == names
    assert set(fetched) == {urlsplit(link).netloc}


def test_six_long_totals_stay_apart_on_the_smallest_sheet(host, phone):
    moments = random_match(6, 1, contracts=["tricks"], points={"trick": 10_000})
    start = next(m for m in moments if m.table.round_number == 3)
    page = phone(host(start).link, start.to_move, size=(320, 568))
    page.get_by_role("button", name="Scores").tap()
    spare = page.locator(".sums b:not(.first)").evaluate_all(
        "all => all.map((b) => b.parentElement.offsetWidth - b.offsetWidth)"
    )
    assert len(spare) == 6 and min(spare) >= 3


def test_an_undo_is_agreed_on_the_other_phone(host, phone):
    link = host(game(["human", "human", "easy"], hands=ENDS, actions="tricks AC")).link
    ana, mihai = phone(link, 0), phone(link, 1)
    mihai.get_by_role("button", name="Scores").tap()
    ana.get_by_role("button", name="Undo").tap()
    ana.get_by_text("The undo needs a yes from Mihai.").wait_for()
    mihai.get_by_role("button", name="I agree").tap()
    ana.wait_for_selector('[data-action="AC"]:enabled')
    mihai.get_by_role("dialog", name="Scores").wait_for()
    mihai.go_back()
    mihai.get_by_role("dialog").wait_for(state="hidden")
    mihai.tap('li:has([data-action="QC"])')
    mihai.get_by_text("It is not your turn").wait_for()
    mihai.get_by_text("It is not your turn").tap()
    mihai.get_by_role("button", name="Menu").tap()
    mihai.get_by_role("button", name="Give up this seat").tap()
    mihai.get_by_text("Your cards will leave this phone").wait_for()
    mihai.context.set_offline(True)
    mihai.get_by_role("button", name="Give up this seat").tap()
    mihai.get_by_text("That did not reach the table").wait_for()


def test_no_address_opens_a_hand_or_takes_a_seat_away(host, phone):
    served = host(TRICKS)
    ana = phone(served.link, 0)
    assert ana.url == served.link
    secret = ana.evaluate("localStorage.phone")
    cousin = phone(f"{ana.url}&phone={secret}")
    cousin.get_by_text("Who are you?").wait_for()
    take_seat(cousin, 1)
    for address in (f"{served.link}&phone={secret}", served.link.split("?")[0] + "?key=old"):
        cousin.goto(address)
        cousin.wait_for_selector('[data-action="QC"]')
    served.stop()
    ana.get_by_text("The table has closed").wait_for()


def test_a_slow_double_tap_shows_no_hand_and_picks_nothing(host, phone):
    page = phone(host(game(hands=ENDS)).link, size=(320, 568))

    def tap_twice(selector):
        box = page.wait_for_selector(selector).bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(600)

    tap_twice('[data-seat="0"]')
    assert page.get_by_text("Are you Ana?").is_visible() and not actions(page, "[data-action]")
    tap_twice('[data-seat="0"]')
    assert "king" in actions(page)
    page.get_by_role("button", name="Hint").tap()
    hint = page.wait_for_selector("#hint p").bounding_box()
    for other in (".hinted", "#plates"):
        box = page.locator(other).bounding_box()
        assert box["y"] + box["height"] <= hint["y"]
    page.locator("#hint").get_by_role("button", name="Close").tap()
    assert not page.locator("#hint").is_visible()
