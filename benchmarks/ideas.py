"""Measure the coach's named ideas, on fresh matches at all table sizes.

`coverage` counts the mistakes that get an idea. Easy, Normal and a beginner's rules of thumb take
turns at making them. With `--show`, it prints each mistake with its position and its reason.

`gains` measures each idea without the coach's search. A simple player chooses at random. Its
follower does too, but only among the moves that the idea speaks for. Wherever that makes a
difference, each move is played out with the real hands, by the opponents' policy in all seats.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

from rentz_desktop.ai import weights
from rentz_desktop.ai.encoding import contract_rules, mask_of, move_of, replay
from rentz_desktop.ai.kernel.policy import Policy
from rentz_desktop.ai.kernel.position import Position
from rentz_desktop.ai.planning import contract_values
from rentz_desktop.coach.hints import explained, options_for
from rentz_desktop.coach.ideas import IDEAS, ideas_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.review import is_real_choice
from rentz_desktop.coach.stakes import at_stake
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.cards import TABLE_SIZES, Card
from rentz_desktop.engine.contracts import BUILT_IN, OWN, Contract
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.view import View
from rentz_desktop.ui.text import coach_phrases
from tools.opponents.own_contracts import held_out

from .arena import interval
from .baselines.follower import following
from .contestants import contestant, new_game

_LEARNERS = ("easy", "normal", "thumb")


def decisions(seeds: range, *, own: bool) -> Iterator[tuple[Game, View, Action]]:
    """Every real choice of one match for each seed. The table sizes take turns."""
    for seed in seeds:
        seats = TABLE_SIZES[seed % len(TABLE_SIZES)]
        settings: dict[str, object] = {"contracts": list(BUILT_IN)}
        if own:
            settings = {"own": held_out(seats), "contracts": list(OWN), "ace": "may"}
        rng = random.Random(seed)
        game = new_game(Rules.parse(seats, settings | {"neve": rng.random() < 0.5}), seed)
        while (seat := game.to_move) is not None:
            view, learner = game.view(seat), _LEARNERS[(seat + seed) % len(_LEARNERS)]
            action = contestant(learner, rng.getrandbits(32))(view)
            if is_real_choice(view):
                yield game, view, action
            game = game.apply(action)


def measure_coverage(seeds: range, *, own: bool, show: bool) -> None:
    named, mistakes, ideas = Counter[str](), Counter[str](), Counter[str]()
    for game, view, played in decisions(seeds, own=own):
        options = options_for(view, played=played)
        if not any(option.action == played and option.is_worse for option in options):
            continue
        hint, rules, pick = explained(view, options, played), view.table.rules, view.table.pick
        kind = "before the first card"
        if pick and isinstance(view.legal[0], Card):
            kind = rules.given_name(pick.contract) or pick.contract
        for group in ("all", f"{rules.seats} players", kind):
            mistakes[group] += 1
            named[group] += hint.idea is not None
        ideas.update([hint.idea.id] if hint.idea else [])
        if show:
            said = coach_phrases.judgement(played, hint, game.setup)
            print(f"{kind}: {_position(view)}, played {played}\n    {said}")
    for group, count in sorted(mistakes.items()):
        print(f"{group:<24}{named[group]:>5} of {count:<5}{named[group] / count:.1%}")
    print(f"{len(ideas)} ideas:", ", ".join(f"{name} {n}" for name, n in ideas.most_common()))


def _position(view: View) -> str:
    table = view.table
    lying = table.layout.cards if table.is_rentz else table.trick.cards
    held = f"seat {view.seat} of {[*table.held]} holds {[*view.hand]}"
    return f"{held}, on the table {[*lying]}, unseen {[*Knowledge(view).unseen]}"


def measure_gains(seeds: range, *, own: bool) -> None:
    gains = defaultdict[str, list[float]](list)
    for game, view, _ in decisions(seeds, own=own):
        known, stake = Knowledge(view), at_stake(view)
        values = {action: _value(game.deals[-1], view, action) for action in view.legal}
        for idea in ideas_for(known):
            if len(moves := following(idea, known, view.legal)) < len(view.legal):
                gain = fmean(values[move] for move in moves) - fmean(values.values())
                gains[idea.id].append(100 * gain / stake)
    print("The gain each time that an idea is followed, in percent of the round's score range:")
    for name in IDEAS:
        found = gains[name]
        print(f"  {name:<18}{len(found):>6} times  {interval(found) if len(found) > 9 else ''}")


def _value(deal: Deal, view: View, action: Action) -> float:
    """The seat's points after an action. Before the first card, its later picks count too."""
    table, rules = view.table, view.table.rules
    if isinstance(view.legal[0], Card):
        assert table.pick is not None
        position = replay(view)[0]
        _give_hands(position, deal)
        position.play(move_of(action))
        return table.factor * _edge_after_playout(position, rules, table.pick.contract, view.seat)
    if action is Call.LOOK:
        looked = deal.apply(action).view(view.seat)
        return _value(deal, looked, contestant("hard", 0)(looked))
    values, left = contract_values(rules), frozenset(table.sheet.remaining(table.chooser))
    share = 1 if view.seat == table.chooser else 1 / (1 - rules.seats)
    if action is Call.REFUSE:
        return share * values.future_edge(left)
    pick = action if isinstance(action, Pick) else table.pick
    assert pick is not None
    position = Position(contract_rules(rules, pick.contract), table.chooser)
    _give_hands(position, deal)
    now = rules.factor(pick) * _edge_after_playout(position, rules, pick.contract, view.seat)
    if action is pick and view.could_refuse(pick):  # The seat is taken to refuse it.
        return values.future_edge(left)
    return now + share * values.edge_after(pick.contract, left)


def _give_hands(position: Position, deal: Deal) -> None:
    for seat, hand in enumerate(deal.steps[-1].hands):
        position.give(seat, mask_of(hand))


def _edge_after_playout(position: Position, rules: Rules, contract: Contract, seat: int) -> float:
    Policy(weights.network_for(rules, contract)).play_out(position)
    return position.points[seat] - position.rules.fair_share


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["coverage", "gains"])
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--seed", type=int, default=5000, help="the first of MATCHES in a row")
    parser.add_argument("--own", action="store_true", help="play the held-out own contracts")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.matches)
    if options.what == "coverage":
        measure_coverage(seeds, own=options.own, show=options.show)
    else:
        measure_gains(seeds, own=options.own)


if __name__ == "__main__":
    main()
