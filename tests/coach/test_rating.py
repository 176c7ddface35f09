import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from rentz_desktop.coach.analysis import analyse_round
from rentz_desktop.coach.losses import Losses, losses_in
from rentz_desktop.coach.rating import RatedMatch, rate, standing_of
from rentz_desktop.coach.rating_scale import MARKS, band_of, level_to_play, scale
from rentz_desktop.coach.statistics import OwnName, rated_matches
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.rules import Rules
from tests.coach.test_statistics import finished, stored
from tests.matches import DUCK, game, played_until, seated
from tests.pads import KING, pad

STANDARD = Rules.parse(4, {}).contracts


def match_at(level, rng, number=0, seats=4, weak=None):
    """Losses that scatter around a level's, and around Easy's in the contract `weak`."""
    losses = []
    for contract in STANDARD * 4:
        blank = Losses(contract, seats, 5, 0, 0.5)
        usual = scale().levels[Kind.EASY if contract is weak else level] * scale().weight(blank)
        losses.append(blank._replace(lost=usual * rng.uniform(0, 2)))
    return RatedMatch(datetime(2027, 1, 1, tzinfo=UTC) + timedelta(number), losses)


def test_each_level_stands_at_its_mark_and_more_loss_never_rates_higher():
    assert {k: round(scale().rating(scale().levels[k])) for k in MARKS} == MARKS
    ratings = [scale().rating(share / 100) for share in range(300)]
    assert ratings == sorted(ratings, reverse=True)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_margin_narrows_with_more_matches_at_any_table(seats):
    rng = random.Random(seats)
    matches = [match_at(Kind.NORMAL, rng, n, seats) for n in range(5)]
    first, *_, last = (each.after for each in standing_of(matches).history)
    assert band_of(last.value) is Kind.NORMAL and last.margin < first.margin


def test_a_few_faultless_rounds_are_not_certain_and_fewer_give_no_rating():
    faultless = Losses(Contract.KING, 4, 5, 0, 0.4)
    assert rate([faultless] * 2) is None
    assert rate([faultless] * 3).low < MARKS[Kind.HARD]
    assert rate([faultless._replace(at_random=0)] * 9) is None


def test_a_player_who_rises_from_easy_to_normal_sees_it_and_gets_no_weakest_contract():
    rng = random.Random(1)
    matches = [match_at(Kind.EASY if n < 6 else Kind.NORMAL, rng, n) for n in range(14)]
    standing = standing_of(matches[::-1])
    line = [each.after.value for each in standing.history]
    assert band_of(line[5]) is Kind.EASY and band_of(line[-1]) is Kind.NORMAL
    assert line[5] < line[8] < line[11] and standing.weakest is None


def test_a_weakest_contract_is_named_only_with_enough_evidence():
    rng = random.Random(2)
    matches = [match_at(Kind.NORMAL, rng, n, weak=Contract.QUEENS) for n in range(6)]
    assert standing_of(matches[:1]).weakest is None
    assert standing_of(matches).weakest is Contract.QUEENS
    assert tuple(standing_of(matches).contracts) == STANDARD


def test_the_next_level_is_the_first_that_the_player_has_not_outgrown():
    suggested = [level_to_play(rating) for rating in (200, 850, 900, 1250, 1500, 1700, 2200)]
    assert suggested == ["easy", "easy", "normal", "normal", "hard", "expert", "expert"]


def blundered(actions="king 9H KH AH", **rules):
    played = game(["human", "easy", "easy"], hands=DUCK, actions=actions, chooser=1, **rules)
    return list(losses_in(played, [analyse_round(played, 1)], 0))


def test_the_point_scale_and_neve_do_not_change_a_loss():
    (usual,) = blundered()
    assert (usual.contract, usual.decisions, usual.lost) == ("king", 1, 2 * usual.at_random)
    assert blundered(points={"king": 1000}) == blundered(points={"king": 4}) == [usual]
    assert blundered("neve:king 9H KH AH", neve=True) == [usual]
    own = {"own": [{"name": "Popa mare", "cards": {"KH": -9}}], "contracts": ["own-1"]}
    assert blundered("own-1 9H KH AH", **own) == [usual._replace(contract=OwnName("Popa mare"))]


def test_a_round_in_which_the_computer_stood_in_is_not_rated():
    now = game(["human", "easy", "easy"], contracts=["tricks"])
    now = seated(played_until(now, lambda g: len(g.table.tricks) == 2), "hard", "easy", "easy")
    now = played_until(now, lambda g: g.round_scores)
    analysis = analyse_round(now, 1)
    assert analysis.verdicts and not list(losses_in(now, [analysis], 0))


def test_only_unaided_matches_with_the_screens_cards_are_rated(tmp_path):
    fair = finished(1, Kind.EASY)
    helped = [finished(2, Kind.EASY, assisted=True), finished(3, Kind.EASY, open_hands=True)]
    copy = replace(fair, setup=replace(fair.setup, id="copy"))
    matches = stored(tmp_path, [fair, copy, *helped, pad(KING)])
    assert [match.started.month for match in rated_matches(matches, "Ana")] == [1]
    assert rated_matches(matches, "Mihai") == []  # A computer has that name.
