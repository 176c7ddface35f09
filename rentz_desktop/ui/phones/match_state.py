"""The whole state of one phone's page. Of the cards, it knows only that seat's snapshot."""

from rentz_desktop.coach.hints import Hint
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.seat import PhoneSeat
from rentz_desktop.remote.votes import move_name
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr

from . import hand_state, score_state, table_state, vote_state
from .state_parts import Json, names, person

_MOST_NAMES = 2


def seat_list(phones: PhonePlayers, phone: str) -> Json:
    """The page of a phone that plays no seat."""
    players, holders = phones.session.setup.players, phones.pairing.phones
    own = phones.pairing.seat_of(phone)
    is_waiting = phones.claim is not None and phones.claim.phone == phone
    title, note = tr("Who are you?"), tr("Tap your name, and your cards will come to this phone.")
    if own is not None:
        title = tr("The computer is playing for you")
        note = tr(
            "Tap your name to play again. In the middle of a later round, the match then counts "
            "as played with help."
        )
    elif is_waiting:
        note = tr("The others have to say yes, on their phones or at the screen.")
        if not phones.claim_voters:
            note = tr("Somebody has to say yes at the screen.")
    elif phones.claim:
        note = tr("Another phone is waiting for a yes.")
    elif phones.declined == phone:
        note = tr("You did not get that seat.")

    def remark(seat: int) -> str:
        if not players[seat].is_human:
            return tr("Computer")
        if seat in holders:
            return tr("On another phone")
        return "" if phones.is_inviting else tr("At the screen")

    def is_offered(seat: int) -> bool:
        return seat == own if own is not None else players[seat].is_human and not is_waiting

    def entry(seat: int) -> Json:
        """A tap on the wrong name must show no hand, so the page asks this question first."""
        asked = tr("Are you {name}?").format(name=terms.short(players[seat]))
        return {
            **person(players, seat),
            "note": remark(seat),
            "isOffered": is_offered(seat),
            "question": "" if seat == own else asked,
        }

    seats = [*map(entry, range(len(players)))]
    return {"view": "seats", "title": title, "note": note, "seats": seats, "canCancel": is_waiting}


def play(phones: PhonePlayers, seat: PhoneSeat, hint: Hint | None, language: Language) -> Json:
    setup, shown = phones.session.setup, seat.shown
    players, table = setup.players, shown.frame.table
    status = table_state.status(shown, players)
    if seat.is_ready and len(phones.unready) > _MOST_NAMES:
        status = tr("Waiting for the others")
    elif seat.is_ready and phones.unready:
        status = tr("Waiting for {names}").format(names=names(players, phones.unready))
    return {
        "view": "play",
        "me": person(players, seat.number),
        "heading": table_state.heading(table),
        "plates": table_state.plates(shown, players, phones.away),
        "trick": table_state.trick(table, players),
        "columns": table_state.columns(table, players),
        "status": status,
        "news": table_state.news(table, players),
        "hand": hand_state.hand(shown, seat.number),
        "asked": seat.question_name,
        "question": shown.asked and hand_state.question(shown.asked),
        "result": score_state.result(table, players),
        "canContinue": seat.is_at_result and not seat.is_ready,
        "hasHints": players[seat.number].hints,
        "hint": hint and {"action": str(hint.best), **coach_phrases.hint(hint, setup)._asdict()},
        "undo": move_name(phones.session),
        "request": vote_state.request(phones, seat.number),
        "notice": vote_state.notice(phones, seat.number),
        "rules": table_state.rules(table.rules, table.pick, language),
        "sheet": score_state.sheet(table.sheet, players, language),
    }
