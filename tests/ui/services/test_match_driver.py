"""The match driver and its opponents' thread, with no window."""

import threading

import pytest
from PySide6.QtCore import QObject, Qt

from rentz_desktop.engine.actions import parse_action
from rentz_desktop.match.audience import Audience
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.services.match_driver import MatchDriver
from tests.matches import ENDS, game
from tests.ui.looking import SOLO


class SlowOpponent:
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
    owner, opponent, saved = QObject(), SlowOpponent(), []
    start = game(SOLO, hands=ENDS, actions="tricks")
    match = MatchDriver(owner, start, Audience.room(start.setup), {1: opponent, 2: opponent})
    match.shown.connect(lambda: match.feed.go_on(), Qt.ConnectionType.QueuedConnection)
    match.moved.connect(lambda newest: saved.append(newest.to_record()["deals"][-1]["actions"]))
    match.session.start()
    match.answer(parse_action("9C"))
    qtbot.waitUntil(opponent.thinking.is_set)
    yield match, opponent, saved
    opponent.answer.set()
    match.close()


def test_opponents_think_off_the_gui_thread_and_every_move_is_saved(qtbot, table):
    _, opponent, saved = table
    opponent.answer.set()
    qtbot.waitUntil(lambda: len(saved) >= 4)
    assert saved[:4] == ["tricks", "tricks 9C", "tricks 9C 10C", "tricks 9C 10C JC"]
    assert threading.main_thread() not in opponent.threads


def test_an_answer_from_before_an_undo_never_lands(qtbot, table):
    match, opponent, saved = table
    match.undo()
    match.answer(parse_action("9D"))
    opponent.answer.set()
    qtbot.waitUntil(lambda: len(saved) >= 5)
    assert saved[2:5] == ["tricks", "tricks 9D", "tricks 9D JD"]


def test_an_answer_from_before_closing_never_lands(qapp, table):
    match, opponent, saved = table
    opponent.answer.set()
    match.close()
    qapp.processEvents()
    assert saved[-1] == "tricks 9C"


def test_nothing_moves_while_paused(qtbot, table):
    match, opponent, saved = table
    match.feed.set_paused(True)
    with qtbot.waitSignal(match.findChild(Task).done):
        opponent.answer.set()
    assert saved[-1] == "tricks 9C"
    match.feed.set_paused(False)
    qtbot.waitUntil(lambda: "10C" in saved[-1])


def test_a_card_out_of_turn_is_ignored(table):
    match, _, saved = table
    match.answer(parse_action("AC"))
    match.answer(parse_action("10C"))
    assert saved[-1] == "tricks 9C"
