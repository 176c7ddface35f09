"""Properties that hold throughout random matches, at every table size and under random rules."""

import json
import random

import pytest

from rentz_desktop.engine import Game, IllegalAction
from rentz_desktop.engine.actions import BY_NOTATION
from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import SIMPLE
from rentz_desktop.engine.parts import supply
from tests.matches import house_rules, random_match, with_hidden_cards_swapped


@pytest.fixture(
    scope="module",
    params=[(seats, seed) for seats in (3, 4, 5, 6) for seed in range(4)],
    ids=lambda param: f"{param[0]} players, seed {param[1]}",
)
def moments(request):
    seats, seed = request.param
    rules = house_rules(random.Random(10 * seats + seed), seats) if seed else {"neve": True}
    return list(random_match(seats, seed, **rules))


def test_no_card_is_lost(moments):
    for deal in moments[-1].deals:
        for step in deal.steps:
            table = step.table
            piles = [*step.hands, table.layout.cards, table.trick.cards]
            piles += [trick.cards for trick in table.tricks]
            assert sorted(card for pile in piles for card in pile) == list(deck(len(step.hands)))
            assert table.held == tuple(map(len, step.hands))


def own_pot(own, seats):
    """What a round of a family's own contract is worth, worked out from the record's text."""
    keys = [key for card in map(str, deck(seats)) for key in (card, card[:-1], card[-1])]
    of_cards = sum(own.get("cards", {}).get(key, 0) for key in keys)
    return (
        of_cards + 8 * own.get("trick", 0) + own.get("last_trick", 0) + sum(own.get("prizes", []))
    )


def test_each_rounds_scores_add_up(moments):
    rules = moments[-1].to_record()["rules"]
    points, seats = rules["points"], len(rules["rentz_prizes"])
    pots = {
        "king": points["king"],
        "queens": 4 * points["queen"],
        "diamonds": 2 * seats * points["diamond"],
        "tricks": 8 * points["trick"],
        "whist": 8 * points["whist"],
        "ten-of-clubs": points["ten-of-clubs"],
        "rentz": sum(rules["rentz_prizes"]),
    }
    positive = {"whist", "ten-of-clubs", "totals-plus", "rentz"}
    # A contract that is not worked out above is checked against its row in the engine.
    for contract in SIMPLE.keys() - pots.keys():
        simple = SIMPLE[contract]
        count = supply(simple.part, seats)
        pots[contract] = count * dict(moments[-1].setup.rules.points)[simple.points_key]
        if simple.points > 0:
            positive.add(contract)
    pots["totals-minus"] = sum(pots[part] for part in rules["totals_minus"])
    pots["totals-plus"] = sum(pots[part] for part in rules["totals_plus"])
    pots = {contract: pot if contract in positive else -pot for contract, pot in pots.items()}
    pots |= {f"own-{n}": own_pot(own, seats) for n, own in enumerate(rules.get("own", []), 1)}
    for result in moments[-1].table.sheet.results:
        factor = rules.get("neve_factor", 2) if result.pick.blind else 1
        assert sum(result.scores) == pots[result.pick.contract] * factor
    assert moments[-1].totals == tuple(map(sum, zip(*moments[-1].round_scores, strict=True)))


def test_the_scored_parts_explain_every_point_of_a_trick_contract(moments):
    for table in (deal.table for deal in moments[-1].deals if not deal.table.is_rentz):
        explained = [
            sum(h.points for h in table.scored_parts(seat)) for seat in range(table.rules.seats)
        ]
        assert tuple(explained) == table.sheet.results[-1].scores


def test_everyone_picks_equally_often_and_never_repeats_a_contract(moments):
    table = moments[-1].table
    counts = {len(table.sheet.picked(seat)) for seat in range(table.rules.seats)}
    assert counts == {table.rules.picks}
    assert len(table.sheet.results) == table.rules.rounds
    assert all(moment.final_points is None for moment in moments[:-1])


def test_a_record_replays_to_the_same_game(moments):
    for moment in [*random.Random(1).sample(moments, 4), moments[-1]]:
        assert Game.from_record(json.loads(json.dumps(moment.to_record()))) == moment


def test_only_legal_actions_are_accepted(moments):
    for moment in [*random.Random(2).sample(moments, 20), moments[-1]]:
        for action in set(BY_NOTATION.values()) - set(moment.legal_actions()):
            with pytest.raises(IllegalAction):
                moment.apply(action)


def test_rewinding_visits_every_earlier_moment(moments):
    assert list(moments[:60][-1].rewind()) == moments[:60][-2::-1]


def test_swapping_hidden_cards_changes_no_view(moments):
    rng, compared = random.Random(3), 0
    for moment in rng.choices(moments[:-1][:150], k=40):
        seat = rng.choice([moment.to_move, rng.randrange(moment.setup.rules.seats)])
        if other := with_hidden_cards_swapped(moment, seat, rng):
            compared += other.deals[-1].dealt != moment.deals[-1].dealt
            assert other.view(seat) == moment.view(seat)
    assert compared >= 3
