"""What the settings and lists of another computer add to this one's. What is here always stays."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from rentz_desktop.storage.all_data import Lists
from rentz_desktop.storage.daily import DailyEntries
from rentz_desktop.storage.groups import Group
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Settings
from rentz_desktop.ui.text.championship import group_name
from rentz_desktop.ui.text.names import free_name

from .adopted_rules import with_free_name, with_same_rules

_Entry = TypeVar("_Entry")
_OF_THE_SCREEN = ("window", "full_screen")


def settings_to_add(own: Settings, arriving: Settings) -> dict[str, Any]:
    """The changes that fill the settings which are still at their defaults, and add to lists."""
    rule_sets, adopted = _rule_sets(own.rule_sets, arriving.rule_sets)
    merged = {
        key: _with_adopted(getattr(arriving, key), adopted)
        for key, default in vars(Settings()).items()
        if getattr(own, key) == default and key not in _OF_THE_SCREEN
    }
    passed = own.lessons.split()
    lessons = [key for key in arriving.lessons.split() if key not in passed]
    merged |= {"rule_sets": rule_sets, "lessons": " ".join([*passed, *dict.fromkeys(lessons)])}
    return {key: value for key, value in merged.items() if value != getattr(own, key)}


def entries_to_add(own: Lists, arriving: Lists, match_names: Mapping[str, str]) -> Lists:
    """`match_names` leads from the name of a match on the other computer to its name here."""
    return Lists(
        daily=_days(own.daily, arriving.daily, match_names),
        groups=_groups(own.groups, arriving.groups),
        profiles=_profiles(own.profiles, arriving.profiles),
        puzzles=_missing(own.puzzles, arriving.puzzles),
    )


def _missing(own: Mapping[str, object], arriving: Mapping[str, _Entry]) -> dict[str, _Entry]:
    return {key: entry for key, entry in arriving.items() if key not in own}


def _rule_sets(
    own: tuple[RuleSet, ...], arriving: Iterable[RuleSet]
) -> tuple[tuple[RuleSet, ...], dict[RuleSet, RuleSet]]:
    """All the sets together, and which of them each arriving one has become."""
    together, adopted = list(own), {}
    for rule_set in arriving:
        if not (kept := with_same_rules(rule_set, own)):
            together.append(kept := with_free_name(rule_set, together))
        adopted[rule_set] = kept
    return tuple(together), adopted


def _with_adopted(value: object, adopted: Mapping[RuleSet, RuleSet]) -> object:
    """A set-up names its rules, so it has to follow a set that is renamed."""
    if isinstance(value, SavedSetup) and isinstance(value.house, RuleSet):
        return value._replace(house=adopted[value.house])
    return value


def _days(own: DailyEntries, arriving: DailyEntries, names: Mapping[str, str]) -> DailyEntries:
    """The days that are missing, and the results of those that were only begun here."""
    return {
        day: entry._replace(
            match=own[day].match if day in own else names.get(entry.match, entry.match)
        )
        for day, entry in arriving.items()
        if day not in own or (entry.result and not own[day].result)
    }


def _groups(own: Mapping[str, Group], arriving: Mapping[str, Group]) -> dict[str, Group]:
    added, taken = {}, [*map(group_name, own.values())]
    for key, group in _missing(own, arriving).items():
        taken.append(name := free_name(group_name(group), taken))
        added[key] = group if name == group_name(group) else group._replace(name=name)
    return added


def _profiles(own: Mapping[str, str], arriving: Mapping[str, str]) -> dict[str, str]:
    """A name that stands for someone here stays theirs, and its other spellings join it."""
    known = {person: person for person in own.values()} | dict(own)
    return {name: known.get(person, person) for name, person in _missing(known, arriving).items()}
