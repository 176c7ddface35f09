"""The whole state of one phone's page. Of the cards, it knows only that seat's snapshot."""

from rentz_desktop.coach.hints import Hint
from rentz_desktop.engine.table import Table
from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.seat import PhoneSeat
from rentz_desktop.remote.votes import move_name
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr

from . import hand_state, match_offers, score_state, table_state, vote_state
from .state_parts import Json, names, person

_MOST_NAMES = 2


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
        "plates": table_state.plates(shown, players, phones.seating.away),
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
        "offer": match_offers.at_hand(phones, seat),
        "rematch": match_offers.rematch(table),
        "menu": match_offers.menu(phones, table),
        "rules": table_state.rules(table.rules, table.pick, language),
        "sheet": score_state.sheet(table.sheet, players, language),
    }


def news(phones: PhonePlayers, seat: PhoneSeat, match_before: Table | None) -> Json:
    """The notice, and the result of the match before. One tap ends that for every phone."""
    setup, notice = phones.session.setup, vote_state.notice(phones, seat.number)
    if not match_before or seat.shown.frame.table.sheet.results:
        return {"notice": notice, "matchBefore": None}
    said = tr("The rematch has begun. The last result is under Scores.")
    return {
        "notice": notice or {"name": "rematch", "text": said},
        "matchBefore": score_state.match_result(match_before, setup.players),
    }
