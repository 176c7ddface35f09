"""What a phone shows of a score pad: the sheet, and the ways to change it."""

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.table import Table
from rentz_desktop.match.pad_changes import Change
from rentz_desktop.remote.pad_messages import PadWish
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import narration, score_pad, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr

from . import score_state, table_state
from .state_parts import Json, offer


def possible_wishes(pad: Pad, last_change: Change | None) -> set[PadWish]:
    is_over, has_room = pad.sheet.is_complete, not pad.is_full
    possible = {
        PadWish.ROUND: has_room and not is_over,
        PadWish.CORRECT: True,
        PadWish.FORGOTTEN: has_room and bool(pad.rounds),
        PadWish.ADJUST: has_room,
        PadWish.UNDO: last_change is not None,
        PadWish.STOP: not is_over,
        PadWish.PLAY_ON: has_room and is_over,
        PadWish.REMATCH: is_over,
    }
    return {wish for wish, is_possible in possible.items() if is_possible}


def pad(pad: Pad, name: str, last_change: Change | None, is_busy: bool, language: Language) -> Json:
    """`is_busy` means that the phone has a half-filled form, which another would replace."""
    sheet, players, possible = pad.sheet, pad.setup.players, possible_wishes(pad, last_change)
    replaces = score_pad.not_written_yet() if is_busy else ""

    def wished(wish: PadWish, label: str, asked: str, number: int = 0, action: str = "") -> Json:
        message: Json = {"type": "pad", "sheet": name, "wish": wish, "number": number}
        return offer(label, message, asked, action)

    menu = {
        PadWish.ADJUST: (tr("Penalty or bonus"), replaces),
        PadWish.FORGOTTEN: (tr("A forgotten round"), replaces),
        PadWish.UNDO: (
            score_pad.undo_label(last_change),
            tr("The last change to the sheet is taken back, for everyone."),
        ),
        PadWish.STOP: (tr("Stop now"), narration.what_a_stop_does()),
        PadWish.PLAY_ON: (
            tr("Play on", "a finished pad"),
            tr("Play goes on, for at least one more round. The stake is settled at the new end."),
        ),
    }
    picks = pad.picks_before(len(pad.entries))
    chooser, left = picks.next_chooser, picks.remaining(picks.next_chooser)
    choosing = {
        "label": tr("Write down round {round}").format(round=len(sheet.results) + 1),
        "title": tr("What did {name} pick?").format(name=terms.short(players[chooser])),
        "contracts": [
            wished(PadWish.ROUND, describe(each, sheet.rules).name, replaces, number, each)
            | {"text": "" if each in left else tr("Picked before")}
            for number, each in enumerate(sheet.rules.contracts)
        ],
    }
    again = tr("A new sheet begins for everyone, with the same people and rules.")
    return {
        "view": "pad",
        "sheet": score_state.sheet(sheet, players, language),
        "result": score_state.match_result(Table.dealt(sheet), players)
        if sheet.is_complete
        else None,
        "next": choosing if PadWish.ROUND in possible else None,
        "note": score_pad.full() if pad.is_full else "",
        "correction": wished(PadWish.CORRECT, tr("Correct this line"), replaces),
        "rematch": wished(PadWish.REMATCH, tr("Same people again"), again, action="rematch")
        if PadWish.REMATCH in possible
        else None,
        "menu": [wished(wish, *words) for wish, words in menu.items() if wish in possible],
        "rules": table_state.rules(sheet.rules, None, language),
    }
