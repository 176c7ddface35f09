from dataclasses import replace
from statistics import fmean

from rentz_desktop.coach.statistics import OwnName, Play, names, statistics_of
from rentz_desktop.engine import amend
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.sheet import places
from rentz_desktop.match.factories import copy_of
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.summary_cache import SummaryCache
from tests.matches import game, played_until, random_match, seated
from tests.pads import KING, RENTZ, pad


def finished(seed, level, **setup):
    *_, end = random_match(3, seed, picks=2, neve=True)
    first, second, third = end.setup.players
    end = amend.with_players(end, [first, replace(second, kind=level), third])
    return replace(end, setup=replace(end.setup, started=f"2026-0{seed}-01T10:00:00Z", **setup))


def stored(folder, games):
    store, cache = MatchStore(folder), SummaryCache(folder / "cache")
    for each in games:
        store.add(each)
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


def test_real_cards_are_kept_apart(tmp_path):
    pads = [pad(*[RENTZ] * 3, picks=1), pad(*[KING] * 3, picks=1), pad(KING)]
    matches = stored(tmp_path, [*pads, finished(1, Kind.EASY)])
    assert counts(matches, "Ana") == [(1, 6), (0, 0)]
    assert statistics_of(matches, "Ana", Play.REAL_CARDS).places == [1, 1, 0]


def test_of_the_copies_of_a_pad_the_latest_correction_counts(tmp_path):
    def kept(played, day):
        evening = pad(*[played] * 3, picks=1)
        times = {"started": "2026-01-01T19:00:00Z", "last_played": f"2026-01-0{day}T22:00:00Z"}
        return replace(evening, setup=replace(evening.setup, **times))

    matches = stored(tmp_path, [kept(KING, 1), kept(RENTZ, 2)])
    assert statistics_of(matches, "Ana", Play.REAL_CARDS).places == [0, 1, 0]


def test_own_contracts_count_by_name_and_renamed_ones_as_the_built_in(tmp_path):
    def own(*names):
        defined = [{"name": name, "cards": {"KH": -9}} for name in names]
        ids = [f"own-{number}" for number in range(1, len(names) + 1)]
        return pad(*(KING | {"contract": each} for each in ids), own=defined, contracts=ids)

    matches = stored(
        tmp_path, [own("Popa", "king"), own("king"), pad(KING, names={"king": "Popa"})]
    )
    contracts = statistics_of(matches, "Mihai", Play.REAL_CARDS).contracts
    rounds = {contract: each.rounds for contract, each in contracts.items()}
    assert rounds == {"king": 1, OwnName("king"): 2, OwnName("Popa"): 1}


def test_a_match_without_a_stake_counts_for_places_only(tmp_path):
    end = played_until(game(["human", "easy", "easy"], picks=1, stake=0))
    figures = statistics_of(stored(tmp_path, [end]), "Ana", Play.UNAIDED)
    assert (sum(figures.places), figures.finals, figures.levels) == (1, [], {})
