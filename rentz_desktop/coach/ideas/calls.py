"""Ideas for the decisions before the first card: the pick, refusing a layout, and neve."""

from statistics import fmean

from rentz_desktop.coach.knowledge import Knowledge, pays_to_go_out_late
from rentz_desktop.coach.phrases import Seat
from rentz_desktop.coach.stakes import score_range
from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import Card, Hand
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.table import Phase
from rentz_desktop.i18n import tr

from .idea import Case, Chapter, case
from .places import When

PICKING = Chapter[Pick](tr("Picking a contract"), lambda known: known.table.phase is Phase.PICKING)
REFUSING = Chapter[Call](tr("Refusing"), lambda known: Call.REFUSE in known.view.legal)
NEVE = Chapter[Pick | Call](tr("Picking blind"), lambda known: known.table.phase is Phase.NEVE)

_IN_POINTS = When.THIS_ROUND | When.LATER_ROUNDS
_NAMED = 3  # A sentence names at most this many cards.


def _trick_sign(known: Knowledge, pick: Pick) -> int:
    """1 if the contract's tricks win points, −1 if they cost, and 0 for a layout."""
    total = tariff(known.table.rules, pick.contract).total
    return (total > 0) - (total < 0)


def _is_race(known: Knowledge, pick: Pick) -> bool:
    """Whether the contract is a layout in which it pays to go out early."""
    prizes = known.table.rules.prizes(pick.contract)
    return bool(prizes) and not pays_to_go_out_late(prizes)


def _stake(known: Knowledge, action: Pick | Call) -> float:
    """How widely the round's scores can range, with the factor of a blind pick."""
    rules, left = known.table.rules, known.table.sheet.remaining(known.seat)
    if isinstance(action, Pick):
        return rules.factor(action) * score_range(rules, action.contract)
    return fmean(score_range(rules, contract) for contract in left)


def _strength(known: Knowledge, card: Card) -> float:
    """Roughly, the chance that a card takes a trick if its holder tries to."""
    return known.height(card) ** 3


def _danger(known: Knowledge, card: Card) -> float:
    """Roughly, the chance that a card takes a trick although its holder tries not to."""
    guards = [each for each in known.below(card) if not known.is_high(each)]
    return _strength(known, card) * 0.6 ** len(guards)


def _catchers(known: Knowledge, pick: Pick) -> dict[Card, float]:
    """For each card, roughly the points of the trick that it may take in a contract."""
    points = tariff(known.table.rules, pick.contract)
    usual = abs(points.total) / points.tricks / 2  # Any trick may get what is thrown on it.
    chance = _strength if points.total > 0 else _danger

    def catch(card: Card) -> float:
        own = abs(points.per_card.get(card, 0))
        lower = sum(abs(points.per_card.get(each, 0)) for each in known.lower(card))
        return usual + abs(points.per_trick) / 2 + own + lower / 4

    return {card: chance(known, card) * catch(card) for card in known.hand}


def _share(known: Knowledge, pick: Pick) -> float:
    """Roughly, the share of a trick contract's points that the hand takes. A fair one is 1."""
    rules = known.table.rules
    return sum(_catchers(known, pick).values()) * rules.seats / score_range(rules, pick.contract)


def _loss(known: Knowledge, pick: Pick) -> float:
    """Roughly, how many points the hand would end below the average in a trick contract."""
    if not (sign := _trick_sign(known, pick)):
        return 0
    return sign * (1 - _share(known, pick)) * _stake(known, pick) / known.table.rules.seats


def _chief(figures: dict[Card, float]) -> list[Card]:
    """The few cards with the largest figures, of those that matter."""
    most = max(figures.values())
    chief = sorted(figures, key=figures.__getitem__, reverse=True)[:_NAMED]
    return [card for card in chief if figures[card] > most / 3]


def _waits(known: Knowledge) -> dict[Card, float]:
    """For each card, how long it has to wait for the others in a layout. Long waits weigh most."""
    return {card: len(known.awaited(card)) ** 2 for card in known.hand}


def _is_near(known: Knowledge) -> bool:
    """Whether the hand needs less help in a layout than an average one does."""
    rules, before = known.table.rules, known.table.layout.cards_before
    others_share = 1 - 1 / rules.seats
    usual = fmean((others_share * len(before(card))) ** 2 for card in rules.deck)
    return fmean(_waits(known).values()) < usual


def _nearest(known: Knowledge) -> list[Card]:
    """A few of the cards that have to wait least in a layout."""
    waits = _waits(known)
    return [card for card in waits if waits[card] == min(waits.values())][:_NAMED]


@PICKING.idea(
    "pick-to-refuse",
    tr("Pick it to refuse it"),
    tr(
        "Where the chooser may refuse too, a hand full of ends is a way out. Pick the layout and "
        "refuse it. The cards are dealt again, and you pick from all the same contracts with a "
        "new hand."
    ),
)
def _pick_to_refuse(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    if not known.view.could_refuse(pick):
        return None
    said = tr("With {cards} you may refuse {better}, and then pick again with a new hand.")
    return case(_IN_POINTS, said, cards=known.table.rules.ends(known.hand))


@PICKING.idea(
    "pick-near",
    tr("A layout needs middle cards"),
    tr(
        "In Rentz, cards near the opening rank fit early, and let you decide which suits open. "
        "Aces and very low cards wait for the others, unless you also hold the cards before them. "
        "Pick it when few of your cards have to wait."
    ),
)
def _pick_near(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    if _is_race(known, pick) and _is_near(known):
        said = tr("In {better} you can lay {cards} early, and little has to wait for the others.")
        return case(When.THIS_ROUND, said, cards=_nearest(known))
    if _is_race(known, other) and not _is_near(known):
        said = tr("In {worse} you would wait long for the others to make room for {cards}.")
        return case(_IN_POINTS, said, cards=_chief(_waits(known)))
    return None


@PICKING.idea(
    "pick-prize",
    tr("A prize needs cards of its suit"),
    tr(
        "Where a single card wins the points, high cards in the other suits count for little. What "
        "counts is its own suit: the cards above it, and enough others to wait until it falls."
    ),
)
def _pick_prize(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    def fighters(each: Pick) -> tuple[Card | None, Hand]:
        points = tariff(known.table.rules, each.contract)
        if points.total <= 0 or [*points.per_card.values()] != [points.total]:
            return None, ()
        [prize] = points.per_card
        return prize, tuple(card for card in known.mine(prize.suit) if card > prize)

    prize, above = fighters(pick)
    if prize and len(above) >= 2:
        said = tr("With {cards} you have a good chance to take {card}.")
        return case(When.THIS_ROUND, said, cards=above[-_NAMED:], card=prize)
    prize, above = fighters(other)
    if prize and not any(len(known.higher(card)) < len(known.below(card)) for card in above):
        said = tr(
            "You are too weak in {suit} to count on {card}, which is all that scores in {worse}."
        )
        return case(_IN_POINTS, said, suit=prize.suit, card=prize)
    return None


@PICKING.idea(
    "pick-high",
    tr("Winning contracts need high cards"),
    tr(
        "Aces, and kings with other cards beside them, take tricks. With several of them, pick a "
        "contract in which tricks win points. With few, leave it for a stronger hand."
    ),
)
def _pick_high(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    if _trick_sign(known, pick) > 0 and _loss(known, pick) < min(0, _loss(known, other)):
        said = tr("In {better} you can win points with {cards}.")
        return case(When.THIS_ROUND, said, cards=_chief(_catchers(known, pick)))
    if _trick_sign(known, other) > 0 and _loss(known, other) > max(0, _loss(known, pick)):
        said = tr("This hand has too few winners to take its share of the points in {worse}.")
        return case(_IN_POINTS, said)
    return None


@PICKING.idea(
    "pick-guarded",
    tr("Count your guards"),
    tr(
        "Where only a few cards cost points, you may take tricks freely, as long as those cards "
        "are not in them. A penalty card with lower ones of its suit beside it is fairly safe: you "
        "play those, and throw it when you cannot follow another suit."
    ),
)
def _pick_guarded(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    points = tariff(known.table.rules, pick.contract)
    if points.total >= 0 or points.per_trick or points.last_trick or len(points.per_card) > 4:
        return None
    penalties = [card for card in known.hand if card in points.per_card]
    if not penalties or not all(map(known.below, penalties)):
        return None
    card = max(penalties, key=lambda each: len(known.below(each)))
    if len(guards := known.below(card)) < 2:
        return None
    said = tr("In {better}, your {card} is guarded by {cards}.")
    return case(When.THIS_ROUND, said, card=card, cards=guards[:_NAMED])


@PICKING.idea(
    "pick-low",
    tr("Penalty contracts need low cards"),
    tr(
        "For a penalty contract, look for low cards, above all in the suits that hold its "
        "penalties. With them you can stay under, and guard your high cards. Such a hand saves "
        "the most where the penalties are largest."
    ),
)
def _pick_low(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    if _trick_sign(known, pick) >= 0 or _loss(known, pick) >= min(0, _loss(known, other)):
        return None
    suits = {card.suit for card in tariff(known.table.rules, pick.contract).per_card}
    low = sorted((card for card in known.hand if not known.is_high(card)), key=known.height)
    if not (named := [card for card in low if card.suit in suits] or low):
        return None
    said = tr("With {cards} you can stay under, and keep clear of the penalties in {better}.")
    return case(When.THIS_ROUND, said, cards=named[:_NAMED])


@PICKING.idea(
    "pick-no-danger",
    tr("Look for your dangers before you pick"),
    tr(
        "For each penalty contract, ask which of your cards would take its penalties: a high "
        "penalty card, or a higher one of its suit, with few low cards beside it. Pick the "
        "contract in which your high cards do the least harm."
    ),
)
def _pick_no_danger(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    if _trick_sign(known, other) >= 0 or _loss(known, other) <= _loss(known, pick):
        return None
    said = tr("In {worse} you would risk taking penalties with {cards}.")
    dangers = _chief(_catchers(known, other))
    return case(When.THIS_ROUND, said, cards=dangers) if dangers else None


@PICKING.idea(
    "save-contract",
    tr("Save the big contracts for good hands"),
    tr(
        "You pick each contract only once, so a pick also decides what is left for your later "
        "hands. A good hand gains most where much is at stake. With an ordinary one, use up a "
        "small contract, even if a big one would score a little more now."
    ),
)
def _save_contract(known: Knowledge, pick: Pick, other: Pick) -> Case | None:
    def promise(each: Pick) -> float:
        """A hand can take nearly all the points of a contract, but avoid only its share."""
        return _stake(known, each) * (1 if _trick_sign(known, each) < 0 else 2)

    if promise(other) <= promise(pick):
        return None
    said = tr("A good hand gains more in {worse} than in {better}, so keep it for one.")
    return case(When.LATER_ROUNDS, said)


@REFUSING.idea(
    "refuse-far",
    tr("Refuse when your ends are far"),
    tr(
        "An end fits only after every card between it and the opening one. If the others hold "
        "those cards, they can keep you waiting until they are out. With several such ends, a new "
        "deal is nearly always better."
    ),
)
def _refuse_far(known: Knowledge, call: Call, other: Call) -> Case | None:
    if call is not Call.REFUSE or pays_to_go_out_late(known.table.prizes) or _is_near(known):
        return None
    said = tr("You would wait long for the others to make room for {cards}.")
    return case(_IN_POINTS, said, cards=_chief(_waits(known)))


@REFUSING.idea(
    "accept-ends",
    tr("Not every end is bad"),
    tr(
        "Being allowed to refuse is no reason to. An end is quick to lay if you also hold the "
        "cards that lead to it. And in a layout where going out late pays, ends that wait for the "
        "others are just what you want."
    ),
)
def _accept_ends(known: Knowledge, call: Call, other: Call) -> Case | None:
    ends = known.table.rules.ends(known.hand)
    if call is not Call.ACCEPT:
        return None
    if pays_to_go_out_late(known.table.prizes):
        said = tr("Going out late pays here, and only the others can make room for {cards}.")
        waiting = [end for end in ends if known.awaited(end)]
        return case(When.THIS_ROUND, said, cards=waiting) if waiting else None
    leading = sorted(
        {c for end in ends for c in known.table.layout.cards_before(end)} & {*known.hand}
    )
    if not leading or not _is_near(known):
        return None
    return case(
        When.THIS_ROUND, tr("With {cards} you open the way to your own ends."), cards=leading
    )


@NEVE.idea(
    "neve-behind",
    tr("Take a risk when you are behind"),
    tr(
        "A blind pick multiplies a loss as much as a gain. When you are behind, another loss "
        "changes your place little, but a big gain can lift it. So that is the time to pick "
        "blind, and to pick a contract with much at stake."
    ),
)
def _neve_behind(known: Knowledge, action: Pick | Call, other: Pick | Call) -> Case | None:
    totals = known.table.sheet.totals
    if action is Call.LOOK or _stake(known, action) <= _stake(known, other):
        return None
    if totals[known.seat] >= fmean(totals):
        return None
    gap = max(totals) - totals[known.seat]
    said = tr("You are {count} behind {name}, and {better} can close more of that gap.")
    return case(When.FINAL_PLACE, said, count=gap, name=Seat(totals.index(max(totals))))


@NEVE.idea(
    "neve-ahead",
    tr("Take no risk when you are ahead"),
    tr(
        "When you are near the top, a big gain adds little to your place, but a big loss can cost "
        "it. So look at your cards, or if you must pick blind, pick a contract with little at "
        "stake."
    ),
)
def _neve_ahead(known: Knowledge, action: Pick | Call, other: Pick | Call) -> Case | None:
    totals = known.table.sheet.totals
    if other is Call.LOOK or _stake(known, action) >= _stake(known, other):
        return None
    if totals[known.seat] <= fmean(totals):
        return None
    return case(
        When.FINAL_PLACE, tr("Your total is above the average, and {worse} puts that at risk.")
    )


@NEVE.idea(
    "neve-lead",
    tr("Multiply the first lead"),
    tr(
        "The chooser leads first. Where tricks win points, that is an advantage with any hand, "
        "since you can play your winners before you have to throw them. A blind pick multiplies "
        "that advantage."
    ),
)
def _neve_lead(known: Knowledge, action: Pick | Call, other: Pick | Call) -> Case | None:
    if not isinstance(action, Pick) or _trick_sign(known, action) <= 0:
        return None
    sheet = known.table.sheet
    is_last = len(sheet.picked(known.seat)) + 1 == sheet.rules.picks
    if sheet.rules.neve_factor == 1 or not (is_last or sheet.must_pick_blind):
        return None
    if _stake(known, action) <= _stake(known, other):
        return None
    said = tr("You lead first, which helps where tricks win points, and {better} multiplies that.")
    return case(When.THIS_ROUND, said)


@NEVE.idea(
    "look-first",
    tr("Look before you pick"),
    tr(
        "Most of a chooser’s advantage comes from fitting the contract to the hand. A blind pick "
        "gives that up, and multiplies a bad round as well as a good one. While you have several "
        "contracts left, look at your cards, unless you need the risk."
    ),
)
def _look_first(known: Knowledge, action: Pick | Call, other: Pick | Call) -> Case | None:
    if action is not Call.LOOK or len(known.table.sheet.remaining(known.seat)) < 2:
        return None
    said = tr("With your cards in view, you can pick the contract that suits them.")
    return case(_IN_POINTS, said)
