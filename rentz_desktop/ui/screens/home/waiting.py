"""What waits for the user under Learn."""

from rentz_desktop import clock
from rentz_desktop.storage.daily import result_of
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text import daily, terms
from rentz_desktop.ui.text.translation import tr


def waiting_today(user_data: UserData) -> str:
    """A short phrase for what is due, or else the streak."""
    today, entries = clock.today(), user_data.daily.entries
    has_puzzles = any(each.is_due(today) for each in user_data.puzzles.entries.values())
    if not result_of(entries, today):
        return tr("Today’s deal and your puzzles") if has_puzzles else tr("Today’s deal is waiting")
    if has_puzzles:
        return tr("Puzzles are waiting")
    return terms.dotted(tr("Done for today"), daily.in_a_row(entries, today))
