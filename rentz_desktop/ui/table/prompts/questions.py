"""The small prompts: questions with a few answers, and announcements."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.players import Player
from rentz_desktop.match.secrecy import Frame
from rentz_desktop.match.shown.question import ShownQuestion
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.table.scene.geometry import Place
from rentz_desktop.ui.text import narration, questions, terms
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


def neve(asked: ShownQuestion, player: Player, submit: Submit, blind: Callable[[], None]) -> Prompt:
    """The offer of a blind pick. It is red and has no default key, so as not to seem a cover."""
    view, (title, lines) = asked.view, questions.wording(asked, player)
    look = partial(submit, Call.LOOK)
    prompt = _middle(
        "neve",
        Emblem(view.seat, 56),
        title,
        [*map(_line, lines)],
        Button(questions.label(Call.LOOK), look, name="look", height=48),
        Button(questions.blind_label(view), blind, Look.RED, name="blind", icon="neve", height=48),
    )
    prompt.edge = theme.LOSS
    return prompt


def refusal(asked: ShownQuestion, player: Player, submit: Submit) -> Prompt:
    """The question of refusing. It takes the same keys and clicks whether or not one may."""
    view, (title, (held, more)) = asked.view, questions.wording(asked, player)
    play, refuse = (
        Button(questions.label(call), partial(submit, call), look, name=call, height=48)
        for call, look in zip(asked.calls, (Look.GOLD, Look.PLAIN), strict=True)
    )
    refuse.setEnabled(Call.REFUSE in view.legal)
    lines = [_line(held, theme.TEXT), _line(more)]
    prompt = _middle("refusal", Emblem(view.seat, 56), title, lines, play, refuse)
    prompt.is_secret = True
    return prompt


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
            said = tr("Refusals left in this round: {left}").format(left=left)
            lines = [
                _line(again.format(name=terms.short(players[table.chooser])), theme.TEXT),
                _line(said if left else tr("Nobody may refuse again in this round.")),
            ]
            return _middle("refused", Emblem(seat, 56), title, lines)
    return None


def beside_hand(name: str, said: str, *buttons: Button) -> Prompt:
    prompt = Prompt(name, Place.BESIDE_HAND, said)
    prompt.setLayout(down(Label(said, 15), *buttons, margins=14))
    return prompt


def play_out(accept: Callable[[], None], *, is_watched: bool) -> Prompt:
    """The offer to play the rest out. It is not announced, since it tells of a hand."""
    said, label = questions.play_out(is_watched=is_watched)
    button = Button(label, accept, Look.GOLD, name="play-out", key="0", height=36)
    prompt = beside_hand("settled", said, button)
    prompt.keys[Qt.Key.Key_0] = button
    return prompt


def extra_move(asked: ShownQuestion, submit: Submit, complaint: str) -> Prompt:
    """The prompt after an ace, at a table where the extra move is optional."""
    done = Button(questions.label(Call.PASS), lambda: submit(Call.PASS), name="pass", key="0")
    prompt = beside_hand("extra-move", complaint or questions.wording(asked, None).lines[0], done)
    prompt.keys[Qt.Key.Key_0] = done
    return prompt
