"""run.py, with stand-ins for all that it would install."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

import run

SLEEPER = "import os, time; print(os.getpid(), flush=True); time.sleep(60)"
STEPS = {
    "setting up": f"run.run('sleep', sys.executable, '-c', {SLEEPER!r})",
    "playing": f"run.PYTHON = sys.executable; run.become('-c', {SLEEPER!r})",
}


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_nothing_outlives_the_script_when_it_is_terminated(step):
    script = f"import run, sys; run.end_children_with_this_process(); {step}"
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=run.ROOT, stdout=subprocess.PIPE) as started:
        sleeper = int(started.stdout.readline())
        started.terminate()
        try:
            # The pipe closes only when every process that has it has ended.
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
