"""Chromium, dressed as a phone, for the tests and the README's pictures."""

import contextlib
import shutil
from collections.abc import Iterator

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

_QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
# Loopback counts as secure and a home network does not, so take away what only the former has.
# WebSocket goes too, because some iPhones cannot open one.
_AS_ON_A_HOME_NETWORK = """
for (const name of ["wakeLock", "serviceWorker", "clipboard", "share"]) {
  delete Navigator.prototype[name];
}
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;
delete window.WebSocket;
"""


def find_chromium() -> str | None:
    """The headless shell comes first, because it draws no toolbar around each page."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)


def new_phone(
    browser: Browser, size: tuple[int, int] = (390, 844), locale: str = "en-GB", scale: float = 1
) -> BrowserContext:
    phone = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        is_mobile=True,
        has_touch=True,
        locale=locale,
    )
    phone.add_init_script(_AS_ON_A_HOME_NETWORK)
    return phone


def take_seat(page: Page, seat: int) -> None:
    """Tap a name, say that it is the right one, and wait for the hand."""
    page.tap(f'[data-seat="{seat}"]')
    page.tap(f'.gold[data-seat="{seat}"]')
    page.wait_for_selector("#plates li", state="attached")
