"""Which phones belong to which match, and the key with which new ones join."""

import errno
import os
from copy import deepcopy
from functools import partial
from pathlib import Path

from rentz_desktop.remote.pairing import Pairing, PairingFile

from .file_lock import FileLock
from .save_queue import SaveQueue

_WAIT_MS = 3000


class Pairings:
    """The entries of `phones.json`. `rentz host` writes its own entry too, so each write locks."""

    def __init__(self, folder: Path, save_queue: SaveQueue) -> None:
        self._file, self._save_queue = PairingFile(folder), save_queue
        self._lock = FileLock(folder / "phones.lock")
        self._key = Pairing().key  # It serves every new match and pad, until phones are stopped.
        self._saved: object = None

    @property
    def were_ever_used(self) -> bool:
        return self._file.path.exists()

    def stored(self, match_id: str | None) -> Pairing | None:
        return self._file.load(match_id)

    def stored_or_new(self, match_id: str | None) -> Pairing:
        pairing = self.stored(match_id) or Pairing(self._key)
        self._key = pairing.key
        return pairing

    def save(self, match_id: str | None, pairing: Pairing | None) -> None:
        if match_id and (match_id, pairing) != self._saved:
            self._saved = entry = match_id, deepcopy(pairing)
            self._save_queue.write((self._file.path, match_id), partial(self._write, *entry))

    def forget(self, match_id: str | None) -> None:
        """The match will not open a port when it is continued, and the key opens nothing more."""
        self._key = Pairing().key
        self.save(match_id, None)

    def _write(self, match_id: str, pairing: Pairing | None) -> None:
        if not self._lock.take(from_other_computer=True, wait_ms=_WAIT_MS):
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        try:
            self._file.save(match_id, pairing)
        finally:
            self._lock.release()
