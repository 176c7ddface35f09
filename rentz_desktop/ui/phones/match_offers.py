"""What a phone may do in a match besides playing."""

from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.match import play_out
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.seat import PhoneSeat
from rentz_desktop.ui.text import narration, questions, terms
from rentz_desktop.ui.text.translation import tr

from .state_parts import Json, offer


def at_hand(phones: PhonePlayers, seat: PhoneSeat) -> Json | None:
    """The offer above the hand: to play the rest out, or to stop waiting for an absent player."""
    setup, shown = phones.session.setup, seat.shown
    if shown.view and play_out.is_offered(shown.view):
        said, label = questions.play_out(is_watched=len(setup.human_seats) > 1)
        return offer(label, {"type": "play-out", "question": seat.question_name}) | {"text": said}
    if shown.awaited is None or shown.awaited not in phones.absent:
        return None
    said = tr("{name}’s phone is away.").format(name=terms.short(setup.players[shown.awaited]))
    return _stand_in(phones, shown.awaited) | {"label": tr("Let the computer play"), "text": said}


def rematch(table: Table) -> Json | None:
    if table.phase is not Phase.MATCH_OVER:
        return None
    asked = tr("A new match begins for everyone, with the same people and rules.")
    return offer(tr("Rematch"), {"type": "rematch"}, asked, action="rematch")


def menu(phones: PhonePlayers, table: Table) -> list[Json]:
    asked = tr("Your cards will leave this phone. You can take the seat again.")
    leave = offer(tr("Give up this seat"), {"type": "leave"}, asked)
    if table.phase is Phase.MATCH_OVER:
        return [leave]
    stop = offer(tr("Stop now"), {"type": "stop"}, narration.what_a_stop_does())
    return [stop, leave, *(_stand_in(phones, seat) for seat in phones.replaceable)]


def _stand_in(phones: PhonePlayers, seat: int) -> Json:
    name = terms.short(phones.session.setup.players[seat])
    label = tr("Let the computer play for {name}").format(name=name)
    asked = tr("The computer will play for {name}, who can take the seat back at any time.")
    return offer(label, {"type": "stand-in", "seat": seat}, asked.format(name=name))
