"""Reading and writing files."""

import contextlib
import json
import os
import shutil
import sys
import time
from datetime import datetime
from itertools import count
from pathlib import Path

from rentz_desktop.engine.errors import Cause, RecordError

if sys.platform != "win32":
    import fcntl

MAX_BYTES = 2**20
_DRAFT_DIGITS = 16
_DRAFT_MAX_AGE = 24 * 3600  # In seconds. Another running Rentz may still be writing a newer draft.
_BUSY_ON_WINDOWS = (5, 32)  # ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION.
_PAUSES_WHILE_BUSY = (0.01, 0.03, 0.1, 0.3, 0.6)  # In seconds.


def read_json(path: Path, *, any_size: bool = False) -> object:
    """The parsed content of a file. Raises RecordError, which names the cause."""
    return parse_json(read_bytes(path, any_size=any_size))


def read_bytes(path: Path, *, any_size: bool = False) -> bytes:
    """The content of a file. Raises RecordError, which names the cause."""
    try:
        with path.open("rb") as file:
            content = file.read(-1 if any_size else MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(Cause.UNREADABLE, reason=error.strerror) from error
    if len(content) > MAX_BYTES and not any_size:
        raise RecordError(Cause.TOO_LARGE)
    return content


def parse_json(content: bytes) -> object:
    """Raises RecordError, which names the cause."""
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        cause = Cause.NOT_JSON if error.doc.strip() else Cause.EMPTY
        raise RecordError(cause, line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise RecordError(Cause.NOT_TEXT) from None
    except RecursionError:
        raise RecordError(Cause.TOO_DEEP) from None
    except ValueError:  # The only other cause is Python's limit on the digits of an integer.
        raise RecordError(Cause.LONG_NUMBER) from None


def as_json(data: object) -> bytes:
    """UTF-8 JSON. Text that cannot be encoded, such as a stray byte in a file name, is escaped."""
    text = json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    return text.replace("\n", os.linesep).encode(errors="backslashreplace")


def write_json(path: Path, data: object) -> None:
    write_bytes(path, as_json(data))


def write_bytes(path: Path, *pieces: bytes) -> None:
    """Replace one of the game's own files, and make its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, *pieces)


def replace_file(path: Path, *pieces: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old content or the new.

    A symbolic link stays a link to the new content, and the file keeps its permissions.
    """
    path = Path(os.path.realpath(path))
    # Avoid `tempfile.mkstemp`: on Windows, in a folder that denies writing, it keeps trying new
    # names for hours (CPython issue 66305).
    draft = path.with_name(os.urandom(_DRAFT_DIGITS // 2).hex() + ".tmp")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # The file is new, or its disk has no permissions.
                shutil.copymode(path, draft)
            file.writelines(pieces)
            file.flush()
            _sync(file.fileno())
        move_file(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def move_file(path: Path, target: Path) -> None:
    """Rename a file, over any other.

    Windows refuses while either is open: in a virus scanner, or on one of the game's own threads.
    """
    for pause in _PAUSES_WHILE_BUSY:
        try:
            path.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _BUSY_ON_WINDOWS:
                raise
            time.sleep(pause)
        else:
            return
    path.replace(target)


def _sync(handle: int) -> None:
    """Have the drive store a file. On macOS, `fsync` leaves it in the drive's cache."""
    if sys.platform == "darwin":
        with contextlib.suppress(OSError):  # Network drives do not know this request.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def keep_old_copy(path: Path) -> None:
    """Copy a file to `NAME.DATE.old`, before what could not be read in it is overwritten."""
    date = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (path.with_suffix(f".{date}{f'-{n}' if n else ''}.old") for n in count())
    shutil.copy(path, next(name for name in names if not name.exists()))


def delete_old_drafts(folder: Path) -> None:
    """Delete the old temporary files that a crash during a save has left behind."""
    with contextlib.suppress(OSError):
        for draft in folder.rglob("[0-9a-f]" * _DRAFT_DIGITS + ".tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_MAX_AGE:
                draft.unlink()
