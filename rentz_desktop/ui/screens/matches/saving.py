"""The questions about a match that is not saved, or that another running copy has locked."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from rentz_desktop.storage.matches import Match, suffix_of
from rentz_desktop.storage.rescue import Rescued
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.notices import breakable
from rentz_desktop.ui.services.saved_matches import MatchInUse
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.file_dialogs import ask_to_save
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


def ask_where_to_export(stack: ScreenStack, name: str, write: Callable[[Path], object]) -> None:
    ask_to_save(stack, tr("Export the match"), tr("Rentz matches"), name, write)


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
    ask_where_to_export(stack, name, write)


def quit_question(
    stack: ScreenStack, user_data: UserData, quit_at_once: Callable[[], None]
) -> Dialog:
    """The offer to save the first unsaved match elsewhere. Quitting then asks about the next."""
    matches = user_data.matches_at_risk()
    dialog = Dialog(stack, tr("%n match(es) not saved", "", len(matches)), 760)
    said = tr(
        "Rentz cannot write to its folder, so quitting would lose moves. Save the match in "
        "another place, and bring it back later with Import, under Matches."
    )

    def go_on_quitting() -> None:
        dialog.accept()
        stack.close()

    save = Button(tr("Save elsewhere…"), look=Look.GOLD, name="export")
    save.on_click(lambda: save_elsewhere(stack, user_data, matches[0], go_on_quitting))
    discard = Button(tr("Quit without saving"), dialog.accept, name="quit")
    discard.on_click(quit_at_once)
    body = dialog.say(said).add(Label(where_it_stands(matches[0]), 14, colour=theme.MUTED))
    dialog.fill(body, discard, None, dialog.cancel_button(), save, default=save)
    return dialog


def when_not_in_use(
    stack: ScreenStack, act: Callable[[], None], play_copy: Callable[[], None] | None = None
) -> None:
    """Do something that locks a match. If another running copy has it, say so, or ask."""
    try:
        act()
    except MatchInUse as in_use:
        lock = in_use.lock

        def take_over() -> None:
            if lock.take(from_other_computer=True):
                lock.release()
                when_not_in_use(stack, act, play_copy)
            else:
                stack.open_dialog(_in_use(stack, play_copy))

        if computer := lock.other_computer:
            stack.open_dialog(_on_other_computer(stack, computer, take_over))
        else:
            stack.open_dialog(_in_use(stack, play_copy))


def where_it_stands(match: Match) -> str:
    """A line by which the user can tell one match from another."""
    sheet, names = match.sheet, map(terms.short, match.setup.players)
    if sheet.is_complete:
        return terms.dotted(tr("Finished"), terms.round_count(sheet.rounds), ", ".join(names))
    return terms.dotted(terms.round_of(len(sheet.results) + 1, sheet.rounds), ", ".join(names))


def played_on_question(
    stack: ScreenStack, own: Match, go_on: Callable[[], None], begin_again: Callable[[], None]
) -> Dialog:
    """The question for a file whose match has been played further here."""
    dialog = Dialog(stack, tr("You have played on from this file"), 760)
    said = tr("Go on from where you stopped, or begin a second match from where the file stands.")
    again = Button(tr("Begin a second match"), dialog.accept, name="again")
    again.on_click(begin_again)
    own_button = dialog.accept_button(tr("Continue"), "continue")
    own_button.on_click(go_on)
    body = dialog.say(said).add(Label(where_it_stands(own), 14, colour=theme.MUTED))
    dialog.fill(body, again, None, own_button)
    return dialog


def rescue_offer(stack: ScreenStack, rescued: Rescued, bring_back: Callable[[], None]) -> Dialog:
    """The offer of a rescue copy. One that is put off is offered again at the next start."""
    dialog = Dialog(stack, tr("A match was rescued"), 760)
    said = tr("Rentz could not save this match before it had to end, so it kept a copy elsewhere.")
    facts = f"{where_it_stands(rescued.match)}\n{breakable(rescued.path)}"
    back = dialog.accept_button(tr("Bring it back"), "restore")
    back.on_click(bring_back)
    later = Button(tr("Not now"), dialog.reject, name="later")
    drop = Button(tr("Delete the copy"), dialog.reject, name="delete")
    drop.on_click(rescued.delete)
    body = dialog.say(said).add(Label(facts, 14, colour=theme.MUTED))
    dialog.fill(body, drop, None, later, back)
    return dialog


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


def _in_use(stack: ScreenStack, play_copy: Callable[[], None] | None) -> Dialog:
    dialog = Dialog(stack, tr("This match is open elsewhere"), 620)
    said = tr("Another running Rentz has it. Leave it there first, so that no move is overwritten.")
    copy = [Button(tr("Play a copy"), dialog.accept, name="copy")] if play_copy else []
    if play_copy:
        copy[0].on_click(play_copy)
    dialog.fill(dialog.say(said), *copy, None, dialog.accept_button(tr("OK"), "ok"))
    return dialog
