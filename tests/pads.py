"""Score pads for tests."""

from rentz_desktop.engine.pad import Pad

KING = {"contract": "king", "counts": {"KH": [0, 1, 0]}}
QUEENS = {"contract": "queens", "counts": {"Q": [2, 1, 1]}}
RENTZ = {"contract": "rentz", "order": [2, 0, 1]}
PENALTY = {"note": "Renonț", "points": [0, -50, 0]}


def pad_record(*rounds, players=("Ana", "Mihai", "Ioana"), **rules):
    return {
        "format": "rentz-pad",
        "version": 1,
        "first_chooser": 0,
        "players": [{"name": name} for name in players],
        "rules": rules,
        "rounds": list(rounds),
    }


def pad(*rounds, **settings):
    return Pad.from_record(pad_record(*rounds, **settings))


def paper(*entries, cards_each=8, **settings):
    """A pad of version 2, which takes whatever people say."""
    return Pad.from_record(
        pad_record(*entries, **settings) | {"version": 2, "cards_each": cards_each}
    )
