"""Lessons on what comes before the first card."""

from rentz_desktop.coach.lessons import Exercise, Lesson, Scene
from rentz_desktop.i18n import tr

PICKING = Lesson(
    "picking",
    tr("Picking well"),
    tr("Match the contract to your cards"),
    (
        Scene(
            (
                "AS KS AH KH AD KD QD AC",
                "9S 10S 9H 10H 9D 9C 10C JC",
                "JS QS JH QH 10D JD QC KC",
                "8D 7D 8C 7C 8H 7H 8S 7S",
            ),
            0,
            "",
            (
                Exercise(
                    tr(
                        "You pick each contract once in a match. These cards will take nearly"
                        " every trick. Where does that pay best?"
                    ),
                    "totals-plus",
                    tr("High cards take tricks, and only Totals Plus rewards that."),
                ),
            ),
            tr("With high cards, pick Totals Plus."),
        ),
        Scene(
            (
                "7S 8S 7H 8H 7D 8D 7C 8C",
                "AS KS AH KH JD QD JC QC",
                "JS QS JH QH KD AD KC AC",
                "10D 9D 10C 9C 10H 9H 10S 9S",
            ),
            0,
            "",
            (
                Exercise(
                    tr(
                        "These cards need never take a trick. Use them for the contract that you"
                        " fear most."
                    ),
                    "totals-minus",
                    tr(
                        "So safe a hand is rare. Spend it on the contract in which the most can be"
                        " lost."
                    ),
                ),
            ),
            tr(
                "With low cards, pick Totals Minus. With a poor hand, use up a cheap contract,"
                " such as Tricks."
            ),
        ),
    ),
)

REFUSAL = Lesson(
    "refusal",
    tr("Refusing Rentz"),
    tr("When to ask for new cards"),
    (
        Scene(
            (
                "AS 7S AH 7H AD 7D 10C 10S",
                "QS KS QH JH QD JD QC KC",
                "JS KH 10H KD 10D JC AC 9C",
                "9D 8D 8C 7C 9H 8H 9S 8S",
            ),
            1,
            "rentz",
            (
                Exercise(
                    tr(
                        "Aces and the lowest cards, here the sevens, are ends. With four or more,"
                        " you may refuse Rentz. Look at your cards."
                    ),
                    "refuse",
                    tr(
                        "Your six ends must wait for all the other cards, so you would almost"
                        " surely be last."
                    ),
                ),
            ),
            tr(
                "After a refusal nobody scores. The cards are dealt again, and the same player"
                " picks afresh."
            ),
        ),
    ),
)

NEVE = Lesson(
    "neve",
    tr("Neve"),
    tr("Picking blind doubles the round"),
    (
        Scene(
            (
                "AS KS AH KH AD QD AC 7C",
                "9S 10S 9H 10H 9D KD 10C JC",
                "JS QS JH QH 10D JD QC KC",
                "8D 7D 9C 8C 8H 7H 8S 7S",
            ),
            0,
            "",
            (
                Exercise(
                    tr(
                        "Some tables let you pick before you look, which doubles all scores. You"
                        " still have Totals Minus and Plus to place. Play safe."
                    ),
                    "look",
                    tr(
                        "Blind, you cannot match the contract to your cards, and a bad guess costs"
                        " double."
                    ),
                ),
                Exercise(
                    tr("Now you can see which of the two fits your cards."),
                    "totals-plus",
                    tr("With these aces and kings you would take nearly every penalty."),
                ),
            ),
            tr("Looking first is usually worth more than doubling."),
            {"neve": True, "contracts": ["totals-minus", "totals-plus"]},
        ),
        Scene(
            (
                "AS JS AH 10H KD QD AC 7C",
                "9S 10S 9H KH 9D AD 10C JC",
                "KS QS JH QH 10D JD QC KC",
                "8D 7D 9C 8C 8H 7H 8S 7S",
            ),
            0,
            "",
            (
                Exercise(
                    tr(
                        "Suppose that you are far behind, with only Totals Plus left. Looking"
                        " cannot change your pick, so double it."
                    ),
                    "neve:totals-plus",
                    tr(
                        "Once you have looked it is too late, and a plain round will not close the"
                        " gap."
                    ),
                ),
            ),
            tr("Neve doubles everyone’s score. It is for when you need a big swing."),
            {"neve": True, "contracts": ["totals-plus"]},
        ),
    ),
)
