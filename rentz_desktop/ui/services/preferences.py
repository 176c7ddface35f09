"""The settings in force. They are kept on disk, and applied to the whole program."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.settings import Settings, SettingsFile
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import set_language

from .match_data import MatchData
from .sounds import Sounds
from .timing import Pace


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, data: MatchData, pace: Pace | None) -> None:
        """A `pace` overrides the speed in the settings."""
        super().__init__(parent)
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

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        set_language(settings.language)
        THEME.four_colours, THEME.text_scale = settings.four_colours, settings.text_size / 100
        THEME.hand_order = settings.hand_order
        self.sounds.volume = settings.volume if settings.sound else 0
