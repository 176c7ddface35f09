"""A lesson for each contract that is played in tricks."""

from rentz_desktop.coach.lessons import Exercise, Lesson, Scene
from rentz_desktop.i18n import tr

KING = Lesson(
    "king",
    tr("King of Hearts"),
    tr("One card costs 100 points"),
    (
        Scene(
            (
                "10H AH 7C 10C 7D 10D 7S 10S",
                "JH 9H JC QC JD QD JS QS",
                "KH QH KC AC KD AD KS AS",
                "9D 8D 9C 8C 8H 7H 9S 8S",
            ),
            1,
            "king",
            (
                Exercise(
                    tr(
                        "Whoever takes K♥ loses 100 points, and Ioana has risked it. Leave it"
                        " with her."
                    ),
                    "10H",
                    tr("Your ace would take the trick, and the king with it."),
                ),
            ),
            tr("Once the king is taken, nothing else scores, so the round ends."),
        ),
        Scene(
            (
                "KH 7H 10H AS 7S 10S 7D AD",
                "JC 9C 10C JH JD 10D JS QS",
                "QC KC AC QH AH QD KD KS",
                "9D 8D 8C 7C 9H 8H 9S 8S",
            ),
            1,
            "king",
            (
                Exercise(
                    tr(
                        "Now you hold the king yourself, and you have no clubs. This is your"
                        " chance."
                    ),
                    "KH",
                    tr(
                        "You may not get another chance. Throw the king into a trick that you"
                        " cannot take."
                    ),
                ),
            ),
            tr("A suit that you do not hold is the best way to be rid of a dangerous card."),
        ),
    ),
)

QUEENS = Lesson(
    "queens",
    tr("Queens"),
    tr("Each queen costs 25 points"),
    (
        Scene(
            (
                "7S QS JC AC 7H 10H 7D KD",
                "KS 10S 9C KC JH QH 10D JD",
                "AS QC JS 10C KH AH QD AD",
                "9D 8D 8C 7C 9H 8H 9S 8S",
            ),
            1,
            "queens",
            (
                Exercise(
                    tr(
                        "Each queen that you take costs 25 points. Ioana’s ace already wins this"
                        " trick. What can you give her?"
                    ),
                    "QS",
                    tr(
                        "That is safe now, but your queen could take a trick later. Under the ace"
                        " it is safe too."
                    ),
                ),
                Exercise(
                    tr("Now a queen is on the table. Do not take it."),
                    "JC",
                    tr("Your ace would take the trick, and the queen in it."),
                ),
            ),
            tr(
                "Drop your queens under kings and aces, and be careful with your own kings and"
                " aces."
            ),
        ),
    ),
)

DIAMONDS = Lesson(
    "diamonds",
    tr("Diamonds"),
    tr("Each diamond costs 20 points"),
    (
        Scene(
            (
                "7D JD AD 7H 10H JH 7C 10C",
                "10D 9S JS QS QH KH JC QC",
                "QD KS KD AS 10S AH KC AC",
                "9D 8D 9C 8C 9H 8H 8S 7S",
            ),
            1,
            "diamonds",
            (
                Exercise(
                    tr(
                        "Each diamond that you take costs 20 points. Play your highest card that"
                        " does not take this trick."
                    ),
                    "JD",
                    tr(
                        "The ace would take four diamonds, and the 7♦ is worth keeping. Look"
                        " between them."
                    ),
                ),
                Exercise(
                    tr(
                        "You hold no spades. Throw away the diamond that is most likely to take a"
                        " trick."
                    ),
                    "AD",
                    tr("Your A♦ would take any trick of diamonds. Be rid of it now."),
                ),
            ),
            tr("Low diamonds protect you. High ones should go at the first chance."),
        ),
    ),
)

TRICKS = Lesson(
    "tricks",
    tr("Tricks"),
    tr("Each trick costs 10 points"),
    (
        Scene(
            (
                "7H QH AH QC AC 7S 10S 7D",
                "KH 9C KC JS AS 10D KD JD",
                "10H 10C JH JC KS QS AD QD",
                "9D 8D 8C 7C 9H 8H 9S 8S",
            ),
            1,
            "tricks",
            (
                Exercise(
                    tr(
                        "Each trick costs 10 points. Play your highest card that does not take"
                        " this one."
                    ),
                    "QH",
                    tr(
                        "The ace would take the trick, and the 7♥ is worth keeping. Look between"
                        " them."
                    ),
                ),
                Exercise(
                    tr(
                        "You play last, and both your clubs would take this trick. Which is better"
                        " spent?"
                    ),
                    "AC",
                    tr(
                        "You take the trick either way. Keep the queen, which can still stay under"
                        " the king."
                    ),
                ),
            ),
            tr(
                "Stay under with as high a card as you can. If you must take the trick, use your"
                " highest."
            ),
        ),
    ),
)

TOTALS_MINUS = Lesson(
    "totals-minus",
    tr("Totals Minus"),
    tr("All four penalties at once"),
    (
        Scene(
            (
                "KH 7H QD 7D 10D QS 7S 10S",
                "JC 9C 10C 10H JH JD JS KS",
                "AC QC KC QH AH KD AD AS",
                "9D 8D 8C 7C 9H 8H 9S 8S",
            ),
            1,
            "totals-minus",
            (
                Exercise(
                    tr(
                        "The king, queens, diamonds and tricks all cost points now. You hold no"
                        " clubs: throw away your dearest card."
                    ),
                    "KH",
                    tr("One card costs more than any other: K♥, at 100 points."),
                ),
                Exercise(
                    tr("Clubs again. Which of your cards is the dearest now?"),
                    "QD",
                    tr("Q♦ is both a queen and a diamond, so it costs 25 and 20 together."),
                ),
            ),
            tr(
                "A single trick can be very costly here. Pick Totals Minus when your cards are low."
            ),
        ),
    ),
)

TOTALS_PLUS = Lesson(
    "totals-plus",
    tr("Totals Plus"),
    tr("The same points, but you win them"),
    (
        Scene(
            (
                "7H AH AD 7D 7C 10C 7S 10S",
                "10H JH 10D JD JC QC JS QS",
                "KH QD QH KD KC AC KS AS",
                "9D 8D 9C 8C 9H 8H 9S 8S",
            ),
            1,
            "totals-plus",
            (
                Exercise(
                    tr(
                        "Now all that you take is won, not lost. K♥ is worth 100 points, and it is"
                        " on the table."
                    ),
                    "AH",
                    tr("That leaves the king to Ioana. In this contract you want it."),
                ),
                Exercise(
                    tr(
                        "Each diamond is worth 20 points. Lead a card that is sure to bring some"
                        " in."
                    ),
                    "AD",
                    tr("The others can beat that card. Nobody can beat an ace."),
                ),
            ),
            tr("Aces and kings, so dangerous elsewhere, earn the most in Totals Plus."),
        ),
    ),
)
