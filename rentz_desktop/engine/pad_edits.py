"""Changes to a score pad that go beyond one entry: its people, its length and its rules."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from . import fields
from .actions import Pick
from .contracts import OWN, Contract
from .errors import Cause, RecordError
from .pad import Pad
from .pad_rounds import HIGHEST_TYPED, Counts, Order, PadRound, Points, points_of
from .rules import Rules
from .sheet import Adjustment, Irregularity

_Value = TypeVar("_Value")


def everyone(pad: Pad) -> list[str]:
    """The names of the present players, and then of those whose seats were taken over."""
    earlier = (name for played in pad.rounds for _, name in played.played_by)
    return list(dict.fromkeys((*(player.name for player in pad.setup.players), *earlier)))


def credited_names(pad: Pad) -> list[str]:
    """For whom each seat's result counts: whoever sat there most, or in a tie the later one."""
    present, names = [player.name for player in pad.setup.players], list[str]()
    for seat, name in enumerate(present):
        sat = Counter(dict(played.played_by).get(seat, name) for played in reversed(pad.rounds))
        candidates = (*(each for each, _ in sat.most_common()), name, *present)
        names.append(next(each for each in candidates if each not in names))
    return names


def renamed(pad: Pad, names: Mapping[str, str]) -> Pad:
    """The pad with these names corrected, in every round."""

    def change(played: PadRound) -> PadRound:
        return replace(played, played_by=tuple((s, names.get(n, n)) for s, n in played.played_by))

    present = [names.get(player.name, player.name) for player in pad.setup.players]
    return _with_names(_with_each_round(pad, change), present)


def taken_over(pad: Pad, seat: int, name: str, first_round: int) -> Pad:
    """The pad on which someone else sits in this seat from this round on, and keeps its score."""
    numbers, before = iter(range(1, len(pad.entries) + 1)), pad.setup.players[seat].name
    if name == before:  # Only the round is corrected, so whoever sat there before stays longer.
        earlier = (n for played in pad.rounds[::-1] for s, n in played.played_by if s == seat)
        before = next(earlier, name)

    def change(played: PadRound) -> PadRound:
        sat = dict(played.played_by)
        was = sat.pop(seat, before)
        if next(numbers) < first_round and was != name:
            sat[seat] = was
        return replace(played, played_by=tuple(sorted(sat.items())))

    present = [name if s == seat else player.name for s, player in enumerate(pad.setup.players)]
    return _with_names(_with_each_round(pad, change), present)


def reseated(pad: Pad, order: Sequence[int]) -> Pad:
    """The pad with the players in this order of their old seats. Each keeps their own results."""
    if list(order) == sorted(order):
        return pad

    def moved(by_seat: Sequence[_Value]) -> tuple[_Value, ...]:
        return tuple(by_seat[seat] for seat in order)

    def moved_outcome(outcome: Counts | Order | Points) -> Counts | Order | Points:
        match outcome:
            case Counts(by_part):
                return Counts({part: moved(counts) for part, counts in by_part.items()})
            case Order(seats):
                return Order(tuple(map(order.index, seats)))
            case Points(by_seat):
                return Points(moved(by_seat))

    results, entries = iter(pad.sheet.results), list[PadRound | Adjustment]()
    for entry in pad.entries:
        if isinstance(entry, Adjustment):
            entries.append(replace(entry, scores=moved(entry.scores)))
            continue
        counted = entry.counted and moved_outcome(entry.counted)
        assert not isinstance(counted, Points)
        played_by = tuple(sorted((order.index(seat), name) for seat, name in entry.played_by))
        was_in_turn = Irregularity.OUT_OF_TURN not in next(results).irregularities
        chooser, outcome = order.index(entry.chooser), moved_outcome(entry.outcome)
        entries.append(PadRound(chooser, entry.pick, outcome, counted, played_by, was_in_turn))
    setup = replace(pad.setup, first_chooser=order.index(pad.setup.first_chooser))
    names = moved([player.name for player in pad.setup.players])
    return _with_names(replace(pad, setup=setup, entries=tuple(entries)), names)


def stopped(pad: Pad, is_ended: bool = True) -> Pad:
    """The pad that is over with the rounds that it has, or that goes on again."""
    return replace(pad, setup=replace(pad.setup, ended=is_ended or None))


def with_length(pad: Pad, rounds: int) -> Pad:
    """The pad that is to have this many rounds, which is at least one for each player."""
    rules = pad.setup.rules
    picks = max(1, min(len(rules.contracts), rounds // rules.seats))
    planned = max(pad.setup.planned_picks or 0, rules.picks)
    setup = replace(
        pad.setup,
        rules=replace(rules, picks=picks),
        planned_picks=planned if planned > picks else None,
    )
    return replace(pad, setup=setup, extra_rounds=max(0, rounds - picks * rules.seats))


def played_longer(pad: Pad, more: int) -> Pad:
    """A finished pad that goes on for this many rounds more."""
    extra = len(pad.rounds) + more - pad.setup.rules.rounds
    return replace(stopped(pad, False), extra_rounds=max(0, extra))


def evenly_finished(pad: Pad) -> Pad:
    """The shortest match that begins with these rounds, and in which all pick equally often."""
    seats = pad.setup.rules.seats
    for rounds in range(seats, pad.sheet.rounds, seats):
        if (
            rounds >= len(pad.rounds)
            and (shorter := with_length(pad, rounds)).sheet.results == pad.sheet.results
        ):
            return shorter
    return pad


def with_rules(pad: Pad, rules: Rules, own_ids: Mapping[Contract, Contract]) -> Pad:
    """The pad with every round scored by other rules, as far as its counts allow.

    `own_ids` gives the new id of each own contract that is kept. Raises RecordError if one that was
    played is not.
    """
    before = pad.setup.rules

    def change(played: PadRound) -> PadRound:
        old = played.pick.contract
        if old in OWN and old not in own_ids:
            raise RecordError(Cause.OWN_PLAYED, name=before.given_name(old))
        contract = own_ids.get(old, old)
        outcome = _fitted(played.outcome, rules, contract)
        return replace(
            played,
            pick=Pick(contract, played.pick.blind),
            outcome=outcome or _as_points(points_of(played.outcome, before, old)),
            counted=_fitted(played.counted, rules, contract),
        )

    entries = tuple(e if isinstance(e, Adjustment) else change(e) for e in pad.entries)
    planned = pad.setup.planned_picks
    fits = planned is not None and rules.picks < planned <= len(rules.contracts)
    setup = replace(pad.setup, rules=rules, planned_picks=planned if fits else None)
    return replace(pad, setup=setup, entries=entries)


def with_scores_of(pad: Pad, earlier: Pad) -> Pad:
    """The pad after a change of rules, with each round scoring what it did before.

    Raises RecordError if a score is too large to be typed.
    """
    rules, results = pad.setup.rules, iter(earlier.sheet.results)

    def change(played: PadRound) -> PadRound:
        scores = next(results).scores
        if played.scores(rules) == scores:
            return played
        # Scores that the new factor cannot give are written as those of an ordinary pick.
        factor = rules.factor(played.pick)
        pick = Pick(played.pick.contract) if any(n % factor for n in scores) else played.pick
        points = _as_points([score // rules.factor(pick) for score in scores])
        counted = played.counted if isinstance(played.outcome, Points) else played.outcome
        return replace(played, pick=pick, outcome=points, counted=counted)

    return _with_each_round(pad, change)


def _fitted(outcome: object, rules: Rules, contract: Contract) -> Counts | Order | None:
    """Counts or places as these rules need them, or None if they do not say enough."""
    if isinstance(outcome, Order):
        return outcome if rules.prizes(contract) else None
    parts = rules.parts(contract)
    if not (isinstance(outcome, Counts) and parts):
        return None
    add_up = all(sum(outcome.by_part.get(part, ())) == rules.supply(part) for part in parts)
    return Counts({part: outcome.by_part[part] for part in parts}) if add_up else None


def _as_points(points: Sequence[int]) -> Points:
    return Points(tuple(fields.integer("points", n, -HIGHEST_TYPED, HIGHEST_TYPED) for n in points))


def _with_each_round(pad: Pad, change: Callable[[PadRound], PadRound]) -> Pad:
    entries = (entry if isinstance(entry, Adjustment) else change(entry) for entry in pad.entries)
    return replace(pad, entries=tuple(entries))


def _with_names(pad: Pad, names: Sequence[str]) -> Pad:
    before = tuple(player.name for player in pad.setup.players)
    if tuple(names) == before:
        return pad
    players = tuple(replace(p, name=n) for p, n in zip(pad.setup.players, names, strict=True))
    setup = replace(pad.setup, players=players)
    return replace(pad, setup=setup, first_names=pad.first_names or before)
