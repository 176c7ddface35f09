"""Files written by released versions must always load without loss. Never edit those files."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from rentz_desktop.remote.pairing import PairingFile
from rentz_desktop.storage.daily import daily_file, result_of, streak
from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.profiles import profiles_file
from rentz_desktop.storage.puzzles import puzzles_file
from rentz_desktop.storage.rule_files import read_rule_file, write_rule_file
from rentz_desktop.storage.settings import SettingsFile

RELEASED = Path(__file__).parent / "released"


def stored(path):
    return json.loads(path.read_bytes())


def holds(new, old):
    """Whether `new` has everything that `old` has. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    ("name", "totals", "final_points"),
    [
        ("match-1.rentz", (-600, -280, -320, -860), None),
        ("family-match-1.rentz", (-465, -480, -180, -315), (-36, -40, 40, 4)),
    ],
)
def test_a_match_of_version_1_loads_without_loss(name, totals, final_points):
    game = read_match(RELEASED / name)
    assert (game.totals, game.final_points) == (totals, final_points)
    assert holds(game.to_record(), stored(RELEASED / name))


def test_a_pad_of_version_1_loads_without_loss():
    pad = read_match(RELEASED / "pad-1.rentzpad")
    assert pad.sheet.totals == (203, 325, 330)
    assert holds(pad.to_record(), stored(RELEASED / "pad-1.rentzpad") | {"version": 2})
    assert not any(result.irregularities for result in pad.sheet.results)


@pytest.mark.parametrize(
    ("name", "table", "rule", "value"),
    [
        ("settings-1.json", "shared_table", "ace", "may"),
        ("family-settings-1.json", "real_cards_table", "rentz_prizes", (500, 250, 100, 0)),
    ],
)
def test_settings_of_version_1_load_without_loss(tmp_path, name, table, rule, value):
    file = SettingsFile(shutil.copy(RELEASED / name, tmp_path / "settings.json"))
    settings = file.load(pytest.fail)
    assert getattr(getattr(settings, table).rules, rule) == value
    file.update({key: value for key, value in vars(settings).items() if value is not None})
    assert holds(stored(file.path), stored(RELEASED / name))


def test_a_rule_file_of_version_1_loads_without_loss(tmp_path):
    rule_set = read_rule_file(RELEASED / "rules-1.rentzrules")
    assert (rule_set.name, rule_set.rules.own[1].prizes) == ("Ca la bunica", (0, 40, 80, 120))
    write_rule_file(tmp_path / "again", rule_set)
    assert holds(stored(tmp_path / "again"), stored(RELEASED / "rules-1.rentzrules"))


def entries_after_writing_again(open_file, name, folder):
    file = open_file(folder)
    shutil.copy(RELEASED / name, file.path)
    entries = file.load(pytest.fail)
    file.update(entries)
    assert stored(file.path) == stored(RELEASED / name)
    return entries


def test_daily_results_of_version_1_load_without_loss(tmp_path):
    days = entries_after_writing_again(daily_file, "daily-1.json", tmp_path)
    assert result_of(days, date(2026, 12, 30)) == (-120, 45, True)
    assert streak(days, date(2027, 1, 1)) == 2


def test_profiles_of_version_1_load_without_loss(tmp_path):
    links = entries_after_writing_again(profiles_file, "profiles-1.json", tmp_path)
    assert links == {"Bunica": "Bunica", "Ana": "Bunica", "stefan": "Ștefan"}


def test_puzzles_of_version_1_load_without_loss(tmp_path):
    puzzles = entries_after_writing_again(puzzles_file, "puzzles-1.json", tmp_path)
    assert [(p.key, p.due, p.puzzle.seat(), p.puzzle.answer) for p in puzzles.values()] == [
        ("11bb1448 Ana", None, 0, "JC"),
        ("5fb689e4 Ana", date(2027, 1, 1), 2, "JH"),
        ("4fffe732 Ștefan cel Mare", date(2026, 12, 31), 2, "AS"),
    ]


def test_the_phones_of_a_released_match_keep_their_seats():
    match_id = read_match(RELEASED / "family-match-1.rentz").setup.id
    assert vars(PairingFile(RELEASED).load(match_id)) == {
        "former": {},
        "next_file": "",
        "key": "an-example-of-a-key-01",
        "address": "192.168.1.5",
        "port": 7368,
        "phones": {0: "0123456789abcdef" * 2, 1: "fedcba9876543210" * 2},
    }
