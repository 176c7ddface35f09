"""The session and its opponents' thread, with no window."""

import threading

import pytest
from PySide6.QtCore import QObject

from rentz_desktop.engine.actions import parse_action
from rentz_desktop.engine.view import View
from rentz_desktop.ui.services.session import Session
from tests.matches import ENDS, game
from tests.ui.looking import SOLO


class Ponderer:
    """Thinks until it is told to answer."""

    def __init__(self):
        self.thinking, self.answer = threading.Event(), threading.Event()
        self.threads = set()

    def choose(self, view, *_):
        self.threads.add(threading.current_thread())
        self.thinking.set()
        self.answer.wait(20)
        return view.legal[0]


@pytest.fixture
def table(qapp, qtbot):
    """A session in which the human has led, and the next seat is thinking."""
    owner, opponent, saved = QObject(), Ponderer(), []
    start = game(SOLO, hands=ENDS, actions="tricks")
    session = Session(owner, start, lambda setup: {1: opponent, 2: opponent})
    session.cued.connect(lambda cue, ticket: isinstance(cue, View) or session.settle(ticket))
    session.moved.connect(lambda newest: saved.append(newest.to_record()["deals"][-1]["actions"]))
    session.start()
    session.submit(parse_action("9C"))
    qtbot.waitUntil(opponent.thinking.is_set)
    yield session, opponent, saved
    opponent.answer.set()
    session.close()


def test_opponents_think_off_the_gui_thread_and_every_move_is_saved(qtbot, table):
    _, opponent, saved = table
    opponent.answer.set()
    qtbot.waitUntil(lambda: len(saved) >= 4)
    assert saved[:4] == ["tricks", "tricks 9C", "tricks 9C 10C", "tricks 9C 10C JC"]
    assert threading.main_thread() not in opponent.threads


def test_an_answer_from_before_an_undo_never_lands(qtbot, table):
    session, opponent, saved = table
    session.undo()
    session.submit(parse_action("9D"))
    opponent.answer.set()
    qtbot.waitUntil(lambda: len(saved) >= 5)
    assert saved[2:5] == ["tricks", "tricks 9D", "tricks 9D JD"]


def test_an_answer_from_before_closing_never_lands(qapp, table):
    session, opponent, saved = table
    opponent.answer.set()
    session.close()
    qapp.processEvents()
    assert saved[-1] == "tricks 9C"


def test_nothing_moves_while_paused(qtbot, table):
    session, opponent, saved = table
    session.set_paused(True)
    with qtbot.waitSignal(session._thinker.answered):
        opponent.answer.set()
    assert saved[-1] == "tricks 9C"
    session.set_paused(False)
    qtbot.waitUntil(lambda: "10C" in saved[-1])


def test_a_card_out_of_turn_is_ignored(table):
    session, _, saved = table
    session.submit(parse_action("AC"))
    session.submit(parse_action("10C"))
    assert saved[-1] == "tricks 9C"
