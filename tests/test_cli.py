import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from rentz_desktop import __version__
from rentz_desktop.cli import main
from tests.matches import blunder, conformance, record
from tests.pads import KING, RENTZ, pad_record


def rentz(*arguments, python=(), **changes):
    """Run the command. `changes` sets environment variables, and None removes one."""
    environment = {k: v for k, v in (os.environ | changes).items() if v is not None}
    command = [sys.executable, *python, "-m", "rentz_desktop", *map(str, arguments)]
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=300
    )


def test_replay_prints_the_names_and_every_score(tmp_path, capsys):
    match, path = conformance("match-house"), tmp_path / "m.rentz"
    path.write_text(json.dumps(match["record"]))
    assert main(["replay", str(path)]) == 0
    head, *rows = capsys.readouterr().out.splitlines()
    expect, seats = match["expect"], len(match["record"]["players"])
    assert all(player["name"] in head for player in match["record"]["players"])
    numbers = [[int(word) for word in row.split()[-seats:]] for row in rows]
    assert numbers == [*expect["round_scores"], expect["totals"], expect["final_points"]]


@pytest.mark.parametrize(
    ("match", "totals", "final"),
    [(record(), "0 0 0", "0 0 0"), (blunder().to_record(), "-100 0 0", "-30 30 30")],
)
def test_an_ended_match_is_replayed_and_reviewed(tmp_path, capsys, match, totals, final):
    (path := tmp_path / "m").write_text(json.dumps(match | {"ended": True}))
    assert main(["replay", str(path)]) == 0
    rows = [" ".join(row.split()) for row in capsys.readouterr().out.splitlines()]
    assert rows[-2:] == [f"Totals {totals}", f"Final points {final}"]
    assert main(["review", str(path)]) == 0
    assert ("\tAH\t10H\t" in capsys.readouterr().out) == bool(match["deals"])


def test_replay_imports_no_qt_and_copes_with_a_plain_console(tmp_path):
    (tmp_path / "m").write_text(json.dumps(record(["human"] * 6)))
    done = rentz("replay", tmp_path / "m", python=["-X", "importtime"], PYTHONIOENCODING="ascii")
    assert (done.returncode, "PySide6" in done.stderr) == (0, False)
    assert "tefan" in done.stdout


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_bad_file_names_the_cause(tmp_path, capsys, command):
    (tmp_path / "m").write_text(json.dumps(record(stake=-1)))
    assert main([command, str(tmp_path / "m")]) == 1
    output = capsys.readouterr()
    assert (output.out, '"stake" must be' in output.err) == ("", True)


def test_review_prints_a_line_for_each_mistake_and_imports_no_qt(tmp_path):
    (tmp_path / "m").write_text(json.dumps(blunder().to_record()))
    done = rentz("review", tmp_path / "m", python=["-X", "importtime"])
    assert (done.returncode, "PySide6" in done.stderr) == (0, False)
    assert done.stdout == "1\tAna\tAH\t10H\t100\n"


def test_review_with_why_adds_the_idea_and_the_reason_in_english(tmp_path):
    (tmp_path / "m").write_text(json.dumps(blunder().to_record()))
    done = rentz("review", tmp_path / "m", "--why", DISPLAY=None, LANG="ro_RO")
    assert done.stdout == (
        "1\tAna\tAH\t10H\t100\tstay-under\tStay under. 10♥ cannot take this trick, and leaves K♥ "
        "to someone else. If you play 10♥ now, you take no more points in this round.\n"
    )


def test_review_of_a_match_without_a_finished_round_prints_nothing(tmp_path, capsys):
    (tmp_path / "m").write_text(json.dumps(record()))
    assert (main(["review", str(tmp_path / "m")]), capsys.readouterr().out) == (0, "")


def test_version():
    assert __version__ in rentz("--version").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_a_missing_display_is_reported_in_one_line():
    done = rentz(DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_the_self_test_passes_and_touches_no_data(tmp_path):
    done = rentz("--self-test", XDG_DATA_HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path))
    assert done.returncode == 0, done.stderr
    assert "28 rounds" in done.stdout
    assert not list(tmp_path.iterdir())


@pytest.fixture
def match(tmp_path):
    (tmp_path / "m").write_text(json.dumps(blunder().to_record()))
    return tmp_path / "m"


def run_with_stdout(output, *arguments):
    command = [sys.executable, "-m", "rentz_desktop", *arguments]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, timeout=300)
    return done.returncode, done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_closed_pipe_is_not_an_error(match, command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        assert run_with_stdout(closed, command, match) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize("command", ["replay", "review", "--version", "--help"])
def test_a_full_disk_is_reported_in_one_line(match, command):
    with Path("/dev/full").open("wb") as full:
        status, said = run_with_stdout(full, command, match)
    assert (status, said) == (1, "rentz: the output cannot be written: No space left on device\n")


def test_ctrl_c_in_a_review_ends_it_quietly(match, monkeypatch, capsys):
    monkeypatch.setattr("rentz_desktop.reports.judge", mock.Mock(side_effect=KeyboardInterrupt))
    assert (main(["review", str(match)]), *capsys.readouterr()) == (130, "", "")


@pytest.mark.parametrize(
    ("encoding", "head"),
    [
        ("utf-8", "Round    李小龍  S\u0326tefan  🙂"),
        ("ascii", r"Round    \u674e\u5c0f\u9f8d  S\u0326tefan  \U0001f642"),
    ],
)
def test_replay_keeps_its_columns_with_wide_and_combining_letters(match, encoding, head):
    data = blunder().to_record()
    for player, name in zip(data["players"], ["李小龍", "S\u0326tefan", "🙂"], strict=True):
        player["name"] = name
    match.write_text(json.dumps(data))
    lines = rentz("replay", match, PYTHONIOENCODING=encoding).stdout.splitlines()
    assert lines[0] == head
    assert [len(line) for line in lines[1:]] == [27 if encoding == "utf-8" else len(head)] * 2


def test_replay_prints_a_pad_with_the_familys_names_and_no_final_points_without_a_stake(tmp_path):
    own = [{"name": "Pe dos", "prizes": [0, 5, 10]}]
    rules = {"own": own, "names": {"king": "Popa"}, "contracts": ["king", "rentz", "own-1"]}
    rounds = KING | {"neve": True}, RENTZ, RENTZ | {"contract": "own-1"}
    path = tmp_path / "m.rentzpad"
    path.write_text(json.dumps(pad_record(*rounds, neve=True, picks=1, stake=0, **rules)))
    done = rentz("replay", path, python=["-X", "importtime"])
    assert "PySide6" not in done.stderr
    assert done.stdout.splitlines() == [
        "Round         Ana  Mihai  Ioana",
        " 1 neve:Popa    0   -200      0",
        " 2 rentz      100      0    200",
        " 3 Pe dos       5     10      0",
        "Totals        105   -190    200",
    ]


@pytest.mark.parametrize(
    ("command", "data", "cause"),
    [
        ("replay", pad_record(*[KING] * 4), "round 4: king is not among"),
        ("replay", {}, '"format" is not "rentz-pad"'),
        ("replay", pad_record() | {"version": 3}, "newer version"),
        ("review", pad_record(KING), "nothing to review"),
    ],
)
def test_a_pad_that_cannot_be_printed_says_why(tmp_path, capsys, command, data, cause):
    (tmp_path / "m.rentzpad").write_text(json.dumps(data))
    assert main([command, str(tmp_path / "m.rentzpad")]) == 1
    assert cause in capsys.readouterr().err
