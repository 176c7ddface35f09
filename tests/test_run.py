"""run.py. These tests install nothing: they only record the commands that it would run."""

import os
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

import run

SLEEPER = "import os, time; print(os.getpid(), flush=True); time.sleep(60)"
STEPS = {
    "setting up": f"run.run('sleep', sys.executable, '-c', {SLEEPER!r})",
    "playing": f"run.PYTHON = sys.executable; run.exec_python('-c', {SLEEPER!r})",
}


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_nothing_outlives_the_script_when_it_is_terminated(step):
    script = f"import run, sys; run.end_children_with_this_process(); {step}"
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=run.ROOT, stdout=subprocess.PIPE) as started:
        sleeper = int(started.stdout.readline())
        started.terminate()
        try:
            # The pipe closes only when every process that can write to it has ended.
            assert started.communicate(timeout=30)[0] == b""
        except subprocess.TimeoutExpired:
            os.kill(sleeper, signal.SIGTERM)
            raise


def test_root_is_told_before_apt_runs(monkeypatch, capsys):
    told = []
    monkeypatch.setattr(run, "os", SimpleNamespace(geteuid=lambda: 0))
    monkeypatch.setattr(run, "Path", lambda name: SimpleNamespace(exists=lambda: True))
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: told.append(capsys.readouterr().out))
    run.install_system_packages({"libmissing1": "libmissing.so.1"})
    assert "libmissing1" in told[0] and "apt-get" in told[0]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A fresh clone. A command fails if it contains the word in `failing`."""
    for name in ("pyproject.toml", "constraints.txt", "setup.py"):
        shutil.copy(run.ROOT / name, tmp_path)
    venv = tmp_path / ".venv"
    places = {"ROOT": tmp_path, "KERNEL": tmp_path, "VENV": venv, "PYTHON": venv / "python"}
    for name, path in places.items():
        monkeypatch.setattr(run, name, path)

    def call(command, cwd):
        clone.commands.append(" ".join(map(str, command[1:])))
        if "--clear" in command:
            shutil.rmtree(venv, ignore_errors=True)
            venv.mkdir()
            run.PYTHON.touch()
        return int(clone.failing in command)

    def set_up(*extras):
        clone.commands = []
        run.set_up(extras)
        return clone.commands

    monkeypatch.setattr(subprocess, "call", call)
    clone = SimpleNamespace(set_up=set_up, failing=None)
    return clone


def test_the_first_start_numbers_its_steps_and_the_second_is_silent(clone, capsys):
    _, download, _ = clone.set_up()
    assert "miniaudio" in download and "pytest-qt" not in download
    said = [line.split(":")[0] for line in capsys.readouterr().out.splitlines()]
    assert said == [f"Setting up Rentz, step {number} of 3" for number in (1, 2, 3)]
    assert (clone.set_up(), capsys.readouterr().out) == ([], "")


def test_an_extra_is_added_once_and_without_a_new_build(clone):
    clone.set_up()
    [download] = clone.set_up("test")
    assert "pytest-xdist" in download
    assert clone.set_up("test") == []


def test_an_unknown_extra_is_named(clone):
    with pytest.raises(SystemExit, match="no extra named tests"):
        clone.set_up("tests")


def test_an_edited_kernel_is_built_again_and_its_old_build_is_deleted(clone, tmp_path):
    clone.set_up()
    (tmp_path / "rng.so").touch()
    (tmp_path / "rng.pxd").touch()
    [build] = clone.set_up()
    assert "--editable" in build and not (tmp_path / "rng.so").exists()


def test_new_versions_start_from_an_empty_venv(clone, tmp_path):
    first = clone.set_up("test")
    (tmp_path / "constraints.txt").write_text("")
    assert clone.set_up("test") == first


def test_a_failed_setup_goes_on_where_it_stopped(clone):
    clone.failing = "--editable"
    with pytest.raises(SystemExit, match="could not build the game"):
        clone.set_up()
    clone.failing = None
    [build] = clone.set_up()
    assert "--editable" in build
