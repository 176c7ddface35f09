"""Files written by released versions must always load without loss. Never edit those files."""

import json
import shutil
from pathlib import Path

from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.settings import SettingsFile

RELEASED = Path(__file__).parent / "released"


def test_a_match_of_version_1_loads_without_loss():
    game = read_match(RELEASED / "match-1.rentz")
    assert (game.totals, game.to_move) == ((-600, -280, -320, -860), 2)
    assert game.to_record() == json.loads((RELEASED / "match-1.rentz").read_bytes())


def test_settings_of_version_1_load_without_loss(tmp_path):
    file = SettingsFile(shutil.copy(RELEASED / "settings-1.json", tmp_path / "settings.json"))
    assert file.load().shared_table.rules.ace == "may"
    file.update({})
    released = json.loads((RELEASED / "settings-1.json").read_bytes())
    assert json.loads(file.path.read_bytes()).items() >= released.items()


def test_a_pad_of_version_1_loads_without_loss():
    pad = read_match(RELEASED / "pad-1.rentzpad")
    assert pad.sheet.totals == (203, 325, 330)
    assert pad.to_record() == json.loads((RELEASED / "pad-1.rentzpad").read_bytes())
