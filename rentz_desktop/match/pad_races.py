"""What becomes of a half-made entry when somebody else changes the score pad first."""

from dataclasses import replace
from itertools import takewhile

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_draft import Draft


def line_after(index: int, before: Pad, after: Pad) -> int | None:
    """Where a line stands after one change, or None if that has changed or removed the line."""
    if not is_same_table(before, after):
        return None
    start, end = _changed_span(before, after)
    if index < start:
        return index
    return index + len(after.entries) - len(before.entries) if index >= end else None


def draft_after(draft: Draft, before: Pad, after: Pad) -> Draft | None:
    """The draft in its place after one change, or None if it must not be written any more."""
    if draft.is_correction:
        index = line_after(draft.index, before, after)
        return None if index is None else replace(draft, index=index)
    start, end = _changed_span(before, after)
    is_at_change = before.rounds_before(start) == before.rounds_before(draft.index)
    is_written = is_at_change and len(after.rounds) > len(before.rounds)
    is_stopped = after.setup.ended and not before.setup.ended and draft.index == len(before.entries)
    if is_written or is_stopped or after.is_full or not is_same_table(before, after):
        return None
    shift = len(after.entries) - len(before.entries) if draft.index >= end else 0
    return replace(draft, index=min(draft.index + shift, len(after.entries)))


def is_same_table(before: Pad, after: Pad) -> bool:
    """Whether what was said of a seat and a contract still means the same."""
    old, new = before.setup, after.setup
    return (old.id, old.players, old.rules) == (new.id, new.players, new.rules)


def _changed_span(before: Pad, after: Pad) -> tuple[int, int]:
    """The lines of `before` that have been replaced. For a new line, the span is empty."""
    old, new = before.entries, after.entries
    start = len([*takewhile(_are_equal, zip(old, new, strict=False))])
    ends = zip(old[start:][::-1], new[start:][::-1], strict=False)
    return start, len(old) - len([*takewhile(_are_equal, ends)])


def _are_equal(pair: tuple[object, object]) -> bool:
    return pair[0] == pair[1]
