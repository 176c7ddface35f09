"""The two ways of a move, and what a moving file would add."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.matches import PAD_SUFFIX, RECORD_SUFFIX
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Settings
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.moving import Additions, Arrival
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog


def moving_menu(window: QWidget, save: Callable[[], None], bring_in: Callable[[], None]) -> Dialog:
    dialog = Dialog(window, tr("Move to a new computer"), 680)
    body = dialog.say(
        tr("One file holds all your matches, score pads, rules and settings. It is a backup too.")
    )
    ways = [
        (tr("1. On the old computer"), Button(tr("Save everything…"), save, name="save-all")),
        (tr("2. On the new computer"), Button(tr("Bring the file in…"), bring_in, name="bring-in")),
    ]
    for where, button in ways:
        button.setAccessibleDescription(where)
        body.add(across().add(Label(where, 17, 600), button, stretch=1))
    dialog.fill(body)
    dialog.setFocusProxy(ways[0][1])
    return dialog


def what_is_added(
    arrival: Arrival, additions: Additions, own: Settings, store: MatchStore
) -> list[str]:
    """A phrase for each kind of thing that a moving file adds, such as "3 matches"."""
    paths = (match.path for match in arrival.matches.new)
    files = Counter("deleted" if store.is_deleted(path) else path.suffix for path in paths)
    settings, lists = dict(additions.settings), additions.lists
    rule_sets = len(settings.pop("rule_sets", own.rule_sets)) - len(own.rule_sets)
    lessons = len(settings.pop("lessons", own.lessons).split()) - len(own.lessons.split())
    setups = sum(isinstance(value, SavedSetup) for value in settings.values())
    counted = [
        (n := files[RECORD_SUFFIX], tr("%n match(es)", "", n)),
        (n := files[PAD_SUFFIX], tr("%n score pad(s)", "", n)),
        (n := files["deleted"], tr("%n deleted match(es)", "", n)),
        (n := rule_sets, tr("%n set(s) of house rules", "", n)),
        (n := setups, tr("%n remembered table(s)", "", n)),
        (n := len(lists.groups), tr("%n championship group(s)", "", n)),
        (n := len(lists.profiles), tr("%n name(s) of players", "", n)),
        (n := len(lists.daily), tr("%n deal(s) of the day", "", n)),
        (n := len(lists.puzzles), tr("%n puzzle(s)", "", n)),
        (n := lessons, tr("%n lesson(s) passed", "", n)),
        (n := len(settings) - setups, tr("%n setting(s)", "", n)),
        (n := len(arrival.pictures), tr("%n picture(s)", "", n)),
    ]
    return [phrase for count, phrase in counted if count]


def preview(window: QWidget, added: Sequence[str], twice: int, add: Callable[[], None]) -> Dialog:
    """`twice` counts the matches that will then be here in two states."""
    dialog = Dialog(window, tr("This will be added"), 680)
    notes = [tr("Nothing that is already on this computer is replaced.")]
    if twice:
        notes.append(
            tr("%n match(es) here went on differently there, so both are kept.", "", twice)
        )
    half = (len(added) + 1) // 2
    columns = (
        down(*(Label(f"• {phrase}", 16) for phrase in part), None, gap=4)
        for part in (added[:half], added[half:])
    )
    body = down(across().add(*columns, stretch=1), Label(" ".join(notes), 15, colour=theme.MUTED))
    dialog.setAccessibleDescription(". ".join([*added, " ".join(notes)]))
    go_on = dialog.accept_button(tr("Add it"), "add")
    go_on.on_click(add)
    dialog.fill(body, None, dialog.cancel_button(), go_on)
    return dialog
