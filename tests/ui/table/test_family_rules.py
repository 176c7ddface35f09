"""The table under a family's variants of neve, direction and stake."""

import pytest

from rentz_desktop.ui.table.overlays.seat_plate import SeatPlate
from tests.matches import ENDS, game, played_until
from tests.ui.looking import FAMILY, SOLO, faces, said


def plate(driver, name):
    plates = driver.table_widget.findChildren(SeatPlate)
    return next(each for each in plates if each.accessibleName().startswith(name))


@pytest.mark.parametrize(
    ("direction", "on_the_left"), [("clockwise", True), ("anticlockwise", False)]
)
def test_the_next_player_sits_on_the_side_that_the_direction_says(launch, direction, on_the_left):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks", direction=direction))
    assert (plate(driver, "Mihai").x() < plate(driver, "Ioana").x()) == on_the_left


def test_a_forced_blind_pick_shows_no_card_and_offers_no_look(launch):
    driver = launch(game(SOLO, hands=ENDS, neve=True, neve_forced="always", neve_factor=3))
    assert (driver.prompt, faces(driver), driver.find("back")) == ("picker", set(), None)
    driver.click("neve:queens")
    driver.wait_to_be_asked()
    assert "Queen −75" in said(driver.table_widget)


def test_with_no_stake_the_result_has_no_final_points(launch):
    driver = launch(played_until(game(FAMILY, stake=0, picks=1)))
    assert "There is no stake" in said(driver.table_widget.prompt)
    assert "Final" not in said(driver.table_widget.prompt)


def test_a_plate_names_a_computers_level_but_does_not_label_a_person(launch):
    driver = launch(game(["human", "human", "hard"], hands=ENDS, actions="tricks"))
    assert plate(driver, "Ioana").accessibleName().startswith("Ioana, Hard, ")
    assert plate(driver, "Mihai").accessibleName().startswith("Mihai, no tricks")
