"""The one figure by which two cards are compared. None is quoted that lies within its error.

This module loads the opponents' kernel.
"""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from rentz_desktop.ai.dominance import Certainty, flaws
from rentz_desktop.ai.encoding import move_of, replay
from rentz_desktop.ai.outcomes import Playout
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.parts import LAST_TRICK, SUITS, TRICK, Part, matches
from rentz_desktop.engine.view import View
from rentz_desktop.i18n import tr

from .comparison import NOISE_ERRORS, Comparison
from .knowledge import Knowledge
from .options import Option
from .phrases import Phrase, Signed, Value, phrase

_MOST_OF_IT = 0.7  # A count is quoted only if it accounts for this share of the gap.
_OF_THE_END = {
    Certainty.ALL_POINTS: tr("If you play {card} now, you take all the points that are left."),
    Certainty.NO_POINTS: tr("If you play {card} now, you take no more points in this round."),
    Certainty.GOES_OUT: tr("With {card} you go out before anybody else moves."),
}


class Certain(NamedTuple):
    """What is certain about a dominated move, which says more than any estimate."""

    said: Phrase
    of_twins: bool = False


class _Count(NamedTuple):
    """Something that can be counted in a playout."""

    of: Callable[[Playout], float]
    price: float  # The points that each brings.
    said: Phrase
    is_chance: bool


def certainty(known: Knowledge, best: Action, worse: Action) -> Certain | None:
    """Why the worse move is dominated, if it is so in a way that speaks for the best."""
    flaw = flaws(replay(known.view)[0]).get(move_of(worse))
    if flaw is None or not (flaw.is_own or move_of(best) in flaw.better):
        return None
    if not flaw.has_twin:
        return Certain(phrase(_OF_THE_END[flaw.certainty], card=worse if flaw.is_own else best))
    assert isinstance(best, Card) and isinstance(worse, Card)
    said = tr("{better} and {worse} are equally strong, but their points differ by {count}.")
    return Certain(phrase(said, count=abs(known.worth(best) - known.worth(worse))), of_twins=True)


def figure(
    view: View, best: Option, rival: Option, comparison: Comparison, about: Value | None
) -> Phrase | None:
    """A count that accounts for the gap, or else the expected points.

    If the idea is `about` a scoring card, a count of other cards would only confuse.
    """
    gap, expected = comparison.gap.mean, best.points - rival.points
    if expected / 2 <= gap <= 2 * expected:  # Otherwise these playouts contradict the search.
        counts = _places(view) if view.table.is_rentz else _parts(view, about)
        for count in counts:
            if found := _quoted(count, comparison):
                return found
    ours, theirs = round(best.points), round(rival.points)
    if ours == theirs or expected <= NOISE_ERRORS * rival.error:
        return None
    said = tr("Expect about {ours} this round with {better}, and {theirs} with {worse}.")
    return phrase(said, ours=Signed(ours), theirs=Signed(theirs))


def _quoted(count: _Count, comparison: Comparison) -> Phrase | None:
    gain = comparison.difference(lambda a, b: count.price * (count.of(a) - count.of(b)))
    if not gain.is_clear or gain.mean < _MOST_OF_IT * comparison.gap.mean:
        return None
    means = [fmean(map(count.of, playouts)) for playouts in (comparison.ours, comparison.theirs)]
    ours, theirs = (round(100 * n) if count.is_chance else round(n, 1) for n in means)
    values: dict[str, Value] = {**count.said.values, "ours": ours, "theirs": theirs}
    return None if ours == theirs else Phrase(count.said.text, values)


def _places(view: View) -> Iterator[_Count]:
    """The best place that the seat can still reach, and the worst."""
    table = view.table
    prizes, first = [table.factor * prize for prize in table.prizes], len(table.out)
    said = tr(
        "With {better} you are the next to go out {ours}% of the time; with {worse}, {theirs}%."
    )
    price = prizes[first] - fmean(prizes[first + 1 :])
    yield _Count(lambda playout: playout.place == first, price, phrase(said), True)
    said = tr(
        "With {better} you are the last to go out {ours}% of the time; with {worse}, {theirs}%."
    )
    price = prizes[-1] - fmean(prizes[first:-1])
    yield _Count(lambda playout: playout.place == len(prizes) - 1, price, phrase(said), True)


def _parts(view: View, about: Value | None) -> Iterator[_Count]:
    table = view.table
    scorer = about if isinstance(about, Card) and about in table.tariff.per_card else None
    for part, price in table.tariff.parts.items():
        if scorer is None or matches(part, scorer):
            yield _count_of(view, part, price * table.factor)


def _count_of(view: View, part: Part, price: int) -> _Count:
    if part == TRICK:
        said = tr(
            "From here you take about {ours} tricks with {better}, and {theirs} with {worse}."
        )
        return _Count(lambda p: sum(t.is_taken for t in p.tricks), price, phrase(said), False)
    if part == LAST_TRICK:
        said = tr(
            "With {better} you take the last trick {ours}% of the time; with {worse}, {theirs}%."
        )
        return _Count(lambda p: p.tricks[-1].is_taken, price, phrase(said), True)
    gone = {card for trick in view.table.tricks for card in trick.cards}
    left = [card for card in view.table.rules.cards_of(part) if card not in gone]
    if len(left) == 1:
        said = tr("With {better} you take {cards} in {ours}% of cases; with {worse}, {theirs}%.")
    elif part in SUITS:
        said = tr(
            "From here you take about {ours} {suit} with {better}, and {theirs} with {worse}."
        )
    elif part == "Q":
        said = tr(
            "From here you take about {ours} queens with {better}, and {theirs} with {worse}."
        )
    else:
        said = tr("Of {cards}, you take about {ours} with {better}, and {theirs} with {worse}.")

    def taken(playout: Playout) -> int:
        return sum(card in left for t in playout.tricks if t.is_taken for card in t.cards)

    values: dict[str, Value] = {"suit": SUITS[part]} if part in SUITS else {}
    return _Count(taken, price, phrase(said, cards=left, **values), len(left) == 1)
