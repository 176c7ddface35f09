import pytest

from rentz_desktop.ui.app.hosting import TerminalTable
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.services.timing import INSTANT
from tools.phone_client import Phone


@pytest.fixture
def wait(qapp):
    return UiDriver(None).wait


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
    """Host a match with no screen, in this process. It ends the one that was hosted before."""
    tables = []

    def close():
        for table in tables:
            table.close()
            table.deleteLater()
        tables.clear()

    def host_table(game):
        close()
        tables.append(TerminalTable(qapp, tmp_path / "data", lambda said: None, INSTANT))
        tables[0].host_copy(game, Place())
        return tables[0]

    yield host_table
    close()
