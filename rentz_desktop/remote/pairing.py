"""Who may join a table, and which phone holds which seat. It outlasts a restart of the host."""

import contextlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rentz_desktop.engine import RecordError, fields
from rentz_desktop.storage.files import keep_old_copy, read_json, write_json

from . import limits
from .messages import is_phone_name

USUAL_PORT = 7368  # A browser keeps what it knows by address and port, so this rarely changes.
_KEY = re.compile(r"[\w-]{22,}", re.ASCII)  # 128 bits, in the letters that an address allows.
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
        """An entry whose key is empty, or short enough to guess, counts as missing."""
        with contextlib.suppress(RecordError, ValueError):
            entry = fields.mapping("pairing", self._read().get(match_id or ""))
            key, phones = entry.get("key"), fields.mapping("phones", entry.get("phones"))
            if isinstance(key, str) and _KEY.fullmatch(key):
                return Pairing(
                    key,
                    fields.string("address", entry.get("address")),
                    fields.integer("port", entry.get("port"), 1, 65535),
                    {int(seat): str(name) for seat, name in phones.items() if is_phone_name(name)},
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
