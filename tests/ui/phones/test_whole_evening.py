"""What the phones can do for themselves, so that nobody has to walk to the computer."""

from dataclasses import replace

import pytest

from rentz_desktop.engine import amend
from rentz_desktop.engine.players import Kind
from rentz_desktop.match import play_out
from tests.matches import ENDS, game, random_match

TRICKS = game(hands=ENDS, actions="tricks")
FINISHED = list(random_match(3, 1))[-1]


@pytest.fixture
def family(host_table, connect):
    def family(start=TRICKS, **settings):
        table = host_table(start, **settings)
        return table, *(connect(table.host).sit(seat) for seat in range(3))

    return family


def test_the_computer_stands_in_for_an_absent_player_until_any_phone_of_hers_is_let_back(
    family, connect, wait
):
    table, ana, mihai, ioana = family()
    assert mihai.say("stand-in", seat=0) == 409
    ana.close()
    wait(lambda: mihai.state["offer"])
    assert [mihai.take(mihai.state["offer"]), ioana.say("stand-in", seat=0)] == [204, 409]
    wait(lambda: mihai.legal)
    borrowed = connect(table.host)
    assert borrowed.state["seats"][0]["note"] == "The computer is standing in"
    borrowed.say("sit", seat=0)
    mihai.reply(True)
    assert borrowed.state["view"] == "seats"
    ioana.reply(True)
    wait(lambda: borrowed.state["view"] == "play")
    assert len(borrowed.state["hand"]["cards"]) == 7 and table.match.setup.players[0].is_human


def test_a_seat_that_was_always_the_computers_cannot_be_asked_for(host_table, connect):
    table = host_table(game(["human", "easy", "human"]))
    assert connect(table.host).say("sit", seat=1) == 409


def test_a_stop_needs_a_yes_from_everyone_who_is_there(family, wait):
    table, ana, mihai, ioana = family()
    ana.choose("Stop now")
    mihai.reply(False)
    wait(lambda: ana.state["notice"])
    assert ana.state["notice"]["text"] == "Mihai wants to play on."
    ana.choose("Stop now")
    mihai.reply(True)
    wait(lambda: ana.state["request"] and "Mihai" not in ana.state["request"]["text"])
    assert table.match.to_move == 0
    ioana.close()
    wait(lambda: ana.state["rematch"] and mihai.state["rematch"])
    assert table.match.is_stopped and ana.say("stop") == 409


def test_the_end_says_who_has_won_and_who_pays_whom(family):
    _, ana, *_ = family(FINISHED)
    result = ana.state["result"]
    assert FINISHED.final_points == (-30, -30, 30)
    assert result["title"] == "Ioana wins the match"
    assert [row["detail"] for row in result["rows"]] == ["1st", "2nd", "2nd"]
    assert result["payments"] == [
        "Ana pays Ioana 30 points.",
        "Mihai pays Ioana 30 points.",
        "Losers pay their final points, and winners share that in proportion.",
    ]


def test_two_taps_on_rematch_begin_one_match_which_the_same_command_goes_on_with(
    family, host_table, connect, wait
):
    table, ana, mihai, ioana = family(FINISHED)
    offer, before = mihai.state["rematch"], ioana.state["result"]
    assert [ana.take(offer), mihai.take(offer)] == [204, 409]
    wait(lambda: len(ioana.state["hand"]["cards"]) == 8)
    second = table.match.setup
    assert (second.players, second.rules) == (FINISHED.setup.players, FINISHED.setup.rules)
    assert ioana.state["matchBefore"] == before
    table = host_table(None)
    assert table.match.setup.id == second.id
    assert connect(table.host, ioana.name).state["hand"] == ioana.state["hand"]


def test_a_rematch_gives_the_seat_back_to_a_player_who_has_returned(family, wait):
    table, ana, mihai, _ = family()
    table.let_computer_play(0)
    table.stop()
    wait(lambda: ana.state.get("title") == "The match is over")
    assert ana.sit(0).state["result"]
    mihai.take(mihai.state["rematch"])
    assert table.match.setup.players[0].kind is Kind.HUMAN


@pytest.mark.parametrize("tracker", [False, True])
def test_the_last_trick_stays_and_the_tracker_follows_the_settings(family, tracker):
    start = game(hands=ENDS, actions="tricks AC QC JC 9C 10C KC")
    past = family(start, tracker=tracker)[1].state["pastTricks"]
    last = [(p["name"], p["face"]["card"], p["tag"]) for p in past["tricks"][0]["places"]]
    assert last == [("Ana", "9C", ""), ("Mihai", "10C", ""), ("Ioana", "KC", "Taken")]
    out = [suit["name"] for suit in past["suits"] if suit["ranks"]]
    assert (len(past["tricks"]), out) == (
        (2, ["spades", "hearts", "diamonds"]) if tracker else (1, [])
    )


def test_only_its_own_player_is_offered_to_play_the_rest_out(family, wait):
    moments = (m for seed in range(50) for m in random_match(3, seed) if m.to_move is not None)
    start = next(m for m in moments if play_out.is_offered(m.view(m.to_move)))
    table, *phones = family(start)
    phone = phones[start.to_move]
    assert [p for p in phones if p.state["offer"]] == [phone]
    offer = phone.state["offer"]
    assert [phone.take(offer), phone.take(offer)] == [204, 409]
    assert table.session.play_outs.is_under_way(table.match.table, start.to_move)


def test_names_that_begin_alike_keep_what_tells_them_apart(host_table, connect):
    names = ["Maria Popescu", "Maria Popesca", "Maria Ionescu", "Mara", "Ion", "Ion cel Mic"]
    start = game(["human"] * 6)
    players = [replace(p, name=name) for p, name in zip(start.setup.players, names, strict=True)]
    seats = connect(host_table(amend.with_players(start, players)).host).state["seats"]
    assert [seat["ending"] for seat in seats] == ["cu", "ca", "Ionescu", "", "", ""]
