"""Record files that were saved by various editors, are corrupt, or exceed the limits."""

import codecs
import json
import random
import subprocess
import sys
from collections import Counter

import pytest

from rentz_desktop.engine import Game, RecordError
from rentz_desktop.storage.matches import read_match
from tests.matches import random_match, record

MATCH = list(random_match(6, 1, neve=True, ace="may", contracts=["rentz", "king"]))[90]
TEXT = json.dumps(MATCH.to_record(), ensure_ascii=False, indent=1)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
    ids=["UTF-8", "UTF-8 with a mark", "UTF-16 LE", "UTF-16 BE"],
)
def test_a_match_in_play_reads_the_same_after_any_editor(tmp_path, mark, encoding, line_end):
    data = MATCH.to_record()
    for deal in data["deals"]:
        deal["actions"] = f" {deal['actions'].swapcase().replace(' ', '  ')} "
        deal["hands"] = ["\t".join(hand.lower().split()[::-1]) for hand in deal["hands"]]
    text = f"\n{json.dumps(data, ensure_ascii=False, indent=4, sort_keys=True)} \n\n"
    (tmp_path / "m").write_bytes(mark + text.replace("\n", line_end).encode(encoding))
    assert read_match(tmp_path / "m") == MATCH


def mangled(rng):
    """The file with a few bytes or words changed. Changing whole words often leaves valid JSON."""
    pieces = TEXT.encode().split(b" ") if (by_word := rng.random() < 0.5) else [*TEXT.encode()]
    junk = [b"null,", b"1e999,", b"NaN,", b"-0,", b"[],", b"{},", b'"\\ud800",', b"\xff", b"\0"]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        noise = rng.choice(junk) if by_word else rng.randrange(256)
        pieces[at : at + rng.randint(0, 2)] = rng.choice([[], [noise], [rng.choice(pieces)]])
    return b" ".join(pieces) if by_word else bytes(pieces)


def test_a_mangled_file_gives_a_game_or_a_record_error(tmp_path):
    rng, outcomes = random.Random(1), Counter()
    for _ in range(1500):
        (tmp_path / "m").write_bytes(mangled(rng))
        try:
            found = read_match(tmp_path / "m")
        except RecordError as error:
            outcomes[error.cause] += 1
            assert str(error).isprintable()
        else:
            outcomes[Game] += 1
            assert Game.from_record(found.to_record()) == found
    assert outcomes[Game] > 100 and len(outcomes) > 15


CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from rentz_desktop.cli import main
sys.exit(main(["replay", sys.argv[1]]))
"""
HOSTILE = {
    "larger than 1 MiB": None,
    "nested": "[" * 500_000 + "]" * 500_000,
    "nested more": json.dumps(record() | {"note": [json.loads("[" * 20 + "]" * 20)] * 24_000}),
    "far too long": "9" * 1_000_000,
    "newer version": json.dumps(record() | {"version": 2, "note": [[]] * 250_000}),
    "deal 1": json.dumps(record() | {"deals": [{}] * 250_000}),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
@pytest.mark.parametrize("words", HOSTILE)
def test_a_file_past_the_limits_is_refused_within_a_gigabyte(tmp_path, words):
    with (tmp_path / "m").open("w") as file:
        if HOSTILE[words]:
            file.write(HOSTILE[words])
        else:
            file.truncate(2 * 10**9)  # This makes a sparse file, which takes no disk space.
    command = [sys.executable, "-c", CAPPED, tmp_path / "m"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    (tmp_path / "m").unlink()
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert words in done.stderr
