"""The settings in force. They are kept on disk, and applied to the whole program."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.errors import Cause, RecordError
from rentz_desktop.storage.settings import Settings, SettingsFile
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import set_language, tr

from .notices import Notices, breakable
from .sounds import Sounds
from .timing import Pace
from .user_data import UserData


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, user_data: UserData, pace: Pace | None) -> None:
        """A `pace` overrides the speed in the settings."""
        super().__init__(parent)
        self._file = SettingsFile(user_data.folder / "settings.json")
        self._save_queue, self._pace = user_data.save_queue, pace
        self.sounds = Sounds(self)
        self.notices = user_data.notices
        self._load(self.notices)

    @property
    def pace(self) -> Pace:
        return self._pace or Pace.of(self.settings)

    def change(self, **changes: Any) -> None:
        if (settings := replace(self.settings, **changes)) != self.settings:
            self._apply(settings)
            self._save_queue.write(tuple(changes), partial(self._file.update, changes))
            self.changed.emit()

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        set_language(settings.language)
        THEME.four_colours, THEME.text_scale = settings.four_colours, settings.text_size / 100
        self.sounds.volume = settings.volume if settings.sound else 0

    def _load(self, notices: Notices) -> None:
        """The settings are applied first, so that a notice is in the user's language."""
        faults: list[RecordError] = []
        path = breakable(self._file.path)
        try:
            self._apply(self._file.load(faults.append))
        except RecordError as error:
            self._apply(Settings())
            said = tr(
                "{path}\n\nThe cause: {cause}. Rentz starts with the usual settings. If it saves "
                "new ones, it keeps this file under another name."
            )
            said = said.format(path=path, cause=error.message(tr))
            notices.post(tr("Your settings could not be read"), said)
        if any(fault.cause is Cause.NEWER_VERSION for fault in faults):
            said = tr(
                "{path}\n\nThis file is from a newer version of Rentz, and stays as it is. What "
                "you change in the settings now lasts only until you quit."
            )
            notices.post(tr("These settings are from a newer Rentz"), said.format(path=path))
        elif notices.note_faults(map(str, faults)):
            said = tr("{path}\n\nThe cause: {cause}. All your other settings are in use.")
            said = said.format(path=path, cause="; ".join(f.message(tr) for f in faults[:3]))
            notices.post(tr("Some settings could not be read"), said)
