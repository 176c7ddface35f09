"""The phones' page in a real browser, against `rentz host` in another process."""

import json
import os
import sys

import pytest

from tools import browser as browsers
from tools.phone_client import Host

PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def browser():
    if not browsers.find_chromium():
        stop = pytest.fail if os.environ.get("RENTZ_NEEDS_BROWSER") else pytest.skip
        stop("the phones' page was not tested, because `chromium` is not on the PATH")
    with browsers.chromium() as launched:
        yield launched


@pytest.fixture
def host(tmp_path):
    """Start a host on a game, or on the file of one."""
    if sys.platform != "linux":
        pytest.skip("only on Linux can a host be given a data folder of its own")
    hosts = []
    (tmp_path / "rentz-desktop").mkdir()
    (tmp_path / "rentz-desktop" / "settings.json").write_text('{"version": 1, "speed": "fast"}')

    def host(game=None, *, file=tmp_path / "start.rentz", port=0):
        if game:
            file.write_text(json.dumps(game.to_record()))
        hosts.append(Host(file, tmp_path, port))
        return hosts[-1]

    yield host
    for each in hosts:
        each.stop()


@pytest.fixture
def phone(browser):
    """Open a link on a new phone, and tap a seat. Any error on a page fails the test."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def phone(link, seat=None, **options):
        contexts.append(context := browsers.new_phone(browser, **options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", note_breach)
        context.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes")
        page = context.new_page()
        page.goto(link)
        if seat is not None:
            browsers.take_seat(page, seat)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert not faults
