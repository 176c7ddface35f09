import shutil
import unicodedata
from collections import Counter
from dataclasses import replace

from rentz_desktop.coach.evenings import finished_evenings
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.statistics import (
    Play,
    names,
    never_met,
    statistics_of,
    typed_names,
    with_profiles,
)
from rentz_desktop.storage.summary_cache import SummaryCache
from tests.coach.test_statistics import stored
from tests.matches import game, played_until
from tests.pads import KING, pad
from tests.storage.test_released import RELEASED


def named(match, *people):
    players = (replace(p, name=name) for p, name in zip(match.setup.players, people, strict=True))
    return replace(match, setup=replace(match.setup, players=tuple(players)))


def seen(matches, links=None):
    profiles = Profiles(links or {}, typed_names(matches))
    return [with_profiles(match, profiles) for match in matches]


def test_spellings_that_differ_in_capitals_or_diacritics_are_one_person():
    typed = ["stefan", "STEFAN", "Ștefan", "Stefan ", unicodedata.normalize("NFD", "ștefan")]
    for order in (typed, typed[::-1]):
        profiles = Profiles({}, [*order, "Fane"])
        assert profiles.names == ["Fane", "Ștefan"]
        assert {*map(profiles.of, typed)} == {"Ștefan"}
    assert Profiles({}, ["Ştefan", "Ștefan"]).names == ["Ștefan"]  # The first has a cedilla.


def test_a_merge_and_a_new_name_take_every_spelling_along_and_can_be_parted():
    typed = ["stefan", "Ștefan", "Fane", "Ana"]
    links = Profiles({}, typed).joined(["Ștefan", "Fane"], "Bunicul")
    merged = Profiles(links, [*typed, "FANE"])
    assert merged.names == ["Ana", "Bunicul"] and merged.of("FANE") == "Bunicul"
    assert (merged.owner_of("ANA"), merged.owner_of("Radu")) == ("Ana", None)
    parted = Profiles(links | merged.parted("stefan"), typed)
    assert parted.names == ["Ana", "Bunicul", "stefan"] and parted.of("Ștefan") == "Bunicul"


def test_evenings_follow_profiles_and_nobody_gets_two_seats(tmp_path):
    evening = pad(*[KING] * 3, picks=1)
    tables = [("Ștefan", "Ana", "Radu"), ("stefan", "Mama", "Radu"), ("Ștefan", "stefan", "Radu")]
    matches = stored(tmp_path, [named(evening, *table) for table in tables])
    assert sorted(never_met(seen(matches), "Ana")) == ["Mama", "stefan"]
    evenings = finished_evenings(seen(matches, {"Ana": "Mama"}))
    assert Counter(row.name for evening in evenings for row in evening.rows) == {
        "Ștefan": 3,
        "Radu": 3,
        "Mama": 2,
        "stefan": 1,
    }


def test_a_player_may_take_the_name_of_a_computer_at_the_table(tmp_path):
    matches = stored(tmp_path, [played_until(game(["human", "easy", "easy"], picks=1))])
    before = statistics_of(matches, "Ana", Play.UNAIDED)
    assert statistics_of(seen(matches, {"Ana": "Mihai"}), "Mihai", Play.UNAIDED) == before


def test_what_the_first_release_stored_goes_to_the_profile_whole(tmp_path):
    path = shutil.copy(RELEASED / "match-1.rentz", tmp_path / "match.rentz")
    matches = [SummaryCache(tmp_path / "cache").read(path)]
    for name in names(matches):
        renamed = seen(matches, {name: "Bunica"})
        figures = [statistics_of(matches, name, play) for play in Play]
        assert any(each.contracts for each in figures)
        assert [statistics_of(renamed, "Bunica", play) for play in Play] == figures
    assert names(seen(matches)) == names(matches) != []
