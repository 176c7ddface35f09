"""Reviews finished rounds, judging each human decision by what its seat could know."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.seating import deals_of
from rentz_desktop.engine.view import Step, View

from .facts import Reason
from .hints import Hint, hint_for, why_better
from .knowledge import Knowledge
from .settled import is_settled


@dataclass(frozen=True, slots=True)
class Moment:
    """A point at which a review can stop."""

    step: Step
    players: tuple[Player, ...]  # Who sat at the table then.
    deal: Deal | None = None  # The deal so far, if a player is about to act.
    action: Action | None = None  # What that player did.

    @property
    def view(self) -> View | None:
        """What the seat that is about to act could know."""
        if self.deal is None or self.deal.to_move is None:
            return None
        return self.deal.view(self.deal.to_move)

    @property
    def is_human(self) -> bool:
        """Whether a person is about to act."""
        seat = self.deal.to_move if self.deal else None
        return seat is not None and self.players[seat].is_human


@dataclass(frozen=True, slots=True)
class Verdict:
    """One human decision, compared with the hint for it."""

    round: int
    moment: int  # The decision's index in the round's `moments`.
    seat: int
    played: Action
    hint: Hint
    reasons: tuple[Reason, ...]  # Why the best action was better, if it was.

    @property
    def loss(self) -> int:
        """The expected points lost, or 0 if the difference may be noise."""
        option = self.hint.option(self.played)
        return round(option.loss) if option.is_worse else 0


def first_rounds(game: Game, rounds: int) -> Game:
    """The match cut to its first `rounds` rounds, so that a review cannot reveal a later one."""
    return Game(game.setup, tuple(d for d in game.deals if d.table.round_number <= rounds))


def moments(game: Game, number: int) -> list[Moment]:
    """Every decision of a finished round, every full trick, and the end of each of its deals."""
    found, seats = [], game.setup.rules.seats
    for position, deal in deals_of(game, number).items():
        turns = zip(deal.history(), deal.actions, strict=True)
        decisions = {len(before.steps): (before, action) for before, action in turns}
        for count, step in enumerate(deal.steps, 1):
            if count in decisions:
                players = game.setup.players_at(position, len(decisions[count][0].actions) + 1)
                found.append(Moment(step, players, *decisions[count]))
            elif len(step.table.trick.cards) == seats or count == len(deal.steps):
                found.append(Moment(step, found[-1].players))
    return found


def judge(
    game: Game, number: int, seed: int = 0, cancelled: Event | None = None
) -> Iterator[Verdict]:
    """A verdict on each real choice that a human had in a finished round."""
    for index, moment in enumerate(moments(game, number)):
        view, action = moment.view, moment.action
        if view is None or action is None or not moment.is_human:
            continue
        if len(view.legal) > 1 and not (Knowledge(view).all_alike or is_settled(view)):
            hint = hint_for(view, seed, cancelled)
            if cancelled and cancelled.is_set():
                return
            reasons = why_better(view, hint, action) if hint.option(action).is_worse else ()
            yield Verdict(number, index, view.seat, action, hint, reasons)


def mistakes(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The verdicts that lost points, the costliest first."""
    return sorted((v for v in verdicts if v.loss), key=lambda v: (-v.loss, v.round, v.moment))


def retry_from(game: Game, deal: Deal, seat: int) -> Game:
    """A one-deal game for a second try. `seat` is human, and Expert replaces any other human."""
    players = tuple(
        replace(player, kind=Kind.HUMAN, hints=True)
        if index == seat
        else replace(player, kind=Kind.EXPERT if player.is_human else player.kind)
        for index, player in enumerate(game.setup.players)
    )
    return Game(replace(game.setup, players=players, id=None, seat_changes=()), (deal,))
