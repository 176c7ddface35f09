"""The screens of the open score pad, and where they lead."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import Signal

from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.statistics import typed_names, with_profiles, without_copies
from rentz_desktop.engine import pad_edits
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import PadRound
from rentz_desktop.match.factories import new_pad
from rentz_desktop.match.pad_changes import Change, ChangeKind
from rentz_desktop.storage.summaries import facts_of, summary_of
from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.screens.help.keys import open_pad_keys
from rentz_desktop.ui.screens.help.rules import RulesScreen
from rentz_desktop.ui.screens.play.match_dialogs import ask_to_stop
from rentz_desktop.ui.screens.score_pad.adjustment_dialog import AdjustmentDialog
from rentz_desktop.ui.screens.score_pad.dialogs import play_longer_question
from rentz_desktop.ui.screens.score_pad.evening_dialog import EveningDialog
from rentz_desktop.ui.screens.score_pad.new_table import ask_for_new_table
from rentz_desktop.ui.screens.score_pad.people_dialogs import (
    NamesDialog,
    TakeoverDialog,
)
from rentz_desktop.ui.screens.score_pad.round_dialog import RoundDialog
from rentz_desktop.ui.screens.score_pad.round_screen import RoundScreen
from rentz_desktop.ui.screens.score_pad.rules_dialog import PadRulesDialog
from rentz_desktop.ui.screens.score_pad.screen import PadScreen
from rentz_desktop.ui.screens.scores import export
from rentz_desktop.ui.screens.scores.screen import ScoresScreen
from rentz_desktop.ui.screens.setup.new_match import set_up_real_cards
from rentz_desktop.ui.text import score_pad
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.commands import Command, Handlers

from .context import Context, Controller
from .match_menu import MatchMenu


class PadController(Controller):
    resume_wanted = Signal(Path)  # Another sheet of the same evening.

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
        screen.contract_chosen.connect(lambda contract: self._enter_next(open_pad, contract))
        screen.correction_wanted.connect(lambda index: self._correct(open_pad, index))
        screen.chart_wanted.connect(lambda: self._show_chart(open_pad))
        screen.export_wanted.connect(lambda: self._export(open_pad))
        self._menu.attach(screen, open_pad, lambda: self._commands(open_pad))
        screen.same_people_wanted.connect(open_pad.start_rematch)
        screen.evening_wanted.connect(lambda: self._show_evening(open_pad))
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)
        if open_pad.match.draft:
            self._enter(open_pad, open_pad.match.draft)

    def _has_room(self, open_pad: OpenPad) -> bool:
        """Whether the pad can take another entry. If not, the user is told."""
        if open_pad.match.is_full:
            self._stack.tell(tr("No more lines"), score_pad.full())
        return not open_pad.match.is_full

    def _enter(self, open_pad: OpenPad, draft: Draft) -> None:
        if draft.is_correction or self._has_room(open_pad):
            self._stack.open_screen(RoundScreen(self._stack, open_pad, draft))

    def _enter_next(self, open_pad: OpenPad, contract: Contract) -> None:
        self._enter(open_pad, open_pad.match.new_draft(contract))

    def _enter_forgotten(self, open_pad: OpenPad) -> None:
        pad = open_pad.match
        dialog = RoundDialog(self._stack, pad, pad.forgotten_draft(), tr("A forgotten round"))
        open_pad.changed_on_phone.connect(dialog.reject)
        dialog.chosen.connect(lambda chosen: self._enter(open_pad, chosen))
        self._stack.open_dialog(dialog)

    def _correct(self, open_pad: OpenPad, index: int) -> None:
        if isinstance(entry := open_pad.match.entries[index], PadRound):
            self._enter(open_pad, Draft.correcting(open_pad.sheet.rules, index, entry))
        else:
            self._stack.open_dialog(AdjustmentDialog(self._stack, open_pad, index))

    def _adjust(self, open_pad: OpenPad) -> None:
        if self._has_room(open_pad):
            self._stack.open_dialog(AdjustmentDialog(self._stack, open_pad))

    def _show_chart(self, open_pad: OpenPad) -> None:
        screen = ScoresScreen(self._stack, open_pad.players, open_pad.sheet, None, reviews=False)
        screen.export_wanted.connect(lambda: self._export(open_pad))
        self._stack.open_screen(screen)

    def _show_rules(self, open_pad: OpenPad) -> None:
        self._stack.open_screen(RulesScreen(self._stack, open_pad.sheet.rules))

    def _export(self, open_pad: OpenPad) -> None:
        export.offer(self._stack, self._user_data.notices, open_pad.players, open_pad.sheet)

    def _commands(self, open_pad: OpenPad) -> Handlers:
        stack, pad = self._stack, open_pad.match
        handlers: dict[Command, Callable[[], object]] = {
            Command.ADJUSTMENT: lambda: self._adjust(open_pad),
            Command.NAMES: lambda: stack.open_dialog(NamesDialog(stack, open_pad)),
            Command.TAKEOVER: lambda: stack.open_dialog(TakeoverDialog(stack, open_pad)),
            Command.NEW_TABLE: lambda: ask_for_new_table(stack, self._preferences, open_pad),
            Command.PAD_RULES: lambda: stack.open_dialog(PadRulesDialog(stack, open_pad)),
            Command.RULES: lambda: self._show_rules(open_pad),
            Command.KEYS: lambda: open_pad_keys(stack),
            Command.NEW: self.set_up,
        }
        if pad.rounds:
            handlers[Command.FORGOTTEN] = lambda: self._enter_forgotten(open_pad)
        if pad.evening:
            handlers[Command.EVENING] = lambda: self._show_evening(open_pad)
        if pad.sheet.is_complete:
            handlers[Command.PLAY_ON] = lambda: self._play_on(open_pad)
        else:
            handlers[Command.FINISH] = lambda: self._ask_to_stop(open_pad)
        return handlers

    def _ask_to_stop(self, open_pad: OpenPad) -> None:
        def finish_evenly() -> None:
            """Phones may have written meanwhile, so this starts from the newest pad."""
            open_pad.change(pad_edits.evenly_finished(open_pad.match), Change(ChangeKind.LENGTH))

        pad = open_pad.match
        last = pad_edits.evenly_finished(pad).sheet.rounds
        is_later = len(pad.rounds) < last < pad.sheet.rounds
        ask_to_stop(self._stack, open_pad.stop, (last, finish_evenly) if is_later else None)

    def _play_on(self, open_pad: OpenPad) -> None:
        if pad_edits.stopped(open_pad.match, False).sheet.is_complete:
            self._stack.open_dialog(play_longer_question(self._stack, open_pad))
        else:
            open_pad.play_on()

    def _show_evening(self, open_pad: OpenPad) -> None:
        now = datetime.now(UTC)
        sheets = [summary_of(path, facts_of(pad), now) for path, pad in open_pad.sheets().items()]
        profiles = Profiles(self._user_data.profiles.entries, typed_names(sheets))
        named = [with_profiles(sheet, profiles) for sheet in without_copies(sheets)]
        dialog = EveningDialog(self._stack, named, open_pad.path)
        dialog.sheet_wanted.connect(self.resume_wanted)
        self._stack.open_dialog(dialog)
