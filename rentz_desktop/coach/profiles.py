"""Which names in the records are one person. The records themselves are never changed."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence


def _plain(name: str) -> str:
    """A name without its capitals, diacritics and extra spaces."""
    letters = unicodedata.normalize("NFKD", " ".join(name.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _care(name: str) -> tuple[int, str]:
    """How carefully a name is spelled. Diacritics and a first capital count."""
    return sum(not letter.isascii() for letter in name) + name.istitle(), name


class Profiles:
    """A profile is a person's name, and the spellings that stand for it."""

    def __init__(self, links: Mapping[str, str], typed: Iterable[str] = ()) -> None:
        """`links` leads from spellings to profiles, as the user has set them.

        Any other name in `typed` joins a profile that has the same plain spelling, or starts one.
        """
        self._links = {profile: profile for profile in links.values()} | dict(links)
        self._alike = {_plain(name): profile for name, profile in reversed(self._links.items())}
        for name in sorted({*typed} - {*self._links}, key=_care, reverse=True):
            self._links[name] = self._alike.setdefault(_plain(name), name)

    @property
    def names(self) -> list[str]:
        return sorted({*self._links.values()}, key=lambda name: (_plain(name), name))

    def of(self, spelling: str) -> str:
        return self._links.get(spelling, spelling)

    def at_table(self, spellings: Sequence[str]) -> list[str]:
        """Who sat at one table. Nobody has two seats, so names of one profile stay as typed."""
        people = [*map(self.of, spellings)]
        pairs = zip(people, spellings, strict=True)
        return [person if people.count(person) == 1 else typed for person, typed in pairs]

    def spellings(self, profile: str) -> list[str]:
        """The other names that stand for a profile."""
        return sorted(s for s, person in self._links.items() if person == profile != s)

    def owner_of(self, name: str) -> str | None:
        """The profile that a name would be taken for, if any."""
        return self._links.get(name) or self._alike.get(_plain(name))

    def joined(self, profiles: Iterable[str], name: str) -> dict[str, str]:
        """The links that make one person of these profiles, under this name."""
        everyone = (s for profile in profiles for s in (profile, *self.spellings(profile)))
        return dict.fromkeys((name, *everyone), name)

    def parted(self, spelling: str) -> dict[str, str]:
        """The links that make one of a profile's other names a person of its own."""
        profile = self.of(spelling)
        return self.joined([profile], profile) | {spelling: spelling}
