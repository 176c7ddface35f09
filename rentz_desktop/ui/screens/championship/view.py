"""The championship's part of the statistics: one group's standings in one season."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox

from rentz_desktop import clock
from rentz_desktop.coach.championship import Championship, championship, with_a_default
from rentz_desktop.coach.evenings import Evening
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.seasons import Season
from rentz_desktop.match.factories import same_people_again
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text import championship as words
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.inputs import Dropdown
from rentz_desktop.ui.widgets.labels import Label, NameLabel
from rentz_desktop.ui.widgets.layouts import across, down, holder
from rentz_desktop.ui.widgets.panels import Panel, scrolling
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from . import export
from .group_menu import GroupMenu
from .table import StandingsTable


class ChampionshipView(Panel):
    """Shows a `Championship`, which is worked out in the background after each change."""

    pad_wanted = Signal(object)  # A new pad.

    def __init__(self, stack: ScreenStack, user_data: UserData) -> None:
        super().__init__()
        self._stack, self._user_data = stack, user_data
        self.shown: Championship | None = None
        self._evenings: Sequence[Evening] = ()
        self._profiles = Profiles({})
        self._key = ""  # Until the user chooses, the latest group and season are shown.
        self._season: Season | None = None
        self._task = Task(self, Priority.HINT)
        self._task.done.connect(self._show)
        self._group_menu = GroupMenu(stack, user_data.groups, self._on_group_changed)
        self._title, self.group, self.season = NameLabel("", 22, 700), Dropdown(), Dropdown()
        self.group.currentIndexChanged.connect(lambda: self._choose_group(self.group.currentData()))
        self.season.currentIndexChanged.connect(self._choose_season)
        self._share = Button(act=self._offer_export, name="share", height=36)
        self._menu = Button(act=self._open_menu, name="groups", icon="menu", height=36)
        self._table, self._legend = StandingsTable(), Label("", 13, colour=theme.MUTED)
        self._empty = Label("", 17, colour=theme.MUTED, centred=True)
        self._last_time = Label("", 15)
        self._again = Button(act=self._repeat_evening, look=Look.GOLD, name="again", height=46)
        head = across().add(self._title, self.group, stretch=4).add(self.season, stretch=3)
        head.add(self._share, self._menu)
        standings = down(self._table.heads, gap=4).add(scrolling(self._table), stretch=1)
        self._standings = holder(standings.add(self._legend))
        self._foot = holder(across(gap=16).add(self._last_time, stretch=1).add(self._again))
        column = down(head, gap=8).add(self._standings, self._empty, stretch=1).add(self._foot)
        self._content = holder(column)
        self._content.hide()
        self.setLayout(down(self._content, margins=14))

    @property
    def is_loading(self) -> bool:
        return self._task.is_running

    def show_evenings(self, evenings: Sequence[Evening], profiles: Profiles) -> None:
        self._evenings, self._profiles = evenings, profiles
        self._work_out()

    def stop(self) -> None:
        self._task.cancel()

    def retranslate(self) -> None:
        if not (shown := self.shown):
            return
        groups = with_a_default(self._user_data.groups.entries)
        names = {key: words.group_name(group) for key, group in groups.items()}
        by_name = sorted(names.items(), key=lambda each: each[1].casefold())
        _offer(self.group, by_name, shown.key)
        self.group.setAccessibleName(tr("Group"))
        self.group.setVisible(len(groups) > 1)
        self._title.set_name(words.group_name(shown.group))
        self._title.setVisible(len(groups) == 1)
        seasons = [*enumerate(map(words.season_name, shown.seasons))]
        _offer(self.season, seasons, shown.seasons.index(shown.season))
        self.season.setAccessibleName(tr("Season"))
        self._share.set_label(tr("Share…", "the standings"))
        self._share.setEnabled(bool(shown.rows))
        self._menu.set_label(tr("Groups and seasons"), shown=False)
        self._table.show_standings(shown)
        self._legend.setText(words.legend(shown))
        self._standings.setVisible(bool(shown.rows))
        self._empty.setText(tr("The standings appear when the season’s first evening is finished."))
        self._empty.setVisible(not shown.rows)
        self._last_time.setText(_last_time(shown.to_repeat) if shown.to_repeat else "")
        self._again.set_label(tr("Same people again"))
        self._again.setAccessibleDescription(self._last_time.text())
        self._foot.setVisible(shown.to_repeat is not None)

    def _choose_group(self, key: str) -> None:
        self._key, self._season = key, None
        self._work_out()

    def _on_group_changed(self, key: str) -> None:
        """Stay in the season on show, unless it is another group's or the seasons have changed."""
        shown, group = self.shown, self._user_data.groups.entries.get(key)
        if shown and group and (shown.key, shown.group.season_starts) == (key, group.season_starts):
            self._choose_season(shown.seasons.index(shown.season))
        else:
            self._choose_group(key)

    def _choose_season(self, index: int) -> None:
        if shown := self.shown:
            self._key, self._season = shown.key, shown.seasons[index]
            self._work_out()

    def _work_out(self) -> None:
        evenings, profiles, key, season = self._evenings, self._profiles, self._key, self._season
        groups, today = with_a_default(self._user_data.groups.entries), clock.today()
        self._task.start(lambda _: championship(evenings, profiles, groups, today, key, season))

    def _show(self, shown: Championship) -> None:
        self.shown = shown
        self.retranslate()
        self._content.show()

    def _open_menu(self) -> None:
        if self.shown and self.shown.key in with_a_default(self._user_data.groups.entries):
            self._group_menu.open(self.shown.key, self._profiles)

    def _offer_export(self) -> None:
        if self.shown:
            export.offer(self._stack, self._user_data.notices, self.shown)

    def _repeat_evening(self) -> None:
        """Start a pad like the latest evening's, with each person under their present name."""
        evening = self.shown.to_repeat if self.shown else None
        if evening and (match := self._user_data.matches.read(evening.last_sheet.path)):
            pad = same_people_again(match)
            seats = pad.setup.players
            names = self._profiles.at_table([player.name for player in seats])
            players = (replace(p, name=name) for p, name in zip(seats, names, strict=True))
            self.pad_wanted.emit(replace(pad, setup=replace(pad.setup, players=tuple(players))))


def _offer(choice: QComboBox, labels: Sequence[tuple[object, str]], chosen: object) -> None:
    """Fill a list with values and their labels, without that counting as the user's choice."""
    with QSignalBlocker(choice):
        choice.clear()
        for value, label in labels:
            choice.addItem(label, value)
        choice.setCurrentIndex(choice.findData(chosen))


def _last_time(evening: Evening) -> str:
    sheet = evening.last_sheet
    names = terms.listed([terms.short(player) for player in sheet.players[: len(sheet.totals)]])
    said = tr("At the table on {date}: {names}")
    return said.format(date=words.short_date(evening.day), names=names)
