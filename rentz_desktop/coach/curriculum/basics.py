"""Lessons for someone who has never taken a trick."""

from rentz_desktop.coach.lessons import Exercise, Lesson, Scene
from rentz_desktop.i18n import tr

FIRST_ROUND = Lesson(
    "first-round",
    tr("Your first round"),
    tr("For anyone new to card games"),
    (
        Scene(
            (
                "7S AS 10H KH 7C JC 10D AD",
                "JS 9H 10C KD JH QS KC QD",
                "KS QH QC JD AH 10S AC 9D",
                "8D 7D 9C 8C 8H 7H 9S 8S",
            ),
            1,
            "tricks",
            (
                Exercise(
                    tr(
                        "Everyone lays one card: that is a trick. The highest takes it, and here"
                        " each trick costs 10 points. Play your 7♠."
                    ),
                    "7S",
                    tr("The ace is the highest card, so it would take the trick. Play the 7♠."),
                ),
                Exercise(
                    tr(
                        "Ioana’s king took that trick, so she leads. You must play the suit that"
                        " was led. Stay under her queen."
                    ),
                    "10H",
                    tr("Cards rank 7, 8, 9, 10, J, Q, K, A. Your king would beat her queen."),
                ),
                Exercise(
                    tr(
                        "Both your clubs are under the queen. Play the higher, and save the lower"
                        " for later."
                    ),
                    "JC",
                    tr(
                        "That is safe too, but the 7♣ will always be safe. Use the jack while you"
                        " can."
                    ),
                ),
                Exercise(
                    tr("Diamonds are led. Choose the card that does not take the trick."),
                    "10D",
                    tr("Nothing beats an ace, so you would take the trick and lose 10 points."),
                ),
                Exercise(
                    tr("Hearts are led, and you hold only one. Play it: Ioana’s ace is higher."),
                    "KH",
                ),
                Exercise(
                    tr(
                        "Spades are led, and your only one is the ace. Sometimes you must take a"
                        " trick."
                    ),
                    "AS",
                ),
                Exercise(
                    tr(
                        "You took the trick, so you lead, with any card. Choose one that the"
                        " others must beat."
                    ),
                    "7C",
                    tr("Nobody can beat your ace, so you would take another trick."),
                ),
            ),
            tr(
                "That was one round. Each round has a contract, which says what to avoid or to"
                " win. The highest total wins the match."
            ),
        ),
    ),
)

FOLLOWING = Lesson(
    "following",
    tr("Following suit"),
    tr("What you may play, and who takes the trick"),
    (
        Scene(
            (
                "10H KH 7S AS 7D 10D JD QD",
                "QH KC 9H JH 9C 10C 10S JS",
                "AH QC AC JC KD AD QS KS",
                "9D 8D 8C 7C 8H 7H 9S 8S",
            ),
            2,
            "tricks",
            (
                Exercise(
                    tr(
                        "Ioana led a heart, so you must play a heart. Either will do: nobody has"
                        " to play higher."
                    ),
                    "10H KH",
                ),
                Exercise(
                    tr(
                        "You hold no clubs, so you may play anything. Only a club can take this"
                        " trick: throw away your ace."
                    ),
                    "AS",
                    tr(
                        "That is allowed, but the ace is your most dangerous card, and here it"
                        " cannot win."
                    ),
                ),
            ),
            tr("The highest card of the suit that was led takes the trick. There are no trumps."),
        ),
    ),
)
