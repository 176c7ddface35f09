"""Sentences about the table: what just happened, and why. All from public facts."""

from collections.abc import Sequence
from itertools import starmap

from rentz_desktop.engine import events
from rentz_desktop.engine.cards import HAND_SIZE, Card, Suit
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.match.shown.plate import Plate

from . import terms
from .bidi import isolated
from .contracts import describe
from .parts import price_list
from .rulebook import final_points_rule
from .terms import SUIT_ORDER
from .translation import tr


def contract_name(table: Table) -> str:
    return describe(table.pick.contract, table.rules).name if table.pick else ""


def is_called_rentz(table: Table) -> bool:
    """Whether the pick is Rentz under its usual name, which in Romanian can take the article."""
    is_rentz = table.pick is not None and table.pick.contract is Contract.RENTZ
    return is_rentz and not table.rules.given_name(Contract.RENTZ)


def what_happened(event: events.Event, table: Table, players: Sequence[Player]) -> str:
    """An event in one sentence, or nothing where there is nothing to tell."""
    details: dict[str, object] = {}
    match event:
        case events.Dealt():
            said = tr("Round {round}: {name} chooses.")
            return said.format(round=table.round_number, name=terms.short(players[table.chooser]))
        case events.RoundEnded():
            scores = zip(players, table.sheet.results[-1].scores, strict=True)
            listed = ", ".join(f"{isolated(p.name)} {terms.signed(score)}" for p, score in scores)
            return tr("The round is over: {scores}.").format(scores=listed)
        case events.MatchEnded():
            return winners(table, players)
        case events.RefusalTurn():
            return ""
        case events.Looked():
            said = tr("{name} looks at the cards")
        case events.Picked(_, pick):
            said = (
                tr("{name} picks {contract} blind") if pick.blind else tr("{name} picks {contract}")
            )
            details = {"contract": describe(pick.contract, table.rules).name}
        case events.Refused() if is_called_rentz(table):
            said = tr("{name} refuses Rentz")
        case events.Refused():
            said, details = tr("{name} refuses {contract}"), {"contract": contract_name(table)}
        case events.Played(_, card):
            said, details = tr("{name} plays the {card}"), {"card": terms.card_name(card)}
        case events.TrickTaken():
            said = tr("{name} takes the trick: {points}")
            details = {"points": terms.signed(table.trick_points(table.tricks[-1]))}
        case events.Passed():
            said = tr("{name} passes")
        case events.Skipped():
            said = tr("{name} is skipped")
        case events.ExtraMove():
            said = tr("{name} has another move after the ace")
        case events.WentOut():
            said, details = tr("{name} is out: {place}"), {"place": terms.place(len(table.out))}
    return said.format(name=terms.short(players[event.seat]), **details)


def the_pick(table: Table, players: Sequence[Player]) -> str:
    """Where the picking of this round stands."""
    name = terms.short(players[table.chooser])
    if table.pick:
        blind = table.pick.blind
        said = tr("{name} picked {contract} blind") if blind else tr("{name} picked {contract}")
        return said.format(name=name, contract=contract_name(table))
    return tr("The contract was refused, so these are new cards.") if table.refusals else ""


def on_the_table(table: Table, players: Sequence[Player]) -> str:
    """The trick so far, or how far each Rentz column reaches."""
    if table.layout.cards:
        runs = [(suit, run) for suit in SUIT_ORDER if (run := table.layout.runs[suit])]
        return tr("The columns: {columns}").format(columns="; ".join(starmap(_column, runs)))
    if table.trick.cards:
        plays = (
            f"{isolated(players[s].name)}, {terms.card_name(card)}" for s, card in table.trick.plays
        )
        return tr("This trick: {plays}").format(plays="; ".join(plays))
    return tr("No card is on the table")


def _column(suit: Suit, ranks: range) -> str:
    if len(ranks) == 1:
        return terms.card_name(Card(suit, ranks[0]))
    low, high = terms.rank_name(ranks[0]), terms.rank_name(ranks[-1])
    return tr("{suit} from {low} to {high}").format(suit=terms.suit_name(suit), low=low, high=high)


def your_turn(player: Player) -> str:
    return tr("{name}, your turn").format(name=terms.short(player))


def winners(table: Table, players: Sequence[Player]) -> str:
    totals = table.sheet.totals
    best = [terms.short(p) for p, t in zip(players, totals, strict=True) if t == max(totals)]
    if len(best) == len(players):
        return tr("The match is a draw")
    said = tr("{names} wins the match") if len(best) == 1 else tr("{names} share first place")
    return said.format(names=terms.listed(best))


def why_not(card: Card, table: Table) -> str:
    """Why a card of the player on turn is not legal."""
    if table.trick.led is not None:
        said = tr("You must follow suit: play {suit} while you hold any.")
        return said.format(suit=terms.suit_name(table.trick.led))
    said = tr("The {card} does not fit yet. The {missing} must be laid first.")
    missing = table.layout.cards_before(card)[0]
    return said.format(card=terms.card_name(card), missing=terms.card_name(missing))


def why_it_ended(table: Table, players: Sequence[Player]) -> str:
    if table.is_rentz:
        return tr("Only {name} still held cards.").format(name=terms.short(players[table.out[-1]]))
    if table.pick is None or len(table.tricks) == HAND_SIZE:
        return tr("All eight tricks were played.")
    return describe(table.pick.contract, table.rules).ended_early.format(trick=len(table.tricks))


def which_round(table: Table) -> str:
    """The round's number, or for a stopped match how many rounds it had."""
    if not table.sheet.is_ended:
        return terms.round_of(table.round_number, table.rules.rounds)
    return terms.round_count(table.sheet.rounds).capitalize()


def what_a_stop_does() -> str:
    return tr("The finished rounds decide the match. A round that is not finished does not count.")


def how_it_stopped(table: Table) -> str:
    """When the players ended the match, or nothing if they have not."""
    if not table.sheet.is_ended:
        return ""
    if not table.sheet.results:
        return tr("The match was stopped before any round was finished.")
    said = tr("The match was stopped after round {played} of {rounds}.")
    return said.format(played=table.sheet.rounds, rounds=table.rules.rounds)


def progress(table: Table) -> str:
    """How far the round has come."""
    if table.is_scored:
        return tr("Finished")
    if table.is_rentz:
        return tr("%n player(s) still in", "", len(table.holding))
    if table.pick is None:
        choice = len(table.sheet.picked(table.chooser)) + 1
        return tr("Choice {choice} of {picks}").format(choice=choice, picks=table.rules.picks)
    trick = min(len(table.tricks) + 1, HAND_SIZE)
    return tr("Trick {trick} of {tricks}").format(trick=trick, tricks=HAND_SIZE)


def round_result(table: Table, players: Sequence[Player]) -> tuple[str, str]:
    """A title and a sentence for a round that has just ended."""
    title = tr("Round {round}: {contract}")
    said = why_it_ended(table, players)
    if table.factor > 1:
        blind = tr("It was picked blind, so the points count ×{factor}.")
        said += " " + blind.format(factor=table.factor)
    return title.format(round=table.round_number, contract=contract_name(table)), said


def match_result(table: Table, players: Sequence[Player]) -> tuple[str, str]:
    """A title and a sentence for a match that is over."""
    said = final_points_rule(table.rules)
    if table.rules.stake and len(set(table.sheet.totals)) == 1:
        said = tr("All totals are equal, so nobody wins or loses any final points.")
    return winners(table, players), f"{how_it_stopped(table)} {said}".strip()


def without_parts(table: Table, seat: int) -> str:
    """How a finished round went for a seat that took nothing that scores, as in Rentz."""
    if not table.is_rentz:
        return tr("Took nothing that scores")
    if table.held[seat]:
        return tr("Last, with %n card(s) left", "", table.held[seat])
    return tr("Out {place}").format(place=terms.place(table.out.index(seat) + 1))


def prices(table: Table) -> list[tuple[str, int]]:
    """What scores in the contract that is being played, with the neve factor applied."""
    priced = [(terms.place(place), points) for place, points in enumerate(table.prizes, 1)]
    return [(what, n * table.factor) for what, n in priced or price_list(table.tariff.parts)]


def plate_note(plate: Plate) -> str:
    """What a plate says under the name, if anything has to be said."""
    if plate.is_away:
        return tr("Away")
    if plate.place:
        return tr("Out {place}").format(place=terms.place(plate.place))
    return "" if plate.cards_left is None else terms.card_count(plate.cards_left)
