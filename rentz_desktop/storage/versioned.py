"""Files of the user's that carry a version. A change touches only what it is about."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from rentz_desktop.engine import fields
from rentz_desktop.engine.errors import Cause, RecordError, quote
from rentz_desktop.engine.fields import OnFault

from .files import keep_old_copy, read_json, write_json

Entry = TypeVar("Entry")
_Data = Mapping[str, object]


class VersionedFile:
    """A JSON object with the key "version". A missing file reads as an empty object."""

    def __init__(self, path: Path, version: int, *, any_size: bool = False) -> None:
        self.path, self._version, self._any_size = path, version, any_size

    def read(self, on_fault: OnFault = lambda fault: None) -> _Data:
        """Calls `on_fault` if a newer release wrote the file. Raises RecordError."""
        try:
            return self.checked(read_json(self.path, any_size=self._any_size), on_fault)
        except RecordError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return {}
            raise

    def checked(self, content: object, on_fault: OnFault) -> _Data:
        """Treat parsed JSON as `read` treats the file's own."""
        data = fields.mapping(self.path.stem, content)
        if self._is_newer(data):
            on_fault(RecordError(Cause.NEWER_VERSION, value=quote(data["version"])))
        return data

    def with_version(self, data: _Data) -> _Data:
        version = {"version": self._version}
        return {**version, **data, **version}

    def rewrite(self, change: Callable[[_Data, OnFault], _Data]) -> None:
        """Apply a change to what the file holds now. Raises OSError.

        `change` reports each value that it replaces but could not read. The file is then kept as
        `*.old` too, and so is a file that is not valid at all. A newer release's is left unchanged.
        """
        faults: list[RecordError] = []
        try:
            if self._is_newer(stored := self.read()):
                return
            data = change(stored, faults.append)
        except RecordError as error:
            if isinstance(error.__cause__, OSError):
                raise error.__cause__ from None
            faults.append(error)
            data = change({}, faults.append)
        if faults:
            keep_old_copy(self.path)
        write_json(self.path, self.with_version(data))

    def _is_newer(self, data: _Data) -> bool:
        version = data.get("version")
        return isinstance(version, int | float) and version > self._version


class EntryFile(Generic[Entry]):
    """A versioned file of entries by key. One that cannot be read is skipped, but stays stored."""

    def __init__(
        self,
        path: Path,
        version: int,
        read: Callable[[str, object], Entry],
        write: Callable[[Entry], object],
    ) -> None:
        self.path, self._file = path, VersionedFile(path, version, any_size=True)
        self._read, self._write = read, write

    def load(self, on_fault: OnFault = lambda fault: None) -> dict[str, Entry]:
        """Raises RecordError if the file as a whole cannot be read."""
        return self._read_all(_entries(self._file.read(on_fault)), on_fault)

    def from_json(self, content: object, on_fault: OnFault) -> dict[str, Entry]:
        """The entries in the parsed content of such a file. Raises RecordError."""
        return self._read_all(_entries(self._file.checked(content, on_fault)), on_fault)

    def to_json(self, entries: Mapping[str, Entry]) -> _Data:
        return self._file.with_version({"entries": {k: self._write(e) for k, e in entries.items()}})

    def update(self, changes: Mapping[str, Entry | None]) -> None:
        """Write only these entries, and remove those given as None. Raises OSError."""

        def change(stored: _Data, on_fault: OnFault) -> dict[str, Any]:
            self._read_all({k: v for k, v in _entries(stored).items() if k in changes}, on_fault)
            kept = {key: value for key, value in _entries(stored).items() if key not in changes}
            new = {key: self._write(entry) for key, entry in changes.items() if entry is not None}
            return {**stored, "entries": kept | new}

        self._file.rewrite(change)

    def _read_all(self, stored: _Data, on_fault: OnFault) -> dict[str, Entry]:
        found = {
            key: fields.or_else(None, partial(self._read, key, value), on_fault)
            for key, value in stored.items()
        }
        return {key: entry for key, entry in found.items() if entry is not None}


def _entries(data: _Data) -> _Data:
    return fields.mapping("entries", data.get("entries", {}))
