"""The screens of the open score pad, and where they lead."""

from collections.abc import Callable

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.match.factories import new_pad
from rentz_desktop.match.pad_entry import RoundEntry
from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.screens.help.rules import RulesScreen
from rentz_desktop.ui.screens.play.match_dialogs import ask_to_finish
from rentz_desktop.ui.screens.play.menu import MenuEntry
from rentz_desktop.ui.screens.score_pad.round_screen import RoundScreen
from rentz_desktop.ui.screens.score_pad.screen import PadScreen
from rentz_desktop.ui.screens.scores import export
from rentz_desktop.ui.screens.scores.screen import ScoresScreen
from rentz_desktop.ui.screens.setup.new_match import set_up_real_cards

from .context import Context, Controller
from .match_menu import MatchMenu


class PadController(Controller):
    def __init__(self, context: Context, menu: MatchMenu) -> None:
        super().__init__(context)
        self._menu = menu
        self._current.opened.connect(self._follow)

    def set_up(self) -> None:
        set_up_real_cards(
            self._stack,
            self._preferences,
            lambda players, rules, first: self._current.start(new_pad(players, rules, first)),
            can_save=not self._user_data.matches.unsaved,
        )

    def _follow(self, match: OpenMatch) -> None:
        if isinstance(match, OpenPad):
            self._show(match)

    def _show(self, open_pad: OpenPad) -> None:
        screen = PadScreen(self._stack, open_pad)
        screen.contract_chosen.connect(lambda contract: self._enter(open_pad, contract))
        screen.correction_wanted.connect(lambda number: self._correct(open_pad, number))
        screen.chart_wanted.connect(lambda: self._show_chart(open_pad))
        screen.export_wanted.connect(lambda: self._export(open_pad))
        screen.rules_wanted.connect(
            lambda: self._stack.open_screen(RulesScreen(self._stack, open_pad.sheet.rules))
        )
        screen.menu_wanted.connect(lambda: self._show_menu(screen))
        screen.new_match_wanted.connect(self.set_up)
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)

    def _enter(self, open_pad: OpenPad, contract: Contract) -> None:
        sheet = open_pad.sheet
        entry = RoundEntry(sheet.rules, Pick(contract, sheet.must_pick_blind))
        self._show_round(open_pad, len(sheet.results) + 1, entry)

    def _correct(self, open_pad: OpenPad, number: int) -> None:
        entry = RoundEntry.of(open_pad.sheet.rules, open_pad.match.rounds[number - 1])
        self._show_round(open_pad, number, entry)

    def _show_round(self, open_pad: OpenPad, number: int, entry: RoundEntry) -> None:
        screen = RoundScreen(self._stack, open_pad.match, number, entry)
        screen.saved.connect(open_pad.change)
        self._stack.open_screen(screen)

    def _show_chart(self, open_pad: OpenPad) -> None:
        screen = ScoresScreen(self._stack, open_pad.players, open_pad.sheet, None, reviews=False)
        screen.export_wanted.connect(lambda: self._export(open_pad))
        self._stack.open_screen(screen)

    def _export(self, open_pad: OpenPad) -> None:
        export.offer(self._stack, self._user_data.notices, open_pad.players, open_pad.sheet)

    def _show_menu(self, screen: PadScreen) -> None:
        stack, open_pad, pad = self._stack, screen.open_pad, screen.open_pad.match
        actions: dict[MenuEntry, Callable[[], object]] = {
            MenuEntry.RULES: screen.rules_wanted.emit,
            MenuEntry.NEW: self.set_up,
        }
        if (shorter := pad.finished_early()) != pad:
            actions[MenuEntry.FINISH] = lambda: ask_to_finish(
                stack, shorter.sheet.rules.rounds, len(pad.rounds), lambda: open_pad.change(shorter)
            )
        self._menu.show(open_pad, actions)
