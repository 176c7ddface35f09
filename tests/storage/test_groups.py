"""The file of the championship's groups."""

import json
from datetime import date

import pytest

from rentz_desktop.storage.files import write_json
from rentz_desktop.storage.groups import MOST_MEMBERS, Group, groups_file


def loaded(folder, **entries):
    write_json(folder / "groups.json", {"version": 1, "entries": entries})
    faults = []
    return groups_file(folder).load(faults.append), faults


def test_groups_come_back_as_they_were_stored(tmp_path):
    ours = Group("Familia", ("Ștefan", "Ana"), (3, 1, 0, 0, -1, -1), (date(2026, 9, 1),))
    groups_file(tmp_path).update({"ours": ours, "everyone": Group()})
    assert groups_file(tmp_path).load() == {"ours": ours, "everyone": Group()}


def test_every_key_is_optional_a_short_scale_goes_on_and_dates_are_put_in_order(tmp_path):
    starts = ["2026-09-01", "2025-09-01", "2026-09-01"]
    groups, faults = loaded(tmp_path, bare={}, short={"scale": [3, 1], "season_starts": starts})
    days = date(2025, 9, 1), date(2026, 9, 1)
    assert groups == {"bare": Group(), "short": Group("", (), (3, 1, 1, 1, 1, 1), days)}
    assert faults == []


@pytest.mark.parametrize(
    "bad",
    [
        [],
        {"name": "x" * 41},
        {"members": "Ana"},
        {"members": ["Ana\n"]},
        {"members": ["Ana"] * (MOST_MEMBERS + 1)},
        {"scale": [1000]},
        {"scale": [1] * 7},
        {"season_starts": ["2026-02-30"]},
    ],
)
def test_a_bad_group_costs_no_other_and_stays_stored(tmp_path, bad):
    groups, faults = loaded(tmp_path, bad=bad, good={"name": "Noi"})
    assert (groups, len(faults)) == ({"good": Group("Noi")}, 1)
    groups_file(tmp_path).update({"good": None})
    assert json.loads((tmp_path / "groups.json").read_bytes())["entries"] == {"bad": bad}
