"""The words of the requests that the table has to agree to, for the phones and the screen."""

from rentz_desktop.engine.cards import Card
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.votes import SCREEN, Claim, UndoVote
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .state_parts import Json, names


def request(phones: PhonePlayers, seat: int) -> Json | None:
    """What a phone is asked to agree to, or the undo that it is waiting for."""
    if (claim := phones.claim) and seat in claim.missing(phones.claim_voters):
        title, said, yes = claim_question(phones, claim)
        return {"name": claim.name, "title": title, "text": said, "yes": yes, "no": tr("No")}
    if not (vote := phones.vote):
        return None
    about: Json = {"name": vote.name, "title": tr("Undo")}
    if seat in vote.agreed:
        return about | {"text": undo_wait(phones, vote), "yes": "", "no": tr("Cancel")}
    return about | {"text": undo_wish(phones, vote), "yes": tr("I agree"), "no": tr("No")}


def notice(phones: PhonePlayers, voter: int) -> Json | None:
    """The news that somebody else has refused the last request for an undo."""
    vote = phones.last_vote
    if not vote or vote.refused_by in (None, voter, vote.asker):
        return None
    said = tr("Somebody at the screen has said no to the undo.")
    if vote.refused_by is not None and vote.refused_by != SCREEN:
        said = tr("{name} has said no to the undo.").format(name=_name(phones, vote.refused_by))
    return {"name": vote.name, "text": said}


def claim_question(phones: PhonePlayers, claim: Claim) -> tuple[str, str, str]:
    """A title, a sentence, and the label of the yes."""
    name = _name(phones, claim.seat)
    said = tr("A phone asks for this seat, and would see its cards. Say yes only if {name} asked.")
    title = tr("Is this {name}’s phone?").format(name=name)
    return title, said.format(name=name), tr("Yes, give it the cards")


def undo_wish(phones: PhonePlayers, vote: UndoVote) -> str:
    """Who asks, and whose move would be taken back."""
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


def undo_wait(phones: PhonePlayers, vote: UndoVote) -> str:
    voters = zip(phones.humans, phones.voters, strict=True)
    missing = [seat for seat, voter in voters if voter not in vote.agreed]
    said = tr("The undo needs a yes from {names}.")
    return said.format(names=names(phones.session.setup.players, missing))


def _name(phones: PhonePlayers, seat: int) -> str:
    return terms.short(phones.session.setup.players[seat])
