"""No pixel and no accessible name depends on a card that the viewer may not see."""

import random
from dataclasses import replace

import pytest

from rentz_desktop.engine.players import Kind, Player
from tests.matches import ENDS, NAMES, game, random_match, with_hidden_cards_swapped
from tests.ui.looking import FAMILY, SOLO, faces, said, screenshot


def seen(driver):
    return screenshot(driver), said(driver.window)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("alone", [True, False], ids=["alone", "shared"])
def test_deals_that_differ_in_hidden_cards_look_the_same(launch, seats, alone):
    rng, driver, compared = random.Random(seats), launch(), 0
    moments = list(random_match(seats, 1, neve=True, contracts=["rentz", "queens"], refusals=0))
    for moment in rng.sample(moments[:-1], len(moments) - 1):
        seat = moment.to_move
        other = with_hidden_cards_swapped(moment, seat, rng)
        if not other or moment.table.held[seat] < 2:
            continue
        kinds = [Kind.HUMAN if s == seat or not alone else Kind.EASY for s in range(seats)]
        pictures = []
        for match in (moment, other):
            setup = replace(match.setup, players=tuple(map(Player, NAMES, kinds)))
            driver.start(replace(match, setup=setup))
            driver.wait_to_be_asked()
            pictures.append([seen(driver)])
            if driver.prompt == "cover":
                driver.table_widget.prompt.default.click()
                pictures[-1].append(seen(driver))
        assert pictures[0] == pictures[1]
        if (compared := compared + 1) == 4:
            break
    assert compared == 4


def test_the_comparison_notices_a_card_that_may_be_seen(launch):
    assert seen(launch(game(SOLO, hands=ENDS))) != seen(launch(game(SOLO, hands=ENDS[::-1])))


@pytest.mark.parametrize("actions", ["", "look", "neve:rentz", "look rentz", "look tricks"])
def test_a_covered_table_does_not_depend_on_any_hand(launch, actions):
    first = seen(launch(game(FAMILY, hands=ENDS, actions=actions, neve=True)))
    assert seen(launch(game(FAMILY, hands=ENDS[::-1], actions=actions, neve=True))) == first


def test_nothing_shows_that_a_computer_could_have_refused(launch):
    def cues(hands):
        driver, shown = launch(game(SOLO, hands=hands, rentz_prizes=[0, 0, 0])), []
        match = driver.play.match
        match.driver.opponents = dict.fromkeys((1, 2), Agreeable())
        match.driver.shown.connect(lambda: shown.append(seen_now(driver)))
        driver.click("rentz")
        driver.wait_to_be_asked()
        return shown

    def seen_now(driver):
        return driver.table_widget.scene_view.poses, said(driver.window)

    class Agreeable:
        def choose(self, view, *_):
            return view.legal[0]

    mine = "10C JC QC 10D JD QD 10H JH"
    one_can = [mine, "9C AC 9D AD 9H QH 10S KS", "KC KD AH KH 9S AS JS QS"]
    with_ends_moved = [mine, one_can[2], one_can[1]]
    assert cues(one_can) == cues(with_ends_moved)


def test_hands_stay_covered_until_their_owner_asks(launch):
    driver = launch(game(FAMILY, hands=ENDS, actions="tricks"))
    assert (driver.prompt, faces(driver)) == ("cover", set())
    driver.click("reveal")
    assert faces(driver) == set(ENDS[0].split())
    driver.click("9C")
    assert faces(driver) == {"9C"}
    driver.wait_to_be_asked()
    assert "Mihai, your turn" in said(driver.table_widget.prompt)
    assert faces(driver) == {"9C"}
