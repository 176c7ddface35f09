"""The owner of a score pad that is being kept."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import RecordError, pad_edits
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import Adjustment, ScoreSheet
from rentz_desktop.match.factories import same_people_again
from rentz_desktop.match.pad_changes import Change, ChangeKind
from rentz_desktop.storage.matches import played_now
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.phones.pad_content import PadContent
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.saved_matches import MatchInUse

from .base import OpenMatch


class _Step(NamedTuple):
    """A change, and the pad with its file as they were before it."""

    change: Change
    pad: Pad
    saver: MatchSaver | None
    linked: tuple[tuple[Path, Pad], ...] = ()  # The same for other sheets that it has changed.


class OpenPad(OpenMatch):
    """An open score pad. Every change can be undone until it is closed."""

    changed_on_phone = Signal(object)  # The pad as it was before. `changed` comes first.

    def __init__(
        self,
        parent: QObject,
        data: MatchData,
        preferences: Preferences,
        pad: Pad,
        saver: MatchSaver,
    ) -> None:
        super().__init__(parent, data, preferences, saver)
        self._pad, self._steps = pad, list[_Step]()
        self._was_finished = pad.sheet.is_complete

    @property
    def match(self) -> Pad:
        return self._pad

    @property
    def sheet(self) -> ScoreSheet:
        return self._pad.sheet

    @property
    def players(self) -> tuple[Player, ...]:
        return self._pad.setup.players

    @property
    def last_change(self) -> Change | None:
        """What an undo would take back."""
        return self._steps[-1].change if self._steps else None

    def sheets(self) -> dict[Path, Pad]:
        """The linked sheets of this evening, this one among them, if there are any."""
        return self._data.matches.sheets_of(self._pad.evening)

    def keep_draft(self, draft: Draft | None) -> None:
        """Save a half-entered round with the pad. That is no change to the sheet."""
        if draft != self._pad.draft:
            self._pad = replace(self._pad, draft=draft)
            self._save()

    def write(self, draft: Draft) -> None:
        """Put a finished draft on the sheet. Raises RecordError if the pad is full."""
        pad, number = self._pad.with_draft_written(draft), self._pad.rounds_before(draft.index) + 1
        # Only play moves an evening's date. A correction or a forgotten round does not.
        if number > len(self._pad.rounds) and not self._was_finished:
            pad = played_now(pad)
        kind = ChangeKind.CORRECTION if draft.is_correction else ChangeKind.ROUND
        self.change(pad, Change(kind, number))

    def write_adjustment(self, entry: Adjustment, index: int | None) -> None:
        """Add a penalty or a bonus at the end, or correct the one at `index`."""
        pad = self._pad
        if index is None:
            kind = ChangeKind.PENALTY if min(entry.scores) < 0 else ChangeKind.BONUS
            self.change(pad.with_entry(len(pad.entries), entry), Change(kind))
        else:
            self.change(pad.with_entry(index, entry, replaces=True), Change(ChangeKind.CORRECTION))

    def remove(self, index: int) -> None:
        self.change(self._pad.without_entry(index), Change(ChangeKind.REMOVAL))

    def stop(self) -> None:
        self.change(pad_edits.stopped(self._pad), Change(ChangeKind.STOP))

    def play_on(self, more: int = 1) -> None:
        """Go on with a stopped pad. One whose rounds are all played gets this many more."""
        going_on = pad_edits.stopped(self._pad, False)
        if going_on.sheet.is_complete:
            going_on = pad_edits.played_longer(self._pad, more)
        self.change(going_on, Change(ChangeKind.PLAY_ON))

    def start_rematch(self) -> None:
        """Go on with an empty pad for the same people, in a new file and on the same phones."""
        following = same_people_again(self._pad)
        self._release_earlier_files()
        if self._saver:
            self._saver.release()
        self._move_to_new_file(following)
        self._steps, self._was_finished = [], False
        self._show(following)

    def change(self, pad: Pad, change: Change) -> None:
        self.keep_draft(None)
        if pad != self._pad:
            self._steps.append(_Step(change, self._pad, self._saver))
            self._show(pad)

    def correct_people(self, names: Mapping[str, str], order: Sequence[int]) -> None:
        """Give the players these names, on every sheet of the evening, and these seats."""
        steps = len(self._steps)
        self.change(
            pad_edits.reseated(pad_edits.renamed(self._pad, names), order), Change(ChangeKind.NAMES)
        )
        if len(self._steps) == steps:
            return
        linked = []
        for path, sheet in self.sheets().items():
            after = [names.get(name, name).casefold() for name in pad_edits.everyone(sheet)]
            is_clear = path != self.path and len(set(after)) == len(after)
            if is_clear and (changed := pad_edits.renamed(sheet, names)) != sheet:
                self._save_linked(path, changed)
                linked.append((path, sheet))
        self._steps[-1] = self._steps[-1]._replace(linked=tuple(linked))

    def go_on_with(self, sheet: Pad) -> None:
        """End this sheet, and go on with a new one that is linked to it."""
        change = Change(ChangeKind.NEW_TABLE)
        if not (self._pad.entries and self._saver):  # There is nothing to keep.
            self.change(replace(sheet, evening=self._pad.evening), change)
            return
        evening = self._pad.evening or sheet.setup.id
        self._steps.append(_Step(change, self._pad, self._saver))
        self._saver.save(replace(pad_edits.stopped(self._pad), evening=evening))
        self._move_to_new_file(sheet)
        self._show(replace(sheet, evening=evening))

    def undo(self) -> None:
        """Take back the last change made since the pad was opened, if there is one."""
        if not self._steps:
            return
        _, pad, saver, linked = self._steps.pop()
        for path, sheet in linked:
            self._save_linked(path, sheet)
        if self._saver and saver is not self._saver:
            with contextlib.suppress(OSError):  # The new sheet is empty again, and does no harm.
                self._saver.discard()
        self._saver = saver
        self._show(pad)

    def close(self) -> None:
        self._release_earlier_files()
        super().close()

    def _release_earlier_files(self) -> None:
        for saver in {step.saver for step in self._steps} - {self._saver}:
            if saver:
                saver.release()

    def _save_linked(self, path: Path, sheet: Pad) -> None:
        """A sheet that another program has open, or that has gone, stays as it is."""
        if held := next((s.saver for s in self._steps if s.saver and s.saver.path == path), None):
            held.save(sheet)
            return
        with contextlib.suppress(MatchInUse, RecordError):
            _, saver = self._data.matches.open(path)
            saver.save(sheet)
            saver.release()

    def _show(self, pad: Pad) -> None:
        self._pad = pad
        self._save()
        self.changed.emit()

    def _dated(self) -> Pad:
        return self._pad

    def _make_content(self, host: PhoneHost) -> PadContent:
        content = PadContent(self, self, self._preferences)
        self.changed.connect(content.follow)
        content.written.connect(self.changed_on_phone)
        return content
