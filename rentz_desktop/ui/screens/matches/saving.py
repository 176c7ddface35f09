"""The questions about a match that is not saved, or that another running copy has locked."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from rentz_desktop.storage.matches import Match, suffix_of
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.saved_matches import SavedMatches
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.file_dialogs import ask_to_save
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


def save_elsewhere(
    stack: ScreenStack, user_data: UserData, match: Match, then: Callable[[], object] | None = None
) -> None:
    """Export a match to where the user says. Unless something else follows, say that it worked."""

    def write(path: Path) -> None:
        if not user_data.exports.export(match, path):
            return
        if then:
            then()
        else:
            stack.tell(
                tr("Export the match"), tr("{file} has been written.").format(file=path.name)
            )

    name = f"rentz-{datetime.now():%Y-%m-%d-%H%M%S}{suffix_of(match)}"
    ask_to_save(stack, tr("Export the match"), tr("Rentz matches"), name, write)


def quit_question(
    stack: ScreenStack, user_data: UserData, quit_at_once: Callable[[], None]
) -> Dialog:
    """It offers to save the first unsaved match. Quitting then asks about the next."""
    matches = user_data.matches_at_risk()
    dialog = Dialog(stack, tr("%n match(es) not saved", "", len(matches)), 760)
    said = tr(
        "Rentz cannot write to its folder, so quitting would lose moves. Save the match in "
        "another place, and bring it back later with Import, under Matches."
    )
    sheet, names = matches[0].sheet, map(terms.short, matches[0].setup.players)
    current = min(len(sheet.results) + 1, sheet.rules.rounds)
    which = terms.round_of(current, sheet.rules.rounds) + " · " + ", ".join(names)

    def go_on_quitting() -> None:
        dialog.accept()
        stack.close()

    save = Button(tr("Save elsewhere…"), look=Look.GOLD, name="export")
    save.on_click(lambda: save_elsewhere(stack, user_data, matches[0], go_on_quitting))
    discard = Button(tr("Quit without saving"), dialog.accept, name="quit")
    discard.on_click(quit_at_once)
    body = dialog.say(said).add(Label(which, 14, colour=theme.MUTED))
    dialog.fill(body, discard, None, dialog.cancel_button(), save, default=save)
    return dialog


def claim_then(
    stack: ScreenStack,
    matches: SavedMatches,
    path: Path,
    act: Callable[[], None],
    open_copy: Callable[[Path], None] | None = None,
) -> None:
    """Do something to a match once no other running copy has it, after a question if need be."""

    def take_over() -> None:
        if matches.claim(path, from_other_computer=True):
            act()
        else:
            stack.open_dialog(_in_use(stack, path, open_copy))

    if matches.claim(path):
        act()
    elif computer := matches.locks.other_computer(path):
        stack.open_dialog(_on_other_computer(stack, computer, take_over))
    else:
        stack.open_dialog(_in_use(stack, path, open_copy))


def _on_other_computer(stack: ScreenStack, computer: str, take_over: Callable[[], None]) -> Dialog:
    dialog = Dialog(stack, tr("Is this match open on another computer?"), 680)
    said = tr(
        "It was last opened on {computer}. If it is still being played there, leave it there "
        "first. If this folder was only copied from there, you can go on."
    ).format(computer=computer[:64])
    go_on = dialog.accept_button(tr("Go on here"), "take-over")
    go_on.on_click(take_over)
    dialog.fill(dialog.say(said), None, dialog.cancel_button(), go_on)
    return dialog


def _in_use(stack: ScreenStack, path: Path, open_copy: Callable[[Path], None] | None) -> Dialog:
    dialog = Dialog(stack, tr("This match is open in another window"), 620)
    said = tr("Leave it there first, so that neither window overwrites the other’s moves.")
    copy = [Button(tr("Play a copy"), lambda: open_copy(path), name="copy")] if open_copy else []
    dialog.fill(dialog.say(said), *copy, None, dialog.accept_button(tr("OK"), "ok"))
    return dialog
