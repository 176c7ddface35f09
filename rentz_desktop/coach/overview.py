"""All that the statistics show at one time. With many matches it is slow to work out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rentz_desktop.storage.summaries import Summary

from . import statistics
from .profiles import Profiles
from .statistics import FamilyRow, Play, PlayerStatistics


@dataclass(frozen=True)
class Library:
    """The matches that count, and what follows from them for every player. Each is found once."""

    stored: Sequence[Summary]
    links: Mapping[str, str]  # From spellings to profiles.

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self.links, statistics.typed_names(self.stored))

    @cached_property
    def matches(self) -> list[Summary]:
        """The matches with each person under the name of their profile."""
        return [statistics.with_profiles(match, self.profiles) for match in self.stored]

    @cached_property
    def family(self) -> list[FamilyRow]:
        return statistics.family_table(self.matches)

    def players(self, *, with_real_cards: bool) -> list[str]:
        """The people who have played in this way, or else everyone."""
        of_kind = (match for match in self.matches if match.is_pad == with_real_cards)
        return statistics.names(of_kind) or statistics.names(self.matches)


@dataclass(frozen=True, slots=True)
class Overview:
    """One player's figures for one way of playing. A `play` of None stands for the rating."""

    profiles: Profiles
    has_pads: bool
    play: Play | None
    players: list[str]
    name: str
    figures: PlayerStatistics
    family: list[FamilyRow] | None
    rated: list[Summary]  # The matches that count for the player's rating, the latest first.
    mergeable: list[str]  # The players who may be the same person.


def overview(library: Library, play: Play | None, wanted: str, if_nobody: str) -> Overview:
    """The figures of the `wanted` player, or else of the one who has played most in this way."""
    profiles, matches, is_real = library.profiles, library.matches, play is Play.REAL_CARDS
    players = library.players(with_real_cards=is_real) or [profiles.of(if_nobody)]
    name = profiles.of(wanted) if profiles.of(wanted) in players else players[0]
    return Overview(
        profiles,
        any(match.is_pad for match in matches),
        play,
        players,
        name,
        statistics.statistics_of(matches, name, play or Play.UNAIDED),
        library.family if is_real else None,
        statistics.rated_matches(matches, name),
        statistics.never_met(matches, name),
    )


def first_overview(library: Library, if_nobody: str) -> Overview:
    """The overview to open with: the first that has figures, or else the rating."""
    for play in (None, Play.HELPED, Play.REAL_CARDS):
        if (found := overview(library, play, "", if_nobody)).figures.contracts:
            return found
    return overview(library, None, "", if_nobody)
