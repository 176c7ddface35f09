"""The lesson on Rentz, which is a whole round."""

from rentz_desktop.coach.lessons import Exercise, Lesson, Scene
from rentz_desktop.i18n import tr

RENTZ = Lesson(
    "rentz",
    tr("Rentz"),
    tr("Be first to lay all your cards"),
    (
        Scene(
            (
                "JS AS 10S 7S JH 8C QD 8D",
                "QS 9S JD 7C 9D QH 8H AH",
                "KS 8S 10C 10D AC 10H 7D KH",
                "JC QC 9C KC KD AD 9H 7H",
            ),
            0,
            "rentz",
            (
                Exercise(
                    tr(
                        "No tricks now: each suit forms a column, which opens with its middle"
                        " card, here the jack. Open the suit in which you hold more cards."
                    ),
                    "JS",
                    tr("You hold no other hearts, so that column would help only the others."),
                ),
                Exercise(
                    tr(
                        "A card fits next to one of its suit. An ace also gives you another move:"
                        " lay it."
                    ),
                    "AS",
                    tr("That fits too, but after the ace you can lay it in the same turn."),
                ),
                Exercise(
                    tr(
                        "Move again. One card brings your 7♠ nearer, and the other only helps the"
                        " others."
                    ),
                    "10S",
                    tr("While you keep J♥, nobody can lay a heart. Let them wait."),
                ),
                Exercise(
                    tr("The lowest card of a suit makes the next player miss a turn. Lay it."),
                    "7S",
                    tr(
                        "That would open more places for the others. The seven opens none, and"
                        " skips Mihai."
                    ),
                ),
                Exercise(
                    tr("You need someone to open the diamonds. Leave the others few other moves."),
                    "8C",
                    tr("While you keep J♥, nobody can lay a heart. Let them wait."),
                ),
                Exercise(
                    tr("The diamonds are open. Keep the hearts shut for as long as you can."),
                    "QD",
                    tr("While you keep J♥, nobody can lay a heart. Let them wait."),
                ),
                Exercise(tr("Only J♥ fits now, and you may not pass while a card fits."), "JH"),
            ),
            tr(
                "You must lay a card if one fits, and pass if none does. The first to lay them all"
                " wins the most."
            ),
        ),
    ),
)
