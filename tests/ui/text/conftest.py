import logging

import pytest

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.graphics import text
from rentz_desktop.ui.text.translation import set_language


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language(Language.ENGLISH)


@pytest.fixture
def cut_texts(caplog):
    caplog.set_level(logging.INFO, text.log.name)
    text.fitted.cache_clear()
    return caplog
