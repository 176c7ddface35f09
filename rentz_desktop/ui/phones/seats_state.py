"""The page of a phone that plays no seat: the list of seats to ask for."""

from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.seating import Seating
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .state_parts import Json, person


def seat_list(phones: PhonePlayers, phone: str) -> Json:
    seating, players = phones.seating, phones.session.setup.players
    own = seating.pairing.seat_of(phone)
    is_waiting = seating.claim is not None and seating.claim.phone == phone
    title, note = tr("Who are you?"), _note(seating, phone)
    if own is not None and phones.session.game.to_move is None:
        title, note = tr("The match is over"), tr("Tap your name to see the result.")
    elif own is not None:
        title = tr("The computer is playing for you")
        note = tr(
            "Tap your name to play again. In the middle of a later round, the match then counts "
            "as played with help."
        )

    def remark(seat: int) -> str:
        if seat in seating.stood_in:
            return tr("The computer is standing in")
        if not players[seat].is_human:
            return tr("Computer")
        if seat in seating.pairing.phones:
            return tr("Away") if seat in seating.away else tr("On another phone")
        return "" if seating.is_inviting else tr("At the screen")

    def entry(seat: int) -> Json:
        """A tap on the wrong name must show no hand, so the page asks this question first."""
        asked = tr("Are you {name}?").format(name=terms.short(players[seat]))
        return {
            **person(players, seat),
            "note": remark(seat),
            "isOffered": seating.may_ask_for(seat, phone) and not is_waiting,
            "question": "" if seat == own else asked,
        }

    seats = [*map(entry, range(len(players)))]
    return {"view": "seats", "title": title, "note": note, "seats": seats, "canCancel": is_waiting}


def _note(seating: Seating, phone: str) -> str:
    if seating.claim and seating.claim.phone != phone:
        return tr("Another phone is waiting for a yes.")
    if seating.claim and seating.claim_voters:
        return tr("The others have to say yes, on their phones or at the screen.")
    if seating.claim:
        return tr("Somebody has to say yes at the screen.")
    if seating.declined == phone:
        return tr("You did not get that seat.")
    return tr("Tap your name, and your cards will come to this phone.")
