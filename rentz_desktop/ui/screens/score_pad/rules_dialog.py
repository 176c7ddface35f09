"""Changing the rules and the length of a score pad that is running."""

from dataclasses import replace

from rentz_desktop.engine import RecordError, pad_edits
from rentz_desktop.engine.cards import deal_sizes
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_rounds import MOST_ENTRIES
from rentz_desktop.engine.rules import HIGHEST_STAKE, NeveForced, Rules
from rentz_desktop.match.pad_changes import Change, ChangeKind
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.screens.setup.rules_editor import RulesEditor
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.inputs import Dropdown, Switch, explained
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.stepper import Stepper

from .checked_dialog import CheckedDialog


class PadRulesDialog(CheckedDialog):
    """The length, the stake, neve and the deal, with a way to the house rules."""

    def __init__(self, stack: ScreenStack, open_pad: OpenPad) -> None:
        super().__init__(stack, tr("Rules and length"), 680)
        self._open_pad, rules = open_pad, open_pad.sheet.rules
        self._house = rules
        self._own_ids = {contract: contract for contract in OWN[: len(rules.own)]}
        self._length = pad_edits.stopped(self._pad, False).sheet.rounds
        fewest = max(rules.seats, len(self._pad.rounds))
        self.rounds = Stepper(
            tr("Rounds in all"), fewest, max(MOST_ENTRIES, self._length), self._length, rules.seats
        )
        self.stake = Stepper(tr("Stake"), 0, HIGHEST_STAKE, rules.stake)
        self.neve, self.cards_each = Switch(rules.neve), Dropdown()
        self.cards_each.setAccessibleName(tr("Cards each"))
        self.cards_each.addItems([*map(str, deal_sizes(rules.seats))])
        self.cards_each.setCurrentText(str(rules.cards_each))
        for edited in (self.rounds.edited, self.stake.edited, self.cards_each.currentIndexChanged):
            edited.connect(self.follow_problem)
        body = down(
            explained(tr("Rounds in all"), "", self.rounds),
            explained(tr("Stake"), "", self.stake),
            self.neve.explained(
                tr("Neve"), tr("Pick unseen, score ×{factor}").format(factor=rules.neve_factor)
            ),
            explained(tr("Cards each"), "", self.cards_each),
            self.problem,
            gap=10,
        )
        house = Button(tr("Contracts and points…"), self._edit_house_rules, name="edit")
        done = default_button(tr("Done"), self._finish, "done")
        self.fill(body, house, None, self.cancel_button(), done, default=done)
        self._show_neve()

    def content(self) -> object:
        numbers = self.rounds.spin.value(), self.stake.spin.value(), self.cards_each.currentText()
        return self._house, self.neve.isChecked(), numbers

    def find_problem(self) -> str:
        if problem := self.rounds.problem or self.stake.problem:
            return problem
        try:
            pad_edits.with_scores_of(self._changed(), self._pad)
        except RecordError as error:
            return tr("These rules do not fit: {cause}.").format(cause=error.message(tr))
        return ""

    def _changed(self) -> Pad:
        """Raises RecordError."""
        house, cards_each = self._house, int(self.cards_each.currentText())
        chosen = {"stake": self.stake.spin.value(), "neve": self.neve.isChecked()}
        rules = Rules.parse(house.seats, house.to_record() | chosen, cards_each)
        pad, rounds = (
            pad_edits.with_rules(self._pad, rules, self._own_ids),
            self.rounds.spin.value(),
        )
        if rounds != self._length:
            return pad_edits.with_length(pad_edits.stopped(pad, False), rounds)
        is_as_long = pad_edits.stopped(pad, False).sheet.rounds == rounds
        return pad if is_as_long else pad_edits.with_length(pad, rounds)

    def _edit_house_rules(self) -> None:
        editor = RulesEditor(self._stack, tr("The rules of this pad"), self._house)

        def take() -> None:
            if rules := editor.checked_rules():
                editor.accept()
                self._take_house_rules(rules, editor.own.origins)

        done = default_button(tr("Done"), take, "done")
        editor.fill_with(None, editor.cancel_button(), done, default=done)
        self._stack.open_dialog(editor)

    def _take_house_rules(self, rules: Rules, origins: list[Contract | None]) -> None:
        """A match in which everyone was to pick every contract stays one."""
        before, moved = self._house, dict(zip(origins, OWN, strict=False))
        self._own_ids = {first: moved[now] for first, now in self._own_ids.items() if now in moved}
        is_full = self.rounds.spin.value() == before.seats * len(before.contracts)
        self._house = rules if is_full else replace(rules, picks=min(before.picks, rules.picks))
        if is_full:
            self.rounds.spin.setValue(rules.rounds)
        self._show_neve()
        self.follow_problem()

    @property
    def _pad(self) -> Pad:
        """The newest pad, since phones may write on it while this dialog is open."""
        return self._open_pad.match

    def _show_neve(self) -> None:
        is_forced = self._house.neve_forced is not NeveForced.NEVER
        self.neve.setChecked(is_forced or self.neve.isChecked())
        self.neve.setEnabled(not is_forced)

    def _finish(self) -> None:
        if not self.is_right():
            return
        changed = self._changed()
        if changed.sheet.running_totals == self._pad.sheet.running_totals:
            self._apply(changed)
        else:
            self._stack.open_dialog(self._question(changed))

    def _apply(self, pad: Pad) -> None:
        self.accept()
        before = self._pad.setup.rules
        is_only_length = replace(pad.setup.rules, picks=before.picks) == before
        self._open_pad.change(
            pad, Change(ChangeKind.LENGTH if is_only_length else ChangeKind.RULES)
        )

    def _question(self, changed: Pad) -> Dialog:
        """Says which written scores would change, and asks whether they should."""
        dialog = Dialog(self._stack, tr("Change the written scores?"), 860)
        body = dialog.say(tr("Under the new rules, these rounds would score otherwise."))
        results = zip(self._pad.sheet.results, changed.sheet.results, strict=True)
        for index, (old, new) in enumerate(results):
            if old.scores != new.scores:
                name = describe(new.pick.contract, changed.setup.rules).name
                title = tr("Round {round}: {contract}").format(round=index + 1, contract=name)
                body.add(
                    down(Label(title, 15, 700), self._differences(old.scores, new.scores), gap=0)
                )
        totals = self._differences(self._pad.sheet.totals, changed.sheet.totals)
        body.add(down(Label(tr("Total"), 15, 700, theme.GOLD), totals, gap=0))
        keep = Button(tr("Only from now on"), dialog.accept, name="keep")
        keep.on_click(lambda: self._apply(pad_edits.with_scores_of(changed, self._pad)))
        rescore = Button(tr("Change them"), dialog.accept, name="rescore")
        rescore.on_click(lambda: self._apply(changed))
        dialog.fill(body, dialog.cancel_button(), None, keep, rescore)
        self._open_pad.changed_on_phone.connect(dialog.reject)
        return dialog

    def _differences(self, old: tuple[int, ...], new: tuple[int, ...]) -> Label:
        said = (
            f"{terms.short(player)} {terms.number(before)} → {terms.number(after)}"
            for player, before, after in zip(self._pad.setup.players, old, new, strict=True)
            if before != after
        )
        return Label(terms.dotted(*said), 14, colour=theme.MUTED)
