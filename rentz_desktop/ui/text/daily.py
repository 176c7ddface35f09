"""The sentences about the deal of the day."""

from datetime import date

from rentz_desktop.storage.daily import DailyEntries, DailyEntry, DailyResult, result_of, streak

from . import terms
from .translation import tr


def in_a_row(entries: DailyEntries, today: date) -> str:
    """The streak, or nothing if there is none."""
    days = streak(entries, today)
    return tr("%n day(s) in a row", "", days) if days else ""


def state(entries: DailyEntries, today: date) -> str:
    """How today's deal stands, and the streak."""
    if result := result_of(entries, today):
        said = _against_expert(result)
    elif today.isoformat() in entries:
        said = tr("Finish today’s four rounds")
    else:
        said = tr("Four rounds. Can you beat Expert?")
    return terms.dotted(said, in_a_row(entries, today))


def line_to_share(entries: DailyEntries, day: date, result: DailyResult) -> str:
    """The result for a chat. It names no card and no contract, so it spoils nothing."""
    title = tr("Rentz, deal of the day {date}").format(date=day.isoformat())
    helped = tr("With help") if result.helped else ""
    streak_or_late = _late(entries[day.isoformat()]) or in_a_row(entries, day)
    return terms.dotted(title, _against_expert(result), helped, streak_or_late)


def past_state(entry: DailyEntry | None) -> str:
    """How the deal of an earlier day stands."""
    if entry is None:
        return tr("Not played")
    said = _against_expert(entry.result) if entry.result else tr("Not finished")
    return terms.dotted(said, _late(entry))


def _late(entry: DailyEntry) -> str:
    return tr("Played on a later day") if entry.is_late else ""


def _against_expert(result: DailyResult) -> str:
    if result.expert is None:
        return terms.dotted(terms.signed(result.total), tr("Expert is still playing your cards…"))
    total, expert = terms.signed(result.total), terms.signed(result.expert)
    return tr("{total} against Expert’s {expert}").format(total=total, expert=expert)
