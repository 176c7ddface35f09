"""Ideas for the contracts in which tricks cost points."""

from operator import gt

from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.phrases import Seat
from rentz_desktop.engine.cards import Card, Suit
from rentz_desktop.i18n import tr

from . import places
from .idea import Case, Chapter, case

AVOIDING = Chapter[Card](tr("When tricks cost points"), lambda known: known.trick_sign < 0)


def _is_safe(known: Knowledge, card: Card) -> bool:
    """Whether a trick that this card takes is unlikely to hold a penalty card."""
    if known.scoring((*known.table.trick.cards, card)):
        return False
    if not known.later_seats or not known.scoring(known.unseen):
        return True
    return known.all_may_follow(card.suit) and not known.scoring(known.lower(card))


def _is_affordable(known: Knowledge, card: Card) -> bool:
    """Whether this card is unlikely to take the trick, or else takes a safe one."""
    return not (known.is_highest(card) and known.is_high(card)) or _is_safe(known, card)


def _is_cheap_so_far(known: Knowledge) -> bool:
    """Whether the cards on the table cost at most half of what an average later trick holds."""
    later = sum(map(known.worth, (*known.hand, *known.unseen))) / len(known.hand)
    return sum(map(known.worth, known.table.trick.cards)) >= later / 2


def _outranks(card: Card, other: Card) -> bool:
    return card.suit is other.suit and card > other


@AVOIDING.idea(
    "give-penalty",
    tr("Give a penalty away"),
    tr(
        "A penalty card costs whoever takes its trick. When a higher card is on the table, or you "
        "cannot follow suit, that is someone else, so play it then. Such a chance may not come "
        "again, and a penalty card that stays in your hand often ends up in your own trick."
    ),
)
def _give_penalty(known: Knowledge, card: Card, other: Card) -> Case | None:
    place = places.taken_with(card)
    if known.worth(card) >= known.worth(other):
        return None
    if not known.is_highest(card) and not known.later_seats:
        said = tr("{name} takes this trick, and so pays for your {better}.")
        return case(place, said, name=Seat(known.table.trick.winner))
    if known.surely_loses(card):
        return case(place, tr("{better} cannot take this trick, so someone else pays for it."))
    if known.is_high(card) or known.surely_wins(card):
        return None
    return case(place, tr("Someone may have to beat {better} now, and would then pay for it."))


@AVOIDING.idea(
    "own-penalty",
    tr("Do not take your own penalty"),
    tr(
        "A high penalty card often takes its own trick, and then you pay for it. Hold it until a "
        "higher card is on the table, or until you cannot follow suit. If you must take a trick, "
        "take it with a card that costs less."
    ),
)
def _own_penalty(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.worth(other) >= known.worth(card) or known.surely_loses(other):
        return None
    if known.surely_wins(other):
        said = tr("{worse} would take this trick, and you would pay for it yourself.")
    elif known.is_high(other):
        said = tr("{worse} may well take this trick, and you would pay for it yourself.")
    else:
        return None
    return case(places.this_trick, said)


@AVOIDING.idea(
    "stay-under",
    tr("Stay under"),
    tr(
        "You must follow suit, but you need not go higher. A card below the highest one on the "
        "table cannot take the trick. Stay under when the trick already costs something, or when "
        "a player after you may add a penalty to it."
    ),
)
def _stay_under(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_highest(card):
        return None
    top = known.table.trick.highest
    if costly := known.scoring(known.table.trick.cards):
        said = tr("{better} cannot take this trick, and leaves {cards} to someone else.")
        return case(places.this_trick, said, cards=costly)
    if known.later_seats and known.scoring(known.unseen):
        said = tr("{better} stays under {top}. {worse} may take the trick, with any penalty in it.")
    else:
        said = tr("{better} stays under {top}, so someone else takes this trick.")
    return case(places.this_trick, said, top=top)


@AVOIDING.idea(
    "stay-off-lead",
    tr("Stay off the lead"),
    tr(
        "Whoever takes a trick must lead to the next. If you have no low card that the others "
        "must beat, you take that one too, and perhaps all the rest. So before you take even a "
        "cheap trick, look at what you would lead next."
    ),
)
def _stay_off_lead(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_highest(card):
        return None
    said = tr("If {worse} takes this trick, you must lead, and may not lose the lead again.")
    return case(places.on_lead, said)


@AVOIDING.idea(
    "duck-high",
    tr("Duck with your highest safe card"),
    tr(
        "Every card below the highest one on the table loses the trick equally well. So play the "
        "highest of them, and keep the lower ones. Under a king, give the queen and not the "
        "nine: the nine can duck again next time."
    ),
)
def _duck_high(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not _outranks(card, other) or known.is_highest(card) or known.is_discard(card):
        return None
    said = tr("{better} still stays under {top}, and you keep the lower {worse} for later.")
    return case(places.later_in(card.suit), said, top=known.table.trick.highest)


@AVOIDING.idea(
    "leave-room",
    tr("Leave room above you"),
    tr(
        "When you cannot stay under, the trick is not yours yet if others play after you. Go over "
        "by as little as you can. A player who holds only higher cards in the suit must then "
        "take the trick from you."
    ),
)
def _leave_room(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_leading or not known.is_highest(card) or known.surely_wins(card):
        return None
    if not (between := [each for each in known.higher(card) if each < other]):
        return None
    said = tr("A later player may have to beat {better} with {card}, which stays under {worse}.")
    return case(places.on_lead, said, card=between[0])


@AVOIDING.idea(
    "take-high",
    tr("If you must take, take high"),
    tr(
        "If a trick will be yours whatever you play, it costs the same with a high card as with a "
        "low one. Use up the high card, unless it is a penalty itself. The low one may lose a "
        "trick for you later."
    ),
)
def _take_high(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_leading or card < other or not all(map(known.is_highest, known.legal)):
        return None
    if known.worth(card) < known.worth(other):
        return None
    if known.surely_wins(other):
        said = tr("Either card takes this trick, so use up {better} and keep {worse}.")
    elif known.is_high(other) and (_is_safe(known, card) or len(known.legal) == 2):
        said = tr("Even {worse} may take this trick, so use up {better} and keep the lower card.")
    else:
        return None
    return case(places.later_in(card.suit), said)


@AVOIDING.idea(
    "cash-then-exit",
    tr("Cash, then exit"),
    tr(
        "A card that nobody can beat takes a trick whenever its suit is played. Lead it while the "
        "others can still follow, and then give up the lead with a low card. In the other order, "
        "it wins later, when you have no low card left to get off the lead."
    ),
)
def _cash_then_exit(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.is_leading or known.higher(card) or not _is_safe(known, card):
        return None
    if known.is_high(other) or any(map(known.higher, known.below(card))):
        return None
    said = tr("{better} must win. Lead it first, while you still have {worse} to get off the lead.")
    return case(places.exits_in(other.suit), said)


@AVOIDING.idea(
    "throw-danger",
    tr("Throw your most dangerous card"),
    tr(
        "When you cannot follow suit, you may throw any card. Throw the one that is most likely "
        "to take a costly trick later: a high card with few low ones beside it, or one that could "
        "catch a penalty card. A high card is harmless in a suit that nobody else can lead."
    ),
)
def _throw_danger(known: Knowledge, card: Card, other: Card) -> Case | None:
    def dearest_catch(each: Card) -> int:
        return min(map(known.worth, known.lower(each)), default=0)

    def danger(each: Card) -> tuple[float, int]:
        height = known.height(each) if known.out(each.suit) else 0
        return height, known.exposure(each)

    place = places.later_in(card.suit)
    if not known.is_discard(card) or not known.lower(card):
        return None
    if card.suit is other.suit:
        said = tr("You cannot follow suit, so throw {better} and keep the lower {worse}.")
        return case(place, said) if card > other else None
    quarter = known.table.tariff.total * known.table.factor / 4
    if dearest_catch(other) > dearest_catch(card) <= quarter:
        caught = min(reversed(known.lower(card)), key=known.worth)
        said = tr("Throw {better} while you can: if you keep it, it may catch {card}.")
        return case(places.trick_of(caught), said, card=caught)
    if not any(map(gt, danger(card), danger(other))):
        return None
    if not known.out(other.suit):
        said = tr("Nobody else can lead {suit}, so {worse} can wait. {better} may take a trick.")
    elif len(known.below(card)) < len(known.below(other)):
        said = tr("{better} has fewer low cards beside it than {worse}, and may take a trick.")
    else:
        said = tr("{better} is more likely than {worse} to take a trick later.")
    return case(place, said, suit=other.suit)


@AVOIDING.idea(
    "safe-trick",
    tr("Shed a danger on a safe trick"),
    tr(
        "A high card will take a trick sooner or later, so choose a cheap one for it. The safest "
        "is a trick with no penalty card to which you play last. Next comes the first round of a "
        "suit, when the others can still follow and cannot throw penalties."
    ),
)
def _safe_trick(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not (known.is_highest(card) and known.lower(card) and _is_safe(known, card)):
        return None
    if not known.is_high(card) or known.height(card) <= known.height(other):
        return None
    if not known.scoring(known.unseen if known.later_seats else (*known.unseen, *known.hand)):
        return None
    if known.later_seats:
        said = tr("While the others may still have {suit}, {better} costs less than it will later.")
    else:
        said = tr("You play last and the trick holds no penalty card, so get rid of {better} now.")
    return case(places.later_in(card.suit), said, suit=card.suit)


@AVOIDING.idea(
    "low-for-last",
    tr("Keep low cards for the last trick"),
    tr(
        "Where the last trick costs points, the early ones are the cheap ones. Use them to get rid "
        "of your high cards, and keep your lowest for the end."
    ),
)
def _low_for_last(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.table.tariff.last_trick or known.height(card) <= known.height(other):
        return None
    said = tr("Get rid of {better} now, and keep {worse}, which is less likely to take a trick.")
    return case(places.last_trick_in(card.suit), said)


@AVOIDING.idea(
    "smoke-out",
    tr("Smoke out the penalty"),
    tr(
        "If someone else holds a big penalty card, such as the king of hearts, lead low cards of "
        "its suit. Its holder must follow, runs out of low ones, and takes the trick with it. If "
        "you wait, it may be thrown on a trick of yours."
    ),
)
def _smoke_out(known: Knowledge, card: Card, other: Card) -> Case | None:
    targets = known.scoring(known.higher(card))
    if not known.is_leading or not targets or known.worth(card) or card.suit is other.suit:
        return None
    target = min(targets, key=known.worth)
    said = tr("{better} is too low to catch {card}, and its holder must follow suit.")
    return case(places.trick_of(target), said, card=target)


@AVOIDING.idea(
    "spent-suit",
    tr("Do not lead a spent suit"),
    tr(
        "Count the cards that have gone in each suit, and note who has failed to follow. In a suit "
        "that the others have run out of, even a low card takes the trick, and they throw their "
        "penalties on it. Lead a suit that they must follow."
    ),
)
def _spent_suit(known: Knowledge, card: Card, other: Card) -> Case | None:
    suit, out = other.suit, len(known.out(other.suit))
    if not known.is_leading or card.suit is suit or known.is_exit(other):
        return None
    if not out:
        said = tr("Nobody else holds {suit}, so {worse} is sure to take the trick.")
        return case(places.on_lead, said, suit=suit)
    if not known.scoring(known.unseen) or not known.is_high(other):
        return None
    if lacking := known.lacking(suit):
        said = tr("{name} has no {suit}, and may throw a penalty on your {worse}.")
        return case(places.this_trick, said, name=Seat(min(lacking)), suit=suit)
    if out < min(len(known.out(card.suit)), len(known.later_seats) + 2):
        said = tr("The others hold so few {suit} that someone may throw a penalty on {worse}.")
        return case(places.this_trick, said, suit=suit)
    return None


@AVOIDING.idea(
    "lead-low",
    tr("Lead a card that will be beaten"),
    tr(
        "When you lead, the others stay under your card if they can. What counts is not its rank, "
        "but how many of the cards that they still hold in its suit are lower. With none lower "
        "and at least one higher, someone else must take the trick."
    ),
)
def _lead_low(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.is_leading or known.height(card) >= known.height(other):
        return None
    if known.is_exit(card):
        said = tr("The others hold only higher {suit} than {better}, so you lose this trick.")
    else:
        said = tr("The others can stay under {worse} more easily than under {better}.")
    return case(places.on_lead, said, suit=card.suit)


@AVOIDING.idea(
    "make-void",
    tr("Empty a suit"),
    tr(
        "Once you hold no card of a suit, you may throw anything when it is led. That is the "
        "surest way to get rid of a penalty card or a dangerous ace. So play your short suits "
        "early, while the others still have enough of them to lead."
    ),
)
def _make_void(known: Knowledge, card: Card, other: Card) -> Case | None:
    def distance(suit: Suit) -> tuple[int, int]:
        return len(known.mine(suit)), -len(known.out(suit))

    left = len(known.mine(card.suit)) - 1
    if left > 1 or len(known.hand) < 3 or distance(card.suit) >= distance(other.suit):
        return None
    if left:
        said = tr("After {better} you hold one card in {suit}. Once that goes, you can discard.")
    else:
        said = tr("{better} is your last card in {suit}, so you can discard when they are led.")
    return case(places.discards_on(card.suit), said, suit=card.suit)


@AVOIDING.idea(
    "keep-guard",
    tr("Keep a guard"),
    tr(
        "A low card guards the high ones of its suit: when that suit is led, you play it in their "
        "place. Each guard buys one more round in which to get rid of the danger. Do not lead or "
        "throw a guard while you have another card to spare."
    ),
)
def _keep_guard(known: Knowledge, card: Card, other: Card) -> Case | None:
    dangers = [
        each
        for each in known.above(other)
        if known.height(each) > known.height(other) or known.worth(each) < known.worth(other)
    ]
    if card.suit is other.suit or not dangers or not known.higher(other):
        return None
    danger = min(reversed(dangers), key=known.worth)
    said = tr("Keep {worse}: when {suit} are led, you can play it in place of {card}.")
    return case(places.later_in(other.suit), said, suit=other.suit, card=danger)


@AVOIDING.idea(
    "exit-card",
    tr("Keep an exit card"),
    tr(
        "An exit card is so low that the others must beat it when you lead it. If you may have to "
        "take a trick later, keep one, so that you take just that trick and not all the rest. "
        "Play a middling card first, while that is still cheap."
    ),
)
def _exit_card(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_high(other) or known.height(other) > known.height(card) or len(known.hand) < 3:
        return None
    if not _is_affordable(known, card):
        return None
    said = tr("Keep {worse}: if you take a trick later, you can lead it to lose the next.")
    return case(places.exits_in(other.suit), said)


@AVOIDING.idea(
    "pay-now",
    tr("Take the risk early"),
    tr(
        "With a high and a low card in a suit, you can duck only once. The later rounds of a suit "
        "are the dearer ones, since more players have run out and throw penalties. So play the "
        "higher card while the trick is cheap, and save the low one."
    ),
)
def _pay_now(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not (_outranks(card, other) and known.is_highest(card) and known.lower(card)):
        return None
    is_short = len(known.mine(card.suit)) == 2 and not known.is_leading
    if not _is_cheap_so_far(known) or not (is_short or _is_affordable(known, card)):
        return None
    said = tr("Risk {better} now, and keep the lower {worse} for when {suit} are played again.")
    return case(places.later_in(card.suit), said, suit=card.suit)


@AVOIDING.idea(
    "shed-early",
    tr("Lead an unguarded card early"),
    tr(
        "A card with no low one beside it cannot duck when someone else leads its suit. The longer "
        "you wait, the more likely it is to take a trick with penalties in it. Lead it yourself "
        "while the others can still follow, and keep the suits in which you can duck."
    ),
)
def _shed_early(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not (known.is_leading and known.lower(card) and known.all_may_follow(card.suit)):
        return None
    if known.is_exit(min(known.mine(card.suit))) or len(known.mine(card.suit)) > 2:
        return None
    if card.suit is other.suit or known.exposure(card) <= known.exposure(other):
        return None
    if known.is_high(card) and known.scoring(known.lower(card)):
        return None
    said = tr("You have little to duck with in {suit}, so lead {better} while it is cheap.")
    return case(places.later_in(card.suit), said, suit=card.suit)


@AVOIDING.idea(
    "take-lead",
    tr("Choose the next suit yourself"),
    tr(
        "Some cards are dangerous only when their suit is led, such as a king of hearts with no "
        "low heart beside it. Then a cheap trick is worth taking: you choose the next suit, and "
        "gain time to empty one and throw the danger away."
    ),
)
def _take_lead(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_leading or not known.is_highest(card) or card < other:
        return None
    if known.scoring((*known.table.trick.cards, card, *known.lower(card))):
        return None
    dangers = [
        each
        for each in known.hand
        if each.suit is not card.suit
        and known.is_high(each)
        and known.lower(each)
        and known.scoring((each, *known.lower(each)))
    ]
    if not dangers:
        return None
    danger = min(dangers, key=lambda each: (len(known.below(each)), -each.rank))
    said = tr("Go for the lead with {better}, or someone may lead {suit} while you hold {card}.")
    return case(places.led_by_others(danger.suit), said, suit=danger.suit, card=danger)
