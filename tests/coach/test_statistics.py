from dataclasses import replace
from statistics import fmean

from rentz_desktop.coach.statistics import Play, names, statistics_of
from rentz_desktop.engine import amend
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.sheet import places
from rentz_desktop.match.factories import copy_of
from rentz_desktop.storage.matches import MatchStore
from rentz_desktop.storage.summary_cache import SummaryCache
from tests.matches import game, played_until, random_match, seated


def finished(seed, level, **setup):
    *_, end = random_match(3, seed, picks=2, neve=True)
    first, second, third = end.setup.players
    end = amend.with_players(end, [first, replace(second, kind=level), third])
    return replace(end, setup=replace(end.setup, started=f"2026-0{seed}-01T10:00:00Z", **setup))


def stored(folder, games):
    store, cache = MatchStore(folder / "matches"), SummaryCache(folder / "cache")
    for each in games:
        store.new_file().save(each)
    return [cache.read(path) for path in store.paths()]


def test_the_figures_come_from_the_records_and_help_is_kept_apart(tmp_path):
    fair = [finished(1, Kind.EASY), finished(2, Kind.EASY), finished(3, Kind.HUMAN)]
    helped = [finished(4, Kind.HARD, assisted=True), finished(5, Kind.HARD, open_hands=True)]
    matches = stored(tmp_path, [*helped, *reversed(fair)])
    assert sorted(names(matches)[:2]) == ["Ana", "Ioana"] and names(matches)[2] == "Mihai"
    record = statistics_of(matches, "Ana", Play.UNAIDED)
    assert [points for _, points in record.finals] == [g.final_points[0] for g in fair]
    assert record.places == [[places(g.totals)[0] for g in fair].count(p) for p in (1, 2, 3)]
    assert record.levels[Kind.EASY].average == fmean(g.final_points[0] for g in fair[:2])
    assert list(record.levels) == [Kind.HUMAN, Kind.EASY]
    results = [result for each in fair for result in each.table.sheet.results]
    assert sum(each.rounds for each in record.contracts.values()) == len(results)
    for contract, each in record.contracts.items():
        own = [r.scores[0] / (1 + r.pick.blind) for r in results if r.pick.contract is contract]
        assert each.average == fmean(own)
        assert each.lead >= record.contracts[record.weakest].lead
    assert list(statistics_of(matches, "Ana", Play.HELPED).levels) == [Kind.HARD]
    assert len(statistics_of(matches, "Mihai", Play.UNAIDED).finals) == 1


def counts(matches, name):
    """The finished matches and the rounds of a player: unaided, and then with help."""
    figures = (statistics_of(matches, name, play) for play in (Play.UNAIDED, Play.HELPED))
    return [(len(c.finals), sum(each.rounds for each in c.contracts.values())) for c in figures]


def start(*kinds):
    return game(kinds, contracts=["tricks"])


def test_a_seat_that_expert_played_until_the_last_cards_gives_no_unaided_result(tmp_path):
    now = seated(start("human", "easy", "easy"), "expert", "easy", "easy")
    now = played_until(now, lambda g: len(g.round_scores) == 2 and len(g.table.tricks) == 3)
    end = played_until(seated(now, "human", "easy", "easy"))
    assert counts(stored(tmp_path, [end]), "Ana") == [(0, 0), (1, 1)]


def test_a_guest_who_leaves_keeps_their_rounds_and_the_others_stay_unaided(tmp_path):
    now = played_until(start("human", "human", "human"), lambda g: len(g.round_scores) == 2)
    matches = stored(tmp_path, [played_until(seated(now, "human", "expert", "human", shown=False))])
    assert counts(matches, "Ana") == [(1, 3), (0, 0)]
    assert counts(matches, "Mihai") == [(0, 2), (1, 0)]
    assert list(statistics_of(matches, "Ana", Play.UNAIDED).levels) == [Kind.HUMAN]


def test_a_match_counts_against_the_level_that_played_most_rounds(tmp_path):
    now = played_until(
        start("human", "easy", "easy"),
        lambda g: (len(g.round_scores), len(g.table.tricks)) == (2, 6),
    )
    matches = stored(tmp_path, [played_until(seated(now, "human", "expert", "expert"))])
    assert list(statistics_of(matches, "Ana", Play.UNAIDED).levels) == [Kind.EASY]


def test_copies_of_a_match_count_once_and_the_first_result_stands(tmp_path):
    now = start("human", "easy", "easy")
    now = replace(now, setup=replace(now.setup, started="2026-01-01T10:00:00Z"))
    half = played_until(now, lambda g: g.round_scores)
    ends = (played_until(half, seed=seed) for seed in range(50))
    worst, *_, best = sorted(ends, key=lambda end: end.final_points[0])
    first = replace(worst, setup=replace(now.setup, last_played="2026-01-02T10:00:00Z"))
    second = replace(best, setup=replace(now.setup, last_played="2026-01-03T10:00:00Z"))
    assert first.final_points[0] < second.final_points[0]
    matches = stored(tmp_path, [second, half, first, copy_of(first), copy_of(half)])
    assert counts(matches, "Ana") == [(1, 3), (0, 0)]
    assert statistics_of(matches, "Ana", Play.UNAIDED).finals[0][1] == first.final_points[0]
