import threading

import pytest
from PySide6.QtCore import QEvent, QObject

from rentz_desktop.ui.runtime.tasks import Priority, Task


@pytest.fixture
def owner(qapp):
    return QObject()


@pytest.fixture
def task(owner):
    return Task(owner, Priority.ANALYSIS)


def test_a_job_runs_on_another_thread_and_reports_on_this_one(qtbot, task):
    heard = []
    task.done.connect(lambda worker: heard.append((worker, threading.current_thread())))
    with qtbot.waitSignal(task.done):
        task.start(lambda cancelled: threading.get_ident())
    [(worker, listener)] = heard
    assert worker != threading.get_ident() and listener is threading.main_thread()
    assert not task.is_running


def test_what_a_job_yields_arrives_in_order_and_unchanged(qtbot, task):
    items, heard = [{1: 2**60}, (3, 4), None], []
    task.yielded.connect(heard.append)
    with qtbot.waitSignal(task.done):
        task.start(lambda cancelled: iter(items))
    assert heard == items


def test_a_new_job_cancels_the_one_before(qtbot, task):
    began, ended, heard = threading.Event(), threading.Event(), []
    task.done.connect(heard.append)
    task.start(lambda cancelled: [began.set(), cancelled.wait(20), ended.set()])
    began.wait(20)
    with qtbot.waitSignal(task.done):
        task.start(lambda cancelled: ended.wait(20) and "second")
    assert heard == ["second"]


def test_deleting_the_owner_cancels_the_job(qapp, qtbot, owner, task):
    tokens = []
    task.start(lambda cancelled: tokens.append(cancelled) or cancelled.wait(20))
    qtbot.waitUntil(lambda: bool(tokens))
    owner.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert tokens[0].is_set()


def test_a_failure_is_signalled_and_then_reported(qtbot, task):
    with qtbot.captureExceptions() as reported, qtbot.waitSignal(task.failed) as failed:
        task.start(lambda cancelled: 1 / 0)
    assert [error for _, error, _ in reported] == failed.args
