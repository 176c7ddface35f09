"""Reviews finished rounds, judging each human decision by what its seat could know."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.seating import deals_of
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import Step, View

from .hints import Option, explained, options_for
from .knowledge import Knowledge
from .settled import is_settled


@dataclass(frozen=True, slots=True)
class Moment:
    """A point at which a review can stop."""

    step: Step
    players: tuple[Player, ...]  # Who sat at the table then.
    deal_number: int  # As in the record, from 1.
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
    deal: int  # The deal's number in the record, from 1.
    action: int  # The action's number in that deal, from 1.
    seat: int
    contract: Contract | None  # None until one has been picked.
    played: Action
    options: tuple[Option, ...]  # The best first.
    idea: str | None = None  # The id of the idea that a mistake missed, if one fits.

    @property
    def best(self) -> Action:
        return self.options[0].action

    @property
    def chosen(self) -> Option:
        """The figures of what was played. Its loss counts even where it may be noise."""
        return next(option for option in self.options if option.action == self.played)

    @property
    def is_mistake(self) -> bool:
        return self.chosen.is_worse

    @property
    def loss(self) -> int:
        """The expected points lost, or 0 if the difference may be noise."""
        return round(self.chosen.loss) if self.is_mistake else 0


def first_rounds(game: Game, rounds: int) -> Game:
    """The match cut to its first `rounds` rounds, so that a review cannot reveal a later one."""
    return Game(game.setup, tuple(d for d in game.deals if d.table.round_number <= rounds))


def moments(game: Game, number: int) -> list[Moment]:
    """Every decision of a finished round, every full trick, and the end of each of its deals."""
    deals = deals_of(game, number).items()
    return [moment for place, deal in deals for moment in moments_in(deal, place, game.setup)]


def moments_in(deal: Deal, position: int, setup: Setup) -> list[Moment]:
    """The moments of a deal so far. `position` is its number in the record."""
    start = Deal.begin(deal.steps[0].table, deal.dealt)
    found = [Moment(start.steps[0], setup.players, position, start)]
    for count, action in enumerate(deal.actions, 1):
        decision = replace(found.pop(), players=setup.players_at(position, count))
        found += moments_from(decision, action)
    return found


def moments_from(decision: Moment, action: Action) -> list[Moment]:
    """A decision with this action, any trick that it fills, and the next decision or the end."""
    assert decision.deal is not None
    deal, at = decision.deal.apply(action), (decision.players, decision.deal_number)
    between = deal.steps[len(decision.deal.steps) : -1]
    tricks = (Moment(step, *at) for step in between if step.table.is_trick_complete)
    last = Moment(deal.steps[-1], *at, None if deal.to_move is None else deal)
    return [replace(decision, action=action), *tricks, last]


def judge(
    game: Game, number: int, cancelled: Event | None = None, *, names_ideas: bool = True
) -> Iterator[Verdict]:
    """A verdict on each real choice that a human had in a finished round.

    Naming a mistake's idea takes about as long as finding the mistake, so that can be left out.
    """
    for index, moment in enumerate(moments(game, number)):
        view, deal, played = moment.view, moment.deal, moment.action
        if view and deal and played is not None and moment.is_human and is_real_choice(view):
            options = options_for(view, cancelled=cancelled, played=played)
            is_named = names_ideas and any(o.action == played and o.is_worse for o in options)
            idea = explained(view, options, played, cancelled).idea if is_named else None
            if cancelled and cancelled.is_set():
                return
            place = number, index, moment.deal_number, len(deal.actions) + 1
            contract = view.table.pick.contract if view.table.pick else None
            yield Verdict(*place, view.seat, contract, played, options, idea.id if idea else None)


def is_real_choice(view: View) -> bool:
    return len(view.legal) > 1 and not (Knowledge(view).all_alike or is_settled(view))


def mistakes(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The verdicts that lost points, the costliest first."""
    return sorted((v for v in verdicts if v.loss), key=lambda v: (-v.loss, v.round, v.moment))


def retry_from(game: Game, deal: Deal, seat: int) -> Game:
    """A one-deal game for a second try at a decision. Expert replaces every human but `seat`."""
    players = tuple(
        replace(player, kind=Kind.HUMAN, hints=True)
        if index == seat
        else replace(player, kind=Kind.EXPERT if player.is_human else player.kind)
        for index, player in enumerate(game.setup.players)
    )
    return Game(replace(game.setup, players=players, id=None, ended=None, seat_changes=()), (deal,))
