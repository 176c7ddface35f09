"""Dialogs about a match in progress: where it stands, who plays, and when to stop."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import amend
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.table.prompts.results import SoFar
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look, default_button
from rentz_desktop.ui.widgets.labels import Emblem, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.players_form import KindChoice
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


def recap(window: QWidget, table: Table, players: Sequence[Player]) -> Dialog:
    dialog = Dialog(window, terms.round_of(table.round_number, table.rules.rounds), 560)
    waiting = tr("{name} is about to choose.").format(name=terms.short(players[table.chooser]))
    line = Label(narration.the_pick(table, players) or waiting, 17, 600)
    go_on = dialog.accept_button(tr("Play on"), "play-on")
    dialog.fill(down(line, SoFar(table, players)), None, go_on)
    return dialog


class PlayersDialog(Dialog):
    """Gives seats to the computer or back to people, and allows or forbids hints."""

    def __init__(self, window: QWidget, match: OpenGame) -> None:
        super().__init__(window, tr("Who plays"), 680)
        setup = match.match.setup
        players = setup.players
        note = tr(
            "The computer can look after a seat while its player is away, and give it back. That "
            "player’s result then counts as played with help."
        )
        body = down(Label(note, 15, colour=theme.MUTED), gap=8)
        self.kinds = [KindChoice(seat, player) for seat, player in enumerate(players)]
        for seat, player in enumerate(players):
            row = across(Emblem(seat, 34)).add(Label(terms.short(player), 16, 700), stretch=1)
            body.add(row.add(self.kinds[seat]))

        def seated() -> list[Player]:
            return [kind.player(p.name) for p, kind in zip(players, self.kinds, strict=True)]

        def warn() -> None:
            said = tr(
                "This opens another hand of the present deal, so the match will count as played "
                "with help for everyone. To avoid that, wait for the result of this round."
            )
            becomes_helped = match.with_players(seated()).setup.is_helped and not setup.is_helped
            warning.show_problem(said if becomes_helped else "")

        def done() -> None:
            self.accept()
            if seated() != list(players):
                match.change_players(seated())

        warning = ProblemLabel(14)
        for kind in self.kinds:
            kind.currentIndexChanged.connect(warn)
        button = default_button(tr("Done"), done, "done")
        self.fill(body.add(warning), None, self.cancel_button(), button, default=button)


def ask_who_plays(stack: ScreenStack, match: OpenGame) -> None:
    dialog = PlayersDialog(stack, match)
    match.reopened.connect(dialog.reject)  # A phone can take its seat back meanwhile.
    stack.open_dialog(dialog)


def offer_to_stop(stack: ScreenStack, match: OpenGame) -> None:
    """Ask how to end a match. Phones may play on meanwhile, so the newest game is amended."""
    game = match.match
    last = amend.earliest_finish(game)
    is_another_end = len(game.round_scores) < last < game.sheet.rounds
    ask_to_stop(stack, match.stop, (last, match.finish_early) if is_another_end else None)


def ask_to_stop(
    stack: ScreenStack,
    stop_now: Callable[[], None],
    even_finish: tuple[int, Callable[[], None]] | None,
) -> None:
    """Ask whether to end a match or a pad now, or else after the round in `even_finish`."""
    dialog, body = Dialog(stack, tr("Finish early?"), 820), down(gap=18)

    def offer(label: str, said: str, act: Callable[[], None], look: Look, name: str) -> None:
        button = Button(label, dialog.accept, look, name=name)
        button.setAccessibleDescription(said)
        button.on_click(act)
        # The buttons lie to the side of the menu's, so that a second tap there ends nothing.
        body.add(across(gap=20).add(Label(said, 16), stretch=7).add(button, stretch=3))

    offer(tr("Stop now"), narration.what_a_stop_does(), stop_now, Look.RED, "stop")
    if even_finish:
        last, finish = even_finish
        said = tr("The match will end after round {last}, when everyone has picked equally often.")
        label = tr("Play to round {last}")
        offer(label.format(last=last), said.format(last=last), finish, Look.GOLD, "agree")
    later = tr("To go on another day, just leave the match. It will wait for you.")
    cancel = dialog.cancel_button()
    footer = across(margins=(0, 8, 0, 0)).add(Label(later, 14, colour=theme.MUTED), stretch=1)
    dialog.setAccessibleDescription(later)
    dialog.fill(body, footer.add(cancel), default=cancel)
    stack.open_dialog(dialog)
