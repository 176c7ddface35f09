"""What a hand is worth before the first card."""

from rentz_desktop.engine.view import View

from . import weights
from .encoding import opening_position
from .kernel.policy import Policy


def expected_edge(view: View) -> float:
    """The points above the table's average that a whole hand can expect in the picked contract."""
    table = view.table
    assert table.pick is not None
    policy = Policy(weights.network_for(table.rules, table.pick.contract))
    return table.factor * policy.appraise(opening_position(view, table.pick.contract), view.seat)
