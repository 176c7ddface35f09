"""The editor's list of the family's own contracts."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Chip
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .contract_dialog import ContractDialog, round_worth
from .prize_checks import refused_for_rentz
from .rule_controls import Control


class _Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chip, self._worth = Chip("", True), Label("", 14, colour=theme.MUTED)
        self.edit = Button(tr("Change"), height=34)
        row = across(gap=8).add(self.chip, stretch=3).add(self._worth, stretch=2).add(self.edit)
        self.setLayout(row)

    def show_contract(self, contract: OwnContract, rules: Rules) -> None:
        self.chip.set_label(contract.name, is_name=True)
        self.edit.setAccessibleDescription(contract.name)
        if contract.prizes:
            first, last = terms.signed(contract.prizes[0]), terms.signed(contract.prizes[-1])
            self._worth.setText(tr("from {first} to {last}").format(first=first, last=last))
        else:
            total = terms.signed(round_worth(contract, rules))
            self._worth.setText(tr("{points} in all").format(points=total))


class OwnList(QWidget):
    changed = Signal()

    def __init__(self, stack: ScreenStack, rules: Rules, rentz_prizes: Control) -> None:
        """Numbers typed into `rentz_prizes` that Rentz cannot have move to a new contract."""
        super().__init__()
        self._stack, self._rules = stack, rules
        self._rentz_prizes, self._rentz_prizes_at_first = rentz_prizes, rules.rentz_prizes
        self.contracts = list(rules.own)
        self.origins: list[Contract | None] = [*OWN[: len(rules.own)]]  # The ids that they had.
        self.rows = [_Row() for _ in OWN]
        make = partial(self._edit, None)
        self._make = Button(
            tr("Make a contract of your own"), make, name="make", icon="plus", height=38
        )
        said = tr("There is room for {most} contracts of your own.").format(most=len(OWN))
        self._full = Label(said, 13, colour=theme.MUTED)
        self.setLayout(down(*self.rows, self._make, self._full, gap=5))
        for index, row in enumerate(self.rows):
            row.chip.setChecked(OWN[index] in rules.contracts)
            row.chip.toggled.connect(self.changed)
            row.edit.on_click(partial(self._edit, index))
        self._refresh()

    def ticked(self) -> dict[Contract, OwnContract]:
        listed = zip(OWN, self.contracts, self.rows, strict=False)
        return {contract: own for contract, own, row in listed if row.chip.isChecked()}

    def _edit(self, index: int | None) -> None:
        new = OwnContract("", prizes=refused_for_rentz(self._rentz_prizes))
        start = new if index is None else self.contracts[index]
        taken = [own.name for own in self.contracts if own is not start]
        dialog = ContractDialog(self._stack, start, self._rules, taken)
        if index is None:
            dialog.saved.connect(self._add)
        else:
            dialog.saved.connect(partial(self._replace, index))
            dialog.deleted.connect(partial(self._delete, index))
        self._stack.open_dialog(dialog)

    def _add(self, contract: OwnContract) -> None:
        self.rows[len(self.contracts)].chip.setChecked(True)
        self.contracts.append(contract)
        self.origins.append(None)
        if contract.prizes and refused_for_rentz(self._rentz_prizes):
            steppers = self._rentz_prizes.inputs.values()
            for stepper, prize in zip(steppers, self._rentz_prizes_at_first, strict=True):
                stepper.set_value(prize)
        self._refresh()

    def _replace(self, index: int, contract: OwnContract) -> None:
        self.contracts[index] = contract
        self._refresh()

    def _delete(self, index: int) -> None:
        del self.contracts[index], self.origins[index]
        for row, below in zip(self.rows[index:], self.rows[index + 1 :], strict=False):
            row.chip.setChecked(below.chip.isChecked())
        self._refresh()

    def _refresh(self) -> None:
        for index, row in enumerate(self.rows):
            row.setVisible(index < len(self.contracts))
        for row, contract in zip(self.rows, self.contracts, strict=False):
            row.show_contract(contract, self._rules)
        self._make.setVisible(len(self.contracts) < len(OWN))
        self._full.setVisible(len(self.contracts) == len(OWN))
        self.changed.emit()
