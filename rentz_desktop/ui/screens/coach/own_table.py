"""The table at which a player practises: the last solo set-up, with this player in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rentz_desktop.coach.statistics import OwnName, known_as
from rentz_desktop.engine import Game
from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import NeveForced, Preset, Rules
from rentz_desktop.match.factories import as_practice, new_match
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Settings
from rentz_desktop.ui.text.names import appearance
from rentz_desktop.ui.widgets.players_form import USUAL_NAMES, usual_players


def solo_setup(settings: Settings) -> SavedSetup:
    return settings.solo_table or SavedSetup(usual_players(1))


def solo_player(settings: Settings) -> str:
    """The user's name. If the last setup had only computers, it is that of the first seat."""
    players = solo_setup(settings).players
    return next((player for player in players if player.is_human), players[0]).name


def seated(settings: Settings, name: str, level: Kind, seats: int, seat: int = 0) -> list[Player]:
    """A table with this person, among computers that have their usual names."""
    usual = (player.name for player in solo_setup(settings).players if not player.is_human)
    others = {appearance(other): other for other in (*usual, *USUAL_NAMES[1:], USUAL_NAMES[0])}
    players = [Player(other, level) for look, other in others.items() if look != appearance(name)]
    players.insert(seat, Player(name, Kind.HUMAN))
    return players[:seats]


def match_against(settings: Settings, name: str, level: Kind) -> Game:
    rules = solo_setup(settings).rules
    return new_match(seated(settings, name, level, rules.seats), rules)


def practice_rules(settings: Settings) -> dict[Contract | OwnName, Rules]:
    """For each built-in contract, and each own one in the saved rules, rules with only that."""
    usual = solo_setup(settings).rules
    saved = (Rules.parse(usual.seats, each.settings(usual.seats)) for each in settings.rule_sets)
    found: dict[Contract | OwnName, Rules] = {c: _only(usual, c) for c in BUILT_IN}
    for rules in (usual, *saved):
        for contract in rules.contracts:
            found.setdefault(known_as(contract, rules), _only(rules, contract))
    return found


def practice_match(settings: Settings, name: str, contract: Contract | OwnName) -> Game:
    """A match in which everyone picks this contract once. It never counts as unaided."""
    rules = practice_rules(settings)[contract]
    return as_practice(new_match(seated(settings, name, Kind.HARD, rules.seats), rules))


def rule_set_behind(settings: Settings, rules: Rules) -> RuleSet | None:
    """The set from which `match_against` or `practice_match` took these rules, if any."""
    for house in (solo_setup(settings).house, *settings.rule_sets):
        if with_prizes_of(house, rules) == rules:
            return house if isinstance(house, RuleSet) else None
    return None


def with_prizes_of(house: Preset | RuleSet, rules: Rules) -> Rules:
    """The rules with the Rentz prizes and the own contracts that a house has for their table."""
    housed = Rules.parse(rules.seats, house.settings(rules.seats))
    return replace(rules, rentz_prizes=housed.rentz_prizes, own=housed.own)


def _only(rules: Rules, contract: Contract) -> Rules:
    return replace(rules, contracts=(contract,), picks=1, neve=False, neve_forced=NeveForced.NEVER)


def renamed(settings: Settings, links: Mapping[str, str]) -> dict[str, SavedSetup]:
    """The remembered set-ups that change when people get their profiles' names."""
    setups = {key: setup for key, setup in vars(settings).items() if isinstance(setup, SavedSetup)}
    changes = {}
    for key, setup in (setups | {"solo_table": solo_setup(settings)}).items():
        # A person's seat may have been given to the computer. Only the computers' own names stay.
        own_names = USUAL_NAMES[1:] if key == "solo_table" else ()
        players = _with_distinct_names(
            replace(p, name=links.get(p.name, p.name))
            if p.is_human or p.name not in own_names
            else p
            for p in setup.players
        )
        if players and players != setup.players:
            changes[key] = setup._replace(players=players)
    return changes


def _with_distinct_names(given: Iterable[Player]) -> tuple[Player, ...] | None:
    """A computer gives up a name that another seat has. Two people cannot, and that gives None."""
    players = list(given)
    for seat, player in enumerate(players):
        others = {appearance(p.name) for p in players if p is not player}
        if not player.is_human and appearance(player.name) in others:
            names = (*USUAL_NAMES[1:], USUAL_NAMES[0])
            players[seat] = replace(
                player, name=next(n for n in names if appearance(n) not in others)
            )
    are_distinct = len({appearance(player.name) for player in players}) == len(players)
    return tuple(players) if are_distinct else None
