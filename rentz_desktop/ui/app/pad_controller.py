"""The one score pad that is open: starting and saving it, and where its screen leads."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.match.factories import new_pad
from rentz_desktop.match.pad_entry import RoundEntry
from rentz_desktop.storage.matches import MatchFile
from rentz_desktop.ui.screens.help.rules import RulesScreen
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.play.match_dialogs import ask_to_finish
from rentz_desktop.ui.screens.play.menu import MenuEntry, menu_dialog
from rentz_desktop.ui.screens.score_pad.round_screen import RoundScreen
from rentz_desktop.ui.screens.score_pad.screen import PadScreen
from rentz_desktop.ui.screens.scores import export
from rentz_desktop.ui.screens.scores.screen import ScoresScreen
from rentz_desktop.ui.screens.settings.dialog import open_settings
from rentz_desktop.ui.screens.setup.new_match import set_up_real_cards
from rentz_desktop.ui.services.open_pad import OpenPad
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .phone_controller import PhoneController


class PadController(QObject):
    def __init__(
        self,
        stack: ScreenStack,
        user_data: UserData,
        preferences: Preferences,
        phones: PhoneController,
        go_home: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        self._stack, self._user_data, self._preferences = stack, user_data, preferences
        self._matches, self._phones, self._go_home = user_data.matches, phones, go_home

    def set_up(self) -> None:
        set_up_real_cards(
            self._stack,
            self._preferences,
            lambda players, rules, first: self.start(new_pad(players, rules, first)),
            can_save=not self._matches.unsaved,
        )

    def start(self, pad: Pad) -> None:
        self.open(pad, self._matches.new_file(pad))

    def open(self, pad: Pad, file: MatchFile) -> None:
        self._matches.claim(file.path)
        open_pad = OpenPad(self, pad)
        open_pad.changed.connect(lambda: self._matches.save(file, open_pad.pad))
        # A finished pad that is only looked at gets no new date, and no second copy.
        if not pad.sheet.is_complete:
            self._matches.save(file, pad)
        screen = PadScreen(self._stack, open_pad)
        open_pad.setParent(screen)
        screen.contract_chosen.connect(lambda contract: self._enter(open_pad, contract))
        screen.correction_wanted.connect(lambda number: self._correct(open_pad, number))
        screen.chart_wanted.connect(lambda: self._show_chart(open_pad))
        screen.export_wanted.connect(lambda: self._export(open_pad))
        screen.rules_wanted.connect(
            lambda: self._stack.open_screen(RulesScreen(self._stack, open_pad.sheet.rules))
        )
        screen.menu_wanted.connect(lambda: self._show_menu(screen, file))
        screen.new_match_wanted.connect(self.set_up)
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)
        self._phones.follow_pad(open_pad)

    def _enter(self, open_pad: OpenPad, contract: Contract) -> None:
        sheet = open_pad.sheet
        entry = RoundEntry(sheet.rules, Pick(contract, sheet.must_pick_blind))
        self._show_round(open_pad, len(sheet.results) + 1, entry)

    def _correct(self, open_pad: OpenPad, number: int) -> None:
        entry = RoundEntry.of(open_pad.sheet.rules, open_pad.pad.rounds[number - 1])
        self._show_round(open_pad, number, entry)

    def _show_round(self, open_pad: OpenPad, number: int, entry: RoundEntry) -> None:
        screen = RoundScreen(self._stack, open_pad.pad, number, entry)
        screen.saved.connect(open_pad.change)
        self._stack.open_screen(screen)

    def _show_chart(self, open_pad: OpenPad) -> None:
        screen = ScoresScreen(self._stack, open_pad.players, open_pad.sheet, None, reviews=False)
        screen.export_wanted.connect(lambda: self._export(open_pad))
        self._stack.open_screen(screen)

    def _export(self, open_pad: OpenPad) -> None:
        export.offer(self._stack, self._user_data.notices, open_pad.players, open_pad.sheet)

    def _show_menu(self, screen: PadScreen, file: MatchFile) -> None:
        stack, open_pad, pad = self._stack, screen.open_pad, screen.open_pad.pad
        actions: dict[MenuEntry, Callable[[], object]] = {
            MenuEntry.RULES: screen.rules_wanted.emit,
            MenuEntry.SETTINGS: lambda: open_settings(stack, self._preferences),
            MenuEntry.PHONES: self._phones.invite,
            MenuEntry.NEW: self.set_up,
            MenuEntry.HOME: self._go_home,
            MenuEntry.QUIT: stack.close,
            MenuEntry.EXPORT: lambda: saving.save_elsewhere(stack, self._user_data, pad),
        }
        if (shorter := pad.finished_early()) != pad:
            actions[MenuEntry.FINISH] = lambda: ask_to_finish(
                stack, shorter.sheet.rules.rounds, len(pad.rounds), lambda: open_pad.change(shorter)
            )
        stack.open_dialog(menu_dialog(stack, file not in self._matches.unsaved, actions))
