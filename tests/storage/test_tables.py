import pytest

from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.matches import MatchStore
from rentz_desktop.storage.summaries import summarise
from rentz_desktop.storage.tables import RuleSet
from tests.matches import random_match


@pytest.mark.parametrize(
    ("made", "seats", "prizes", "refusals"),
    [
        ({}, 6, (500, 400, 300, 200, 100, 0), 6),
        ({"rentz_prizes": [90, 50, 20, 10], "refusals": 1}, 6, (90, 50, 20, 10, 10, 10), 1),
        ({"rentz_prizes": [90, 50, 20, 10]}, 3, (90, 50, 10), 3),
    ],
)
def test_house_rules_stretch_to_another_table_size(made, seats, prizes, refusals):
    rules = Rules.parse(seats, RuleSet("x", Rules.parse(4, made)).settings(seats))
    assert (rules.rentz_prizes, rules.refusals) == (prizes, refusals)


@pytest.mark.parametrize("spoiled", [None, "", "[1]", "{"])
def test_losing_the_cache_changes_no_summary(tmp_path, spoiled):
    store, cache = MatchStore(tmp_path / "matches"), tmp_path / "cache"
    *_, end = random_match(3, 1, picks=1)
    store.new_file().save(end)
    (first,) = summarise(store.paths(), cache)
    if spoiled is not None:
        cache.write_text(spoiled)
    assert summarise(store.paths(), cache) == [first]
    assert tuple(first.totals) == end.totals
