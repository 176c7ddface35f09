import json
from dataclasses import replace
from pathlib import Path

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.errors import Cause
from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.files import write_json
from rentz_desktop.storage.profiles import profiles_file
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Settings, SettingsFile, Speed
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.matches import game

RELEASED = Path(__file__).parent / "released" / "settings-1.json"
INTACT = SettingsFile(RELEASED).load()


@pytest.fixture
def edited(tmp_path):
    """A function that writes a settings file with the value at a path of keys replaced."""

    def edit(*keys, to):
        data = inner = json.loads(RELEASED.read_bytes())
        for key in keys[:-1]:
            inner = inner[key]
        inner[keys[-1]] = to
        (tmp_path / "s.json").write_text(json.dumps(data))
        return SettingsFile(tmp_path / "s.json")

    return edit


def test_settings_come_back_as_they_were_saved(tmp_path):
    table = SavedSetup(game().setup.players, Preset.EIGHT_GAMES, 2, 25, True)
    ours = RuleSet("Ale noastre", game(ace="may").setup.rules)
    settings = Settings(
        speed=Speed.SLOW,
        text_size=125,
        confirm=True,
        solo_table=table,
        shared_table=SavedSetup(table.players, ours),
        rule_sets=(ours,),
    )
    assert SettingsFile(tmp_path / "s.json").load() == Settings()
    SettingsFile(tmp_path / "s.json").update(vars(settings))
    assert SettingsFile(tmp_path / "s.json").load() == settings


@pytest.mark.parametrize("key", vars(Settings()))
@pytest.mark.parametrize("bad", [None, 1.5, {"?": []}])
def test_a_bad_value_gets_its_default_and_the_rest_still_load(edited, key, bad):
    file, faults = edited(key, to=bad), []
    assert file.load(faults.append) == replace(INTACT, **{key: getattr(Settings(), key)})
    assert len(faults) == 1


@pytest.mark.parametrize(("key", "bad"), [("volume", 101), ("language", "de"), ("later", 1)])
def test_a_value_that_this_release_does_not_know_stays_in_the_file(edited, key, bad):
    file = edited(key, to=bad)
    before = json.loads(file.path.read_bytes())
    file.update({"window": "elsewhere"})
    assert json.loads(file.path.read_bytes()).items() >= (before | {"window": "elsewhere"}).items()


@pytest.mark.parametrize(
    "keys", [["stake"], ["house"], ["picks"], ["players", 0, "kind"], ["players", 1, "hints"]]
)
def test_a_saved_setup_with_a_bad_value_keeps_its_names(edited, keys):
    table = edited("shared_table", *keys, to=-1).load().shared_table
    assert [p.name for p in table.players] == [p.name for p in INTACT.shared_table.players]


def test_a_set_of_rules_that_cannot_be_read_survives_changes_to_the_others(edited):
    sets = json.loads(RELEASED.read_bytes())["rule_sets"]
    later = {"name": "Later", "seats": 4, "rules": {"trumps": True}}
    file = edited("rule_sets", to=[later, *sets])
    assert file.load().rule_sets == INTACT.rule_sets
    file.update({"rule_sets": ()})
    assert json.loads(file.path.read_bytes())["rule_sets"] == [later]


def test_a_newer_releases_file_is_read_but_never_replaced(edited):
    file, faults = edited("version", to=2), []
    content = file.path.read_bytes()
    assert (file.load(faults.append), faults[0].cause) == (INTACT, Cause.NEWER_VERSION)
    file.update({"volume": 10})
    assert [path.read_bytes() for path in file.path.parent.iterdir()] == [content]


@pytest.mark.parametrize("content", ["", "{", "[]"])
def test_an_invalid_settings_file_is_renamed_not_overwritten(tmp_path, content):
    file = SettingsFile(tmp_path / "s.json")
    file.path.write_text(content)
    with pytest.raises(RecordError):
        file.load()
    file.update({})
    assert [path.read_text() for path in tmp_path.glob("*.old")] == [content]
    assert file.load() == Settings()


def test_settings_that_cannot_be_opened_just_now_stay_where_they_are(tmp_path):
    file = SettingsFile(tmp_path / "s.json")
    file.path.mkdir()
    with pytest.raises(OSError, match=r"s\.json"):
        file.update({})
    assert list(tmp_path.iterdir()) == [file.path]


@pytest.mark.parametrize(
    ("key", "mistyped", "new"),
    [
        ("rule_sets", {"name": "Ours", "seats": 4, "rules": {}}, ()),
        ("rule_sets", '[{"name": "Ours"}]', ()),
        ("lessons", ["guided"], "neve"),
        ("shared_table", {"playrs": []}, SavedSetup(usual_players(2))),
    ],
)
def test_a_mistyped_value_is_copied_before_it_is_replaced(tmp_path, key, mistyped, new):
    write_json(path := tmp_path / "settings.json", {"version": 1, key: mistyped})
    SettingsFile(path).update({"volume": 10})
    assert not list(tmp_path.glob("*.old"))
    for _ in range(2):
        SettingsFile(path).update({key: new})
    assert [json.loads(old.read_bytes())[key] for old in tmp_path.glob("*.old")] == [mistyped]


def test_a_set_of_rules_keeps_its_unknown_keys_when_another_is_saved(tmp_path):
    entry = {"name": "Ours", "seats": 4, "rules": {}, "from": "the village"}
    write_json(path := tmp_path / "settings.json", {"version": 1, "rule_sets": [entry]})
    (ours,) = SettingsFile(path).load().rule_sets
    SettingsFile(path).update({"rule_sets": (ours, ours._replace(name="Theirs"))})
    assert json.loads(path.read_bytes())["rule_sets"][0] == entry


def test_a_mistyped_entry_is_copied_before_it_is_replaced(tmp_path):
    file = profiles_file(tmp_path)
    for number in range(2):
        write_json(file.path, {"version": 1, "entries": {"Ana": number}})
        file.update({"Ana": "Bunica"})
    copies = [json.loads(old.read_bytes())["entries"]["Ana"] for old in tmp_path.glob("*.old")]
    assert sorted(copies) == [0, 1]
