"""Measure a table with six phones, on loopback: latency, the page, idling and memory.

With a display the host has its real window. It reads the processor and memory from Linux's /proc.
"""

import argparse
import contextlib
import json
import os
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page
from PySide6.QtWidgets import QApplication

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.request import Request
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.phones.adapters import LOOPBACK
from rentz_desktop.ui.services.timing import INSTANT
from tools import browser
from tools.phone_client import Host, Phone, seated, sleep_until

_PEOPLE = range(5)  # Expert has the sixth seat, and the sixth phone is a second tab.
_PAUSE_SECONDS = 0.15  # Between being asked and tapping.
_DOUBLE_TAP_SECONDS = 1  # Any sooner after the last tap, the page would ask for a second.
_ENABLED = "[data-action]:enabled"
_NOTE_TIMES = """() => {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("click", () => { window.tapped = now(); }, true);
  new MutationObserver(() => { window.changed ??= now(); })
    .observe(document.body, { childList: true, subtree: true });
}"""
_WHEN_CHANGED = """async () => {
  while (!window.changed) await new Promise((resolve) => setTimeout(resolve, 20));
  return window.changed;
}"""
_BYTES_FETCHED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def _match(picks: int) -> Game:
    players = [Player(f"Player {seat}", Kind.HUMAN) for seat in _PEOPLE]
    return new_match([*players, Player("Expert", Kind.EXPERT)], Rules.parse(6, {"picks": picks}))


@contextlib.contextmanager
def _hosted(folder: Path) -> Iterator[Host]:
    (folder / "rentz-desktop").mkdir()
    (folder / "rentz-desktop" / "settings.json").write_text('{"version": 1, "speed": "fast"}')
    (folder / "match.rentz").write_text(json.dumps(_match(7).to_record()))
    host = Host(folder / "match.rentz", folder, in_window="DISPLAY" in os.environ)
    try:
        yield host
    finally:
        host.stop()


def _report(delays: Sequence[float]) -> None:
    under = 100 * sum(delay < 100 for delay in delays) / len(delays)
    print(
        f"{len(delays)} moves, {under:.1f}% under 100 ms; median {statistics.median(delays):.0f}, "
        f"99% {statistics.quantiles(delays, n=100, method='inclusive')[-1]:.0f}, "
        f"longest {max(delays):.0f} ms; load average {os.getloadavg()[0]:.1f}"
    )


def _next_asked(phones: Sequence[Phone]) -> Phone:
    while True:
        sleep_until(lambda: any(phone.legal for phone in phones))
        time.sleep(_PAUSE_SECONDS)
        if asked := next((phone for phone in phones if phone.legal), None):
            return asked


def wire(folder: Path, moves: int) -> None:
    """From sending a move until every other phone has the new state. A hint is being searched."""
    rng, delays = random.Random(1), list[float]()
    with _hosted(folder) as host, seated(host.link, _PEOPLE) as phones:
        pages = [*phones, Phone(host.link, name=phones[0].name).connect()]
        while len(delays) < moves:
            phone = _next_asked(phones)
            action = rng.choice(phone.legal)
            phone.say("hint")
            seen = {page: len(page.received) for page in pages}
            began = time.perf_counter()
            phone.act(action)
            if action == "continue":
                sleep_until(lambda: "continue" not in phone.legal)  # noqa: B023
                continue
            sleep_until(lambda: all(len(page.received) > n for page, n in seen.items()))  # noqa: B023
            others = (page.arrivals[n] for page, n in seen.items() if page is not phone)
            delays.append(1000 * (max(others) - began))
    _report(delays)


def pages(folder: Path, moves: int) -> None:
    """From the tap in one browser until the page has changed in each of the five others."""
    rng, delays = random.Random(1), list[float]()
    with _hosted(folder) as host, browser.chromium() as chromium:
        phones = [browser.new_phone(chromium).new_page() for _ in _PEOPLE]
        for seat, page in enumerate(phones):
            page.goto(host.link)
            browser.take_seat(page, seat)
        print(f"The page with its cards: {phones[0].evaluate(_BYTES_FETCHED) / 1000:.0f} KB")
        began = time.perf_counter()
        phones[0].reload()
        phones[0].wait_for_selector("#hand li")
        print(f"From a reload to the hand: {time.perf_counter() - began:.2f} s")
        everyone = [*phones, phones[0].context.new_page()]
        everyone[-1].goto(host.link)
        for page in everyone:
            page.evaluate(_NOTE_TIMES)
        work = _Work(host, chromium, phones[1])
        while len(delays) < moves:
            for page in (page for page in phones if page.query_selector(_ENABLED)):
                button = rng.choice(page.query_selector_all(_ENABLED))
                action = button.get_attribute("data-action") or ""
                if action[-1].isupper() or "tile" in (button.get_attribute("class") or ""):
                    button.tap()  # This raises the card or the contract.
                else:
                    time.sleep(_DOUBLE_TAP_SECONDS)
                time.sleep(_PAUSE_SECONDS)
                others = [other for other in everyone if other is not page]
                for other in others:
                    other.evaluate("window.changed = null")
                if action != "continue":
                    page.evaluate("document.querySelector('#tools button').click()")
                button.tap()
                time.sleep(_PAUSE_SECONDS)  # Asking the browsers would slow them.
                if action != "continue":
                    changed = (other.evaluate(_WHEN_CHANGED) for other in others)
                    delays.append(max(changed) - page.evaluate("window.tapped"))
        work.report(len(delays))
    _report(delays)


class _Work:
    """The processor time that the host, the browser and one of its pages use from now on."""

    def __init__(self, host: Host, chromium: Browser, page: Page) -> None:
        self._host, self._browser = host, chromium.new_browser_cdp_session()
        self._page = page.context.new_cdp_session(page)
        self._page.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._before = self._used_ms()

    def report(self, moves: int) -> None:
        used = (f"{k} {(ms - self._before[k]) / moves:.1f}" for k, ms in self._used_ms().items())
        print("Processor ms for each move:", ", ".join(used))

    def _used_ms(self) -> dict[str, float]:
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        metrics = self._page.send("Performance.getMetrics")["metrics"]
        page = {each["name"]: 1000 * each["value"] for each in metrics}
        return {
            "the host": _busy_ms(self._host.process.pid),
            "all browsers": 1000 * sum(process["cpuTime"] for process in processes),
            "one page's script": page["ScriptDuration"],
            "its styles and layout": page["RecalcStyleDuration"] + page["LayoutDuration"],
        }


def _busy_ms(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def idle(folder: Path, seconds: int) -> None:
    with _hosted(folder) as host, seated(host.link, _PEOPLE) as phones:
        Phone(host.link, name=phones[0].name).connect()
        _next_asked(phones)
        time.sleep(35)  # The animations end, and the threads that have no work do too.
        before = _busy_ms(host.process.pid)
        time.sleep(seconds)
        busy = _busy_ms(host.process.pid) - before
    print(f"In {seconds} idle seconds: {busy:.0f} ms of the processor")


def memory(folder: Path, matches: int) -> None:
    startup.prepare(QApplication([]))
    app, rng, sizes = Application(folder, INSTANT), random.Random(1), []
    window = app.window
    window.resize(1280, 800)
    window.show()
    driver = UiDriver(app)
    path = app.user_data.matches.store.add(_match(1))
    link = app.controllers.files.host(Request(str(path), True, LOOPBACK, 0)).split()[0]
    with seated(link, _PEOPLE, driver.wait) as phones:
        everyone = [*phones, Phone(link, driver.wait, phones[0].name).connect()]
        for _ in range(matches):
            while driver.prompt != "match-over":
                driver.wait(lambda: driver.prompt == "match-over" or any(p.legal for p in phones))
                for phone in everyone:
                    del phone.received[:-1], phone.arrivals[:-1]
                    if legal := phone.legal:
                        phone.act(rng.choice(legal))
            resident = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())
            sizes.append(round(int(resident[0]) / 1024, 1))
            driver.click("rematch")
    window.close()
    print(f"MB after each match: {sizes}")


def main() -> None:
    measures = {
        "wire": (wire, 500),
        "pages": (pages, 200),
        "idle": (idle, 60),
        "memory": (memory, 10),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--count", type=int, help="how many moves, seconds or matches")
    options = parser.parse_args()
    measure, usual = measures[options.what]
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder), options.count or usual)


if __name__ == "__main__":
    main()
