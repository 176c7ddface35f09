"""The rules in words, with the numbers of one table."""

from dataclasses import dataclass

from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import AceRule, Rules
from rentz_desktop.engine.scoring import tariff

from . import terms
from .contracts import describe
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
        *(Chapter(describe(c).name, _contract(rules, c), c) for c in rules.contracts),
        Chapter(tr("Neve"), _neve(rules)),
        Chapter(tr("Final points"), _final_points(rules)),
    ]


def _match(rules: Rules) -> list[str]:
    cards = tr(
        "{seats} players use {cards} cards, from the {lowest} up to the ace, and everyone gets "
        "eight. Aces are high, and there are no trumps."
    )
    return [
        cards.format(seats=rules.seats, cards=len(deck(rules.seats)), lowest=rules.lowest_rank),
        tr(
            "In each round one player is the chooser, who picks a contract and plays first. Then "
            "the next player, clockwise, chooses. Nobody may pick the same contract twice."
        ),
        tr("The match ends when everyone has picked %n contract(s).", "", rules.picks),
    ]


def _tricks() -> list[str]:
    return [
        tr(
            "Every contract but Rentz is played in tricks. The leader plays any card. The others "
            "must follow with the same suit if they can, and otherwise play any card."
        ),
        tr(
            "The highest card of the suit that was led takes the trick, with every card in it, and "
            "its player leads next. You never have to play higher."
        ),
    ]


def _contract(rules: Rules, contract: Contract) -> list[str]:
    goal = describe(contract).goal + "."
    if contract is Contract.RENTZ:
        return [goal, *_rentz(rules)]
    prices = tariff(rules, contract)
    if contract in prices.parts:
        price = f"{terms.signed(prices.parts[contract])} {describe(contract).priced_by}."
        early = tr("The round ends as soon as no card that scores is left.")
        return [f"{goal} {price}", *([early] if prices.ends_early else [])]
    listed = ", ".join(
        f"{describe(p).part_name} {terms.signed(n)}" for p, n in prices.parts.items()
    )
    together = tr("These all count together: {prices}. That makes {total} in all.")
    return [
        goal + " " + together.format(prices=listed, total=terms.signed(prices.total)),
        tr("A card that belongs to two of them counts twice. All eight tricks are played."),
    ]


def _rentz(rules: Rules) -> list[str]:
    numbers = {"opening": terms.rank_name(rules.opening_rank), "lowest": rules.lowest_rank}
    prizes = (f"{terms.place(i)}\xa0{terms.signed(n)}" for i, n in enumerate(rules.rentz_prizes, 1))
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
        return [*said, tr("Rentz cannot be refused at this table.")]
    refusal = tr(
        "Aces and {lowest}s are the ends. Whoever holds four or more ends may refuse Rentz before "
        "a card is laid, unless they picked it blind themselves. The cards are then dealt again, "
        "and the same chooser picks afresh."
    )
    limit = tr("The table may refuse %n time(s) in one round.", "", rules.refusals)
    return [*said, f"{refusal.format(**numbers)} {limit}"]


def _neve(rules: Rules) -> list[str]:
    said = tr(
        "At a table with neve, the chooser may pick a contract blind, before seeing any card. "
        "Everyone’s score in that round is doubled. After a look, it is too late."
    )
    if not rules.neve:
        return [said, tr("Neve is switched on when a match is set up.")]
    return [said] if rules.neve_last else [said, tr("A last contract cannot be picked blind.")]


def _final_points(rules: Rules) -> list[str]:
    return [
        final_points_rule(rules),
        tr("Equal totals get equal points. They are points, never money."),
    ]


def final_points_rule(rules: Rules) -> str:
    return tr(
        "The stake of {stake} times {seats} players is {prize}. The highest total gets +{prize}, "
        "the lowest gets −{prize}, and the others lie on a straight line between them."
    ).format(stake=rules.stake, seats=rules.seats, prize=rules.stake * rules.seats)
