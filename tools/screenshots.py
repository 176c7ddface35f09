"""Take the README's screenshots: the real window, at chosen moments of seeded matches."""

import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from rentz_desktop.ai import create_player
from rentz_desktop.coach.review import Verdict, judge, mistakes, moments
from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.request import Request
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.card_renderer import card_renderer
from rentz_desktop.ui.phones.adapters import LOOPBACK
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.screens.coach.report import ReportScreen
from rentz_desktop.ui.services.timing import INSTANT
from rentz_desktop.ui.widgets.players_form import usual_players
from tools import browser
from tools.phone_client import seated

DOCS = Path(__file__).resolve().parent.parent / "docs"
_GAP = 12


def _is_choice_of_card(game: Game, contract: Contract) -> bool:
    """Whether the human chooses among a few cards in this contract, after the first round."""
    table = game.table
    is_contract = bool(table.sheet.results and table.pick and table.pick.contract is contract)
    return is_contract and game.to_move == 0 and len(game.legal_actions()) in (2, 3)


def _shows_a_trick(game: Game) -> bool:
    is_last_in_third_trick = len(game.table.trick.cards) == 3 and len(game.table.tricks) == 2
    return _is_choice_of_card(game, Contract.TOTALS_MINUS) and is_last_in_third_trick


def _shows_the_columns(game: Game) -> bool:
    return _is_choice_of_card(game, Contract.RENTZ) and len(game.table.played) in range(13, 18)


def _follows_a_mistake(game: Game) -> bool:
    """Whether the human's costliest mistake in the first round was in mid-trick, and has a name."""
    if not (len(game.round_scores) == 1 and game.to_move == 0 and len(game.table.played) < 4):
        return False
    found = mistakes(judge(game, 1))
    if not (found and found[0].idea):
        return False
    return len(moments(game, 1)[found[0].moment].step.table.trick.cards) > 1


def _first_position(is_wanted: Callable[[Game], bool]) -> Game:
    player = create_player("normal", seed=1)
    for seed in range(1000):
        game = Game.begin(Setup(seed, 0, usual_players(1), Rules.parse(4, {"neve": True})))
        while game.to_move is not None:
            if is_wanted(game):
                return game
            game = game.apply(player.choose(game.view(game.to_move)))
    raise LookupError("no match has such a position")


def _open_the_costliest_named_mistake(driver: UiDriver) -> None:
    driver.click("scores")
    driver.click("report")
    driver.wait(lambda: driver.find("guess") and not driver.find("stop"))
    report = driver.window.front
    assert isinstance(report, ReportScreen)
    named = (
        row.value
        for row in report.mistakes.rows.rows
        if isinstance(row.value, Verdict) and row.value.idea
    )
    report.mistakes.opened.emit(next(named))
    driver.wait(lambda: driver.find("deeper"))
    driver.wait(lambda: not any(task.is_running for task in driver.window.findChildren(Task)))


def _rendered(driver: UiDriver) -> QPixmap:
    driver.window.grab()  # Painting is what requests the cards of a panel.
    driver.wait(lambda: not card_renderer().is_busy)
    return driver.window.grab()


def _photograph_phones(link: str, languages: dict[int, str]) -> list[bytes]:
    with browser.chromium() as chromium:
        pages = [browser.new_phone(chromium, locale=code).new_page() for code in languages.values()]
        for seat, page in zip(languages, pages, strict=True):
            page.goto(link)
            browser.take_seat(page, seat)
            page.wait_for_function("[...document.images].every((image) => image.complete)")
        return [page.screenshot() for page in pages]


def _save_with_phones(driver: UiDriver, game: Game) -> None:
    """The public table, with two of its phones beside it."""
    people = [replace(player, kind=Kind.HUMAN) for player in game.setup.players]
    path = driver.app.user_data.matches.store.add(amend.with_players(game, people))
    link = driver.app.controllers.files.host(Request(str(path), True, LOOPBACK, 0)).split()[0]
    with seated(link, [2, 3], driver.wait), ThreadPoolExecutor(1) as pool:
        photographs = pool.submit(_photograph_phones, link, {0: "en", 1: "ro"})
        driver.wait(photographs.done)
        table = _rendered(driver).toImage()
    height = table.height()
    phones = [QImage.fromData(each) for each in photographs.result()]
    smooth = Qt.TransformationMode.SmoothTransformation
    parts = [table, *(phone.scaledToHeight(height, smooth) for phone in phones)]
    picture = QImage(sum(part.width() + _GAP for part in parts) - _GAP, height, table.format())
    picture.fill(QColor(theme.TEXT))
    with QPainter(picture) as painter:
        for part in parts:
            painter.drawImage(0, 0, part)
            painter.translate(part.width() + _GAP, 0)
    picture.save(str(DOCS / "phones.png"))


def main() -> None:
    startup.prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        app = Application(Path(folder), INSTANT)
        window = app.window
        window.resize(theme.REGULAR_WINDOW)
        window.show()
        driver = UiDriver(app)
        for name, is_wanted, table, back in (
            ("rentz", _shows_the_columns, "linen", "stars"),
            ("review", _follows_a_mistake, "night", "blouse"),
            ("table", _shows_a_trick, "felt", "kilim"),
        ):
            app.preferences.change(table=table, back=back)
            app.controllers.current.start(_first_position(is_wanted))
            driver.wait_to_be_asked()
            if name == "review":
                _open_the_costliest_named_mistake(driver)
            _rendered(driver).save(str(DOCS / f"{name}.png"))
        _save_with_phones(driver, _first_position(_shows_a_trick))
        window.close()


if __name__ == "__main__":
    main()
