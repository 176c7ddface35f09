"""Sound, from `Sounds.play` to the samples that miniaudio's silent null device is given."""

import os
import subprocess
import sys
import threading
import wave
from array import array
from itertools import zip_longest
from queue import SimpleQueue

import miniaudio
import pytest
from PySide6.QtCore import QEvent, QObject

from rentz_desktop.ui.runtime.assets import asset_path
from rentz_desktop.ui.services import sounds, speaker
from tests.matches import game
from tests.ui.looking import SOLO

PATIENCE = 30  # Seconds. Only a failing test waits this long.


def samples_of(name):
    with wave.open(str(asset_path(f"sounds/{name}.wav"))) as file:
        assert (file.getframerate(), file.getsampwidth()) == (speaker.SAMPLE_RATE, 2)
        return [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]


class Listener:
    """Watches the null device, and keeps it paused so that a test can read its samples."""

    def __init__(self, monkeypatch):
        self._started, self._closed = SimpleQueue(), SimpleQueue()
        self._played = threading.Semaphore(0)
        self.names, self.threads = [], set()
        play, close = speaker.Speaker.play, miniaudio.PlaybackDevice.close

        def noting_play(player, name, gain):
            play(player, name, gain)
            self.names.append(name)
            self.threads.add(threading.current_thread())
            self._played.release()

        def noting_close(device):
            close(device)
            self._closed.put(device)

        def start(device, stream):
            device.running, device.stream = True, stream
            self._started.put(device)

        monkeypatch.setattr(speaker.Speaker, "play", noting_play)
        monkeypatch.setattr(miniaudio.PlaybackDevice, "start", start)
        monkeypatch.setattr(miniaudio.PlaybackDevice, "close", noting_close)

    def wait_for_sounds(self, count):
        assert all(self._played.acquire(timeout=PATIENCE) for _ in range(count))

    def next_device(self):
        return self._started.get(timeout=PATIENCE)

    def wait_until_closed(self, device):
        while self._closed.get(timeout=PATIENCE) is not device:
            pass


def rest_of(device):
    heard = []
    while samples := device.stream.send(1000):
        heard += samples
    return heard


@pytest.fixture
def listener(monkeypatch):
    """No time limit runs out, however slow the computer, unless a test shortens it."""
    for limit in ("IDLE_SECONDS", "LATE_SECONDS", "QUIT_SECONDS"):
        monkeypatch.setattr(sounds, limit, 10 * PATIENCE)
    monkeypatch.setattr(speaker, "STALLED_SECONDS", 10 * PATIENCE)
    return Listener(monkeypatch)


@pytest.fixture
def player(qapp, listener):
    parent = QObject()
    player = sounds.Sounds(parent)
    player.volume = 100
    yield player
    parent.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not any(thread.is_alive() for thread in listener.threads)


@pytest.mark.parametrize("name", sounds.NAMES)
def test_a_sound_reaches_the_device_whole(player, listener, name):
    player.play(name)
    assert rest_of(listener.next_device()) == samples_of(name)
    assert threading.main_thread() not in listener.threads


@pytest.mark.parametrize("name", sounds.NAMES)
def test_a_sound_is_over_well_before_an_idle_device_is_closed(name):
    assert len(samples_of(name)) / speaker.SAMPLE_RATE + 0.5 < sounds.IDLE_SECONDS


def test_different_sounds_overlap_and_a_playing_one_does_not_start_again(player, listener):
    player.play("round")
    device = listener.next_device()
    device.stream.send(500)
    player.play("trick")
    player.play("round")
    listener.wait_for_sounds(3)
    together = zip_longest(samples_of("round")[500:], samples_of("trick"), fillvalue=0)
    assert rest_of(device) == [first + second for first, second in together]


def test_half_the_volume_is_a_quarter_of_the_amplitude(player, listener):
    player.volume = 50
    player.play("play")
    assert listener.next_device().get_master_volume() == 0.25


def test_an_idle_device_is_closed_and_the_next_sound_opens_another(player, listener, monkeypatch):
    monkeypatch.setattr(sounds, "IDLE_SECONDS", 0)
    for _ in range(2):
        player.play("play")
        listener.wait_until_closed(listener.next_device())


@pytest.mark.parametrize("says_so", [True, False])
def test_a_device_that_has_gone_is_replaced(player, listener, monkeypatch, says_so):
    player.play("match")
    gone = listener.next_device()
    if says_so:
        gone.running = False
    else:
        monkeypatch.setattr(speaker, "STALLED_SECONDS", -1)
    player.play("play")
    listener.wait_until_closed(gone)
    assert rest_of(listener.next_device()) == samples_of("play")


def test_a_device_that_is_plugged_in_later_is_used(player, listener, monkeypatch):
    monkeypatch.setenv("RENTZ_AUDIO", "webaudio")  # No desktop has this backend.
    player.play("match")
    listener.wait_for_sounds(1)
    monkeypatch.setenv("RENTZ_AUDIO", "null")
    player.play("play")
    assert rest_of(listener.next_device()) == samples_of("play")


def test_a_sound_that_comes_too_late_is_dropped(qapp, player, listener, monkeypatch):
    monkeypatch.setattr(sounds, "LATE_SECONDS", 0)
    player.play("play")
    player.deleteLater()  # This waits until the sound thread has read every request.
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert listener.names == []


@pytest.mark.parametrize("on", [True, False], ids=["heard", "muted"])
def test_a_match_plays_every_sound_unless_it_is_muted(qapp, listener, launch, on):
    driver = launch()
    driver.app.preferences.change(sound=on)
    driver.start(game(SOLO, contracts=["king"]))
    driver.play_until("match-over")
    driver.app.preferences.sounds.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert set(listener.names) == (set(sounds.NAMES) if on else set())


# Plays a sound, waits until `done` is set, and exits without closing anything.
PROGRAM = """
import sys, threading
from PySide6.QtCore import QObject
from rentz_desktop.ui.services import sounds, speaker

done = threading.Event()

def set_done_after(owner, method):
    original = getattr(owner, method)
    setattr(owner, method, lambda *arguments: (original(*arguments), done.set())[0])

{preparation}
sounds.LATE_SECONDS = 60
parent = QObject()
player = sounds.Sounds(parent)
player.volume = 100
player.play("match")
sys.exit(0 if done.wait(60) else "The sound thread never got there.")
"""


def run_program(preparation, **environment):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM.format(preparation=preparation)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    return done.returncode, done.stdout + done.stderr


def test_quitting_in_the_middle_of_a_sound_is_clean():
    once_it_plays = "set_done_after(speaker.miniaudio.PlaybackDevice, '_data_callback')"
    assert run_program(once_it_plays) == (0, "")


def test_a_sound_system_that_never_answers_holds_up_neither_the_game_nor_its_end():
    hang = "speaker.Speaker.play = lambda *_: (done.set(), threading.Event().wait())"
    assert run_program(hang) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ALSA")
def test_with_no_sound_card_nothing_is_printed(tmp_path):
    (tmp_path / "empty.conf").touch()  # With this configuration ALSA knows no device.
    alsa = {"RENTZ_AUDIO": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "empty.conf")}
    assert run_program("set_done_after(speaker.Speaker, 'play')", **alsa) == (0, "")
