"""The small prompts: questions with a few answers, and announcements."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.view import View
from rentz_desktop.match.secrecy import Frame
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.table.scene.geometry import Place
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Emblem, Label
from rentz_desktop.ui.widgets.layouts import across, down

from .contract_art import ContractArt
from .prompt import Prompt

Submit = Callable[[Action], None]
_MARGINS = (22, 26, 22, 18)


def _middle(
    name: str, sign: QWidget, title: str, lines: Sequence[Label], *buttons: Button
) -> Prompt:
    prompt = Prompt(name, Place.MIDDLE, title, 520)
    prompt.setAccessibleDescription(" ".join(line.text() for line in lines))
    said = down(None, Label(title, 24, 700), *lines, None, gap=5)
    column = down(across(sign, gap=18).add(said, stretch=1), gap=16, margins=_MARGINS)
    prompt.setLayout(column.add(across(*buttons)) if buttons else column)
    return prompt


def _line(said: str, colour: str = theme.MUTED) -> Label:
    return Label(said, 16, colour=colour)


def neve(view: View, player: Player, look: Callable[[], None], blind: Callable[[], None]) -> Prompt:
    """It is red and has no default key, so that nobody mistakes it for a cover and looks."""
    factor = view.table.rules.neve_factor
    said = {
        1: tr("Pick before you see your cards. The scores count as usual."),
        2: tr("Pick before you see your cards, and everyone’s score this round is doubled."),
    }.get(factor, tr("Pick before you see your cards, and every score is multiplied by {factor}."))
    label = tr("Pick blind ×{factor}").format(factor=factor)
    prompt = _middle(
        "neve",
        Emblem(view.seat, 56),
        tr("{name}, will you pick blind?").format(name=terms.short(player)),
        [_line(said.format(factor=factor))],
        Button(tr("Look at my cards"), look, name="look", height=48),
        Button(label, blind, Look.RED, name="blind", icon="neve", height=48),
    )
    prompt.edge = theme.LOSS
    return prompt


def _ends_held(count: int, lowest_rank: int) -> str:
    """Each rank has its own sentence, because Romanian has a word for each, such as "șeptari"."""
    return {
        9: tr("You hold %n end(s): aces and nines.", "", count),
        7: tr("You hold %n end(s): aces and sevens.", "", count),
        5: tr("You hold %n end(s): aces and fives.", "", count),
        3: tr("You hold %n end(s): aces and threes.", "", count),
    }[lowest_rank]


def refusal(view: View, player: Player, submit: Submit) -> Prompt:
    """It takes the same keys and clicks whether or not the player may refuse."""
    rules, contract = view.table.rules, narration.contract_name(view.table)
    ends = len(rules.ends(view.hand))
    held = _ends_held(ends, rules.lowest_rank)
    play = Button(tr("Play it"), lambda: submit(Call.ACCEPT), Look.GOLD, name="accept", height=48)
    refuse = Button(tr("Refuse"), lambda: submit(Call.REFUSE), name="refuse", height=48)
    refuse.setEnabled(Call.REFUSE in view.legal)
    title = tr("{name}, will you refuse {contract}?")
    # The text is about as long either way, so that the buttons lie in the same place.
    more = tr("With {ends} or more you may refuse, and the cards are dealt again.")
    more = more.format(ends=rules.refusal_ends)
    if not refuse.isEnabled():
        title = tr("{name}, the contract is {contract}")
        more = more if ends < rules.refusal_ends else tr("You have agreed to play.")
    title = title.format(name=terms.short(player), contract=contract)
    lines = [_line(held, theme.TEXT), _line(more)]
    return _middle("refusal", Emblem(view.seat, 56), title, lines, play, refuse)


def announcement(frame: Frame, players: Sequence[Player]) -> Prompt | None:
    table, title = frame.table, narration.what_happened(frame.event, frame.table, players)
    match frame.event:
        case events.Picked(_, pick):
            lines = [_line(describe(pick.contract, table.rules).goal)]
            if table.factor > 1:
                said = tr("Neve: every score counts ×{factor}").format(factor=table.factor)
                lines.append(Label(said, 17, 700, theme.LOSS))
            return _middle("picked", ContractArt(table.rules, pick.contract, 104), title, lines)
        case events.Refused(seat):
            again = tr("The cards are dealt again, and {name} picks afresh.")
            left = table.rules.refusals - table.refusals
            lines = [
                _line(again.format(name=terms.short(players[table.chooser])), theme.TEXT),
                _line(tr("Refusals left in this round: {left}").format(left=left)),
            ]
            return _middle("refused", Emblem(seat, 56), title, lines)
    return None


def beside_hand(name: str, said: str, *buttons: Button) -> Prompt:
    prompt = Prompt(name, Place.BESIDE_HAND, said)
    prompt.setLayout(down(Label(said, 15), *buttons, margins=14))
    return prompt


def extra_move(view: View, submit: Submit, complaint: str) -> Prompt:
    """The prompt after an ace, at a table where the extra move is optional."""
    fits = len(view.legal) > 1
    said = tr("After your ace you may lay another card.") if fits else tr("No other card fits.")
    done = Button(tr("End my turn"), lambda: submit(Call.PASS), name="pass", key="0")
    prompt = beside_hand("extra-move", complaint or said, done)
    prompt.keys[Qt.Key.Key_0] = done
    return prompt
