"""What the screen shows and asks while phones are in use."""

import random
import socket
from types import SimpleNamespace

import pytest
import wakepy
from PySide6.QtCore import Qt

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.match.factories import copy_of, new_pad
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.app import phone_controller
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.phones import adapters
from rentz_desktop.ui.screens.lobby import dialog
from tests.matches import DUCK, ENDS, game
from tests.ui.looking import FAMILY, SOLO, faces, played, said

START = copy_of(game(FAMILY, hands=ENDS, actions="tricks"))


def use_phones(driver):
    driver.click("menu")
    driver.click("phones")
    pass_firewall_notice(driver)
    return host_of(driver)


def pass_firewall_notice(driver):
    if "Windows may now ask" in said(driver.window.front):
        driver.click("ok")


def host_of(driver):
    match = driver.app.controllers.current.open_match
    return match and match.host


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def sofa(launch, connect):
    """Start a match with the given seats on phones, and the code put away."""

    def sofa(start=START, seats=(0, 1, 2), **options):
        driver = launch(start, **options)
        host = use_phones(driver)
        phones = [connect(host).sit(seat) for seat in seats]
        if driver.window.dialogs:
            driver.click("done")
        return driver, *phones

    return sofa


def test_the_port_is_open_and_the_computer_awake_only_while_phones_are_in_use(launch, connect):
    driver = launch(START)
    assert host_of(driver) is None and wakepy.modecount() == 0
    host = use_phones(driver)
    port = host.pairing.port
    assert host.place in said(driver.window.front) and host.code.spaced in said(driver.window.front)
    connect(host).sit(1)
    assert "Mihai\nOn a phone" in said(driver.window.front)
    assert is_listening(port)
    assert [mode.name for mode in wakepy.global_modes()] == ["keep.presenting"]
    driver.click("done")
    driver.app.go_home()
    assert not is_listening(port) and wakepy.modecount() == 0


def test_the_screen_needs_no_touch_and_shows_no_hand_for_a_whole_match(sofa):
    start = copy_of(game(["human", "easy", "human"], picks=1, neve=True, ace="may"))
    driver, *phones = sofa(start, (0, 2), size=(1920, 1080))
    driver.app.preferences.change(keep_trick=True)
    shown, rng = [], random.Random(1)
    driver.play.match.driver.shown.connect(shown.append)
    assert THEME.zoom > 1.6
    while driver.prompt != "match-over":
        driver.wait(lambda: driver.prompt == "match-over" or any(p.legal for p in phones))
        for phone in phones:
            if legal := phone.legal:
                phone.act(rng.choice(legal))
    assert len(shown) > 50 and not any(each.frame.hands or each.question for each in shown)
    driver.click("rematch")
    driver.wait(lambda: all(phone.state["result"] is None for phone in phones))
    driver.app.go_home()
    assert THEME.zoom < 1.6


def test_a_dialog_or_a_resize_does_not_hold_up_phones_or_computers(sofa):
    driver, ana = sofa(copy_of(game(SOLO, hands=ENDS, actions="tricks")), [0])
    driver.click("menu")
    driver.window.resize(1100, 700)
    ana.act("AC")
    driver.wait(lambda: len(ana.legal) == 7)
    driver.click("back")
    driver.wait(lambda: len(played(driver).split()) == 3)


def test_one_player_without_a_phone_plays_under_the_cover_and_can_change(sofa, connect):
    driver, ana, ioana = sofa(seats=(0, 2))
    ana.act("AC")
    driver.wait(lambda: driver.prompt == "cover")
    assert faces(driver) == {"AC"}
    driver.click("reveal")
    assert faces(driver) == {"AC", *ENDS[1].split()}
    mihai = connect(host_of(driver))
    mihai.say("sit", seat=1)
    assert mihai.state["view"] == "seats" and faces(driver) == {"AC"} and not ana.state["request"]
    driver.click("yes")
    driver.wait(lambda: mihai.legal == ["10C", "QC"])
    mihai.say("leave")
    driver.wait(lambda: driver.prompt == "cover")
    driver.click("reveal")
    driver.click("QC")
    driver.wait(lambda: ioana.legal == ["JC", "KC"])


def test_taking_over_a_seat_needs_a_yes_at_the_screen(sofa, connect):
    driver, ana, *_ = sofa()
    other = connect(host_of(driver))
    other.say("sit", seat=0)
    assert "Is this Ana’s phone?" in said(driver.window.front)
    driver.press(Qt.Key.Key_Return)
    driver.click("no")
    driver.wait(lambda: other.state["note"] == "You did not get that seat.")
    other.say("sit", seat=0)
    other.say("leave")
    assert not driver.window.dialogs and not any(b"AC" in state for state in other.received)
    other.say("sit", seat=0)
    driver.click("yes")
    driver.wait(lambda: other.legal and ana.state["view"] == "seats")
    assert ana.say("answer", question=other.state["asked"], action="AC") == 409


def test_the_table_offers_to_wait_for_a_phone_or_to_play_its_hand_at_the_screen(sofa):
    driver, ana, *_ = sofa()
    ana.close()
    driver.wait(lambda: driver.prompt == "away")
    driver.click("wait")
    assert driver.prompt == "" and "Away" in said(driver.window)
    ana.connect().close()
    driver.wait(lambda: driver.prompt == "away")
    driver.click("at-screen")
    driver.wait(lambda: driver.prompt == "cover")
    assert "AC" in ana.connect().sit(0).legal  # Its own seat needs no yes.


def test_the_computer_stands_in_until_the_phone_is_back(sofa):
    driver, ana, mihai, _ = sofa()
    ana.close()
    driver.wait(lambda: driver.prompt == "away")
    driver.click("stand-in")
    driver.wait(lambda: mihai.legal)
    assert ana.connect().state["title"] == "The computer is playing for you"
    assert len(ana.sit(0).state["hand"]["cards"]) == 7
    driver.wait(lambda: len(faces(driver)) == 1)
    assert len(driver.play.match.session.setup.seat_changes) == 2


def test_an_undo_asks_the_screen_and_the_phones(sofa):
    driver, ana, ioana = sofa(seats=(0, 2))
    ana.act("AC")
    driver.wait(lambda: driver.prompt == "cover")
    driver.click("take-back")
    assert "The undo needs a yes from Ana and Ioana." in said(driver.window.front)
    ana.reply(False)
    assert "Ana has said no to the undo." in said(driver.window.front)
    driver.click("ok")
    driver.wait(lambda: ioana.state["notice"])
    ana.ask_to_undo()
    ioana.reply(True)
    assert played(driver) == "AC"
    driver.click("yes")
    driver.wait(lambda: "AC" in ana.legal and played(driver) == "")


def test_continue_at_a_public_table_moves_every_phone_on(sofa):
    start = copy_of(game(FAMILY, hands=DUCK, actions="king 9H KH", chooser=1))
    driver, ana, _, ioana = sofa(start)
    ana.act("AH")
    driver.wait(lambda: driver.prompt == "round-over" and ioana.legal == ["continue"])
    driver.click("continue")
    driver.wait(lambda: "king" in ioana.legal)


def test_a_continued_match_has_its_phones_again_until_they_are_stopped(sofa, launch):
    driver, ana, *_ = sofa()
    port = host_of(driver).pairing.port
    driver = launch()
    assert not is_listening(port)
    driver.click("resume")
    assert "AC" in ana.connect().legal and not driver.window.dialogs and not faces(driver)
    use_phones(driver)
    driver.click("stop")
    driver.wait(lambda: driver.prompt == "cover")
    driver = launch()
    driver.click("resume")
    assert host_of(driver) is None and not is_listening(port)


def test_advice_and_other_networks_when_nobody_joins(launch, connect, monkeypatch):
    found = [adapters.Adapter("Wi-Fi", "127.0.0.1"), adapters.Adapter("Cable", "127.0.0.2")]
    monkeypatch.setattr(adapters, "find", lambda: found)
    monkeypatch.setattr(dialog, "ADVICE_MS", 0)
    driver = launch(START)
    host = use_phones(driver)
    driver.wait(lambda: "guest network" in said(driver.window.front))
    connect(host)
    assert "guest network" not in said(driver.window.front)
    if not can_listen_at("127.0.0.2"):
        pytest.skip("this system has only one loopback address")
    driver.click("networks")
    driver.press(Qt.Key.Key_Down)
    assert "127.0.0.2:" in said(driver.window.front) and not is_listening(host.pairing.port)
    assert connect(host).state["view"] == "seats"


def can_listen_at(address):
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        return False
    return True


def test_a_computer_with_no_network_says_so(launch, monkeypatch):
    monkeypatch.delenv("RENTZ_LISTEN")
    monkeypatch.setattr(adapters, "find", list)
    driver = launch(START)
    assert use_phones(driver) is None
    driver.wait(lambda: "this computer is not on a network" in said(driver.window.front))


def test_the_family_set_up_offers_phones(launch, connect):
    driver = launch()
    driver.app.preferences.change(shared_table=SavedSetup(START.setup.players))
    driver.click("shared")
    driver.click(driver.window.front.phones)
    driver.click("deal")
    pass_firewall_notice(driver)
    assert "Or type this address" in said(driver.window.front)
    assert len(connect(host_of(driver)).sit(2).state["hand"]["cards"]) == 8


def test_finishing_early_keeps_the_moves_that_phones_made_meanwhile(sofa):
    driver, ana, mihai, _ = sofa()
    driver.click("menu")
    driver.click("finish")
    ana.act("AC")
    driver.click("agree")
    driver.wait(lambda: mihai.state["heading"]["progress"].startswith("Round 1 of 3 "))
    driver.wait(lambda: mihai.legal == ["10C", "QC"] and played(driver) == "AC")


def test_a_stop_brings_the_result_to_every_phone_and_takes_the_cards_away(sofa):
    driver, *phones = sofa()
    phones[0].act("AC")
    for name in ("menu", "finish", "stop"):
        driver.click(name)
    driver.wait(lambda: driver.prompt == "match-over" and all(p.state["result"] for p in phones))
    for state in (phone.state for phone in phones):
        assert (state["result"]["title"], state["undo"]) == ("The match is a draw", "")
        assert (state["hand"], state["trick"]) == ({"faceDown": 0, "cards": []}, None)


def test_the_same_code_shows_a_score_pads_live_sheet(sofa):
    driver, ana, *_ = sofa()
    key = host_of(driver).pairing.key
    driver.app.go_home()
    driver.start(new_pad(START.setup.players, START.setup.rules, 0))
    open_pad, host = driver.window.front.open_pad, use_phones(driver)
    assert host.pairing.key == key
    ana.place = host.place
    assert ana.connect().state["sheet"]["totals"] == ["0"] * 3
    assert "1 phone connected" in said(driver.window.front) and ana.say("sit", seat=0) == 409
    open_pad.write(open_pad.match.new_draft(Contract.KING).with_taker("KH", 1))
    driver.wait(lambda: ana.state["sheet"]["totals"] == ["0", "−100", "0"])
    driver.click("done")
    driver.app.go_home()
    assert not is_listening(host.pairing.port)


def test_windows_users_hear_of_the_firewall_before_anything_listens(launch, monkeypatch):
    monkeypatch.setattr(phone_controller, "sys", SimpleNamespace(platform="win32"))
    driver = launch(START)
    driver.click("menu")
    driver.click("phones")
    assert "Windows may now ask" in said(driver.window.front) and host_of(driver) is None
    driver.click("ok")
    assert host_of(driver).place in said(driver.window.front)


def test_a_phone_follows_the_order_of_the_hand_at_once(sofa):
    driver, phone = sofa(seats=[0])
    driver.app.preferences.change(suit_order="DCHS", hand_falls=True)
    driver.wait(lambda: phone.state["hand"]["cards"][0]["card"] == "AD")
    assert (
        " ".join(each["card"] for each in phone.state["hand"]["cards"])
        == "AD 9D AC 9C QH 9H KS 10S"
    )


def test_a_phone_cannot_stop_the_match_over_the_heads_of_those_at_the_screen(sofa):
    driver, ana = sofa(seats=[0])
    assert ana.say("stand-in", seat=1) == 409
    ana.choose("Stop now")
    assert "Ana would like to stop the match now." in said(driver.window.front)
    driver.click("yes")
    driver.wait(lambda: driver.prompt == "match-over" and ana.state["rematch"])
    ana.take(ana.state["rematch"])
    driver.wait(lambda: driver.prompt != "match-over" and not ana.state["result"])


def test_the_phones_can_replace_someone_who_gave_up_the_seat_and_went_home(sofa):
    driver, ana, mihai, _ = sofa()
    ana.choose("Give up this seat")
    driver.wait(lambda: len(mihai.state["menu"]) == 3)
    mihai.choose("Let the computer play for Ana")
    driver.wait(lambda: mihai.legal)
