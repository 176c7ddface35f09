"""Ideas for the contracts in which tricks win points."""

from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.engine.cards import Card, Suit
from rentz_desktop.i18n import tr

from . import places
from .idea import Case, Chapter, case

WINNING = Chapter[Card](tr("When tricks win points"), lambda known: known.trick_sign > 0)


def _pays_when_spent(known: Knowledge, suit: Suit) -> bool:
    """Whether a trick can still score in this suit once the others have run out of it."""
    tariff = known.table.tariff
    thrown = tuple(card for card in known.unseen if card.suit is not suit)
    return bool(tariff.per_trick or tariff.last_trick or known.scoring(thrown))


def _is_long(known: Knowledge, suit: Suit) -> bool:
    """Whether the hand holds clearly more of a suit than each of the others does on average."""
    return len(known.mine(suit)) >= len(known.out(suit)) / (known.table.rules.seats - 1) + 0.5


@WINNING.idea(
    "bring-home",
    tr("Bring your points home"),
    tr(
        "A scoring card counts for whoever takes its trick. When nobody can beat yours, play it "
        "and bank its points. If you wait, you may have to give it to someone else’s trick."
    ),
)
def _bring_home(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.worth(card) <= known.worth(other) or not known.surely_wins(card):
        return None
    said = tr("Nobody can beat {better} now, so its points are safely yours.")
    return case(places.trick_of(card), said)


@WINNING.idea(
    "give-nothing",
    tr("Give no points away"),
    tr(
        "A scoring card in a trick that you lose is a present for someone else. Give a plain card "
        "instead. Keep the scoring one until the higher cards of its suit have gone, or until you "
        "play last and it wins."
    ),
)
def _give_nothing(known: Knowledge, card: Card, other: Card) -> Case | None:
    place = places.trick_of(other)
    if known.worth(other) <= known.worth(card) or known.surely_wins(other):
        return None
    if known.surely_loses(other):
        return case(place, tr("{worse} cannot take this trick, so its points go to someone else."))
    said = tr("{card} can still beat {worse}, and would take its points.")
    return case(place, said, card=known.higher(other)[-1])


@WINNING.idea(
    "take-trick",
    tr("Take the trick while you can"),
    tr(
        "A high card is worth nothing until it has taken a trick, and its suit may not be led "
        "again. Taking a trick also gives you the lead, so that you can play your other winners. "
        "Hold a high card back only if you know what you are saving it for."
    ),
)
def _take_trick(known: Knowledge, card: Card, other: Card) -> Case | None:
    if known.is_leading or not known.is_highest(card) or card < other or known.surely_wins(other):
        return None
    if known.surely_wins(card):
        said = tr("{better} is sure to take this trick and the lead, and {worse} is not.")
    else:
        said = tr("{better} has a better chance than {worse} to take this trick and the lead.")
    return case(places.on_lead, said)


@WINNING.idea(
    "cash-winners",
    tr("Cash before you lose the lead"),
    tr(
        "A card that nobody can beat takes a trick only if its suit is led. Once you have lost the "
        "lead, the others play their own suits, and you may have to throw your winners away. So "
        "play them while the lead is yours."
    ),
)
def _cash_winners(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.is_leading or known.higher(card):
        return None
    said = tr("Nobody can beat {better}. After {worse} you may lose the lead, and not get it back.")
    return case(places.on_lead, said)


@WINNING.idea(
    "win-cheaply",
    tr("Win with your lowest winner"),
    tr(
        "If two of your cards are both sure to take a trick, use the lower one. The higher one is "
        "more likely to take another."
    ),
)
def _win_cheaply(known: Knowledge, card: Card, other: Card) -> Case | None:
    if card.suit is not other.suit or not known.surely_wins(card):
        return None
    if known.height(card) >= known.height(other):
        return None
    said = tr("{better} is enough to take this trick, and you keep {worse} for another.")
    return case(places.later_in(card.suit), said)


@WINNING.idea(
    "wait-for-prize",
    tr("Save a high card for the prize"),
    tr(
        "While someone else holds a scoring card, your higher cards of its suit are there to catch "
        "it. If you play them too soon, its holder follows with a low card, and wins with the "
        "prize afterwards. Keep one until the prize shows."
    ),
)
def _wait_for_prize(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not (prizes := known.scoring(known.lower(other))):
        return None
    prize = max(reversed(prizes), key=known.worth)
    if card.suit is other.suit and card > prize:
        return None
    said = tr("Keep {worse}: it can catch {card}, which someone else still holds.")
    return case(places.trick_of(prize), said, card=prize)


@WINNING.idea(
    "prize-suit",
    tr("Keep the suit of the prize"),
    tr(
        "The fight for a scoring card is decided in its own suit. Every card that you hold there "
        "lets you follow once more, without giving up the prize or the card that can catch it. So "
        "play and throw from the other suits first."
    ),
)
def _prize_suit(known: Knowledge, card: Card, other: Card) -> Case | None:
    held = [each for each in known.mine(other.suit) if each != other]
    if card.suit is other.suit or not held or known.worth(card) > known.worth(other):
        return None
    if not (prizes := known.scoring((*filter(known.higher, held), *known.lower(max(held))))):
        return None
    prize = max(reversed(prizes), key=known.worth)
    said = tr("Keep {worse}: you need your {suit} in the fight for {card}.")
    return case(places.trick_of(prize), said, suit=other.suit, card=prize)


@WINNING.idea(
    "high-for-last",
    tr("Keep high cards for the last trick"),
    tr(
        "Where the last trick wins points, give the early tricks away with your low cards. Keep "
        "your winners for the end: one to get the lead, and one to play last."
    ),
)
def _high_for_last(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.table.tariff.last_trick or known.height(card) >= known.height(other):
        return None
    said = tr("Play {better} now, and keep the stronger {worse} for the end.")
    return case(places.last_trick, said)


@WINNING.idea(
    "lose-low",
    tr("Lose with a low card"),
    tr(
        "If a trick is lost, or a higher card is likely to come, give the card that has the least "
        "future. Every high card that falls makes your middling ones stronger, so keep those."
    ),
)
def _lose_low(known: Knowledge, card: Card, other: Card) -> Case | None:
    place, is_weaker = places.later_in(other.suit), known.height(card) < known.height(other)
    if not known.is_highest(other):
        if not (is_weaker or len(known.higher(card)) > len(known.higher(other))):
            return None
        said = tr("You cannot take this trick, so give {better}. {worse} may take one later.")
        return case(place, said)
    if card.suit is not other.suit or known.surely_wins(other) or not is_weaker:
        return None
    said = tr("{card} can still beat {worse}, so play {better} and keep {worse} for later.")
    return case(place, said, card=known.higher(other)[-1])


@WINNING.idea(
    "draw-out",
    tr("Draw out the higher cards"),
    tr(
        "A king is a winner once the ace has gone. If you hold several cards of such a suit, lead "
        "one to force the higher card out. Do it early, while you still have a winner in another "
        "suit to get the lead back."
    ),
)
def _draw_out(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.is_leading or card.suit is other.suit or known.worth(card) > known.worth(other):
        return None
    goal = max(filter(known.higher, known.above(card)), default=None)
    if goal is None or len(known.higher(goal)) > min(2, len(known.mine(card.suit)) - 1):
        return None
    if all(map(known.higher, known.hand)):  # No winner would bring the lead back.
        return None
    if known.is_high(card) and len(known.higher(goal)) > 1:
        return None
    if sum(not known.higher(each) for each in known.hand) > 2:
        return None
    said = tr("Leading {suit} may draw out {cards}, and make your {card} a winner.")
    return case(
        places.later_in(card.suit), said, suit=card.suit, cards=known.higher(goal), card=goal
    )


@WINNING.idea(
    "save-winner",
    tr("Save a winner for a richer trick"),
    tr(
        "Where only certain cards score, a trick without them is worth nothing. While the others "
        "can follow suit, they keep their scoring cards. Save your high card for later, when they "
        "have run out and have to throw points on it."
    ),
)
def _save_winner(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.is_highest(other) or known.height(other) <= max(known.height(card), 0.7):
        return None
    if known.trick_points(other) or known.scoring(known.lower(other)):
        return None
    if not known.all_may_follow(other.suit) or not known.scoring(known.unseen):
        return None
    if len(known.mine(other.suit)) > 2 or len(known.hand) < 5:
        return None
    said = tr("This trick is unlikely to score, so keep {worse} for one on which points may fall.")
    return case(places.later_in(other.suit), said)


@WINNING.idea(
    "long-suit",
    tr("Make use of your long suit"),
    tr(
        "When the others have run out of a suit, even your lowest card in it takes a trick, as "
        "long as you have the lead. So lead your long suit to use theirs up, and when you cannot "
        "follow, throw from another."
    ),
)
def _long_suit(known: Knowledge, card: Card, other: Card) -> Case | None:
    is_longer = len(known.mine(card.suit)) > len(known.mine(other.suit))
    leads = is_longer and _is_long(known, card.suit) and _pays_when_spent(known, card.suit)
    if known.is_leading and leads:
        said = tr("Lead {suit}: once the others have none left, even your low ones take tricks.")
        return case(places.later_in(card.suit), said, suit=card.suit)
    keeps = _is_long(known, other.suit) and not (_is_long(known, card.suit) and is_longer)
    if (
        known.is_discard(card)
        and keeps
        and known.higher(card)
        and _pays_when_spent(known, other.suit)
    ):
        said = tr("Keep your {suit}: once the others have none, even {worse} can take a trick.")
        return case(places.later_in(other.suit), said, suit=other.suit)
    return None


@WINNING.idea(
    "keep-entry",
    tr("Keep a way back to the lead"),
    tr(
        "A winner in a suit that the others will lead brings you the lead back. A winner in a suit "
        "that they lack takes a trick only if you lead it yourself. So play or throw those first, "
        "and keep the one that can stop their suit."
    ),
)
def _keep_entry(known: Knowledge, card: Card, other: Card) -> Case | None:
    suit = other.suit
    if not known.lower(other):
        return None
    if known.is_discard(card):
        is_spare = known.above(card) or known.below(card) or not known.out(card.suit)
        holds = known.mine(suit) == (other,) and (is_spare or not known.is_high(card))
    elif known.higher(other):
        holds = False
    elif not known.higher(card):
        holds = len(known.out(card.suit)) < len(known.out(suit))
    else:
        is_last_winner = all(known.higher(each) for each in known.hand if each != other)
        is_guarded = len(known.mine(suit)) == 2 or (is_last_winner and len(known.hand) > 3)
        holds = is_guarded and not (known.is_leading and card.suit is suit)
    said = tr("Keep {worse}: it can take a later trick in {suit}, and with it the lead.")
    return case(places.later_in(suit), said, suit=suit) if holds else None


@WINNING.idea(
    "let-them-lead",
    tr("Let the others open a suit"),
    tr(
        "If you lead a card that is high but not the highest, everyone sees it and beats it if "
        "they can. If someone else leads the suit, you see some of their cards before you choose "
        "yours. So lead another suit, and wait."
    ),
)
def _let_them_lead(known: Knowledge, card: Card, other: Card) -> Case | None:
    if not known.is_leading or card.suit is other.suit:
        return None
    if not known.higher(other) or not known.is_high(other):
        return None
    said = tr("If you lead {worse}, {card} can beat it. Wait until someone else leads {suit}.")
    return case(places.later_in(other.suit), said, card=known.higher(other)[-1], suit=other.suit)
