"""Studying a round: other ways in which it could go on, and what each of its choices is worth.

A line is a list of moments from the start of the round. If its last moment is a decision without
an action, the line is open, and can be played on.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from rentz_desktop.ai import create_player
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.shuffle import player_seed
from rentz_desktop.engine.view import View

from .hints import DEEP_EFFORT, Hint, Option, explained, options_for
from .review import Moment, is_real_choice, moments_from

_Position = tuple[int, tuple[Action, ...]]  # A deal's number, and its actions so far.


def _position(moment: Moment) -> _Position:
    return moment.deal_number, moment.deal.actions if moment.deal else ()


def _view(decision: Moment) -> View:
    view = decision.view
    assert view is not None
    return view


def is_choice_of(seat: int, moment: Moment) -> bool:
    """Whether this seat is to act, and has a choice that can change a score."""
    view = moment.view
    return view is not None and view.seat == seat and is_real_choice(view)


def parting(line: Sequence[Moment], other: Sequence[Moment]) -> int | None:
    """The index of the first decision that two lines have answered differently."""
    pairs = enumerate(zip(line, other, strict=False))
    return next((n for n, (a, b) in pairs if a.action and b.action and a.action != b.action), None)


def led_by(action: Action | None, options: tuple[Option, ...]) -> tuple[Option, ...]:
    """The options with this action in the best one's place, so that a reason is about it.

    A mistake stays where it is.
    """
    if not any(option.action == action and not option.is_worse for option in options):
        return options
    assert action is not None
    return replace(options[0], action=action), *(o for o in options if o.action != action)


def reason_after_guess(
    view: View, options: tuple[Option, ...], guess: Action, cancelled: Event | None = None
) -> Hint:
    """Why a good guess is good, or why the best action beats a bad one."""
    return explained(view, led_by(guess, options), guess, cancelled)


class Expectation(NamedTuple):
    """The score that a seat could expect for the round, at one moment of a line."""

    moment: int
    points: float  # With the action that was taken.
    lost: float = 0  # What that action gave away, if it was a mistake.


class Judgements:
    """The coach's figures and reasons for the decisions of one round, each worked out once.

    The methods that take `cancelled` are slow, and may run on another thread.
    """

    def __init__(self) -> None:
        self._options: dict[_Position, tuple[Option, ...]] = {}
        self._hints: dict[object, Hint] = {}
        self._deep: set[_Position] = set()

    def options(self, moment: Moment) -> tuple[Option, ...]:
        """The figures of a decision's choices, or nothing if they are not known yet."""
        return self._options.get(_position(moment), ()) if moment.deal else ()

    def hint(self, moment: Moment) -> Hint | None:
        return self._hints.get((_position(moment), self.options(moment), moment.action))

    def is_deep(self, moment: Moment) -> bool:
        return _position(moment) in self._deep

    def is_mistake(self, moment: Moment) -> bool:
        return any(o.is_worse and o.action == moment.action for o in self.options(moment))

    def expectations(self, line: Sequence[Moment], seat: int) -> list[Expectation]:
        """The seat's expected score at each of its cards and mistakes, and then its real score."""
        found = []
        for index, moment in enumerate(line):
            view, options = moment.view, self.options(moment)
            is_card = view is not None and isinstance(view.legal[0], Card)
            if view and view.seat == seat and options and (is_card or self.is_mistake(moment)):
                taken = next((o for o in options if o.action == moment.action), options[0])
                found.append(Expectation(index, taken.points, taken.loss * taken.is_worse))
            elif moment.step.table.is_scored or seat in moment.step.table.out:
                found.append(Expectation(index, moment.step.table.points(seat)))
        return found

    def take(self, decision: Moment, options: tuple[Option, ...]) -> None:
        """Use figures that are known already, such as those of a match's stored analysis."""
        self._options.setdefault(_position(decision), options)

    def weigh(self, decision: Moment, cancelled: Event) -> tuple[Option, ...]:
        if options := self.options(decision):
            return options
        options = options_for(_view(decision), cancelled=cancelled, played=decision.action)
        if not cancelled.is_set():
            self.take(decision, options)
        return options

    def weigh_deeply(self, decision: Moment, cancelled: Event) -> None:
        options = options_for(_view(decision), cancelled=cancelled, effort=DEEP_EFFORT)
        if not cancelled.is_set():
            self._options[_position(decision)] = options
            self._deep.add(_position(decision))

    def explain(self, decision: Moment, cancelled: Event) -> None:
        """Find the reason for the action that was taken if it is good, and else for the best."""
        options, action = self.weigh(decision, cancelled), decision.action
        is_unsure = any(option.action == action and option.is_unsure for option in options)
        ranked = options if is_unsure else led_by(action, options)
        hint = explained(_view(decision), ranked, action, cancelled)
        if not cancelled.is_set():
            self._hints[_position(decision), options, action] = hint


class Sequels:
    """The ways to play a round on from any of its moments, for the study of one seat."""

    def __init__(
        self, game: Game, played: Sequence[Moment], seat: int, judgements: Judgements
    ) -> None:
        self._game, self._seat, self._judgements = game, seat, judgements
        self._recorded = {_position(moment): moment.action for moment in played if moment.deal}

    def until_own_choice(self, line: list[Moment], cancelled: Event) -> Iterator[list[Moment]]:
        """The open line after each further move, until the seat has a choice."""
        return self._played_on(line, lambda decision: None, cancelled)

    def with_expert(self, line: list[Moment], cancelled: Event) -> Iterator[list[Moment]]:
        """The open line after each further move, to the end, with Expert in the seat.

        Expert keeps a move that was really made if it is as good as its own, so that the two lines
        part only where it matters.
        """

        def choose(decision: Moment) -> Action:
            made = self._recorded.get(_position(decision))
            options = self._judgements.weigh(replace(decision, action=made), cancelled)
            good = [o.action for o in options if not (o.is_worse or o.is_unsure or o.is_dominated)]
            return made if made in good else options[0].action

        return self._played_on(line, choose, cancelled)

    def _played_on(
        self, line: list[Moment], choose: Callable[[Moment], Action | None], cancelled: Event
    ) -> Iterator[list[Moment]]:
        while (last := line[-1]).deal and not cancelled.is_set():
            action = (
                choose(last) if is_choice_of(self._seat, last) else self._reply(last, cancelled)
            )
            if action is None:
                return
            line = [*line[:-1], *moments_from(last, action)]
            yield line

    def _reply(self, decision: Moment, cancelled: Event) -> Action:
        """What was really done here, or else a computer's move. Expert stands in for a person."""
        if action := self._recorded.get(_position(decision)):
            return action
        view, game = _view(decision), self._game
        player = decision.players[view.seat]
        level = Kind.EXPERT if player.is_human else player.kind
        earlier = tuple(deal.table for deal in game.deals[: decision.deal_number - 1])
        computer = create_player(level, player_seed(game.setup.seed, view.seat))
        return computer.choose(replace(view, earlier=earlier), cancelled)
