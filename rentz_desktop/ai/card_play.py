"""Which card to play, and whether to take the optional move after an Ace."""

from dataclasses import replace

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import ACE, Card
from rentz_desktop.engine.contracts import OWN
from rentz_desktop.engine.parts import matches
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from . import dominance, weights
from .decision import Decision, Estimate
from .dominance import Certainty, Flaw
from .encoding import mask_of, move_of, opening_position, replay
from .kernel.card_guess import CardGuess
from .kernel.policy import Policy
from .kernel.position import Position
from .kernel.refiner import Refiner
from .search import Search

_TIE_BREAK = 0.001  # This much merit puts an action behind another that scores the same.


def choose(decision: Decision) -> Action:
    view, params = decision.view, decision.params
    position, history = replay(view)
    allowed = _without_blunders(view)
    if not params.plays_dominated:
        sensible = dominance.sensible_moves(position)
        allowed = tuple(action for action in allowed if move_of(action) in sensible)
    if params.forgetfulness and not view.table.is_rentz:
        position.forget(mask_of(_forgotten_cards(decision)))
    ratings, actions = _rate(decision, position, history, allowed)
    if decision.playouts and len(ratings) > 1:
        search = Search(decision, position, history, ratings)
        move = search.best_move()
        move = _natural_choice(search, position, list(ratings)) or move
    else:
        move = max(ratings, key=lambda m: ratings[m] + _rating_error(decision, actions[m][0]))
    # Always playing the lowest of equivalent cards would tell the others about the hand.
    return decision.rng.choice(actions[move])


def estimates(decision: Decision) -> dict[Action, Estimate]:
    """An estimate for every legal action. One that is dominated never has the most merit."""
    view = decision.view
    position, history = replay(view)
    ratings, actions = _rate(decision, position, history, view.legal)
    flaws, sensible = dominance.flaws(position), dominance.sensible_moves(position)
    twins = {move: flaws[move] for move in ratings if move in flaws and flaws[move].has_twin}
    search = Search(decision, position, history, {m: ratings[m] for m in ratings if m not in twins})
    found = search.estimates()
    for card, flaw in twins.items():
        better = found[flaw.better[0]]
        cost = view.table.factor * _cost_of_twin(search, position, card, flaw)
        found[card] = Estimate(better.points - cost, better.error, better.merit - cost)

    by_move = {move_of(action): found[move] for move in found for action in actions[move]}
    natural = _natural_choice(search, position, sensible)
    preferred = [natural] if natural else sensible
    top_merit = max(by_move[move].merit for move in preferred)
    for move in by_move.keys() - preferred:
        # Noise in the search must not lift a move over one that is known to be as good.
        own, rivals = by_move[move], flaws[move].better if move in flaws else preferred
        bound = max(by_move[rival].points for rival in rivals)
        by_move[move] = replace(
            own,
            points=min(own.points, bound),
            merit=min(own.merit, top_merit - _TIE_BREAK),
            flaw=flaws.get(move),
            is_flaw_costly=move in flaws and own.points < bound,
        )
    return {action: by_move[move_of(action)] for action in view.legal}


def _natural_choice(search: Search, position: Position, moves: list[int]) -> int | None:
    """The card that a person would give to a lost trick, if the search finds no difference."""
    if position.rules.is_rentz or not search.all_alike:
        return None
    is_lost = all(dominance.surely_loses(position, move) for move in moves)
    return dominance.most_natural(position, moves) if is_lost else None


def _cost_of_twin(search: Search, position: Position, card: int, flaw: Flaw) -> float:
    """What playing the wrong twin costs. It is nothing if the other one's trick goes the same way.

    Comparing two sets of playouts would drown so small a cost in their noise.
    """
    prices = position.rules.prices
    plain, scoring = sorted((card, flaw.better[0]), key=lambda twin: abs(prices[twin]))
    takes_later = search.chance_to_take(plain, scoring)
    differs = 1 - takes_later if flaw.certainty is Certainty.TWIN_TAKES else takes_later
    return differs * abs(prices[scoring] - prices[plain])


def _rate(
    decision: Decision, position: Position, history: list[int], allowed: tuple[Action, ...]
) -> tuple[dict[int, float], dict[int, list[Action]]]:
    """The rating of each distinct move, and the actions for which that move stands."""
    view = decision.view
    assert view.table.pick is not None
    contract = view.table.pick.contract
    policy = Policy(weights.network_for(view.table.rules, contract))
    if decision.params.refines and contract in weights.REFINED:
        guess = CardGuess(weights.guess_network(contract), opening_position(view, contract))
        for move in history:
            guess.note(move)
        Refiner(weights.refiner_network(contract), policy, guess).rate(position)
    else:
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
