"""All that the statistics show at one time. With many matches it is slow to work out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from rentz_desktop.storage.dates import recency
from rentz_desktop.storage.summaries import Summary

from . import statistics
from .evenings import Evening, finished_evenings
from .profiles import Profiles
from .statistics import Play, PlayerStatistics


class Shared(Enum):
    """What the statistics show of several players at once."""

    CHAMPIONSHIP = auto()


Topic = Shared | Play | None  # None stands for a player's rating.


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
    def evenings(self) -> list[Evening]:
        return finished_evenings(self.matches)

    @cached_property
    def has_pads(self) -> bool:
        return any(match.is_pad for match in self.stored)

    @property
    def has_championship(self) -> bool:
        """Whether people play together here. Someone who plays alone is shown no standings."""
        return self.has_pads or bool(self.evenings)

    def players(self, *, with_real_cards: bool) -> list[str]:
        """The people who have played in this way, or else everyone."""
        of_kind = (match for match in self.matches if match.is_pad == with_real_cards)
        return statistics.names(of_kind) or statistics.names(self.matches)


@dataclass(frozen=True, slots=True)
class Overview:
    """One player's figures for a topic, and the evenings of all players."""

    profiles: Profiles
    has_pads: bool
    has_championship: bool
    topic: Topic
    players: list[str]
    name: str
    figures: PlayerStatistics
    evenings: list[Evening]
    played: list[Summary]  # The player's matches in the game, the latest first.
    rated: list[Summary]  # The matches that count for the player's rating, the latest first.
    mergeable: list[str]  # The players who may be the same person.


def overview(library: Library, topic: Topic, wanted: str, if_nobody: str) -> Overview:
    """The figures of the `wanted` player, or else of the one who has played most in this way."""
    profiles, matches = library.profiles, library.matches
    is_real = topic in (Play.REAL_CARDS, Shared.CHAMPIONSHIP)
    players = library.players(with_real_cards=is_real) or [profiles.of(if_nobody)]
    name = profiles.of(wanted) if profiles.of(wanted) in players else players[0]
    return Overview(
        profiles,
        library.has_pads,
        library.has_championship,
        topic,
        players,
        name,
        statistics.statistics_of(matches, name, topic if isinstance(topic, Play) else Play.UNAIDED),
        library.evenings,
        statistics.played_matches(matches, name),
        statistics.rated_matches(matches, name),
        statistics.never_met(matches, name),
    )


def first_overview(library: Library, if_nobody: str) -> Overview:
    """The overview to open with.

    After a match between people that is the championship, and otherwise the first with figures.
    """
    latest = max(library.stored, key=lambda match: recency(match.played), default=None)
    was_shared = latest is not None and (latest.is_pad or len(latest.people) > 1)
    if not (was_shared and library.has_championship):
        for topic in (None, Play.HELPED):
            if (found := overview(library, topic, "", if_nobody)).figures.contracts:
                return found
    topic_left = Shared.CHAMPIONSHIP if library.has_championship else None
    return overview(library, topic_left, "", if_nobody)
