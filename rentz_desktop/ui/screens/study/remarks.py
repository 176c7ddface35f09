"""What the study board says of the moment on show, and of the line that it belongs to."""

from dataclasses import replace
from typing import NamedTuple

from rentz_desktop.engine.setup import Setup
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr

from .board import Board, LineKind


class Remark(NamedTuple):
    title: str
    said: str = ""
    colour: str = theme.TEXT


def on_moment(board: Board) -> Remark:
    moment, setup, hint = board.moment, board.setup, board.hint
    view, action = moment.view, moment.action
    if view is None:
        return Remark(coach_phrases.outcome(moment.step, setup.players))
    actors = _with_expert_named(board) if board.is_experts else setup
    if action is None:
        name = terms.short(actors.players[view.seat])
        title = tr("It is {name}’s turn").format(name=name)
    else:
        title = coach_phrases.action_title(action, view.seat, actors)
    if len(view.legal) == 1:
        return Remark(title, tr("There was no other choice."))
    if hint is None:
        return Remark(title, "" if board.is_running else tr("Analysing…"))
    if action is None:
        return Remark(*coach_phrases.hint(hint, setup), theme.GOLD)
    if (made := hint.option(action)).is_worse:
        title += f" ({terms.signed(-round(made.loss))})"
        return Remark(title, coach_phrases.judgement(action, hint, setup), theme.LOSS)
    if board.is_experts and not made.is_unsure:
        return Remark(title, coach_phrases.reason(hint, setup), theme.GOLD)
    return Remark(title, coach_phrases.judgement(action, hint, setup))


def on_line(board: Board) -> Remark:
    if board.kind is LineKind.PLAYED:
        can_try = any(moment.deal for moment in board.line[board.index :])
        return Remark(tr("Study"), tr("Play any other card to try it.") if can_try else "")
    if board.kind is LineKind.TRIED:
        return Remark(tr("Your try"), _result(board))
    return Remark(tr("Expert"), _result(board) or _on_parting(board))


def _with_expert_named(board: Board) -> Setup:
    players = list(board.setup.players)
    players[board.seat] = replace(players[board.seat], name=tr("Expert"))
    return replace(board.setup, players=tuple(players))


def _result(board: Board) -> str:
    """How the line has ended for the seat, or nothing before the board shows its end."""
    table, real = board.moment.step.table, board.played[-1].step.table
    if not table.is_scored:
        return ""
    now = terms.signed(table.points(board.seat))
    if not real.is_scored:
        return tr("It comes to {now}.").format(now=now)
    if board.parting is None:
        return tr("Expert would have played as you did.")
    said = tr("This time {now}, and in the match {was}.")
    return said.format(now=now, was=terms.signed(real.points(board.seat)))


def _on_parting(board: Board) -> str:
    parting = board.parting
    if parting is None or board.index < parting:
        return tr("So far, it plays as you did.") if board.played[board.index :][1:] else ""
    if parting < (board.expert_from or 0):  # The user left the round, before Expert took over.
        return ""
    made = board.played[parting].action
    assert made is not None
    card = coach_phrases.quoted(made, board.setup.rules)
    if board.index == parting:
        return tr("Here you part: you chose {card}.").format(card=card)
    return tr("You parted where you chose {card}.").format(card=card)
