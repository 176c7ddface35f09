import json
import random
import re
from pathlib import Path

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.rule_files import read_rule_file, write_rule_file
from rentz_desktop.storage.rule_sets import RuleSet
from tests.matches import house_rules

GOOD = {"format": "rentz-rules", "version": 1, "name": "Ours", "seats": 4, "rules": {}}


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_rules_come_back_from_their_file_and_fit_every_table(tmp_path, seats):
    ours = RuleSet("Ale Ștefanei", Rules.parse(seats, house_rules(random.Random(seats), seats)))
    write_rule_file(tmp_path / "r", ours)
    assert read_rule_file(tmp_path / "r") == ours
    assert [Rules.parse(n, ours.settings(n)).seats for n in (3, 6)] == [3, 6]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_example_opens(tmp_path, encoding):
    manual = (Path(__file__).parents[2] / "docs" / "record.md").read_text("utf-8")
    [example] = re.findall(r'```json\n({\s+"format": "rentz-rules".*?)```', manual, re.DOTALL)
    (tmp_path / "r").write_text(example, encoding)
    assert read_rule_file(tmp_path / "r").rules.own[0].name == "Dame și romburi"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "rentz-record"}, "not a set of Rentz rules"),
        ({"version": 2}, "needs a newer version"),
        ({"version": "1"}, '"version" must be'),
        ({"name": ""}, "1 to 40 characters"),
        ({"seats": 7}, '"seats" must be'),
        ({"rules": {"trumps": True}}, "does not know"),
        ({"rules": {"own": [{"name": "X", "cards": {"Q": 1, "D": -1}}]}}, "both wins and loses"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, change, cause):
    (tmp_path / "r").write_text(json.dumps(GOOD | change))
    with pytest.raises(RecordError, match=cause):
        read_rule_file(tmp_path / "r")
