"""Which card to play, and whether to take the optional move after an Ace."""

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import ACE, Card
from rentz_desktop.engine.contracts import OWN
from rentz_desktop.engine.parts import matches
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from . import weights
from .decision import Decision, Estimate
from .encoding import mask_of, move_of, replay
from .kernel.policy import Policy
from .kernel.position import Position
from .search import Search


def choose(decision: Decision) -> Action:
    view, params = decision.view, decision.params
    position, history = replay(view)
    if params.forgetfulness and not view.table.is_rentz:
        position.forget(mask_of(_forgotten_cards(decision)))
    ratings, actions = _rate(view, position, _without_blunders(view))
    if decision.playouts and len(ratings) > 1:
        move = Search(decision, position, history, ratings).best_move()
    else:
        move = max(ratings, key=lambda m: ratings[m] + _rating_error(decision, actions[m][0]))
    # Always playing the lowest of equivalent cards would tell the others about the hand.
    return decision.rng.choice(actions[move])


def estimates(decision: Decision) -> dict[Action, Estimate]:
    position, history = replay(decision.view)
    ratings, actions = _rate(decision.view, position, decision.view.legal)
    found = Search(decision, position, history, ratings).estimates()
    return {action: found[move] for move in found for action in actions[move]}


def _rate(
    view: View, position: Position, allowed: tuple[Action, ...]
) -> tuple[dict[int, float], dict[int, list[Action]]]:
    """The policy's rating of each distinct move, and the actions for which that move stands."""
    assert view.table.pick is not None
    policy = Policy(weights.network_for(view.table.rules, view.table.pick.contract))
    policy.rate(position)
    ratings, actions = {}, dict[int, list[Action]]()
    for action in allowed:
        choice = policy.choice_of(move_of(action))
        ratings[policy.moves[choice]] = policy.ratings[choice]
        actions.setdefault(policy.moves[choice], []).append(action)
    return ratings, actions


def _rating_error(decision: Decision, action: Action) -> float:
    """The error that a weaker level adds to a rating. It is bounded, to rule out absurd moves."""
    params, view = decision.params, decision.view
    noise = decision.rng.uniform(0, params.noise)
    if view.table.is_rentz or not params.short_term_bias:
        return noise
    assert isinstance(action, Card)
    # Even a weak player knows that the last trick's points are not at stake in the present one.
    share = 1 - view.table.tariff.last_trick / view.table.tariff.total
    return noise + share * params.short_term_bias * _short_term_appeal(view, action)


def _short_term_appeal(view: View, card: Card) -> float:
    """How good a card looks to a player who thinks only of this trick."""
    table, lowest = view.table, view.table.rules.lowest_rank
    rank, scores = (card.rank - lowest) / (ACE - lowest), card in table.tariff.per_card
    takes = table.trick.after(view.seat, card).winner == view.seat
    if table.tariff.total > 0:
        return 1 + rank if takes else -rank - scores
    if takes:
        return -rank - scores
    # Such a player gives penalties away, but ducks with the lowest card and keeps the high ones.
    return 1 + 2 * scores - (rank if card.suit is table.trick.led else 0)


def _forgotten_cards(decision: Decision) -> list[Card]:
    """A random share of the cards in past tricks. Cards that score are never forgotten."""
    table = decision.view.table
    plain = [c for trick in table.tricks for c in trick.cards if c not in table.tariff.per_card]
    return [card for card in plain if decision.rng.random() < decision.params.forgetfulness]


def _without_blunders(view: View) -> tuple[Action, ...]:
    """The legal cards, less those that needlessly take a costly card as last to play."""
    table, trick = view.table, view.table.trick
    if len(trick.cards) < table.rules.seats - 1:
        return view.legal
    tricks = {card: trick.after(view.seat, card) for card in table.playable(view.hand)}
    takers = [card for card, whole in tricks.items() if whole.winner == view.seat]
    if len(takers) == len(tricks):
        return view.legal
    blunders = [t for t in takers if any(_is_costly(table, card) for card in tricks[t].cards)]
    return tuple(card for card in tricks if card not in blunders)


def _is_costly(table: Table, card: Card) -> bool:
    """A penalty King of Hearts or queen, or a card that costs a quarter of an own contract."""
    assert table.pick is not None
    tariff = table.tariff
    if table.pick.contract in OWN:
        return 4 * tariff.per_card.get(card, 0) <= tariff.total < 0
    return any(tariff.parts.get(part, 0) < 0 and matches(part, card) for part in ("KH", "Q"))
