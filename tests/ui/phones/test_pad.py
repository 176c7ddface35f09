"""Keeping a score pad from phones."""

import random

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.sheet import Adjustment
from rentz_desktop.match.factories import new_pad
from rentz_desktop.remote.pad_messages import Field, PadWish
from rentz_desktop.storage.matches import read_match
from tests.matches import game
from tests.ui.looking import said

SETUP = game(neve=True).setup
EMPTY = new_pad(SETUP.players, SETUP.rules, 0)


def with_kings(*takers):
    pad = EMPTY
    for taker in takers:
        pad = pad.with_draft_written(pad.new_draft(Contract.KING).with_taker("KH", taker))
    return pad


def opening(phone, offer):
    before = phone.state["form"]
    assert phone.take(offer) == 204
    phone.wait(lambda: phone.state["form"] != before)
    return phone


def begin(phone, contract):
    offers = phone.state["next"]["contracts"]
    return opening(phone, next(each for each in offers if each["action"] == contract))


def from_menu(phone, label):
    return opening(phone, next(each for each in phone.state["menu"] if each["label"] == label))


def correct(phone, line):
    return opening(phone, {"message": phone.state["correction"]["message"] | {"number": line}})


def enter(phone, field, **numbers):
    return phone.say("enter", form=phone.state["form"]["name"], field=field, **numbers)


def write(phone, note="", points=()):
    return phone.say("write", form=phone.state["form"]["name"], note=note, points=points)


def closed(phone):
    phone.wait(lambda: not phone.state["form"])
    return phone.state["problem"]


@pytest.fixture
def table(host_table, connect):
    def table(pad=EMPTY):
        open_pad = host_table(pad)
        return open_pad, connect(open_pad.host), connect(open_pad.host)

    return table


@pytest.fixture
def window(launch, connect):
    """A pad in the window, and a phone that writes on it too."""

    def window(pad):
        driver = launch()
        driver.start(pad)
        open_pad = driver.window.front.open_pad
        driver.app.controllers.phones.invite()
        if not open_pad.host:  # Windows tells of its firewall first.
            driver.click("ok")
        driver.click("done")
        return driver, open_pad, connect(open_pad.host)

    return window


def test_an_evening_is_kept_from_a_phone_while_another_follows(table, wait):
    pad, ana, ion = table()
    begin(ana, "queens")
    enter(ana, "blind", value=1)
    enter(ana, "count", seat=0, value=3)
    write(ana)
    wait(lambda: ana.state["form"]["isWrong"])
    assert ana.state["form"]["status"] == "3 queens entered, of 4." and not pad.match.entries
    enter(ana, "count", seat=2, value=1)
    write(ana)
    closed(ana)
    begin(ana, "rentz")
    for seat in (2, 0):
        enter(ana, "name", seat=seat)
    write(ana)
    closed(ana)
    write(from_menu(ana, "Penalty or bonus"), " Renonț ", [0, -50, 0])
    closed(ana)
    from_menu(ana, "A forgotten round")
    enter(ana, "name", seat=1)
    write(ana)
    closed(ana)
    enter(correct(ana, 1), "typed", value=1)
    write(ana, points=[0, -7, -3])
    closed(ana)
    ana.choose("Stop now")
    wait(lambda: ion.state["result"])
    lines = [
        (line["title"], *(p["text"] for p in line["points"]))
        for line in ion.state["sheet"]["rounds"]
    ]
    assert lines == [
        ("1. Queens", "−150", "0", "−50"),
        ("2. King of Hearts", "0", "−7", "−3"),
        ("3. Rentz", "+100", "0", "+200"),
        ("Renonț", "0", "−50", "0"),
    ]
    assert ion.state["result"]["title"] == "Ioana wins the match"
    first, path, again = pad.match, pad.path, ion.state["rematch"]
    assert [ion.take(again), ana.take(again)] == [204, 409]
    assert not pad.match.entries and pad.path != path
    assert read_match(next(path.parent.parent.rglob(path.name))).entries == first.entries


def test_a_round_that_two_enter_at_once_is_written_once_and_the_other_is_told(table):
    pad, ana, ion = table()
    forms = [begin(phone, "king").state["form"]["name"] for phone in (ana, ion)]
    for seat, phone in enumerate((ana, ion)):
        enter(phone, "name", seat=seat)
    tries = [(ana, forms[0]), (ion, forms[1]), (ana, forms[0])]
    assert [p.say("write", form=form, note="", points=[]) for p, form in tries] == [204, 409, 409]
    assert pad.sheet.totals == (-100, 0, 0)
    assert (closed(ana), closed(ion)[:41]) == ("", "Somebody else has just written this round")


def test_a_penalty_that_two_enter_at_once_is_written_again_only_on_purpose(table, wait):
    pad, ana, ion = table()
    for phone in (ana, ion):
        from_menu(phone, "Penalty or bonus")
    for phone in (ana, ion):
        write(phone, points=[0, -50, 0])
    wait(lambda: ion.state["form"]["write"] == "Write it anyway")
    assert pad.sheet.totals == (0, -50, 0)
    write(ion, points=[0, -50, 0])
    assert pad.sheet.totals == (0, -100, 0)


def test_a_form_keeps_to_its_line_while_others_change_the_sheet(table):
    pad, ana, ion = table(with_kings(0, 1, 2))
    enter(correct(ana, 2), "name", seat=0)
    enter(begin(ion, "king"), "name", seat=1)
    pad.remove(0)
    pad.write_adjustment(Adjustment("", (5, 0, 0)), None)
    write(ana)
    write(ion)
    scores = [line.entry.scores for line in pad.sheet.lines]
    assert scores == [(0, -100, 0), (-100, 0, 0), (5, 0, 0), (0, -100, 0)]
    ana.wait(lambda: len(ana.state["sheet"]["rounds"]) == 4)
    correct(ana, 1)
    pad.remove(1)
    assert closed(ana).startswith("Somebody else has changed the sheet")


def test_any_taps_are_taken_or_refused_and_leave_a_pad_that_opens(table):
    pad, *phones = table(with_kings(0, 1))
    rng = random.Random(1)
    for _ in range(250):
        phone, small = rng.choice(phones), lambda: rng.choice([0, 0, 1, 1, 2, 3, 4, 9, 200])
        if not (form := phone.state["form"]) or rng.random() < 0.1:
            wish = {"wish": rng.choice([*PadWish]), "number": small()}
            status = phone.take({"message": phone.state["correction"]["message"] | wish})
        elif rng.random() < 0.3:
            points = [small() for _ in range(rng.choice([3, 3, 3, 0, 7]))]
            status = phone.say(
                "write", form=form["name"], note=rng.choice(["\0", "x" * 99]), points=points
            )
        else:
            numbers = {key: small() for key in ("value", "part", "seat")}
            status = phone.say("enter", form=form["name"], field=rng.choice([*Field]), **numbers)
        assert status in (204, 409)
        assert pad.match.from_record(pad.match.to_record()).entries == pad.match.entries


def test_the_window_keeps_its_round_through_a_penalty_and_is_told_when_a_phone_is_first(window):
    driver, pad, phone = window(EMPTY)
    driver.click("king")
    driver.press(Qt.Key.Key_2)
    write(from_menu(phone, "Penalty or bonus"), points=[-5, 0, 0])
    assert pad.match.draft.index == 1 and pad.match.draft.points == (0, -100, 0)
    closed(phone)
    enter(begin(phone, "king"), "name", seat=2)
    write(phone)
    assert "Somebody else has just written this round" in said(driver.window.front)
    assert pad.sheet.totals == (-5, 0, -100) and pad.match.draft is None


@pytest.mark.parametrize(
    ("entry", "button"), [("finish", "stop"), ("finish", "agree"), ("pad_rules", "done")]
)
def test_a_dialog_in_the_window_loses_no_round_that_a_phone_wrote_meanwhile(window, entry, button):
    driver, pad, phone = window(with_kings(0))
    driver.click("menu")
    driver.click(entry)
    enter(begin(phone, "king"), "name", seat=2)
    write(phone)
    driver.click(button)
    assert pad.sheet.totals == (-100, 0, -100)


def test_the_code_makes_way_for_the_sheet_once_a_phone_writes(window):
    driver, _, phone = window(EMPTY)
    driver.app.controllers.phones.invite()
    enter(begin(phone, "king"), "name", seat=2)
    assert driver.window.dialogs
    write(phone)
    assert not driver.window.dialogs
