"""Turns a decision into a puzzle, if some cards are clearly best from what the seat knows."""

from dataclasses import replace
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.view import View
from rentz_desktop.storage.puzzles import Puzzle

from .hints import Hint, Option, explained, options_for
from .review import Verdict
from .study import led_by

_CLEAR_ERRORS = 3  # A wrong card must trail by this many standard errors of a search.
_OWN_MARGIN = 0.1
_CONFIRMING_EFFORT = 8  # The second sample is this many times as large as a hint's.
# These house rules do not affect the play of one round.
_OF_THE_MATCH = ("contracts", "picks", "stake", "turns", "refusals")


def from_mistake(game: Game, verdict: Verdict, cancelled: Event | None = None) -> Puzzle | None:
    """The puzzle of a mistake, if a larger search confirms that the move was clearly wrong."""
    if not verdict.is_mistake:
        return None
    deal = game.deals[verdict.deal - 1].history()[verdict.action - 1]
    puzzle = make_puzzle(deal, cancelled=cancelled, first=verdict.options)
    if puzzle is None or verdict.played in puzzle.answers:
        return None
    return replace(puzzle, idea=verdict.idea or "")


def checked_again(puzzle: Puzzle, cancelled: Event | None = None) -> Puzzle | None:
    """A stored puzzle with today's answers and idea, or None if its answer does not hold.

    Raises RecordError if the puzzle is damaged.
    """
    puzzle.seat()
    found = _confirmed(puzzle, puzzle.answers[0], _OWN_MARGIN, cancelled)
    return found and with_idea(found, None, cancelled)


def make_puzzle(
    deal: Deal,
    margin: float = _OWN_MARGIN,
    cancelled: Event | None = None,
    first: tuple[Option, ...] = (),
) -> Puzzle | None:
    """The puzzle of the card that is to be played next, if there is one.

    Every card must be as good as the best, and so an answer, or else trail by `margin`, as a share
    of the spread of the contract's scores. A `first` search finds the answers. A fresh and larger
    one, which sees the round without its match, must confirm them. In a short ending, so must a
    count of all layouts.
    """
    if deal.table.pick is None or not isinstance(deal.legal[0], Card):
        return None
    position = _position(deal)
    view = position.view()
    first = first or options_for(view, cancelled=cancelled)
    if not _is_clear(view, first, margin):
        return None
    return _confirmed(position, first[0].action, margin, cancelled)


def with_idea(puzzle: Puzzle, wrong: Action | None, cancelled: Event | None = None) -> Puzzle:
    """The puzzle with the idea that sets its answer apart from this card, or from any wrong one."""
    hint = why_best(puzzle, wrong or puzzle.answers[0], cancelled)
    return replace(puzzle, idea=hint.idea.id if hint and hint.idea else "")


def why_best(puzzle: Puzzle, played: Action, cancelled: Event | None = None) -> Hint | None:
    """Why the answer beats the card that was played or, if that is right, why it beats another."""
    view = puzzle.view()
    best = played if played in puzzle.answers else puzzle.answers[0]
    options = led_by(best, options_for(view, cancelled=cancelled))
    if options[0].action != best:
        return None
    judged = tuple(replace(o, is_worse=o.action not in puzzle.answers) for o in options)
    return explained(view, judged, played, cancelled)


def _position(deal: Deal) -> Puzzle:
    table, rules = deal.table, deal.table.rules
    assert table.pick is not None
    house = {
        key: value
        for key, value in rules.to_record().items()
        if not (rules.is_default(key) or key in _OF_THE_MATCH or key.startswith("neve"))
    }
    played = (str(a) for a in deal.actions if isinstance(a, Card) or a is Call.PASS)
    return Puzzle(table.pick.contract, house, table.chooser, deal.notation[0], " ".join(played), "")


def _confirmed(
    puzzle: Puzzle, best: Action, margin: float, cancelled: Event | None
) -> Puzzle | None:
    """The puzzle with the answers of a large search, if they are clear and include `best`."""
    view = puzzle.view()
    options = options_for(view, 1, cancelled, _CONFIRMING_EFFORT)
    answers = [option.action for option in options if not option.is_worse]
    if best in answers and _is_clear(view, options, margin) and _holds_when_counted(view, options):
        return replace(puzzle, answer=" ".join(map(str, answers)), is_checked=True)
    return None


def _is_clear(view: View, options: tuple[Option, ...], margin: float) -> bool:
    """Whether some card is wrong, and every wrong card is far behind."""
    # Importing here keeps the opponents' kernel from loading on the GUI thread.
    from rentz_desktop.ai.planning import contract_values

    assert view.table.pick is not None
    needed = margin * contract_values(view.table.rules).spreads[view.table.pick.contract]
    wrong = [option for option in options if option.is_worse]
    return bool(wrong) and all(o.loss >= max(needed, _CLEAR_ERRORS * o.error) for o in wrong)


def _holds_when_counted(view: View, options: tuple[Option, ...]) -> bool:
    """Whether the best card makes sure of more than each wrong one, over a short ending's layouts.

    A dominated card needs no count, since it is known to be wrong.
    """
    from rentz_desktop.ai.endings import short_ending

    if (ending := short_ending(view)) is None:
        return True
    best = sum(ending.sure_scores(options[0].action))
    wrong = (o.action for o in options if o.is_worse and not o.is_dominated)
    return all(sum(ending.sure_scores(action)) < best for action in wrong)
