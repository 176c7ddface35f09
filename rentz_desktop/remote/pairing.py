"""Who may join a table, and which phone holds which seat. It outlasts a restart of the host."""

import contextlib
import re
import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rentz_desktop.engine import RecordError, fields
from rentz_desktop.storage.files import keep_old_copy, read_json, write_json

from . import limits

USUAL_PORT = 7368  # A browser keeps what it knows by address and port, so this rarely changes.
_KEY = re.compile(r"[\w-]{22,}", re.ASCII)  # 128 bits, in the letters that an address allows.
_CODE_DIGITS = 6
_MOST_KEPT = 20


def is_phone_name(value: object) -> bool:
    """Each page makes up a secret name for its phone, from 128 random bits."""
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value) is not None


@dataclass
class Pairing:
    key: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    address: str = ""
    port: int = USUAL_PORT
    phones: dict[int, str] = field(default_factory=dict)  # The secret name of each seat's phone.
    former: dict[int, str] = field(default_factory=dict)  # The last phone of a seat that has none.
    next_file: str = ""  # The name of the match that these phones went on with.

    def seat_of(self, phone: str) -> int | None:
        return next((seat for seat, holder in self.phones.items() if holder == phone), None)


class TooManyGuesses(Exception):
    """The next code is not looked at until a few seconds have passed."""


class ShortCode:
    """What someone types who cannot scan the key. Wrong tries, by anyone, slow the next ones."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.digits = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
        self._clock, self._forgiven_at = clock, clock()  # When no wrong try counts any more.

    @property
    def spaced(self) -> str:
        return f"{self.digits[:3]} {self.digits[3:]}"

    def accepts(self, typed: str) -> bool:
        """Spaces and dashes do not matter. Raises TooManyGuesses."""
        now, each = self._clock(), limits.SECONDS_PER_WRONG_CODE
        if self._forgiven_at - now > (limits.WRONG_CODES - 1) * each:
            raise TooManyGuesses
        is_right = is_same_secret("".join(filter(str.isalnum, typed)), self.digits)
        if not is_right:
            self._forgiven_at = max(self._forgiven_at, now) + each
        return is_right


def is_same_secret(given: object, secret: str) -> bool:
    """The time that this takes does not depend on how much of the secret was guessed."""
    return isinstance(given, str) and given.isascii() and secrets.compare_digest(given, secret)


class PairingFile:
    """The pairings of the latest matches, by their ids. If it is lost, the phones scan again."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "phones.json"

    def load(self, match_id: str | None) -> Pairing | None:
        """An entry whose key is empty, or short enough to guess, counts as missing."""
        with contextlib.suppress(RecordError, ValueError):
            entry = fields.mapping("pairing", self._read().get(match_id or ""))
            if isinstance(key := entry.get("key"), str) and _KEY.fullmatch(key):
                return Pairing(
                    key,
                    fields.string("address", entry.get("address")),
                    fields.integer("port", entry.get("port"), 1, 65535),
                    _phones_by_seat(entry.get("phones")),
                    _phones_by_seat(entry.get("former", {})),
                    fields.string("next_file", entry.get("next_file", "")),
                )
        return None

    def save(self, match_id: str, pairing: Pairing | None) -> None:
        """None forgets the match's phones. Raises OSError."""
        try:
            stored = self._read()
        except RecordError:
            keep_old_copy(self.path)
            stored = {}
        entries = [entry for entry in stored.items() if entry[0] != match_id]
        if pairing:
            entries.append((match_id, vars(pairing)))
        write_json(self.path, dict(entries[-_MOST_KEPT:]))

    def _read(self) -> Mapping[str, object]:
        """Raises RecordError."""
        return fields.mapping("pairings", read_json(self.path)) if self.path.exists() else {}


def _phones_by_seat(value: object) -> dict[int, str]:
    phones = fields.mapping("phones", value)
    return {int(seat): str(name) for seat, name in phones.items() if is_phone_name(name)}
