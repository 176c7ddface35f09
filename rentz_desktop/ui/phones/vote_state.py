"""The words of the requests that the table has to agree to, for the phones and the screen."""

from rentz_desktop.engine.cards import Card
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.votes import SCREEN, Claim, Proposal, UndoVote
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.translation import tr

from .state_parts import Json, names


def request(phones: PhonePlayers, seat: int) -> Json | None:
    """What a phone is asked to agree to, or the proposal that it is waiting for."""
    if (claim := phones.seating.claim) and seat in claim.missing(phones.seating.claim_voters):
        heading, said, yes = claim_question(phones, claim)
        return {"name": claim.name, "title": heading, "text": said, "yes": yes, "no": tr("No")}
    if not (vote := phones.vote):
        return None
    about: Json = {"name": vote.name, "title": title(vote)}
    if seat in vote.agreed:
        return about | {"text": wait(phones, vote), "yes": "", "no": tr("Cancel")}
    return about | {"text": wish(phones, vote), "yes": tr("I agree"), "no": tr("No")}


def notice(phones: PhonePlayers, voter: int) -> Json | None:
    """The news that somebody else has refused the last proposal."""
    vote = phones.last_vote
    if not vote or vote.refused_by is None or vote.refused_by in (voter, vote.asker):
        return None
    if isinstance(vote, UndoVote):
        named = tr("{name} has said no to the undo.")
        at_screen = tr("Somebody at the screen has said no to the undo.")
    else:
        named = tr("{name} wants to play on.")
        at_screen = tr("Somebody at the screen wants to play on.")
    who = vote.refused_by
    said = at_screen if who == SCREEN else named.format(name=_name(phones, who))
    return {"name": vote.name, "text": said}


def claim_question(phones: PhonePlayers, claim: Claim) -> tuple[str, str, str]:
    """A title, a sentence, and the label of the yes."""
    name = _name(phones, claim.seat)
    said = tr("A phone asks for this seat, and would see its cards. Say yes only if {name} asked.")
    heading = tr("Is this {name}’s phone?").format(name=name)
    return heading, said.format(name=name), tr("Yes, give it the cards")


def title(vote: Proposal) -> str:
    return tr("Undo") if isinstance(vote, UndoVote) else tr("Stop now")


def wish(phones: PhonePlayers, vote: Proposal) -> str:
    """Who asks, and what a yes would do."""
    if not isinstance(vote, UndoVote):
        asks = tr("{name} would like to stop the match now.").format(name=_name(phones, vote.asker))
        return f"{asks} {narration.what_a_stop_does()}"
    asks = tr("Somebody at the screen would like an undo.")
    if vote.asker != SCREEN:
        asks = tr("{name} would like an undo.").format(name=_name(phones, vote.asker))
    action, mover = vote.action, vote.before.to_move
    assert mover is not None
    card = terms.card_sign(action) if isinstance(action, Card) else ""
    move = tr("{name} would take back {card}.") if card else tr("{name} would decide again.")
    if action is None:
        move = tr("{name} would pick again.")
    return f"{asks} {move.format(name=_name(phones, mover), card=card)}"


def wait(phones: PhonePlayers, vote: Proposal) -> str:
    """Whose yes is still missing."""
    missing = [seat for seat, voter in phones.voters.items() if voter not in vote.agreed]
    said = tr("Stopping needs a yes from {names}.")
    if isinstance(vote, UndoVote):
        said = tr("The undo needs a yes from {names}.")
    return said.format(names=names(phones.session.setup.players, missing))


def _name(phones: PhonePlayers, seat: int) -> str:
    return terms.short(phones.session.setup.players[seat])
