"""Dialogs about a match in progress: where it stands, who plays, and when to stop."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ...engine.setup import Player
from ...engine.table import Table
from .. import narration, theme, words
from ..language import tr
from ..table.results import SoFar
from ..widgets.buttons import Button, Look
from ..widgets.labels import Emblem, Label
from ..widgets.layouts import across, down
from ..widgets.panels import Dialog
from .seats_form import hints_switch, kind_choice


def recap(window: QWidget, table: Table, players: Sequence[Player]) -> Dialog:
    dialog = Dialog(window, words.round_of(table.round_number, table.rules.rounds), 560)
    waiting = tr("{name} is about to choose.").format(name=words.short(players[table.chooser]))
    line = Label(narration.the_pick(table, players) or waiting, 17, 600)
    go_on = Button(tr("Play on"), dialog.accept, Look.GOLD, name="play-on", key=tr("Enter"))
    dialog.fill(down(line, SoFar(table, players)), None, go_on, default=go_on)
    return dialog


class PlayersDialog(Dialog):
    def __init__(
        self, window: QWidget, players: Sequence[Player], change: Callable[[list[Player]], None]
    ) -> None:
        super().__init__(window, tr("Who plays"), 800)
        note = tr("The computer can look after a seat while its player is away, and give it back.")
        body = down(Label(note, 15, colour=theme.MUTED), gap=8)
        self.kinds = [kind_choice(seat, player) for seat, player in enumerate(players)]
        self.hints = [hints_switch(s, player, self.kinds[s]) for s, player in enumerate(players)]
        for seat, player in enumerate(players):
            row = across(Emblem(seat, 34)).add(Label(words.short(player), 16, 700), stretch=1)
            body.add(row.add(self.kinds[seat], self.hints[seat]))

        def done() -> None:
            chosen = zip(players, self.kinds, self.hints, strict=True)
            seated = [replace(p, kind=k.value(), hints=h.isChecked()) for p, k, h in chosen]
            self.accept()
            if seated != list(players):
                change(seated)

        button = Button(tr("Done"), done, Look.GOLD, name="done", key=tr("Enter"))
        cancel = Button(tr("Cancel"), self.reject, name="cancel")
        self.fill(body, None, cancel, button, default=button)


def finish_early(window: QWidget, table: Table, last: int, agree: Callable[[], None]) -> Dialog:
    dialog = Dialog(window, tr("Finish early?"), 560)
    said = tr("The match will end after round {last}, when everyone has picked equally often.")
    if last == len(table.results):
        said = tr("Everyone has picked equally often, so the match can end now.")
    finish = Button(tr("We agree"), dialog.accept, Look.GOLD, name="agree")
    finish.on_click(agree)
    cancel = Button(tr("Cancel"), dialog.reject, name="cancel")
    dialog.fill(down(Label(said.format(last=last), 16)), None, cancel, finish)
    return dialog
