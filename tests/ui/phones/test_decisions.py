"""Playing on phones, with no screen."""

import json
import random
import re

import pytest

from rentz_desktop.engine import Game
from rentz_desktop.ui.phones.files import page_files
from rentz_desktop.ui.runtime.assets import asset_path
from rentz_desktop.ui.text.translation import tr
from tests.matches import ACE_AND_MORE, DUCK, ENDS, game, house_rules


def seat_all(table, connect):
    return [connect(table.host).sit(seat) for seat in table.phones.seating.humans]


@pytest.mark.parametrize("seats", [3, 6])
def test_a_match_under_random_house_rules_offers_exactly_the_legal_actions(
    host_table, connect, wait, seats
):
    rng = random.Random(seats)
    table = host_table(game(["human"] * seats, **house_rules(rng, seats) | {"picks": 1}))
    phones, session = seat_all(table, connect), table.session
    while session.game.to_move is not None:
        wait(lambda: any(phone.legal for phone in phones))
        seat, phone = next((seat, phone) for seat, phone in enumerate(phones) if phone.legal)
        legal, seen = phone.legal, len(phone.received)
        if legal not in (["continue"], ["accept"], ["pass"]):
            assert sorted(legal) == sorted(map(str, session.game.view(seat).legal))
        assert phone.act(rng.choice(legal)) == 204
        wait(lambda: len(phone.received) > seen and phone.legal != legal)  # noqa: B023
        wait(lambda: session.game.to_move is None or any(phone.legal for phone in phones))
    assert session.game.final_points is not None


def test_each_phone_has_its_own_language_and_is_told_why_a_card_is_not_legal(host_table, connect):
    table = host_table(game(hands=ENDS, actions="tricks AC"))
    english = connect(table.host).sit(1)
    romanian = connect(table.host, english.name, "ro")
    reasons = [{c["whyNot"] for c in p.state["hand"]["cards"]} for p in (english, romanian)]
    assert reasons[0] == {"", "You must follow suit: play clubs while you hold any."}
    assert reasons[1] == {"", "Trebuie să răspunzi la culoare: dă treflă."}
    assert tr("Hint") == "Hint"


def test_a_familys_own_contracts_go_by_their_names(host_table, connect, wait):
    own = [{"name": "<i>Roșii</i>", "cards": {"H": -10}}, {"name": "Dos", "prizes": [0, 5, 9]}]
    rules = {"own": own, "contracts": ["own-1", "own-2"], "neve": True, "neve_forced": "always"}
    ana = connect(host_table(game(neve_factor=3, refusals=0, **rules)).host).sit(0)
    tiles = ana.state["question"]["contracts"]
    assert [(t["action"], t["name"], t["points"]["text"]) for t in tiles] == [
        ("neve:own-1", "<i>Roșii</i>", "−180"),
        ("neve:own-2", "Dos", "+27"),
    ]
    ana.act("neve:own-2")
    wait(lambda: ana.state["columns"])
    assert (ana.state["heading"]["title"], ana.state["rules"][0]["title"]) == ("Dos", "Dos")


def test_the_move_after_an_ace_may_be_declined(host_table, connect, wait):
    start = game(hands=ACE_AND_MORE, actions="rentz QH KH AH", ace="may", refusals=0)
    ana, _, ioana = seat_all(host_table(start), connect)
    assert ioana.legal == ["QS", "pass"]
    ioana.act("pass")
    wait(lambda: not ioana.legal and ana.state["status"] == "Mihai is to play")


def test_an_answer_that_is_sent_twice_counts_once(host_table, connect):
    table = host_table(game(hands=ENDS, actions="tricks"))
    ana = connect(table.host).sit(0)
    asked = ana.state["asked"]
    assert [ana.say("answer", question=asked, action="AC") for _ in range(2)] == [204, 409]
    assert len(table.session.game.table.played) == 1


def test_a_result_stays_until_everyone_who_is_there_goes_on(host_table, connect, wait):
    table = host_table(game(hands=DUCK, actions="king 9H KH", chooser=1))
    ana, mihai, ioana = phones = seat_all(table, connect)
    ana.act("AH")
    wait(lambda: all(phone.legal == ["continue"] for phone in phones))
    ana.act("continue")
    wait(lambda: ana.state["status"] == "Waiting for Mihai and Ioana")
    ioana.act("continue")
    assert ioana.state["result"]["rows"][-1]["detail"] == "K♥"
    mihai.close()
    wait(lambda: "king" in ioana.legal and not ana.state["result"])
    assert ana.state["plates"][1]["note"] == "Away"
    assert len(mihai.connect().state["hand"]["cards"]) == 8


def test_an_undo_needs_everyones_yes_and_lapses_with_the_next_move(host_table, connect, wait):
    table = host_table(game(hands=ENDS, actions="tricks AC"))
    ana, mihai, ioana = seat_all(table, connect)
    session = table.session
    ana.ask_to_undo()
    wait(lambda: ioana.state["request"])
    first = ioana.state["request"]
    assert first["text"] == "Ana would like an undo. Ana would take back A♣."
    assert (mihai.reply(True), ioana.reply(False)) == (204, 204)
    wait(lambda: ana.state["notice"])
    assert ana.state["notice"]["text"] == "Ioana has said no to the undo."
    ana.ask_to_undo()
    assert mihai.say("reply", request=first["name"], agrees=True) == 409
    mihai.act("QC")
    wait(lambda: ioana.legal and not ioana.state["request"])
    ioana.ask_to_undo()
    mihai.reply(True)
    assert len(session.game.table.played) == 2 and not session.setup.assisted
    wait(
        lambda: ana.state["request"] and "Mihai would take back Q♣" in ana.state["request"]["text"]
    )
    last, move = ana.state["request"]["name"], ana.state["undo"]
    assert [ana.say("reply", request=last, agrees=True) for _ in range(2)] == [204, 409]
    assert ana.say("undo", move=move) == 409
    wait(lambda: mihai.legal == ["10C", "QC"])
    assert session.setup.assisted and not table.phones.vote


@pytest.mark.parametrize("is_amended", [False, True])
def test_a_seat_that_falls_free_changes_hands_only_if_the_table_agrees(
    host_table, connect, wait, is_amended
):
    table = host_table(game(hands=ENDS, actions="tricks"))
    ana, mihai, ioana = seat_all(table, connect)
    ana.say("leave")
    if is_amended:
        table.finish_early()
    cousin = connect(table.host)
    cousin.say("sit", seat=0)
    mihai.reply(True)
    ioana.reply(False)
    wait(
        lambda: cousin.state["note"] == "You did not get that seat." and not mihai.state["request"]
    )
    cousin.say("sit", seat=0)
    ioana.reply(True)
    assert not any(b'"AC"' in state for state in cousin.received)
    mihai.reply(True)
    wait(lambda: "AC" in cousin.legal)
    cousin.say("leave")
    ana.say("sit", seat=0)
    assert table.phones.seating.claim.phone == ana.name


def test_a_hint_follows_the_seats_bulb_and_goes_to_that_phone_alone(host_table, connect, wait):
    start = game(hands=ENDS, actions="tricks").to_record()
    start["players"][1]["hints"] = False
    table = host_table(Game.from_record(start))
    ana, mihai, _ = seat_all(table, connect)
    assert ana.say("hint") == 204
    wait(lambda: ana.state["hint"])
    assert table.session.setup.assisted and not mihai.state["hint"]
    ana.act(ana.state["hint"]["action"])
    wait(lambda: mihai.legal and not ana.state["hint"])
    assert (mihai.state["hasHints"], mihai.say("hint")) == (False, 409)


def test_a_phone_that_has_shown_two_hands_makes_the_match_assisted(host_table, connect, wait):
    table = host_table(game())
    phone, session = connect(table.host).sit(0), table.session
    for seat, is_assisted in ((0, False), (1, True)):
        phone.say("leave")
        wait(lambda: phone.state["view"] == "seats")
        phone.sit(seat)
        assert table.host.pairing.phones == {seat: phone.name}
        assert bool(session.setup.assisted) is is_assisted


def test_the_host_has_every_word_that_the_page_asks_for():
    declared = asset_path("web/protocol.d.ts").read_text().split("type Word =")[1]
    for words in json.loads(page_files()["/words.json"].content).values():
        assert set(words) == set(re.findall(r'"(\w+)"', declared))
