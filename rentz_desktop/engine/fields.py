"""Checked reading of parsed JSON. Each function returns the value or raises RecordError."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import TypeVar

from .errors import Cause, RecordError, quote

_Word = TypeVar("_Word", bound=str)
_Value = TypeVar("_Value")
_MAX_DEPTH = 20

OnFault = Callable[[RecordError], object]


def or_else(default: _Value, read: Callable[[], _Value], on_fault: OnFault) -> _Value:
    """The result of `read`. If it raises RecordError, tell `on_fault` and return the default."""
    try:
        return read()
    except RecordError as fault:
        on_fault(fault)
        return default


def check_depth(data: object) -> None:
    level = [data]
    for _ in range(_MAX_DEPTH):
        level = [inner for outer in level for inner in _contents(outer)]
    if any(isinstance(value, dict | list | tuple) for value in level):
        raise RecordError(Cause.TOO_DEEP)


def _contents(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list | tuple) else ()


def required(data: Mapping[str, object], key: str) -> object:
    if key not in data:
        raise RecordError(Cause.MISSING, key=key)
    return data[key]


def optional(
    data: Mapping[str, object], key: str, read: Callable[[str, object], _Value]
) -> _Value | None:
    return read(key, data[key]) if key in data else None


def mapping(key: str, value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise RecordError(Cause.NOT_OBJECT, key=key, value=quote(value))
    return value


def sequence(key: str, value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise RecordError(Cause.NOT_LIST, key=key, value=quote(value))
    return value


def string(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise RecordError(Cause.NOT_STRING, key=key, value=quote(value))
    return value


def day(key: str, value: object) -> date:
    try:
        return date.fromisoformat(string(key, value))
    except ValueError:
        raise RecordError(Cause.NOT_A_DATE, key=key, value=quote(value)) from None


def flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise RecordError(Cause.NOT_FLAG, key=key, value=quote(value))
    return value


def integer(key: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise RecordError(Cause.NOT_IN_RANGE, key=key, low=low, high=high, value=quote(value))
    return value


def choice(key: str, value: object, choices: Iterable[_Word]) -> _Word:
    words = tuple(choices)
    for word in words:
        if word == value:
            return word
    raise RecordError(Cause.NOT_A_CHOICE, key=key, choices=", ".join(words), value=quote(value))


def check_distinct(key: str, values: Iterable[str]) -> None:
    seen: set[str] = set()
    for value in values:
        if value in seen:
            raise RecordError(Cause.REPEATED, key=key, value=quote(str(value)))
        seen.add(value)


def check_known(key: str, data: Mapping[str, object], known: Iterable[str]) -> None:
    for name in data:
        if name not in known:
            raise RecordError(Cause.UNKNOWN_RULE, key=key, value=quote(name))
