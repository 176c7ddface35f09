import pytest

from rentz_desktop.storage import summary_cache
from rentz_desktop.storage.files import write_json
from rentz_desktop.storage.summary_cache import SummaryCache
from tests.matches import ENDS, blunder, record

CORRUPTIONS = {
    "empty": lambda text: "",
    "torn": lambda text: text[:-9],
    "a list": lambda text: "[1]",
    "deep": lambda text: "[" * 100_000,
    "no totals": lambda text: text.replace("[-100, 0, 0]", "[]"),
    "other totals": lambda text: text.replace("[-100, 0, 0]", "[100, 0, 0]"),
    "another entry": lambda text: text + "\n[]",
}


def read_and_save(tmp_path):
    cache = SummaryCache(tmp_path / "cache")
    entry = cache.read(tmp_path / "m.rentz")
    cache.save()
    return entry


@pytest.mark.parametrize("corrupt", CORRUPTIONS.values(), ids=CORRUPTIONS)
def test_a_corrupt_cache_changes_no_summary(tmp_path, corrupt):
    write_json(tmp_path / "m.rentz", blunder().to_record())
    first, text = read_and_save(tmp_path), (tmp_path / "cache").read_text()
    assert first.totals == [-100, 0, 0]
    assert SummaryCache(tmp_path / "cache").find(first.path) == first
    assert corrupt(text) != text
    (tmp_path / "cache").write_text(corrupt(text))
    assert read_and_save(tmp_path) == first


def test_a_damaged_match_is_not_replayed_until_its_file_changes(tmp_path, monkeypatch):
    write_json(tmp_path / "m.rentz", record(hands=ENDS, actions="king KH"))
    cause = str(read_and_save(tmp_path).error)
    with monkeypatch.context() as no_replay:
        no_replay.delattr(summary_cache, "read_match")
        assert str(read_and_save(tmp_path).error) == cause
    assert cause.startswith("deal 1, action 2")
    write_json(tmp_path / "m.rentz", record(hands=ENDS, actions="king"))
    assert read_and_save(tmp_path).totals == [0, 0, 0]
