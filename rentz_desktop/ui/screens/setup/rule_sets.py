"""Where the setup dialog's buttons for rules lead: the presets, the editor, and files."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.rule_files import SUFFIX, read_rule_file, write_rule_file
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.services.adopted_rules import wanted_name, with_free_name, with_same_rules
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import appearance
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.file_dialogs import ask_to_open, ask_to_save
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .dialog import SetupDialog
from .house_rules import HouseRulesDialog
from .preset_question import PresetQuestion


class RuleSets(QObject):
    settled = Signal()  # The user has chosen rules here, or has closed the question.

    def __init__(self, stack: ScreenStack, preferences: Preferences, setup: SetupDialog) -> None:
        super().__init__(setup)
        self._stack, self._preferences, self._setup = stack, preferences, setup
        setup.edit_wanted.connect(self.edit)
        setup.compare_wanted.connect(self.ask_which)
        setup.file_wanted.connect(self.open_file)

    def ask_which(self) -> None:
        table = self._setup.choice()
        start = table.house if isinstance(table.house, Preset) else Preset.STANDARD
        question = PresetQuestion(self._stack, len(table.players), start)
        question.chosen.connect(self._choose)
        question.edit_wanted.connect(self.edit)
        question.file_wanted.connect(lambda: self.open_file(question))
        question.rejected.connect(self.settled)
        self._stack.open_dialog(question)

    def edit(self) -> None:
        table = self._setup.choice()
        taken = self._names(apart_from=table.house)
        editor = HouseRulesDialog(self._stack, table.house, len(table.players), taken)
        editor.saved.connect(self._keep)
        editor.file_wanted.connect(partial(self._save_file, editor))
        editor.delete_wanted.connect(lambda: self._ask_to_delete(editor, table.house))
        self._stack.open_dialog(editor)

    def open_file(self, question: Dialog | None = None) -> None:
        """A `question` that is open stays so until a file has been read."""

        def read(path: Path) -> None:
            try:
                rule_set = read_rule_file(path)
            except RecordError as error:
                self._preferences.notices.report(tr("These rules could not be opened"), path, error)
                return
            if question:
                question.reject()
            self._adopt(rule_set)

        ask_to_open(self._stack, tr("Open house rules"), tr("Rentz house rules"), SUFFIX, read)

    @property
    def _sets(self) -> tuple[RuleSet, ...]:
        return self._preferences.settings.rule_sets

    def _names(self, apart_from: Preset | RuleSet) -> list[str]:
        others = (rule_set for rule_set in self._sets if rule_set != apart_from)
        return [terms.house_name(house) for house in (*Preset, *others)]

    def _choose(self, house: Preset | RuleSet) -> None:
        self._setup.offer(self._sets, house)
        self.settled.emit()

    def _keep(self, new: RuleSet) -> None:
        """A set that is saved under its own name is replaced. Under a new name, both are kept."""
        others = (s for s in self._sets if appearance(s.name) != appearance(new.name))
        setups = {  # They name their set, whose capitals may have changed.
            key: setup._replace(house=new)
            for key, setup in vars(self._preferences.settings).items()
            if isinstance(setup, SavedSetup)
            and appearance(terms.house_name(setup.house)) == appearance(new.name)
        }
        self._preferences.change(rule_sets=(*others, new), **setups)
        self._choose(new)

    def _adopt(self, opened: RuleSet) -> None:
        """Rules from a file never replace others, and the same rules are not added twice."""
        same = with_same_rules(opened, self._sets)
        kept = same or with_free_name(opened, self._sets)
        self._keep(kept)
        if kept.name == wanted_name(opened):
            return
        if same:
            said = tr("You already have these rules, under the name “{name}”.")
        else:
            said = tr("You have other rules of the same name, so these are called “{name}”.")
        self._stack.tell(tr("Open house rules"), said.format(name=kept.name))

    def _save_file(self, editor: HouseRulesDialog, rule_set: RuleSet) -> None:
        title = tr("Save the rules to a file")

        def write(path: Path) -> None:
            failed = tr("The rules could not be saved to this file")
            if self._preferences.notices.attempt(failed, lambda: write_rule_file(path, rule_set)):
                editor.accept()
                self._keep(rule_set)
                said = tr(
                    "{file} has been written. On another computer, choose “Open a file…” when you "
                    "set up a match."
                )
                self._stack.tell(title, said.format(file=path.name))

        name = "-".join(re.findall(r"\w+", rule_set.name)) or "rentz"
        ask_to_save(self._stack, title, tr("Rentz house rules"), name + SUFFIX, write)

    def _ask_to_delete(self, editor: HouseRulesDialog, house: Preset | RuleSet) -> None:
        def delete() -> None:
            question.accept()
            editor.reject()
            self._preferences.change(rule_sets=tuple(s for s in self._sets if s != house))
            self._choose(Preset.STANDARD)

        question = Dialog(self._stack, tr("Delete these rules?"), 620)
        said = tr("“{name}” will be deleted for good. Matches that use these rules keep them.")
        cancel, confirm = (
            question.cancel_button(),
            Button(tr("Delete"), delete, Look.RED, name="delete"),
        )
        body = question.say(said.format(name=terms.house_name(house)))
        question.fill(body, None, cancel, confirm, default=cancel)
        self._stack.open_dialog(question)
