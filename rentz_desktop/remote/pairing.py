"""Who may join a table, and which phone holds which seat. It outlasts a restart of the host."""

import contextlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rentz_desktop.engine import RecordError, fields
from rentz_desktop.storage.files import read_json, write_json

from . import limits

USUAL_PORT = 7368  # A browser keeps what it knows by address and port, so this rarely changes.
_CODE_DIGITS = 6
_MOST_KEPT = 20


@dataclass
class Pairing:
    key: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    address: str = ""
    port: int = USUAL_PORT
    phones: dict[int, str] = field(default_factory=dict)  # The secret name of each seat's phone.

    def seat_of(self, phone: str) -> int | None:
        return next((seat for seat, holder in self.phones.items() if holder == phone), None)


class ShortCode:
    """What someone types who cannot scan the key. A few wrong tries, by anyone, use it up."""

    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self.digits = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
        self.tries_left = limits.WRONG_CODES

    @property
    def spaced(self) -> str:
        return f"{self.digits[:3]} {self.digits[3:]}"

    def accepts(self, typed: str) -> bool:
        if not self.tries_left:
            return False
        is_right = is_same_secret("".join(typed.split()), self.digits)
        self.tries_left -= not is_right
        return is_right


def is_same_secret(given: object, secret: str) -> bool:
    """The time that this takes does not depend on how much of the secret was guessed."""
    return isinstance(given, str) and given.isascii() and secrets.compare_digest(given, secret)


class PairingFile:
    """The pairings of the latest matches, by their ids. If it is lost, the phones scan again."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "phones.json"

    def load(self, match_id: str | None) -> Pairing | None:
        with contextlib.suppress(RecordError, ValueError):
            entry = fields.mapping("pairing", self._read().get(match_id or ""))
            phones = fields.mapping("phones", entry.get("phones"))
            return Pairing(
                fields.string("key", entry.get("key")),
                fields.string("address", entry.get("address")),
                fields.integer("port", entry.get("port"), 1, 65535),
                {int(seat): fields.string("phone", phone) for seat, phone in phones.items()},
            )
        return None

    def save(self, match_id: str, pairing: Pairing | None) -> None:
        """None forgets the match's phones. Raises OSError."""
        entries = [entry for entry in self._read().items() if entry[0] != match_id]
        if pairing:
            entries.append((match_id, vars(pairing)))
        write_json(self.path, dict(entries[-_MOST_KEPT:]))

    def _read(self) -> Mapping[str, object]:
        try:
            return fields.mapping("pairings", read_json(self.path))
        except RecordError:
            return {}
