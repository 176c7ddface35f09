"""The self-test fails when a part of the program is missing. test_cli.py sees it pass."""

import shutil
import sys

import pytest

from rentz_desktop.ui.app import self_test, ui_driver
from rentz_desktop.ui.runtime.assets import asset_path


@pytest.fixture
def complaint(launch, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # The self-test replaces it.

    def complaint():
        assert self_test.play_a_match(launch().app, tmp_path) == 1
        return capsys.readouterr().err

    return complaint


@pytest.mark.parametrize(
    "name", ["cards/four-colour/3C.svg", "translations/rentz_ro.qm", "sounds/match.wav"]
)
def test_a_missing_asset_is_named(complaint, tmp_path, monkeypatch, name):
    copy = shutil.copytree(asset_path(""), tmp_path / "assets")
    (copy / name).unlink()
    monkeypatch.setattr(self_test, "asset_path", copy.joinpath)
    assert complaint().splitlines()[1:] == [f"{name} is missing"]


@pytest.mark.parametrize(("compiled", "named"), [(False, "kernel"), (True, "miniaudio")])
def test_a_bundle_needs_its_kernel_and_sound(complaint, monkeypatch, compiled, named):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(self_test, "is_compiled", lambda: compiled)
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    assert named in complaint()


def test_a_wait_in_vain_names_the_dialog_that_holds_the_match_up(launch, monkeypatch):
    driver = launch()
    driver.window.tell("Rentz cannot save", "Access is denied.")
    monkeypatch.setattr(ui_driver, "TIMEOUT_MS", 0)
    with pytest.raises(
        ui_driver.Stuck, match="a question, behind the dialog Rentz cannot save: Access"
    ):
        driver.wait(lambda: False, "a question")
