"""Dialogs about a match in progress: where it stands, who plays, and when to stop."""

from collections.abc import Callable, Sequence
from dataclasses import replace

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
from rentz_desktop.ui.widgets.players_form import hints_switch, kind_choice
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
        super().__init__(window, tr("Who plays"), 800)
        setup = match.match.setup
        players = setup.players
        note = tr(
            "The computer can look after a seat while its player is away, and give it back. That "
            "player’s result then counts as played with help."
        )
        body = down(Label(note, 15, colour=theme.MUTED), gap=8)
        self.kinds = [kind_choice(seat, player) for seat, player in enumerate(players)]
        self.hints = [hints_switch(s, player, self.kinds[s]) for s, player in enumerate(players)]
        for seat, player in enumerate(players):
            row = across(Emblem(seat, 34)).add(Label(terms.short(player), 16, 700), stretch=1)
            body.add(row.add(self.kinds[seat], self.hints[seat]))

        def seated() -> list[Player]:
            chosen = zip(players, self.kinds, self.hints, strict=True)
            return [replace(p, kind=k.value(), hints=h.isChecked()) for p, k, h in chosen]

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
            kind.changed.connect(warn)
        button = default_button(tr("Done"), done, "done")
        self.fill(body.add(warning), None, self.cancel_button(), button, default=button)


def ask_who_plays(stack: ScreenStack, match: OpenGame) -> None:
    dialog = PlayersDialog(stack, match)
    match.reopened.connect(dialog.reject)  # A phone can take its seat back meanwhile.
    stack.open_dialog(dialog)


def offer_to_finish(stack: ScreenStack, match: OpenGame) -> None:
    """Phones may play on while the question is open, so the newest game is the one shortened."""
    last, played = amend.earliest_finish(match.match), len(match.match.round_scores)
    ask_to_finish(stack, last, played, match.finish_early)


def ask_to_finish(stack: ScreenStack, last: int, played: int, agree: Callable[[], None]) -> None:
    """Ask whether to end the match after round `last`, when `played` rounds are finished."""
    dialog = Dialog(stack, tr("Finish early?"), 560)
    said = tr("The match will end after round {last}, when everyone has picked equally often.")
    if last == played:
        said = tr("Everyone has picked equally often, so the match can end now.")
    finish = Button(tr("We agree"), dialog.accept, Look.GOLD, name="agree")
    finish.on_click(agree)
    dialog.fill(dialog.say(said.format(last=last)), None, dialog.cancel_button(), finish)
    stack.open_dialog(dialog)
