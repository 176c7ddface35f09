import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if os.name == "nt":  # The offscreen platform does not know where Windows keeps its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# No test listens beyond this computer, or really keeps it awake.
os.environ["RENTZ_LISTEN"] = "127.0.0.1:0"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A home folder of the test's own, which is where rescue copies go."""
    folder = tmp_path_factory.getbasetemp() / "home"
    folder.mkdir(exist_ok=True)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder
