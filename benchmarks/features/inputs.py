"""What the features are timed on. A large input is ten times the usual, or the most allowed."""

import random
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from rentz_desktop.engine import Game, pad_edits
from rentz_desktop.engine.contracts import BUILT_IN, OWN
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_rounds import MOST_ENTRIES
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match, new_pad
from rentz_desktop.storage.files import as_json
from rentz_desktop.storage.groups import Group
from rentz_desktop.storage.matches import FINISHED, Match, suffix_of
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.app.application import Application

_SPARE_LINES = 5  # For the steps that write on a pad.


def rules_of(*, is_large: bool) -> Rules:
    """Four rounds, or the longest match that the rules allow: six seats and every contract."""
    if not is_large:
        return Rules.parse(4, {"picks": 1})
    own = [{"name": f"Own {n}", "cards": {"Q": -n, "D": -5}} for n in range(1, len(OWN) + 1)]
    return Rules.parse(6, {"own": own, "contracts": [*BUILT_IN, *OWN], "stake": 100})


def played_match(*, is_large: bool, rounds_left: int = 0, humans: int = 1) -> Game:
    rules, rng = rules_of(is_large=is_large), random.Random(1)
    kinds = (Kind.HUMAN if seat < humans else Kind.NORMAL for seat in range(rules.seats))
    players = [Player(f"Player {seat}", kind) for seat, kind in enumerate(kinds)]
    game = Game.begin(replace(new_match(players, rules).setup, seed=1, first_chooser=0))
    while len(game.round_scores) < rules.rounds - rounds_left:
        game = game.apply(rng.choice(game.legal_actions()))
    return game


def written_pad(names: list[str], rules: Rules, rounds: int, rng: random.Random) -> Pad:
    """A pad with so many rounds, each of which was entered by its counts."""
    pad = new_pad([Player(name, Kind.HUMAN) for name in names], rules, 0)
    if rounds > rules.rounds:
        pad = pad_edits.with_length(pad, MOST_ENTRIES)
    for _ in range(rounds):
        draft = pad.new_draft(rng.choice([c for c in rules.contracts if not rules.prizes(c)]))
        for part in draft.parts:
            draft = draft.with_count(part, rng.randrange(rules.seats), rules.supply(part))
        pad = pad.with_draft_written(draft)
    return pad


def pad_in_progress(*, is_large: bool) -> Pad:
    rules = rules_of(is_large=is_large) if is_large else Rules.parse(4, {})
    names = [f"Player {seat}" for seat in range(rules.seats)]
    return written_pad(
        names, rules, MOST_ENTRIES - _SPARE_LINES if is_large else 3, random.Random(1)
    )


def as_file(match: Match, folder: Path, name: object = "outside") -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f"{name}{suffix_of(match)}").write_bytes(as_json(match.to_record()))
    return path


def add_evenings(app: Application, *, is_large: bool) -> None:
    """10 evenings of 6 people, or 2,000 of 100, with 20 groups that have had 100 seasons each."""
    rng, rules, data = random.Random(1), Rules.parse(4, {"picks": 1, "stake": 10}), app.user_data
    people = [f"Person {number}" for number in range(100 if is_large else 6)]
    for number in range(2000 if is_large else 10):
        pad = written_pad(rng.sample(people, 4), rules, 4, rng)
        started = (datetime.now() - timedelta(hours=3 * number + 1)).isoformat()
        pad = replace(pad, setup=replace(pad.setup, started=started))
        as_file(pad, data.folder / "pads" / FINISHED, number)
    if is_large:
        starts = tuple(date(2000, 1, 1) + timedelta(days=60 * n) for n in range(100))
        groups = (Group(f"Group {n}", tuple(people[n:]), season_starts=starts) for n in range(20))
        data.groups.change({group.name: group for group in groups})
        data.profiles.change({f"Nickname {n}": rng.choice(people) for n in range(200)})


def add_rule_sets(app: Application, *, is_large: bool) -> None:
    """One set of house rules, or 50 with every contract."""
    rules = rules_of(is_large=is_large)
    sets = (RuleSet(f"Rules {number}", rules) for number in range(50 if is_large else 1))
    app.preferences.change(rule_sets=tuple(sets))


def photograph(folder: Path, *, is_large: bool) -> Path:
    """A JPEG of 1 or of 60 megapixels, with noise for detail."""
    noise = random.Random(1).randbytes(4 * 1200 * 800)
    image = QImage(noise, 1200, 800, QImage.Format.Format_RGB32)
    image.scaled(QSize(9480, 6320) if is_large else image.size()).save(str(folder / "photo.jpg"))
    return folder / "photo.jpg"
