"""Ways to set up and play matches in tests."""

import json
import random
from dataclasses import replace
from pathlib import Path

from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.players import Kind
from tools.house_rules import random_settings

CONFORMANCE = Path(__file__).parent / "engine" / "conformance"
FAULTS = Path(__file__).parent / "faults"  # Files that once showed a fault.
NAMES = ["Ana", "Mihai", "Ioana", "Radu", "Ilinca", "Ștefan"]

# Seat 0 holds five ends, and seat 1 three.
ENDS = ["9C AC 9D AD 9H QH 10S KS", "10C QC JD KD AH KH 9S AS", "JC KC 10D QD 10H JH JS QS"]
# Seat 0 opens hearts, seat 1 lays the king, and seat 2 then has the ace.
ACE_AND_MORE = ["9C 10C JC 9D 10D JD QH 9H", "QC KC AC QD KD KH 10H JH", "AD AH 9S 10S JS QS KS AS"]
ACE_ALONE = ["9C 10C JC 9D 10D JD QH 9H", "QC KC QS QD KD KH 10H JH", "AD AH 9S 10S JS AC KS AS"]
# Seat 0 plays last to 9♥ and K♥, and holds the ten and the ace.
DUCK = ["10H AH 9C 10C 9D 10D 9S 10S", "9H JH JC QC JD QD JS QS", "KH QH KC AC KD AD KS AS"]
# Seat 0 holds the two lowest cards of each suit.
LOWEST = ["9S 10S 9H 10H 9D 10D 9C 10C", "AS QS AH QH JD KD JC KC", "JS KS JH KH QD AD QC AC"]


def conformance(name):
    return json.loads((CONFORMANCE / f"{name}.json").read_bytes())


def record(kinds=("human",) * 3, *, hands=None, actions="", seed=1, chooser=0, **rules):
    return {
        "format": "rentz-record",
        "version": 1,
        "seed": seed,
        "first_chooser": chooser,
        "players": [{"name": NAMES[seat], "kind": kind} for seat, kind in enumerate(kinds)],
        "rules": rules,
        "deals": [{"hands": list(hands), "actions": actions}] if hands else [],
    }


def game(*args, **kwargs):
    return Game.from_record(record(*args, **kwargs))


def blunder():
    """A match in its second round. In the first, the human took the king for no reason."""
    return game(["human", "normal", "normal"], hands=DUCK, actions="king 9H KH AH", chooser=1)


def house_rules(rng, seats):
    """A random value for every house rule, as a record would hold it, and always with Rentz."""
    settings = json.loads(json.dumps(random_settings(rng, seats)))
    if "rentz" not in settings["contracts"]:
        settings["contracts"].append("rentz")
    return settings


def random_match(seats, seed, **rules):
    """Every position of a match played at random, the final one included."""
    rng = random.Random(seed)
    now = game(["human"] * seats, seed=seed, chooser=seed % seats, **rules)
    yield now
    while now.to_move is not None:
        now = now.apply(rng.choice(now.legal_actions()))
        yield now


def played_until(now, condition=lambda now: False, seed=1):
    """The match after random moves, played until `condition` holds or the match ends."""
    rng = random.Random(seed)
    while now.to_move is not None and not condition(now):
        now = now.apply(rng.choice(now.legal_actions()))
    return now


def seated(now, *kinds, shown=True):
    """The match after its seats are given to these kinds, as the "Who plays" dialog does."""
    players = [replace(p, kind=Kind(k)) for p, k in zip(now.setup.players, kinds, strict=True)]
    return amend.change_players(now, players, deal_is_shown=shown)


def with_hidden_cards_swapped(now, seat, rng):
    """The same public history with the cards hidden from `seat` reshuffled, or None if illegal."""
    data, deal = now.to_record(), now.deals[-1]
    known = {*deal.table.played, *now.view(seat).hand}
    hidden = [card for card in deck(len(deal.dealt)) if card not in known]
    rng.shuffle(hidden)
    data["seed"] += 1
    data["deals"][-1]["hands"] = [
        " ".join(str(card if card in known else hidden.pop()) for card in hand)
        for hand in deal.dealt
    ]
    wanted = [a for a in data["deals"][-1]["actions"].split() if a not in ("accept", "pass")]
    data["deals"][-1]["actions"] = ""
    other = Game.from_record(data)
    while wanted or other.to_move != now.to_move:
        legal = [str(action) for action in other.legal_actions()]
        if wanted and wanted[0] in legal:
            other = other.apply(wanted.pop(0))
        elif silent := {"accept", "pass"}.intersection(legal):
            other = other.apply(silent.pop())
        else:
            return None
    return other if other.table.log == now.table.log else None
