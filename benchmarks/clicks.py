"""How many clicks the offer to play the rest out saves: `python -m benchmarks.clicks`."""

from collections import Counter
from threading import Event

from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.match.opponents import opponents_of
from rentz_desktop.match.play_out import PlayOuts, is_offered

MATCHES = 20
SEATS = 4


def count(seed: int) -> Counter[str]:
    """The clicks of all seats in a match between Hard players who take every offer."""
    players = tuple(Player(str(seat), Kind.HARD) for seat in range(SEATS))
    game = Game.begin(Setup(seed, seed % SEATS, players, Rules.parse(SEATS, {})))
    opponents, play_outs, counts = opponents_of(game.setup), PlayOuts(), Counter[str]()
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if isinstance(view.legal[0], Card) and len(view.hand) > 1:
            counts["Clicks on cards, without the offer"] += 1
            if play_outs.is_under_way(view.table, seat):
                counts["Clicks saved"] += 1
            elif is_offered(view):
                counts["Offers"] += 1
                play_outs.begin(view)
            elif len(view.legal) == 1:
                counts["Forced cards that remain"] += 1
            elif Knowledge(view).all_alike:
                counts["Choices among equivalent cards that remain"] += 1
        game = game.apply(opponents[seat].choose(view, Event()))
    return counts


if __name__ == "__main__":
    for name, total in sum(map(count, range(MATCHES)), Counter[str]()).items():
        print(f"{name}: {total / MATCHES:.0f} in a match")
