"""The moving file: a ZIP archive of all of a user's data. See docs/record.md."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, NoReturn

from rentz_desktop.engine import fields, header
from rentz_desktop.engine.errors import Cause, RecordError
from rentz_desktop.i18n import tr

from .all_data import PICTURES, AllData, Lists, Steps
from .daily import daily_file
from .files import MAX_BYTES, as_json, parse_json, replace_file
from .groups import groups_file
from .profiles import profiles_file
from .puzzles import puzzles_file
from .settings import SettingsFile
from .versioned import EntryFile

SUFFIX = ".rentzdata"
MOST_PARTS = 50_000
MOST_MEGABYTES = 500  # Of the file, and of all its parts unpacked.
MOST_PART_MEGABYTES = 20
_FORMAT = "rentz-data"
_VERSION = 1
_HEADER = "rentz-data.json"
_SETTINGS = SettingsFile(Path("settings.json"))
_LISTS: list[EntryFile[Any]] = [
    file_in(Path()) for file_in in (daily_file, groups_file, profiles_file, puzzles_file)
]
_FIXED_NAMES = {_SETTINGS.path.name, *(file.path.name for file in _LISTS), *PICTURES}
_MATCH = re.compile(r"matches/(deleted/)?[^/]+\.rentz|pads/(deleted/)?[^/]+\.rentzpad")
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Python unpacks the others without a limit.
# `zipfile` raises RuntimeError for a password or a feature that it lacks.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_IN_PART = tr("{part}: {message}")


class PartError(RecordError):
    """A fault in one part of a moving file."""

    def __init__(self, part: str, error: RecordError) -> None:
        super().__init__(error.cause, **error.details)
        self._part, self._error = part, error

    def message(self, translate: Callable[[str], str]) -> str:
        return translate(_IN_PART).format(part=self._part, message=self._error.message(translate))


@contextmanager
def reading_part(part: str | PurePosixPath) -> Iterator[None]:
    """Name this part in any RecordError."""
    try:
        yield
    except RecordError as error:
        raise PartError(ascii(str(part)[:80])[1:-1], error) from None


def is_moving_file(path: Path) -> bool:
    """Whether a file's name says so. A mail program or a browser may have added ".zip"."""
    return path.name.lower().removesuffix(".zip").endswith(SUFFIX)


def write_moving_file(path: Path, data: AllData) -> Steps[None]:
    """Raises OSError, and RecordError if the file would be over a limit."""
    parts = {_SETTINGS.path.name: as_json(_SETTINGS.to_json(data.settings))}
    for file in _LISTS:
        parts[file.path.name] = as_json(file.to_json(getattr(data.lists, file.path.stem)))
    parts |= {str(place): content for place, content in {**data.pictures, **data.matches}.items()}
    _check_sizes({name: len(content) for name, content in parts.items()})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        head = as_json({"format": _FORMAT, "version": _VERSION, "parts": len(parts)})
        for done, (name, content) in enumerate({_HEADER: head, **parts}.items()):
            yield done / len(parts)
            # A part gets no date, since ZIP cannot hold every one that a wrong clock gives.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    _check_megabytes(packed.tell(), MOST_MEGABYTES)
    replace_file(path, packed.getvalue())


def read_moving_file(path: Path) -> Steps[AllData]:
    """All that a file holds, checked apart from the matches. Raises RecordError."""
    try:
        with path.open("rb") as file:
            parts = yield from _unpack(file)
    except OSError as error:
        raise RecordError(Cause.UNREADABLE, reason=error.strerror) from error

    def read(file: SettingsFile | EntryFile[Any]) -> Any:
        with reading_part(file.path.name):
            return file.from_json(parse_json(parts.get(file.path.name, b"{}")), _refuse)

    pictures = {PurePosixPath(name): parts[name] for name in PICTURES if name in parts}
    matches = {PurePosixPath(name): parts[name] for name in parts if name not in _FIXED_NAMES}
    lists = Lists(**{file.path.stem: read(file) for file in _LISTS})
    return AllData(read(_SETTINGS), lists, matches, pictures)


def _unpack(file: IO[bytes]) -> Steps[dict[str, bytes]]:
    """The content of each part that this version knows. No name is ever used as a path."""
    if not (start := file.read(64)):
        raise RecordError(Cause.EMPTY)
    _check_megabytes(file.seek(0, io.SEEK_END), MOST_MEGABYTES)
    # A file that was cut short has lost its list of parts, but still names the first.
    is_ours = _HEADER.encode() in start
    try:
        with zipfile.ZipFile(file) as archive:
            listed = {info.filename: info for info in archive.infolist()}
            is_ours |= _HEADER in listed
            if _HEADER not in listed:
                raise zipfile.BadZipFile
            count = _read_header(_content(archive, listed[_HEADER], MAX_BYTES))
            known = {n: i for n, i in listed.items() if n in _FIXED_NAMES or _MATCH.fullmatch(n)}
            _check_sizes({name: info.file_size for name, info in known.items()})
            if len(known) != count:
                raise zipfile.BadZipFile
            parts: dict[str, bytes] = {}
            for name, info in known.items():
                yield len(parts) / len(known)
                parts[name] = _content(archive, info, info.file_size)
            return parts
    except RecordError:
        raise
    except _ZIP_ERRORS:
        cause = Cause.MOVING_FILE_DAMAGED if is_ours else Cause.NOT_A_MOVING_FILE
        raise RecordError(cause) from None


def _content(archive: zipfile.ZipFile, info: zipfile.ZipInfo, most_bytes: int) -> bytes:
    if info.compress_type not in _METHODS:
        raise zipfile.BadZipFile
    with archive.open(info) as part:
        return part.read(most_bytes + 1)  # Without a size, a part that lies could fill the memory.


def _read_header(content: bytes) -> object:
    """The number of parts that the file should have."""
    with reading_part(_HEADER):
        data = fields.mapping("rentz-data", parse_json(content))
    if data.get("format") != _FORMAT:
        raise RecordError(Cause.NOT_A_MOVING_FILE)
    header.check_limits(data, _VERSION)
    return fields.required(data, "parts")


def _check_sizes(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_PARTS:
        raise RecordError(Cause.TOO_MANY_PARTS, most=MOST_PARTS)
    _check_megabytes(sum(sizes.values()), MOST_MEGABYTES)
    for name, size in sizes.items():
        if size > MAX_BYTES:
            with reading_part(name):
                if name not in _FIXED_NAMES:
                    raise RecordError(Cause.TOO_LARGE)
                _check_megabytes(size, MOST_PART_MEGABYTES)


def _check_megabytes(size: int, most: int) -> None:
    if size > most * 10**6:
        raise RecordError(Cause.OVER_MEGABYTES, most=most)


def _refuse(fault: RecordError) -> NoReturn:
    raise fault
