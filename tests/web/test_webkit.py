"""The page in WebKit, and not in a secure context."""

import os
import random

import pytest

from tests.matches import game
from tools.phone_client import seated, sleep_until
from tools.webkit import find_webkit, webkit

PREPARE = """
  window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) => faults.push(`${kind} ${event.message ?? event.reason}`));
  }
  document.styleSheets[0].insertRule("* { animation: none !important }");
  return isSecureContext;
"""
ENABLED = """return [...document.querySelectorAll("#play:not(.answering) [data-action]:enabled")]
  .map((each) => each.dataset.action)"""
CARDS_ARE_DRAWN = """return [...document.querySelectorAll("#hand canvas")]
  .filter((card) => card.getContext("2d").getImageData(20, 20, 1, 1).data[3]).length === 8"""


def test_a_whole_match_and_its_rematch_begin_in_webkit(host, tmp_path):
    if not find_webkit():
        stop = pytest.fail if os.environ.get("RENTZ_NEEDS_BROWSER") else pytest.skip
        stop("the page was not tested in WebKit, which needs webkit2gtk-driver, xvfb and xauth")
    served, rng = host(game(picks=1, contracts=["rentz", "queens", "tricks"])), random.Random(1)
    wanted = ["rentz", "queens", "tricks"]

    def choice(legal):
        calm = [action for action in legal if action != "refuse"]
        return wanted.pop(0) if wanted and wanted[0] in legal else rng.choice(calm)

    with webkit(served.link, tmp_path) as page, seated(served.link, [1, 2]) as others:
        assert page.run(PREPARE) is False
        page.click('[data-seat="0"]')
        page.click('.gold[data-seat="0"]')
        sleep_until(lambda: page.run(CARDS_ARE_DRAWN))
        while (legal := page.run(ENABLED)) != ["rematch"]:
            for phone in others:
                seen, theirs = len(phone.received), phone.legal
                if theirs and phone.act(choice(theirs)) == 204:
                    sleep_until(lambda: len(phone.received) > seen)  # noqa: B023
            if legal:
                button = f'[data-action="{choice(legal)}"]:enabled'
                page.run(f"window.tapped = document.querySelector('{button}')")
                page.click(button)
                if page.run("return tapped.matches('#play:not(.answering) .raised')"):
                    page.click(button)
                sleep_until(lambda: page.run("return !tapped.isConnected"))
        shown = page.run("return document.querySelector('.result h2').textContent")
        sleep_until(lambda: others[0].state["rematch"])
        assert shown == others[0].state["result"]["title"] and not wanted
        page.click('#onward [data-action="rematch"]')
        page.click('#overlay [data-action="rematch"]:enabled')
        sleep_until(lambda: page.run(CARDS_ARE_DRAWN))
        assert page.run("return faults") == []
