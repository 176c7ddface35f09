from dataclasses import replace
from statistics import fmean

from rentz_desktop.coach.statistics import career, names
from rentz_desktop.engine import amend
from rentz_desktop.engine.scoring import places
from rentz_desktop.engine.setup import Kind
from rentz_desktop.storage.matches import MatchStore
from rentz_desktop.storage.summaries import summarise
from tests.matches import random_match


def finished(seed, level, **setup):
    *_, end = random_match(3, seed, picks=2, neve=True)
    first, second, third = end.setup.players
    end = amend.with_players(end, [first, replace(second, kind=level), third])
    return replace(end, setup=replace(end.setup, started=f"2026-0{seed}-01T10:00:00Z", **setup))


def stored(folder, games, **limits):
    store = MatchStore(folder / "matches")
    for each in games:
        store.new_file().save(each)
    return summarise(store.paths(), folder / "cache", **limits)


def test_the_figures_come_from_the_records_and_help_is_kept_apart(tmp_path):
    fair = [finished(1, Kind.EASY), finished(2, Kind.EASY), finished(3, Kind.HUMAN)]
    helped = [finished(4, Kind.HARD, assisted=True), finished(5, Kind.HARD, open_hands=True)]
    matches = stored(tmp_path, [*helped, *reversed(fair)])
    assert sorted(names(matches)[:2]) == ["Ana", "Ioana"] and names(matches)[2] == "Mihai"
    record = career(matches, "Ana", helped=False)
    assert [points for _, points in record.finals] == [g.final_points[0] for g in fair]
    assert record.places == [[places(g.totals)[0] for g in fair].count(p) for p in (1, 2, 3)]
    assert record.levels[Kind.EASY].average == fmean(g.final_points[0] for g in fair[:2])
    assert list(record.levels) == [Kind.HUMAN, Kind.EASY]
    results = [result for each in fair for result in each.table.results]
    assert sum(each.rounds for each in record.contracts.values()) == len(results)
    for contract, each in record.contracts.items():
        own = [r.scores[0] / r.pick.factor for r in results if r.pick.contract is contract]
        assert each.average == fmean(own)
        assert each.lead >= record.contracts[record.weakest].lead
    assert list(career(matches, "Ana", helped=True).levels) == [Kind.HARD]
    assert len(career(matches, "Mihai", helped=False).finals) == 1


def test_matches_outside_the_cache_are_read_a_few_at_a_time(tmp_path):
    assert len(stored(tmp_path, [finished(1, Kind.EASY)] * 5, most=2)) == 2
    assert len(stored(tmp_path, [], most=2)) == 4
    assert len(stored(tmp_path, [], most=0)) == 4
