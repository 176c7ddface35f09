"""Reading and writing files."""

import contextlib
import json
import os
import time
from pathlib import Path

from rentz_desktop.engine.errors import Cause, RecordError

_MAX_BYTES = 2**20
_DRAFT_SUFFIX = ".tmp"
_DRAFT_MAX_AGE = 24 * 3600  # In seconds. Another running Rentz may still be writing a newer draft.


def read_json(path: Path, *, any_size: bool = False) -> object:
    """The parsed content of a file. Raises RecordError, which names the cause."""
    try:
        with path.open("rb") as file:
            content = file.read(-1 if any_size else _MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(Cause.UNREADABLE, reason=error.strerror) from error
    if len(content) > _MAX_BYTES and not any_size:
        raise RecordError(Cause.TOO_LARGE)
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


def write_bytes(path: Path, content: bytes) -> None:
    """Replace one of the game's own files, and make its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, content)


def replace_file(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old content or the new."""
    # Avoid `tempfile.mkstemp`: on Windows, in a folder that denies writing, it keeps trying new
    # names for hours (CPython issue 66305).
    draft = path.with_name(os.urandom(8).hex() + _DRAFT_SUFFIX)
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def delete_old_drafts(folder: Path) -> None:
    """Delete the old temporary files that a crash during a save has left behind."""
    with contextlib.suppress(OSError):
        for draft in folder.rglob(f"*{_DRAFT_SUFFIX}"):
            if time.time() - draft.stat().st_mtime > _DRAFT_MAX_AGE:
                draft.unlink()
