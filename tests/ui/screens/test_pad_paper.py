"""What a score pad can do because paper can."""

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.coach.statistics import Play, statistics_of
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.files import read_json, write_json
from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.summary_cache import SummaryCache
from tests.pads import KING, PENALTY, QUEENS, RENTZ, pad_record
from tests.ui.keeping_score import correct, scores, stored, tap, write
from tests.ui.looking import said


def rows(driver):
    model = driver.window.front.view.model()
    role = Qt.ItemDataRole.AccessibleTextRole
    return [model.index(row, 0).data(role) for row in range(model.rowCount() - 1)]


def penalty(driver):
    tap(driver, "menu adjustment save")
    dialog = driver.window.front
    assert "Type the points" in said(dialog)
    dialog.note.setText("<b>Renonț")
    dialog.points[1].spin.setValue(-50)
    assert "Type the points" not in said(dialog)
    driver.click("save")


def rename_and_reseat(driver):
    tap(driver, "menu names")
    driver.window.front.seating.fields[0].setText("mihai")
    driver.click("done")
    assert "Another player has this name." in said(driver.window.front)
    driver.window.front.seating.fields[0].setText("Bunica")
    tap(driver, "down-0 done")


def take_over(driver):
    tap(driver, "menu takeover")
    driver.window.front.seat.setCurrentText("Mihai")
    driver.window.front.name.setText("Ion")
    driver.click("done")


def change_chooser(driver):
    correct(driver, 2)
    driver.click("more")
    driver.window.front.chooser.setCurrentText("Ana")
    tap(driver, "done save")


def insert_round(driver):
    tap(driver, "menu forgotten")
    driver.window.front.place.setCurrentIndex(0)
    driver.window.front.contract.setCurrentText("Tricks")
    tap(driver, "done count-2-8 save")


def raise_the_queens(driver, answer="rescore"):
    tap(driver, "menu pad_rules edit")
    driver.window.front.controls["points"].inputs["queen"].spin.setValue(-50)
    tap(driver, "done done")
    shown = said(driver.window.front)
    assert "Round 2: Queens\nAna −50 → −100" in shown and "Round 1" not in shown
    driver.click(answer)


def play_longer(driver):
    tap(driver, "menu pad_rules")
    driver.window.front.rounds.spin.setValue(25)
    driver.click("done")


def stop(driver):
    tap(driver, "menu finish stop")


@pytest.mark.parametrize(
    ("change", "label", "totals", "shown"),
    [
        (penalty, "the penalty", (-50, -175, -25), "<b>Renonț"),
        (rename_and_reseat, "names and seats", (-125, -50, -25), "1. Bunica picked King of Hearts"),
        (take_over, "the takeover", (-50, -125, -25), "2. Mihai picked Queens"),
        (change_chooser, "the correction", (-50, -125, -25), "2. Ana picked Queens · Out of turn"),
        (insert_round, "round 1", (-50, -125, -105), "3. Mihai picked Queens"),
        (raise_the_queens, "the new rules", (-100, -150, -50), "2. Mihai picked Queens"),
        (play_longer, "the new length", (-50, -125, -25), "Round 3 of 25"),
        (stop, "stopping", (-50, -125, -25), "Ioana wins the match"),
    ],
)
def test_each_change_is_saved_and_undone_by_a_button_that_names_it(
    keep, change, label, totals, shown
):
    driver = keep(KING, QUEENS)
    before = read_match(stored(driver))
    change(driver)
    assert shown in [*rows(driver), *said(driver.window).splitlines()]
    assert read_match(stored(driver)).sheet.totals == totals
    assert driver.find("undo").accessibleName() == f"Undo {label}"
    driver.click("undo")
    assert read_match(stored(driver)) == before


def test_new_rules_can_hold_only_from_now_on(keep):
    driver = keep(KING, QUEENS)
    raise_the_queens(driver, "keep")
    write(driver, "24 ")
    assert scores(driver)[1:] == [(-50, -25, -25), (-200, 0, 0)]


def test_a_contract_can_be_picked_again_with_a_remark(keep):
    driver = keep(KING, QUEENS, RENTZ)
    tap(driver, "king seat-0 save")
    assert rows(driver)[-1] == "4. Ana picked King of Hearts · Picked before"


def test_a_penalty_is_corrected_and_removed(keep):
    driver = keep(PENALTY, KING)
    correct(driver, 1)
    driver.window.front.points[0].spin.setValue(5)
    driver.click("save")
    assert driver.window.front.open_pad.sheet.totals == (5, -150, 0)
    correct(driver, 1)
    driver.click("remove")
    assert driver.window.front.open_pad.sheet.totals == (0, -100, 0)


def test_a_finished_pad_gets_a_tie_break_and_then_the_same_people_begin_again(keep):
    driver = keep(KING, KING, KING, picks=1)
    tap(driver, "menu play_on one")
    assert "Round 4 of 4" in said(driver.window)
    tap(driver, "rentz seat-0 seat-1 save")
    assert "Ana wins the match" in said(driver.window)
    driver.click("again")
    assert {"Round 1 of 3", "Mihai chooses"} <= {*said(driver.window).splitlines()}


def test_thirteen_cards_each_have_thirteen_tricks(keep):
    driver = keep(players="ABCD", cards_each=13)
    tap(driver, "tricks count-0-12 count-1-1 save")
    assert scores(driver) == [(-120, -10, 0, 0)]


@pytest.mark.parametrize("is_correction", [False, True])
def test_a_half_entered_round_outlasts_the_program(keep, launch, is_correction):
    driver = keep(QUEENS)
    correct(driver, 1) if is_correction else driver.click("queens")
    driver.click("count-0-1")
    assert read_match(stored(driver)).draft == driver.window.front.draft  # As a crash finds it.
    assert driver.window.close()
    driver = launch()
    tap(driver, "resume count-1-2 save")
    assert scores(driver)[-1] == (-25, -50, -25) and len(scores(driver)) == 2 - is_correction
    assert read_match(stored(driver)).draft is None


@pytest.mark.parametrize("dates", [{"started": "2026-11-20T19:00:00Z"}, {}])
@pytest.mark.parametrize("picks", [1, 7])
def test_a_correction_leaves_the_evening_on_its_day(launch, tmp_path, dates, picks):
    write_json(
        path := tmp_path / "data" / "pads" / "old.rentzpad",
        pad_record(KING, QUEENS, RENTZ, picks=picks) | dates,
    )
    before = SummaryCache(tmp_path / "cache").read(path)
    driver = launch()
    driver.app.controllers.files.resume(path)
    correct(driver, 1)
    tap(driver, "seat-0 save")
    insert_round(driver)
    penalty(driver)
    after = SummaryCache(tmp_path / "cache").read(stored(driver))
    assert (after.played, after.started) == (before.played, before.started)


def test_a_round_that_is_played_dates_the_pad(keep):
    driver = keep(KING)
    write(driver, "12 ")
    assert "last_played" in read_json(stored(driver))


def test_each_person_in_a_chair_gets_their_own_rounds_and_the_longer_sitter_the_place(
    keep, tmp_path
):
    driver = keep(KING, QUEENS)
    take_over(driver)
    tap(driver, "rentz seat-1 seat-0 save")
    assert rows(driver)[-1] == "3. Ioana picked Rentz · Ion takes over from Mihai"
    stop(driver)
    matches = [SummaryCache(tmp_path / "cache").read(stored(driver))]
    mihai, ion = (statistics_of(matches, name, Play.REAL_CARDS) for name in ("Mihai", "Ion"))
    assert ([*mihai.contracts], mihai.places) == (["king", "queens"], [1, 0, 0])
    assert ([*ion.contracts], ion.contracts["rentz"].average, ion.places) == (["rentz"], 200, [])


def test_a_full_pad_says_so_and_can_still_be_corrected(keep):
    driver = keep(*[PENALTY] * 199, KING)
    driver.click("king")
    assert "This pad is full" in said(driver.window.front)
    driver.click("ok")
    correct(driver, 200)
    tap(driver, "seat-0 save")
    assert scores(driver) == [(-100, 0, 0)]


@pytest.mark.parametrize("taps", ["", "queens"])
def test_the_help_on_a_pad_lists_the_pads_keys(keep, taps):
    driver = keep()
    tap(driver, taps)
    driver.press(Qt.Key.Key_K)
    shown = said(driver.window.front)
    assert "Switch the blind pick" in shown and "Hint" not in shown


def guest_joins(driver):
    tap(driver, "menu new_table join")
    driver.window.front.seating.fields[3].setText("Ion")
    driver.click("done")


def test_a_guest_gets_a_linked_sheet_and_the_evening_adds_them_up(launch):
    driver, record = launch(), pad_record(KING, QUEENS, rentz_prizes=[500, 300, 100], stake=5)
    driver.start(Pad.from_record(record | {"started": "2020-01-01T18:00:00Z"}))
    guest_joins(driver)
    rules = driver.window.front.open_pad.sheet.rules
    assert (rules.rentz_prizes, rules.stake) == ((700, 500, 300, 100), 5)
    assert "Ioana chooses" in said(driver.window)
    tap(driver, "king seat-3 save menu evening")
    assert "1. Ioana\n−25\n+" in said(driver.window.front)
    assert "4. Ion\n−100\n–" in said(driver.window.front)
    driver.click("sheet-1")
    assert scores(driver) == [(0, -100, 0), (-50, -25, -25)]
    tap(driver, "evening sheet-2")
    assert scores(driver) == [(0, 0, 0, -100)]


def test_a_new_table_is_undone_with_its_file(keep):
    driver = keep(KING, QUEENS)
    before = read_match(stored(driver))
    guest_joins(driver)
    driver.click("undo")
    assert read_match(stored(driver)) == before


def test_uneven_prizes_are_asked_for_at_a_new_table_and_kept_in_their_set(keep):
    driver = keep(KING, rentz_prizes=[500, 100, 0])
    ours = RuleSet("Ours", driver.window.front.open_pad.sheet.rules)
    driver.app.preferences.change(rule_sets=(ours,))
    guest_joins(driver)
    driver.window.front.prizes["rentz"].inputs[3].spin.setValue(50)
    driver.click("agree")
    assert driver.window.front.open_pad.sheet.rules.rentz_prizes == (500, 100, 50, 0)
    assert driver.app.preferences.settings.rule_sets[0].other_prizes == (
        ("rentz", (500, 100, 50, 0)),
    )


def test_a_preset_needs_no_question_at_a_new_table(keep):
    driver = keep(KING, **Preset.TABLE_OF_200.settings(3))
    guest_joins(driver)
    assert driver.window.front.open_pad.sheet.rules.rentz_prizes == (400, 200, 100, 0)


def test_a_pick_from_before_a_change_of_seats_is_not_out_of_turn_in_its_correction(keep):
    driver = keep(KING, QUEENS)
    rename_and_reseat(driver)
    correct(driver, 2)
    assert "Chosen by Mihai" in said(driver.window) and "Out of turn" not in said(driver.window)


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_corrected_name_reaches_the_linked_sheets_and_so_does_its_undo(
    keep, launch, is_restarted
):
    driver = keep(KING)
    guest_joins(driver)
    if is_restarted:
        (driver := launch()).click("resume")
    tap(driver, "menu names")
    driver.window.front.seating.fields[1].setText("Mihnea")
    for step, name in (("done", "Mihnea"), ("undo", "Mihai")):
        driver.click(step)
        sheets = driver.window.front.open_pad.sheets().values()
        assert [sheet.setup.players[1].name for sheet in sheets] == [name] * 2


def test_a_table_gets_its_deal_and_contracts_back_when_the_guest_has_left(keep):
    own = [{"name": "Twos", "cards": {"2": -10}}]
    driver = keep(players="ABCD", cards_each=13, own=own, contracts=["king", "own-1"])
    rules = driver.window.front.open_pad.sheet.rules
    tap(driver, "king seat-0 save menu new_table join")
    driver.window.front.seating.fields[4].setText("E")
    tap(driver, "done king seat-0 save menu new_table leave-4 done")
    after = driver.window.front.open_pad.sheet.rules
    assert (after.cards_each, after.own, after.contracts) == (13, rules.own, rules.contracts)


def test_the_result_says_for_whom_a_seat_that_was_taken_over_counts(keep):
    driver = keep(KING, QUEENS)
    take_over(driver)
    stop(driver)
    assert "Ion’s result counts for Mihai" in said(driver.window.front)
