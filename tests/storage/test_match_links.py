"""Finding the copies of a match and the sheets of an evening in a large library."""

from dataclasses import replace

import pytest

from rentz_desktop.storage import match_links
from rentz_desktop.storage.files import as_json, read_json
from rentz_desktop.storage.match_store import MatchStore
from tests.evenings import evening_pad

PAD = evening_pad({"Ana": 1, "Mihai": 2, "Ioana": 3})


@pytest.fixture
def linked(tmp_path):
    """The one sheet of the evening "friday", among 200 other pads that have been searched once."""
    path = MatchStore(tmp_path).add(replace(PAD, evening="friday"))
    for number in range(200):
        other = PAD.to_record() | {"started": f"{1800 + number}-01-01"}
        path.with_stem(str(number)).write_bytes(as_json(other))
    assert [*dict(MatchStore(tmp_path).sheets_of("friday"))] == [path]
    return path


def test_a_later_search_reads_only_the_files_that_have_changed(tmp_path, linked, monkeypatch):
    read, changed = [], linked.with_stem("7")
    monkeypatch.setattr(match_links, "read_json", lambda path: read.append(path) or read_json(path))
    changed.write_bytes(linked.read_bytes())
    store = MatchStore(tmp_path)
    assert (
        {*dict(store.sheets_of("friday"))} == {*dict(store.likely_copies(PAD))} == {linked, changed}
    )
    assert read == [changed]


def test_a_spoiled_cache_changes_no_answer(tmp_path, linked):
    cache = tmp_path / "pads.cache"
    cache.write_bytes(cache.read_bytes().replace(b"friday", b"monday"))
    assert [*dict(MatchStore(tmp_path).sheets_of("friday"))] == [linked]
