"""What can be wrong with the prizes that are typed for a layout contract, in the user's words."""

from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.own_contracts import read_prizes
from rentz_desktop.engine.prizes import Prizes
from rentz_desktop.engine.rule_types import HIGHEST_POINTS
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.text.translation import tr

from .rule_controls import Control


def prize_problem(control: Control, *, is_rentz: bool) -> tuple[str, QWidget]:
    """The first problem, which is empty if there is none, and the input in which to correct it."""
    steppers, prizes = list(control.inputs.values()), control.value()
    if wrong := next((stepper for stepper in steppers if stepper.problem), None):
        return wrong.problem, wrong.spin
    if is_rentz:
        said = tr(
            "A later place in Rentz cannot win more than an earlier one. For that, make a "
            "contract of your own."
        )
    elif len(set(prizes)) == 1:
        said = tr("The places cannot all get the same points.")
    else:
        said = tr("From place to place, the points must only fall or only rise.")
    return "" if _are_allowed(tuple(prizes), is_rentz=is_rentz) else said, steppers[0].spin


def refused_for_rentz(control: Control) -> Prizes:
    """The numbers typed as Rentz prizes, if only a contract of the family's own can have such."""
    prizes = tuple(stepper.spin.typed_number or 0 for stepper in control.inputs.values())
    is_in_range = max(map(abs, prizes)) <= HIGHEST_POINTS
    return prizes if is_in_range and not _are_allowed(prizes, is_rentz=True) else ()


def _are_allowed(prizes: Prizes, *, is_rentz: bool) -> bool:
    try:
        if is_rentz:
            Rules.parse(len(prizes), {"rentz_prizes": prizes})
        else:
            read_prizes("", prizes, len(prizes))
    except RecordError:
        return False
    return True
