"""The sounds of the table. Without QtMultimedia or an audio device, there are none."""

import importlib
import sys
from types import ModuleType

from PySide6.QtCore import (
    QBuffer,
    QCoreApplication,
    QLoggingCategory,
    QObject,
    qInstallMessageHandler,
)

from rentz_desktop.ui.runtime.assets import asset_path

NAMES = ("deal", "play", "trick", "round", "match")


class _Effect(QObject):
    """Not QSoundEffect: in Qt 6.11 it may free a voice on the audio thread, and hang the game."""

    def __init__(self, parent: QObject, media: ModuleType, name: str) -> None:
        import wave  # Late, for a quicker start.

        super().__init__(parent)
        form, self._samples = media.QAudioFormat(), QBuffer(self)
        with wave.open(str(asset_path(f"sounds/{name}.wav"))) as file:
            form.setSampleFormat(media.QAudioFormat.SampleFormat.Int16)
            form.setSampleRate(file.getframerate())
            form.setChannelCount(file.getnchannels())
            self._samples.setData(file.readframes(file.getnframes()))
        self._samples.open(QBuffer.OpenModeFlag.ReadOnly)
        self._sink = media.QAudioSink(form, self)
        self._sink.stateChanged.connect(self._close_at_the_end)

    def play(self, volume: float) -> None:
        """While it is still sounding, it does not start again."""
        if self._sink.state().name == "StoppedState":
            self._samples.seek(0)
            self._sink.setVolume(volume)
            self._sink.start(self._samples)

    def _close_at_the_end(self) -> None:
        if self._sink.state().name == "IdleState":
            self._sink.stop()


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.volume = 0  # Per cent.
        self._effects: dict[str, _Effect] | None = None

    def prepare(self) -> None:
        """Loading takes a moment: a table does it before it moves, and a silent game never."""
        if self.volume and self._effects is None:
            self._effects = self._load()

    def play(self, name: str) -> None:
        self.prepare()
        if self.volume and self._effects:
            self._effects[name].play((self.volume / 100) ** 2)  # The ear is not linear.

    def _load(self) -> dict[str, _Effect]:
        # Qt reports each sound system that it does not find, which is nothing to worry about.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        earlier = qInstallMessageHandler(lambda kind, context, message: None)
        plug_ins = QCoreApplication.libraryPaths()
        if sys.platform == "linux":  # Sound needs no plug-in there, and FFmpeg's takes 10 MB.
            QCoreApplication.setLibraryPaths([])
        try:
            media = importlib.import_module("PySide6.QtMultimedia")
            audible = media.QMediaDevices.audioOutputs()
            return {name: _Effect(self, media, name) for name in NAMES} if audible else {}
        except ImportError:
            return {}
        finally:
            QCoreApplication.setLibraryPaths(plug_ins)
            qInstallMessageHandler(earlier if callable(earlier) else None)
