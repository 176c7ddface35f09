import tempfile
from pathlib import Path

import pytest

from rentz_desktop.storage.files import write_json
from rentz_desktop.ui.app.request import Request
from rentz_desktop.ui.app.terminal_host import host_in_terminal
from rentz_desktop.ui.app.ui_driver import wait_until
from rentz_desktop.ui.services.timing import INSTANT
from tools.phone_client import Phone


@pytest.fixture
def wait(qapp):
    return wait_until


@pytest.fixture
def connect(wait):
    """Open the page on a new phone, or on the one with this name."""
    phones = []

    def connect(host, name="", language="en"):
        phones.append(Phone(host.link, wait, name).connect(language))
        return phones[-1]

    yield connect
    for phone in phones:
        phone.close()


@pytest.fixture
def host_table(qapp, tmp_path):
    """Host a match or a pad with no screen, in this process, in place of the one before.

    With None, the same file is hosted again.
    """
    tables, folders = [], []

    def close():
        for table in tables:
            table.close()
            table.parent().deleteLater()
        tables.clear()

    def host_table(game, **settings):
        close()
        if game:
            folders.append(Path(tempfile.mkdtemp(dir=tmp_path)))
            write_json(folders[-1] / "m.rentz", game.to_record())
            write_json(folders[-1] / "settings.json", {"version": 1, **settings})
        folder, file = folders[-1], folders[-1] / "m.rentz"
        tables.append(
            host_in_terminal(qapp, folder, Request(str(file)), lambda said: None, INSTANT)
        )
        return tables[0].match

    yield host_table
    close()
