"""The pad that follows an evening."""

from dataclasses import replace

from rentz_desktop.engine.pad import Pad
from rentz_desktop.match.factories import same_people_again
from tests.matches import game
from tests.pads import KING, pad


def test_the_next_pad_is_empty_as_long_as_planned_and_begins_with_the_next_seat():
    played = pad(*[KING] * 3, picks=1, stake=5)
    played = replace(played, setup=replace(played.setup, planned_picks=4))
    again = same_people_again(played)
    assert again.setup.rules == replace(played.setup.rules, picks=4)
    assert (again.setup.players, again.setup.first_chooser) == (played.setup.players, 1)
    assert not again.sheet.results and again.setup.planned_picks is None


def test_a_match_on_the_screen_leads_to_a_valid_pad_of_people():
    again = same_people_again(game(["human", "easy", "human"], chooser=2))
    assert again.setup.first_chooser == 0
    assert Pad.from_record(again.to_record()) == again
