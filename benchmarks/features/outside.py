"""The features that are reached from outside the window: by phone, by command and by the API."""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rentz_desktop.ai import create_player
from rentz_desktop.engine import Game
from rentz_desktop.ui.app.request import Request
from rentz_desktop.ui.app.ui_driver import UiDriver, wait_until
from rentz_desktop.ui.phones.adapters import LOOPBACK
from tools.phone_client import Host, Phone, seated

from . import inputs
from .steps import Step, Steps


def _host(driver: UiDriver, file: Path, links: list[str]) -> None:
    """Put a file on phones, and add the address for joining to `links`."""
    said = driver.app.controllers.files.host(Request(str(file), True, LOOPBACK, 0))
    links.append(said.splitlines()[0])


def _until_new_state(label: str, phone: Phone, act: Callable[[], object]) -> Step:
    def step() -> None:
        seen = len(phone.received)
        act()
        wait_until(lambda: len(phone.received) > seen)

    return f"Phone: {label}", step


def match_on_phones(driver: UiDriver, is_large: bool) -> Steps:
    game = inputs.played_match(is_large=is_large, rounds_left=1, humans=6)
    file, links = inputs.as_file(game, driver.app.user_data.folder), list[str]()
    yield "Phone: host a match", partial(_host, driver, file, links)
    with seated(links[0], range(game.setup.rules.seats), wait_until) as phones:
        for _ in range(8):
            wait_until(lambda: any(each.legal for each in phones))
            phone = next(each for each in phones if each.legal)
            yield _until_new_state("a move", phone, partial(phone.act, phone.legal[0]))
        phone.close()
        yield "Phone: come back", phone.connect
        for label, ask in (("undo", phone.ask_to_undo), ("stop", partial(phone.say, "stop"))):
            yield _until_new_state(label, phone, ask)
            for other in (each for each in phones if each is not phone):
                yield _until_new_state(label, other, partial(other.reply, True))
        wait_until(lambda: phone.state["result"])
        yield _until_new_state("a rematch", phone, partial(phone.say, "rematch"))


def pad_on_phones(driver: UiDriver, is_large: bool) -> Steps:
    pad = inputs.pad_in_progress(is_large=is_large)
    file, links = inputs.as_file(pad, driver.app.user_data.folder), list[str]()
    yield "Phone: host a pad", partial(_host, driver, file, links)
    phone, *others = (Phone(links[0], wait_until).connect() for _ in pad.setup.players)

    def fill_in(kind: str, **details: object) -> None:
        phone.say(kind, form=phone.state["form"]["name"], **details)

    king = next(each for each in phone.state["next"]["contracts"] if each["action"] == "king")
    yield _until_new_state("a pad's form", phone, partial(phone.take, king))
    yield _until_new_state("a pad's form", phone, partial(fill_in, "enter", field="name", seat=1))
    yield _until_new_state(
        "write a round", others[0], partial(fill_in, "write", note="", points=[])
    )
    yield _until_new_state("stop a pad", others[0], partial(phone.choose, "Stop now"))
    for each in (phone, *others):
        each.close()


def commands(driver: UiDriver, is_large: bool) -> Steps:
    folder = driver.app.user_data.folder
    game = inputs.as_file(inputs.played_match(is_large=is_large), folder)
    pad = inputs.as_file(inputs.pad_in_progress(is_large=is_large), folder)

    def run(*arguments: str | Path) -> None:
        command = [sys.executable, "-m", "rentz_desktop", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    yield "Command: replay a match", partial(run, "replay", game)
    yield "Command: replay a pad", partial(run, "replay", pad)
    yield "Command: review", partial(run, "review", game)
    yield "Command: review --why", partial(run, "review", "--why", game)
    unfinished = inputs.as_file(inputs.played_match(is_large=is_large, rounds_left=1), folder, 1)
    for kind, file in (("match", unfinished), ("pad", pad)):
        yield f"Command: host a {kind}, and end", lambda file=file: Host(file, folder).stop()  # type: ignore[misc]


def api(driver: UiDriver, is_large: bool) -> Steps:
    played = inputs.played_match(is_large=is_large)
    text = json.dumps(played.to_record())

    def play_whole_match() -> None:
        game, player = Game.begin(played.setup), create_player("normal", seed=1)
        while game.to_move is not None:
            game = game.apply(player.choose(game.view(game.to_move)))

    yield "API: from_record", lambda: Game.from_record(json.loads(text))
    yield "API: to_record", Game.from_record(json.loads(text)).to_record
    yield "API: a match of Normal players", play_whole_match


FEATURES = match_on_phones, pad_on_phones, commands, api
