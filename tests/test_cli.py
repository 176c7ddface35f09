import json
import os
import subprocess
import sys

import pytest

from rentz_desktop import __version__
from rentz_desktop.cli import main
from tests.matches import blunder, conformance, record


def rentz(*arguments, python=(), **changes):
    environment = {k: v for k, v in (os.environ | changes).items() if v is not None}
    command = [sys.executable, *python, "-m", "rentz_desktop", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


def test_replay_prints_the_names_and_every_score(tmp_path, capsys):
    match, path = conformance("match-house"), tmp_path / "m.rentz"
    path.write_text(json.dumps(match["record"]))
    assert main(["replay", str(path)]) == 0
    head, *rows = capsys.readouterr().out.splitlines()
    expect, seats = match["expect"], len(match["record"]["players"])
    assert all(player["name"] in head for player in match["record"]["players"])
    numbers = [[int(word) for word in row.split()[-seats:]] for row in rows]
    assert numbers == [*expect["round_scores"], expect["totals"], expect["final_points"]]


def test_replay_imports_no_qt_and_copes_with_a_plain_console(tmp_path):
    (tmp_path / "m").write_text(json.dumps(record(["human"] * 6)))
    done = rentz("replay", tmp_path / "m", python=["-X", "importtime"], PYTHONIOENCODING="ascii")
    assert (done.returncode, "PySide6" in done.stderr) == (0, False)
    assert "tefan" in done.stdout


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_bad_file_names_the_cause(tmp_path, capsys, command):
    (tmp_path / "m").write_text(json.dumps(record(stake=0)))
    assert main([command, str(tmp_path / "m")]) == 1
    output = capsys.readouterr()
    assert (output.out, '"stake" must be' in output.err) == ("", True)


def test_review_prints_a_line_for_each_mistake_and_imports_no_qt(tmp_path):
    (tmp_path / "m").write_text(json.dumps(blunder().to_record()))
    done = rentz("review", tmp_path / "m", python=["-X", "importtime"])
    assert (done.returncode, "PySide6" in done.stderr) == (0, False)
    assert done.stdout == "1\tAna\tAH\t10H\t100\n"


def test_review_of_a_match_without_a_finished_round_prints_nothing(tmp_path, capsys):
    (tmp_path / "m").write_text(json.dumps(record()))
    assert (main(["review", str(tmp_path / "m")]), capsys.readouterr().out) == (0, "")


def test_version():
    assert __version__ in rentz("--version").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_gets_one_sentence():
    done = rentz(DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_the_self_test_passes_and_touches_no_data(tmp_path):
    done = rentz("--self-test", XDG_DATA_HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path))
    assert done.returncode == 0, done.stderr
    assert "28 rounds" in done.stdout
    assert not list(tmp_path.iterdir())
