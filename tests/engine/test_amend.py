import pytest

from rentz_desktop.engine import Game, IllegalAction, amend
from rentz_desktop.engine.sheet import final_points
from tests.matches import ENDS, game, random_match

MOMENTS = list(random_match(3, 1))


def moment(finished, picked):
    return next(
        m for m in MOMENTS if (len(m.round_scores), bool(m.table.pick)) == (finished, picked)
    )


@pytest.mark.parametrize(
    ("finished", "picked", "last"),
    [(0, False, 3), (2, True, 3), (3, False, 3), (3, True, 6), (4, False, 6), (20, True, 21)],
)
def test_a_match_can_finish_once_everyone_has_picked_equally_often(finished, picked, last):
    before = moment(finished, picked)
    after = amend.finish_early(before)
    assert after.to_record()["rules"]["picks"] == last // 3
    assert after.round_scores == before.round_scores
    assert after.legal_actions() == (() if last == finished else before.legal_actions())


def test_refused_deals_beyond_the_finish_are_dropped():
    data = moment(3, False).to_record()
    data["first_chooser"], data["deals"][-1] = 1, {"hands": [ENDS[1], ENDS[0], ENDS[2]]}
    data["deals"][-1]["actions"] = "rentz refuse"
    assert amend.finish_early(Game.from_record(data)).final_points is not None


def test_replacing_players_changes_nothing_but_who_plays():
    changed = amend.with_players(MOMENTS[50], game(["human", "hard", "easy"]).setup.players)
    kinds = [player["kind"] for player in changed.to_record()["players"]]
    assert kinds == ["human", "hard", "easy"]
    assert changed.view(1) == MOMENTS[50].view(1)


@pytest.mark.parametrize("forced", ["never", "last", "always"])
@pytest.mark.parametrize("turns", ["round", "run"])
def test_finishing_early_keeps_every_round_under_any_order_of_picks(forced, turns):
    rules = {"contracts": ["king", "queens", "rentz"], "neve": True, "refusal_ends": 3}
    moments = list(random_match(3, 2, neve_forced=forced, turns=turns, **rules))
    for before in (m for m in moments if len(m.table.played) < 2):
        after = amend.finish_early(before)
        assert after.round_scores == before.round_scores
        assert after.setup.rules.rounds == amend.earliest_finish(before)


@pytest.mark.parametrize(("finished", "picked"), [(0, False), (0, True), (1, False), (4, True)])
def test_a_stopped_match_is_over_with_the_rounds_that_are_finished(finished, picked):
    before = moment(finished, picked)
    stopped = amend.stop(before)
    assert (stopped.to_move, stopped.legal_actions()) == (None, ())
    assert stopped.round_scores == before.round_scores
    assert stopped.final_points == final_points(before.totals, stake=10)
    assert stopped.to_record() == before.to_record() | {"ended": True}
    assert Game.from_record(stopped.to_record()) == stopped
    with pytest.raises(IllegalAction, match="the match is over"):
        stopped.apply(before.legal_actions()[0])


def test_a_stop_clears_the_table_and_keeps_the_way_back():
    stopped = amend.stop(MOMENTS[5])
    assert (stopped.last_step.hands, stopped.table.played) == (((),) * 3, ())
    assert stopped.view(MOMENTS[5].to_move).hand == ()
    assert next(stopped.rewind()) == MOMENTS[4]


@pytest.mark.parametrize("finished", [0, 2])
def test_an_ended_record_gets_no_further_deal(finished):
    data = moment(finished, False).to_record() | {"ended": True}
    del data["deals"][-1]
    ended = Game.from_record(data)
    assert (ended.to_record(), len(ended.round_scores)) == (data, finished)
    assert ended.final_points is not None


def test_a_match_that_was_played_to_its_end_is_not_stopped():
    marked = Game.from_record(MOMENTS[-1].to_record() | {"ended": True})
    assert (marked.is_stopped, marked.table) == (False, MOMENTS[-1].table)
    assert amend.stop(MOMENTS[-1]) == MOMENTS[-1]
