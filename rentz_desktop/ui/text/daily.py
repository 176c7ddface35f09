"""The sentences about the deal of the day."""

from datetime import date

from rentz_desktop.storage.daily import DailyEntries, DailyResult, result_of, streak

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
    return terms.dotted(title, _against_expert(result), helped, in_a_row(entries, day))


def _against_expert(result: DailyResult) -> str:
    if result.expert is None:
        return terms.dotted(terms.signed(result.total), tr("Expert is still playing your cards…"))
    total, expert = terms.signed(result.total), terms.signed(result.expert)
    return tr("{total} against Expert’s {expert}").format(total=total, expert=expert)
