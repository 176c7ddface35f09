"""The reasons that the coach can give. It gives one only after checking that it is true."""

from dataclasses import dataclass
from enum import Enum

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card, Suit
from rentz_desktop.i18n import tr


class Fact(Enum):
    """A reason code, whose value is its English sentence."""

    # Contracts in which tricks cost points.
    DISCARD_SCORER = tr("You hold no {suit}, so {card} ({points}) goes to someone else.")
    DISCARD_CATCHER = tr("You hold no {suit}, so throw {card} away before it takes {cards}.")
    DISCARD_MASTER = tr("You hold no {suit}, so throw {card} away: no card still out beats it.")
    DISCARD_LAST = tr("It is your last card in {suit}, so you can discard when that suit is led.")
    DISCARD_HIGH = tr("You cannot take this trick, so get rid of your highest card in {suit}.")
    DUCK_SCORER = tr("{cards} already beats it, so {card} ({points}) goes to someone else.")
    DUCK_HIGH = tr("It is your highest card that stays under {cards}, and saves the lower ones.")
    DUCK = tr("It stays under {cards}, so you cannot take this trick.")
    KEEP_OUT = tr("You take this trick whatever you play, so keep {cards} out of it.")
    SPEND_HIGH = tr("You take this trick whatever you play, so use up your highest card.")
    FREE_TRICK = tr("You play last and this trick costs nothing: a safe moment to shed {card}.")
    CHEAP_TRICK = tr("This trick costs you {count}, but rids you of {card} with more at stake.")
    HOPE_HIGHER = tr("You cannot stay under, but after your lowest someone may still go higher.")
    HIGH_FIRST = tr("It is the first trick in {suit}: a good time to shed a high card.")
    HIGH_EARLY = tr("Everyone has followed in {suit} so far: a good time to shed a high card.")
    LEAD_SAFE = tr("Every card still out in {suit} is higher, so someone else takes the trick.")
    LEAD_FLUSH = tr("It may force out {cards}, and is too low to take it.")
    LEAD_LOW = tr("Of the cards still out in {suit}, all but {cards} are higher.")

    # Contracts in which tricks win points.
    WIN_SCORER = tr("Nobody can beat it now, so you bring {card} ({points}) home.")
    WIN_CHEAPLY = tr("It is your lowest card that is sure to take this trick ({points} so far).")
    WIN_SURE = tr("It is sure to take this trick ({points} so far).")
    WIN_LIKELY = tr("It is the highest so far, and only {cards} could beat it.")
    GIVE_NOTHING = tr("This trick goes to someone else, so keep your scoring cards out of it.")
    GIVE_LOW = tr("You cannot take this trick, so give up your lowest card in {suit}.")
    LEAD_MASTER = tr("No card still out beats it, so you take the trick and lead again.")
    LEAD_DRAW = tr("It may draw out {cards}, the one card that beats your best in {suit}.")
    KEEP_MASTER = tr("It keeps {cards} for later, which no card still out can beat.")

    # Contracts in which nothing but the last trick is left to score.
    SHED_BEFORE_LAST = tr("Only the last trick still counts, so get rid of high cards before it.")
    LOW_FOR_LAST = tr("Only the last trick still counts, so keep your low {cards} for it.")
    AVOID_LAST_LEAD = tr("You cannot take this trick with it, so someone else leads to the last.")
    MASTER_FOR_LAST = tr(
        "Only the last trick still counts, so keep {cards}: no higher card is out."
    )
    HIGH_FOR_LAST = tr("Only the last trick still counts, so play low and keep {cards} for later.")
    TAKE_LAST_LEAD = tr("It is sure to take this trick, so you lead {cards} to the last one.")

    # Layout contracts in which it pays to go out early.
    ACE_AGAIN = tr("An ace opens nothing for the others, and gives you another move.")
    SKIPS = tr("It opens nothing for the others, and {name} is skipped.")
    OPENS_NOTHING = tr("It ends its run, so it opens nothing for the others.")
    OPENS_OWN = tr("The only place that it opens is for your own {cards}.")
    TOWARDS_OWN = tr("It opens the way towards your {cards}.")
    HOLDS_BACK = tr("Keep {cards} back: only the others have cards waiting behind it.")
    KEEPS_END = tr("Your {cards} can wait: it fits already, and nobody can take its place.")

    # Layout contracts in which it pays to go out late.
    OPENS_THEIRS = tr("It makes room for the others’ cards, and for none of yours.")
    NO_ROOM_FOR_OWN = tr("It ends its run, so it makes no room for your other cards.")
    KEEPS_WAITING = tr("Keep {cards} back: until you lay it, your cards behind it wait too.")
    KEEPS_ACE = tr("Keep {cards} back: after an ace you would have to lay another card.")
    KEEPS_SKIP = tr("Keep {cards} back: {name} would be skipped, and so would lay no card.")
    STAYS_IN = tr("Going out late pays here, so lay no more cards than you must.")

    # Picking, refusing and neve.
    NO_HIGH_HEARTS = tr("You hold neither the king nor the ace of hearts.")
    GUARDED_KING = tr("Your king has {cards} to play in its place when hearts are led.")
    FEW_OVER_QUEEN = tr("Of your cards, only {cards} could win a trick over a queen of its suit.")
    NONE_OVER_QUEEN = tr("You hold no ace or king that could win a trick over a queen.")
    NO_DIAMONDS = tr("You hold no diamonds, so you can discard whenever they are led.")
    LOW_DIAMONDS = tr("Your diamonds are low: {cards}.")
    LOW_CARDS = tr("Low cards let you stay under, and you hold {cards}.")
    CATCHES_NOTHING = tr("Every card that costs points is above all that you hold in its suit.")
    SURE_TRICKS = tr("You play first, and nobody can beat {cards}.")
    NO_ENDS = tr("You hold no ends, the cards that must wait longest.")
    FEW_ENDS = tr("Ends must wait longest, and you hold only {cards}.")
    OPENERS = tr("You hold {cards}, so you have a say in which columns open.")
    MANY_ENDS = tr("Your ends, {cards}, fit only when their runs are complete.")
    ENDS_WAIT = tr("Going out late pays here, and only the others can make room for {cards}.")
    NO_ACES = tr("Going out late pays here, and you hold no ace that would make you move again.")
    ACES_HURRY = tr("Going out late pays here, but an ace makes you move again: you hold {cards}.")
    LOOK_FIRST = tr("With your cards in view, you can pick the contract that suits them.")
    DOUBLE_RISK = tr("A blind pick doubles a bad round as well as a good one.")
    MULTIPLIED_RISK = tr("A blind pick multiplies a bad round by {count}, as it does a good one.")
    BEHIND = tr("You are {count} behind {name}, and a blind round can close more of that gap.")

    # Why a move is dominated.
    TWIN_WINS_MORE = tr("{actions} takes the trick just as {cards} does, and wins {count} more.")
    TWIN_COSTS_LESS = tr("{actions} takes the trick just as {cards} does, and costs {count} less.")
    TWIN_GIVES_LESS = tr(
        "The trick is lost, and {actions} is as strong as {cards} but gives {count} less away."
    )
    TWIN_SHEDS_MORE = tr(
        "{actions} is as strong as {cards}, and whoever takes this trick pays {count} more for it."
    )
    TAKES_ALL = tr("After {cards} you take all the points that are left in this round.")
    TAKES_NO_MORE = tr("After {cards} you take no more points in this round.")
    GOES_OUT = tr("With {cards} you go out before anybody else moves.")

    # Facts that come from the search's estimates rather than from the cards.
    ONLY_CHOICE = tr("You have no other choice.")
    ALL_EQUAL = tr("Your choices are about equal here.")
    AS_GOOD = tr("About as good: {actions}.")
    FIGURES = tr("Expect about {points} this round, against {usual} with {actions}.")
    FOR_PLACE = tr("{actions} may score more now, but this does more for your final place.")

    # Two cards compared in the playouts. The rival card is in {actions}.
    CHANCE_OF_CARD = tr(
        "With {card} you take {cards} about {ours}% of the time; with {actions}, {theirs}%."
    )
    RISK_OF_KEEPING = tr("With {actions} you would take {cards} about {theirs}% of the time.")
    CHANCE_OF_LAST = tr(
        "With {card} you take the last trick about {ours}% of the time; with {actions}, {theirs}%."
    )
    MEAN_TRICKS = tr(
        "From here you take on average {ours} tricks with {card}, and {theirs} with {actions}."
    )
    MEAN_QUEENS = tr(
        "From here you take on average {ours} queens with {card}, and {theirs} with {actions}."
    )
    MEAN_OF_SUIT = tr(
        "From here you take on average {ours} {suit} with {card}, and {theirs} with {actions}."
    )
    MEAN_OF_CARDS = tr(
        "Of {cards}, you take on average {ours} with {card}, and {theirs} with {actions}."
    )
    LATE_PAYS = tr("Going out late pays here.")
    PLACES = tr("With {card} you go out {ours}. With {actions}: {theirs}.")

    # Two choices compared before the first card.
    EDGES = tr(
        "Against the table’s average, this hand makes about {points} in {card}, "
        "and {usual} in {actions}."
    )
    KEEP_FOR_LATER = tr("Keeping {actions} for a better hand is worth about {count}.")
    KEEP_ALL_THE_SAME = tr(
        "{actions} would gain about {gain} more now, "
        "but keeping it for a better hand is worth {count}."
    )
    PICK_TO_REFUSE = tr("With {cards} you may refuse it, and then pick again with a new hand.")
    NEW_DEAL = tr(
        "Against the table’s average, playing this hand makes about {points}, "
        "and a new deal {usual}."
    )
    FOR_LATER = tr("Over the whole match, it is worth about {count} more than {actions}.")


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact, with the values for the placeholders in its sentence."""

    fact: Fact
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    points: int = 0
    usual: int = 0
    count: int = 0
    seat: int | None = None
    actions: tuple[Action, ...] = ()
    figures: tuple[float, ...] = ()  # For the action and for its rival.
    decimals: int = 0  # Of the figures.
    places: tuple[tuple[int, ...], ...] = ()  # For each of the two, the percentage of each place.
