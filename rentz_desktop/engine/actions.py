"""What a player can do, and the notation for it."""

from dataclasses import dataclass
from enum import StrEnum

from .cards import TABLE_SIZES, Card, deck
from .contracts import Contract
from .errors import Cause, IllegalAction, quote


class Call(StrEnum):
    """An action that is neither a card nor the pick of a contract."""

    LOOK = "look"
    ACCEPT = "accept"
    REFUSE = "refuse"
    PASS = "pass"


@dataclass(frozen=True, slots=True, repr=False)
class Pick:
    contract: Contract
    blind: bool = False

    def __repr__(self) -> str:
        return f"neve:{self.contract}" if self.blind else str(self.contract)


Action = Card | Pick | Call

_ACTIONS: tuple[Action, ...] = (
    *deck(max(TABLE_SIZES)),
    *(Pick(contract, blind) for contract in Contract for blind in (False, True)),
    *Call,
)
BY_NOTATION = {str(action).lower(): action for action in _ACTIONS}


def parse_action(notation: str) -> Action:
    try:
        return BY_NOTATION[notation.strip().lower()]
    except KeyError:
        raise IllegalAction(Cause.UNKNOWN_ACTION, value=quote(notation)) from None
