"""The rules in words, with the numbers of one table."""

from dataclasses import dataclass

from rentz_desktop.engine.contracts import SIMPLE, Contract
from rentz_desktop.engine.parts import CARDS, LAST_TRICK
from rentz_desktop.engine.rules import AceRule, Direction, NeveForced, Rules, Turns
from rentz_desktop.engine.scoring import tariff

from . import terms
from .contracts import describe, headline_points
from .parts import full_prices, part_name
from .translation import tr


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    paragraphs: list[str]
    contract: Contract | None = None


def chapters(rules: Rules) -> list[Chapter]:
    return [
        Chapter(tr("The match"), _match(rules)),
        Chapter(tr("Playing tricks"), _tricks()),
        *(Chapter(describe(c, rules).name, _contract(rules, c), c) for c in rules.contracts),
        Chapter(tr("Neve"), _neve(rules)),
        Chapter(tr("Final points"), _final_points(rules)),
    ]


def _match(rules: Rules) -> list[str]:
    cards = tr(
        "{seats} players use {cards} cards, from the {lowest} up to the ace, and everyone gets "
        "{each}. Aces are high, and there are no trumps."
    )
    direction = {
        Direction.CLOCKWISE: tr("Play runs clockwise."),
        Direction.ANTICLOCKWISE: tr("Play runs anticlockwise."),
    }[rules.direction]
    turns = {
        Turns.ROUND: tr("After each round, the next player chooses."),
        Turns.RUN: tr("A chooser makes all their picks in a row, and then the next player does."),
    }[rules.turns]
    return [
        cards.format(
            seats=rules.seats,
            cards=len(rules.deck),
            lowest=rules.lowest_rank,
            each=rules.cards_each,
        ),
        tr(
            "In each round one player is the chooser, who picks a contract and plays first. Nobody "
            "may pick the same contract twice."
        ),
        f"{direction} {turns}",
        tr("The match ends when everyone has picked %n contract(s).", "", rules.picks),
    ]


def _tricks() -> list[str]:
    return [
        tr(
            "Most contracts are played in tricks. The leader plays any card. The others must "
            "follow with the same suit if they can, and otherwise play any card."
        ),
        tr(
            "The highest card of the suit that was led takes the trick, with every card in it, and "
            "its player leads next. You never have to play higher."
        ),
    ]


def _contract(rules: Rules, contract: Contract) -> list[str]:
    described, prices = describe(contract, rules), tariff(rules, contract)
    goal = described.goal + "."
    if prizes := rules.prizes(contract):
        return [goal, *_rentz(rules, prizes)]
    early = tr("The round ends as soon as no card that scores is left.")
    if contract in SIMPLE:
        price = f"{terms.signed(headline_points(contract, rules))} {described.priced_by}."
        return [f"{goal} {price}", *([early] if prices.ends_early else [])]
    amounts = full_prices(prices.parts).items()
    listed = ", ".join(f"{part_name(part)}\xa0{terms.signed(n)}" for part, n in amounts)
    together = tr("What counts: {prices}. That makes {total} in all.")
    counted = [card for part in prices.parts.keys() - CARDS for card in rules.cards_of(part)]
    notes = {
        tr("A card that belongs to two of them counts for both."): len(counted) > len({*counted}),
        tr("The last trick is the one that empties the hands."): LAST_TRICK in prices.parts,
        early if prices.ends_early else tr("Every trick is played."): True,
    }
    return [
        goal + " " + together.format(prices=listed, total=terms.signed(prices.total)),
        " ".join(note for note, applies in notes.items() if applies),
    ]


def _rentz(rules: Rules, amounts: tuple[int, ...]) -> list[str]:
    numbers = {"opening": terms.rank_name(rules.opening_rank), "lowest": rules.lowest_rank}
    prizes = (f"{terms.place(i)}\xa0{terms.signed(n)}" for i, n in enumerate(amounts, 1))
    ace = {
        AceRule.MUST: tr("After an ace you move again, and must lay a card if one fits."),
        AceRule.MAY: tr("After an ace you may lay another card, or end your turn."),
        AceRule.NONE: tr("An ace gives no extra move at this table."),
    }[rules.ace]
    skip = tr("After a {lowest}, the next player who still holds cards is skipped.")
    said = [
        tr(
            "Each suit has a column, which is opened with its {opening}. From there it grows up "
            "and down, one rank at a time. You must lay a card if one fits; if none does, you pass."
        ).format(**numbers),
        f"{ace} {skip.format(**numbers)}" if rules.skip else ace,
        tr("Players score in the order in which they run out of cards: {prizes}.").format(
            prizes=", ".join(prizes)
        ),
    ]
    if not rules.refusals:
        return [*said, tr("It cannot be refused at this table.")]
    refusal = tr(
        "Aces and {lowest}s are the ends. Whoever holds {ends} or more ends may refuse before a "
        "card is laid. The cards are then dealt again, and the same chooser picks afresh."
    ).format(lowest=rules.lowest_rank, ends=rules.refusal_ends)
    chooser = tr("The chooser may refuse too, unless the pick was blind.")
    if not rules.chooser_refuses:
        chooser = tr("The chooser may not refuse.")
    limit = tr("The table may refuse %n time(s) in one round.", "", rules.refusals)
    return [*said, f"{refusal} {chooser} {limit}"]


def _neve(rules: Rules) -> list[str]:
    blind = tr(
        "At a table with neve, the chooser may pick a contract blind, before seeing any card. "
        "After a look, it is too late."
    )
    effect = {
        1: tr("The scores of that round count as usual."),
        2: tr("Everyone’s score in that round is doubled."),
    }.get(rules.neve_factor, tr("Everyone’s score in that round is multiplied by {factor}."))
    said = [f"{blind} {effect.format(factor=rules.neve_factor)}"]
    if not rules.neve:
        return [*said, tr("Neve is switched on when a match is set up.")]
    if rules.neve_forced is NeveForced.ALWAYS:
        return [*said, tr("At this table, every pick must be blind.")]
    if rules.neve_limit:
        said.append(tr("Each player may choose to pick blind %n time(s).", "", rules.neve_limit))
    if rules.neve_forced is NeveForced.LAST:
        said.append(tr("Each player’s last pick must be blind."))
    elif not rules.neve_last:
        said.append(tr("A last contract cannot be picked blind."))
    return said


def _final_points(rules: Rules) -> list[str]:
    equal = tr("Equal totals get equal points. They are points, never money.")
    return [final_points_rule(rules), *([equal] if rules.stake else [])]


def final_points_rule(rules: Rules) -> str:
    if not rules.stake:
        return tr("There is no stake, so the totals decide the places.")
    return tr(
        "The stake of {stake} times {seats} players is {prize}. The highest total gets +{prize}, "
        "the lowest gets −{prize}, and the others lie on a straight line between them."
    ).format(stake=rules.stake, seats=rules.seats, prize=rules.stake * rules.seats)
