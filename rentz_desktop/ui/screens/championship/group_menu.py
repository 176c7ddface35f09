"""The menu of a group, and the changes that it leads to."""

import uuid
from collections.abc import Callable, Mapping
from functools import partial

from rentz_desktop.coach.championship import with_a_default
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.storage.groups import Group
from rentz_desktop.ui.services.stored_entries import StoredEntries
from rentz_desktop.ui.text.championship import group_name
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .group_dialog import GroupDialog
from .seasons_dialog import SeasonsDialog


class GroupMenu:
    """Changes the stored groups, and then calls `show_group` with the key of the one concerned."""

    def __init__(
        self, stack: ScreenStack, stored: StoredEntries[Group], show_group: Callable[[str], None]
    ) -> None:
        self._stack, self._stored, self._show_group = stack, stored, show_group

    def open(self, key: str, profiles: Profiles) -> None:
        entries = [
            ("edit", tr("Name, members and points…"), partial(self._edit, key, profiles)),
            ("season", tr("Start a new season…"), partial(self._start_season, key)),
            ("new", tr("New group…"), partial(self._edit, str(uuid.uuid4()), profiles)),
        ]
        if key in self._stored.entries:
            entries.append(("delete", tr("Delete this group…"), partial(self._ask_to_delete, key)))
        dialog, body = Dialog(self._stack, tr("Groups and seasons"), 480), down(gap=8)
        buttons = [Button(label, dialog.accept, name=name) for name, label, _ in entries]
        for button, (_, _, act) in zip(buttons, entries, strict=True):
            button.on_click(act)
        dialog.fill(body.add(*buttons), default=buttons[0])
        self._stack.open_dialog(dialog)

    @property
    def _groups(self) -> Mapping[str, Group]:
        return with_a_default(self._stored.entries)

    def _edit(self, key: str, profiles: Profiles) -> None:
        taken = [group_name(group) for other, group in self._groups.items() if other != key]
        dialog = GroupDialog(self._stack, self._groups.get(key), profiles, taken)
        dialog.saved.connect(partial(self._store, key))
        self._stack.open_dialog(dialog)

    def _start_season(self, key: str) -> None:
        dialog = SeasonsDialog(self._stack, self._groups[key])
        dialog.saved.connect(partial(self._store, key))
        self._stack.open_dialog(dialog)

    def _ask_to_delete(self, key: str) -> None:
        dialog = Dialog(self._stack, tr("Delete this group?"), 620)
        said = tr("“{name}” will be deleted, with its points and seasons. Every match is kept.")
        delete = Button(tr("Delete"), dialog.accept, Look.RED, name="delete")
        delete.on_click(partial(self._store, key, None))
        cancel = dialog.cancel_button()
        body = dialog.say(said.format(name=group_name(self._groups[key])))
        dialog.fill(body, None, cancel, delete, default=cancel)
        self._stack.open_dialog(dialog)

    def _store(self, key: str, group: Group | None) -> None:
        """The default group is stored with the first other one, so that it does not vanish."""
        default = {} if self._stored.entries else self._groups
        self._stored.change({**default, key: group})
        self._show_group(key)
