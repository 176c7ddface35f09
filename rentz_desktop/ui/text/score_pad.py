"""What the score pad asks, and what it says when an answer cannot be right."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_checks import Conflict
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import MOST_ENTRIES
from rentz_desktop.engine.parts import CARDS, LAST_TRICK, TRICK, Part
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import Adjustment, Irregularity, ScoreSheet
from rentz_desktop.match.pad_changes import Change, ChangeKind

from . import terms
from .contracts import describe
from .names import name_problem
from .parts import part_symbol
from .translation import tr


def question(part: Part) -> str:
    other = tr("Who took {cards}?") if part in CARDS else tr("How many {cards} did each take?")
    return {
        TRICK: tr("How many tricks did each take?"),
        LAST_TRICK: tr("Who took the last trick?"),
        "KH": tr("Who took the king of hearts?"),
        "10C": tr("Who took the ten of clubs?"),
        "Q": tr("How many queens did each take?"),
        "D": tr("How many diamonds did each take?"),
    }.get(part, other.format(cards=part_symbol(part)))


def heading(part: Part) -> str:
    """The title of a column of counts."""
    return {TRICK: tr("Tricks"), "Q": tr("Queens"), "D": tr("Diamonds")}.get(
        part, part_symbol(part)
    )


def miscount(part: Part, count: int, supply: int) -> str:
    """Why the counts of a part do not add up."""
    if not count:
        said = tr("Nobody has taken anything, but the sum must be {supply}.")
    elif count < supply:
        said = {
            TRICK: tr("%n trick(s) entered, of {supply}.", "", count),
            "Q": tr("%n queen(s) entered, of {supply}.", "", count),
            "D": tr("%n diamond(s) entered, of {supply}.", "", count),
        }.get(part, tr("%n card(s) of {cards} entered, of {supply}.", "", count))
    else:
        said = {
            TRICK: tr("You have entered %n trick(s), but there are only {supply}.", "", count),
            "Q": tr("You have entered %n queen(s), but there are only {supply}.", "", count),
            "D": tr("You have entered %n diamond(s), but there are only {supply}.", "", count),
        }.get(
            part,
            tr("You have entered %n card(s) of {cards}, but there are only {supply}.", "", count),
        )
    return said.format(supply=supply, cards=part_symbol(part))


def lack(draft: Draft, part: Part) -> str:
    """What to say of a part that does not add up yet: its question, until something is entered."""
    entered = draft.entered(part)
    if entered or part in draft.wrong_parts:
        return miscount(part, entered, draft.rules.supply(part))
    return question(part)


def worked_out() -> str:
    return tr("A dashed number is only worked out. Have it counted, and tap the real one.")


def taken(part: Part, count: int) -> str:
    """What a player took of a part, in a few characters."""
    if part == TRICK:
        return tr("%n trick(s)", "", count)
    return (
        part_symbol(part) if part in CARDS or part == LAST_TRICK else f"{count}×{part_symbol(part)}"
    )


def why_impossible(conflict: Conflict, players: Sequence[Player]) -> str:
    name = terms.short(players[conflict.seat])
    if conflict.card is None:
        return tr("{name} has too few tricks to have taken all that.").format(name=name)
    said = tr("Check what {name} took: {card} counts in more than one place.")
    return said.format(name=name, card=terms.card_sign(conflict.card))


def adjustment_problem(entry: Adjustment) -> str:
    """Why a penalty or a bonus cannot be written, if it cannot."""
    if not any(entry.scores):
        return tr("Type the points for at least one player.")
    return name_problem(entry.note, (), if_blank="", if_taken="")


def round_places(pad: Pad) -> list[str]:
    """The names of `pad.round_places`."""
    said = tr("Before round {round}: {contract}")
    names = (describe(played.pick.contract, pad.setup.rules).name for played in pad.rounds)
    return [*(said.format(round=n, contract=c) for n, c in enumerate(names, 1)), tr("At the end")]


def not_written_yet() -> str:
    return tr("What you have just entered is not on the sheet yet, and would be lost.")


def overtaken(*, is_same_round: bool) -> str:
    """Why a form has closed by itself."""
    if is_same_round:
        return tr("Somebody else has just written this round, so yours was not. Check theirs.")
    return tr("Somebody else has changed the sheet meanwhile, so your entry was not written.")


def full() -> str:
    said = tr("This pad is full, with {most} lines. To go on, finish it and begin another.")
    return said.format(most=MOST_ENTRIES)


def remark(irregularities: Iterable[Irregularity]) -> str:
    """What the sheet notes about a pick that the rules would not allow."""
    remarks = {
        Irregularity.OUT_OF_TURN: tr("Out of turn"),
        Irregularity.PICKED_BEFORE: tr("Picked before"),
        Irregularity.NOT_IN_RULES: tr("Not in the rules"),
        Irregularity.BLIND_NOT_ALLOWED: tr("Blind, against the rules"),
        Irregularity.BLIND_REQUIRED: tr("Should have been blind"),
    }
    return terms.dotted(*map(remarks.__getitem__, irregularities))


class LineWording(NamedTuple):
    """The words of one line of a score sheet."""

    title: str
    chooser: str = ""
    remark: str = ""


def line_wordings(sheet: ScoreSheet, players: Sequence[Player]) -> list[LineWording]:
    """The words of each line. A round names whoever picked it, and whoever has just sat down."""
    wordings, before = [], list[str]()
    for entry, _, _ in sheet.lines:
        if isinstance(entry, Adjustment):
            wordings.append(LineWording(entry.note or tr("Penalty or bonus")))
            continue
        names = [dict(entry.played_by).get(s, player.name) for s, player in enumerate(players)]
        changes = (
            tr("{name} takes over from {other}").format(name=new, other=old)
            for new, old in zip(names, before, strict=False)
            if new != old
        )
        title = describe(entry.pick.contract, sheet.rules).name
        said, before = terms.dotted(remark(entry.irregularities), *changes), names
        wordings.append(LineWording(title, names[entry.chooser], said))
    return wordings


def undo_label(change: Change | None) -> str:
    if change is None:
        return tr("Undo")
    return {
        ChangeKind.ROUND: tr("Undo round {round}").format(round=change.round),
        ChangeKind.CORRECTION: tr("Undo the correction"),
        ChangeKind.REMOVAL: tr("Undo the removal"),
        ChangeKind.PENALTY: tr("Undo the penalty"),
        ChangeKind.BONUS: tr("Undo the bonus"),
        ChangeKind.NAMES: tr("Undo names and seats"),
        ChangeKind.TAKEOVER: tr("Undo the takeover"),
        ChangeKind.NEW_TABLE: tr("Undo the new table"),
        ChangeKind.RULES: tr("Undo the new rules"),
        ChangeKind.LENGTH: tr("Undo the new length"),
        ChangeKind.STOP: tr("Undo stopping"),
        ChangeKind.PLAY_ON: tr("Undo playing on"),
    }[change.kind]
