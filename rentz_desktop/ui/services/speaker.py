"""The audio device, through miniaudio. Any call here may block, so only the sound thread calls."""

import ctypes
import os
import sys
import time
from array import array
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import zip_longest
from threading import Lock

import miniaudio

from rentz_desktop.ui.runtime.assets import asset_path

SAMPLE_RATE = 22050
# The device asks for this much sound at a time. With less, a busy game would leave gaps in it.
BUFFER_MS = 50
# A device that has asked for no samples for this long has gone, and is opened again.
STALLED_SECONDS = 1.0

# miniaudio takes the first of these that the system has. Its own list also has JACK, which
# complains on the terminal, and the null backend, which would run a stream that nobody hears.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
_FORMAT = miniaudio.SampleFormat.FLOAT32  # In this format miniaudio clips a sum that is too loud.


class Speaker:
    """Plays sounds on the default device, which it opens when it needs to."""

    def __init__(self, names: Iterable[str]) -> None:
        self._samples = {name: _load(name) for name in names}
        self._device: _Device | None = None
        self._mixer = _Mixer()
        if sys.platform == "linux":
            _silence_alsa_errors()

    @property
    def is_open(self) -> bool:
        return self._device is not None

    def play(self, name: str, gain: float) -> None:
        """Without a device nothing happens, and the next sound looks for one again."""
        if self._device and (not self._device.running or self._mixer.is_stalled):
            self.close()
        try:
            self._device = self._device or _Device()
            self._device.set_master_volume(gain)
            self._mixer.add(name, self._samples[name])
            if not self._device.running:
                self._device.start(self._mixer.stream())
        except miniaudio.MiniaudioError:
            self.close()

    def close(self) -> None:
        if self._device:
            self._device.close()
        self._device, self._mixer = None, _Mixer()


class _Device(miniaudio.PlaybackDevice):  # type: ignore[misc]
    """The default device, in the format of the game's sounds."""

    def __init__(self) -> None:
        try:
            super().__init__(
                output_format=_FORMAT,
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=BUFFER_MS,
                backends=_backends(),
                app_name="Rentz",
            )
        except miniaudio.MiniaudioError:
            # miniaudio 1.73 leaves a half-opened device to the garbage collector, which runs on
            # the GUI thread. On Windows, closing it there would release Qt's hold on COM.
            self.close()
            raise


class _Mixer:
    """Adds up the sounds that are playing. The device reads from it on a thread of its own."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._unplayed: dict[str, Sequence[float]] = {}  # What is left of each sound, by name.
        self._last_read = time.monotonic()

    @property
    def is_stalled(self) -> bool:
        return time.monotonic() - self._last_read > STALLED_SECONDS

    def add(self, name: str, samples: Sequence[float]) -> None:
        with self._lock:
            self._unplayed.setdefault(name, samples)

    def stream(self) -> Generator[Sequence[float], int, None]:
        """A started generator, to which miniaudio sends the number of samples that it wants."""

        def answer() -> Generator[Sequence[float], int, None]:
            count = yield b""
            while True:
                count = yield self._read(count)

        generator = answer()
        next(generator)
        self._last_read = time.monotonic()
        return generator

    def _read(self, count: int) -> Sequence[float]:
        """At most `count` samples. miniaudio fills the rest of its buffer with silence."""
        self._last_read = time.monotonic()
        with self._lock:
            parts = [samples[:count] for samples in self._unplayed.values()]
            self._unplayed = {
                name: samples[count:]
                for name, samples in self._unplayed.items()
                if len(samples) > count
            }
        return array("f", map(sum, zip_longest(*parts, fillvalue=0.0)))


def _load(name: str) -> Sequence[float]:
    """A view of the samples, so that slicing it copies nothing."""
    data = asset_path(f"sounds/{name}.wav").read_bytes()
    sound = miniaudio.decode(data, _FORMAT, nchannels=1, sample_rate=SAMPLE_RATE)
    return memoryview(sound.samples)


def _backends() -> list[miniaudio.Backend]:
    """RENTZ_AUDIO can name one backend to use instead. The tests set it to `null`."""
    chosen = os.environ.get("RENTZ_AUDIO", "").upper()
    names = [chosen] if chosen in miniaudio.Backend.__members__ else _BACKENDS
    return [miniaudio.Backend[name] for name in names]


@cache
def _silence_alsa_errors() -> object:
    """With no sound card, ALSA would print dozens of lines each time the device is opened.

    The cache keeps the returned handler alive, because ALSA holds only a pointer to it.
    """
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
