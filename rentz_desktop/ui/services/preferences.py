"""The settings in force. They are kept on disk, and applied to the whole program."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.files import write_bytes
from rentz_desktop.storage.pictures import PictureUse, picture_path
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.settings import Settings, SettingsFile
from rentz_desktop.ui.graphics import own_picture
from rentz_desktop.ui.graphics.looks import BACKS, OWN, TABLES, OwnPicture
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import set_language

from .match_data import MatchData
from .sounds import Sounds
from .timing import Pace

_Look = TypeVar("_Look")


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, data: MatchData, pace: Pace | None) -> None:
        """A `pace` overrides the speed in the settings."""
        super().__init__(parent)
        self._folder = data.folder
        self._file = SettingsFile(data.folder / "settings.json")
        self._save_queue, self._pace = data.save_queue, pace
        self.sounds = Sounds(self)
        self.notices = data.notices
        self._apply(Settings())
        with self.notices.reading(self._file.path) as on_fault:
            self._apply(self._file.load(on_fault))  # Any notice then comes in the user's language.

    @property
    def pace(self) -> Pace:
        return self._pace or Pace.of(self.settings)

    def change(self, **changes: Any) -> None:
        if (settings := replace(self.settings, **changes)) != self.settings:
            self._apply(settings)
            self._save_queue.write(tuple(changes), partial(self._file.update, changes))
            self.changed.emit()

    def keep_rule_set(self, changed: RuleSet) -> None:
        """Put a set of rules in the place of the one that has its name, if there is one."""
        rule_sets = self.settings.rule_sets
        self.change(rule_sets=tuple(changed if s.name == changed.name else s for s in rule_sets))

    def own_picture(self, use: PictureUse) -> OwnPicture | None:
        return own_picture.stored_at(picture_path(self._folder, use))

    def keep_picture(self, use: PictureUse, jpeg: bytes) -> None:
        """Store a picture in place of any earlier one, and use it. Raises OSError."""
        write_bytes(picture_path(self._folder, use), jpeg)
        self.reload_pictures()
        self.change(**{use.value: OWN})

    def remove_picture(self, use: PictureUse) -> None:
        """Delete the copy of a picture, and go back to the usual look. Raises OSError."""
        picture_path(self._folder, use).unlink(missing_ok=True)
        self.change(**{use.value: getattr(Settings, use)})

    def reload_pictures(self) -> None:
        """Show the pictures that are in the folder now."""
        self._apply(self.settings)
        self.changed.emit()

    def _look(self, use: PictureUse, looks: Mapping[str, _Look]) -> _Look | OwnPicture:
        """The chosen table or back. The usual one stands in for one that is unknown or missing."""
        key = getattr(self.settings, use)
        own = self.own_picture(use) if key == OWN else None
        return own or looks.get(key, looks[getattr(Settings, use)])

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        set_language(settings.language)
        THEME.four_colours, THEME.text_scale = settings.four_colours, settings.text_size / 100
        THEME.table = self._look(PictureUse.TABLE, TABLES)
        THEME.back = self._look(PictureUse.BACK, BACKS)
        THEME.hand_order = settings.hand_order
        self.sounds.volume = settings.volume if settings.sound else 0
