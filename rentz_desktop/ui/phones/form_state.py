"""What a phone shows of the form on which it enters a round, a penalty or a bonus."""

from collections.abc import Sequence
from dataclasses import replace

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import HIGHEST_TYPED, LONGEST_NOTE
from rentz_desktop.engine.parts import Part
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import Adjustment
from rentz_desktop.remote.pad_messages import Field
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.parts import part_symbol
from rentz_desktop.ui.text.translation import tr

from .pad_forms import AdjustmentForm, Form, RoundForm
from .state_parts import Json, offer, person, points


def form(open_form: Form, pad: Pad) -> Json:
    def button(label: str, field: Field, asked: str) -> Json:
        return offer(label, {"type": "enter", "form": open_form.name, "field": field}, asked)

    has_news = open_form.has_news(pad)
    ways_out = [button(tr("Discard"), Field.DISCARD, score_pad.not_written_yet() * has_news)]
    if open_form.corrects is not None:
        asked = tr("This line leaves the sheet, for everyone.")
        ways_out.append(button(tr("Remove it"), Field.REMOVE, asked))
    own = (
        _round(open_form, pad) if isinstance(open_form, RoundForm) else _adjustment(open_form, pad)
    )
    return {"name": open_form.name, "hasNews": has_news, "waysOut": ways_out, **own}


def _adjustment(open_form: AdjustmentForm, pad: Pad) -> Json:
    players, refused = pad.setup.players, open_form.refused
    written = None if open_form.corrects is None else pad.entries[open_form.corrects]
    start = written if isinstance(written, Adjustment) else Adjustment("", (0,) * len(players))
    is_repeat = refused is not None and open_form.is_repeat(refused)
    problem = score_pad.adjustment_problem(refused) if refused else ""
    if is_repeat:
        problem = tr("Somebody else has just written these points. Do you want them twice?")
    note = {"label": tr("What for"), "text": start.note, "longest": LONGEST_NOTE}
    return {
        "title": tr("Penalty or bonus"),
        "remark": "",
        "people": [person(players, seat) for seat in range(len(players))],
        "blind": None,
        "more": None,
        "questions": [],
        "typed": _typed(start.scores, note, is_loss=True),
        "status": problem or tr("A penalty has a minus. It is nobody’s pick."),
        "isWrong": bool(problem),
        "write": tr("Write it anyway") if is_repeat else tr("Write it down"),
    }


def _round(open_form: RoundForm, pad: Pad) -> Json:
    draft, rules, pick = open_form.draft, open_form.draft.rules, open_form.draft.pick
    sat = zip(pad.setup.players, pad.names_at(draft.index), strict=True)
    players = [replace(player, name=name) for player, name in sat]
    picks = pad.picks_before(draft.index)
    found = picks.irregularities(draft.chooser, pick, pad.was_in_turn(draft))
    chosen = tr("Chosen by {name}").format(name=terms.short(players[draft.chooser]))
    doubt = score_pad.why_impossible(draft.conflict, players) if draft.conflict else ""
    blind = {"label": tr("Blind ×{factor}").format(factor=rules.neve_factor), "isOn": pick.blind}
    questions = [_question(draft, part) for part in draft.parts] or [_order(draft)]
    is_loss = not rules.is_positive(pick.contract)
    return {
        "title": tr("Round {round}: {contract}").format(
            round=pad.rounds_before(draft.index) + 1, contract=describe(pick.contract, rules).name
        ),
        "remark": terms.dotted(chosen, score_pad.remark(found)),
        "people": [person(players, seat) for seat in range(rules.seats)],
        "blind": blind if rules.neve or pick.blind else None,
        "more": _more(open_form, pad, players),
        "questions": [] if draft.uses_typed else questions,
        "typed": _typed(draft.points, None, is_loss=is_loss) if draft.uses_typed else None,
        "status": doubt or _guidance(draft),
        "isWrong": bool(doubt or open_form.was_refused or draft.wrong_parts),
        "write": tr("Write it anyway") if doubt else tr("Write it down"),
    }


def _more(open_form: RoundForm, pad: Pad, players: Sequence[Player]) -> Json:
    """The rare things about a round. A forgotten one begins with them in view."""
    draft, contracts = open_form.draft, open_form.contracts
    named = [describe(each, draft.rules).name for each in contracts]
    ways = [tr("Work them out"), tr("Type the points")]
    place = pad.rounds_before(draft.index)
    choices = [
        (Field.PLACE, tr("Place on the sheet"), score_pad.round_places(pad), place),
        (Field.CHOOSER, tr("Chosen by"), [*map(terms.short, players)], draft.chooser),
        (Field.CONTRACT, tr("Contract"), named, contracts.index(draft.pick.contract)),
        (Field.TYPED, tr("Points"), ways, int(draft.uses_typed)),
    ]
    return {
        "label": tr("More…"),
        "isOpen": open_form.is_forgotten,
        "choices": [
            {"field": field, "label": label, "options": options, "chosen": chosen}
            for field, label, options, chosen in choices[draft.is_correction :]
        ],
    }


def _question(draft: Draft, part: Part) -> Json:
    supply, worked_out = draft.rules.supply(part), draft.worked_out(part)
    each = draft.rules.parts(draft.pick.contract)[part] * draft.rules.factor(draft.pick)
    return {
        "title": score_pad.question(part),
        "most": None if supply == 1 else supply,
        "answers": [
            {
                "count": count,
                "isWorkedOut": seat in worked_out,
                "mark": part_symbol(part) if count and supply == 1 else "",
                "points": points(count * each) if count else None,
            }
            for seat, count in enumerate(draft.counts(part))
        ],
    }


def _order(draft: Draft) -> Json:
    places, factor = draft.places, draft.rules.factor(draft.pick)
    out = tr("{place} out")
    return {
        "title": tr("In what order did they go out?"),
        "most": None,
        "answers": [
            {
                "count": None,
                "isWorkedOut": seat in places and seat not in draft.out.values(),
                "mark": out.format(place=terms.place(places[seat] + 1)) if seat in places else "",
                "points": points(amount * factor) if seat in places else None,
            }
            for seat, amount in enumerate(draft.points)
        ],
    }


def _typed(start: Sequence[int], note: Json | None, *, is_loss: bool) -> Json:
    problem = tr("Type a whole number, up to {most}.").format(most=HIGHEST_TYPED)
    return {
        "points": list(start),
        "most": HIGHEST_TYPED,
        "problem": problem,
        "isLoss": is_loss,
        "note": note,
    }


def _guidance(draft: Draft) -> str:
    """What is still missing or does not add up, or else what to check before writing."""
    if draft.uses_typed:
        if draft.pick.blind:
            return tr("Type a loss with a minus. The pad multiplies for the blind pick.")
        return tr("Type a loss with a minus.")
    if not draft.parts:
        return "" if draft.finished else tr("Tap the names in order. A second tap takes one back.")
    if parts := draft.wrong_parts or draft.open_parts:
        return score_pad.lack(draft, parts[0])
    counted = (part for part in draft.parts if draft.rules.supply(part) > 1)
    return score_pad.worked_out() if any(map(draft.worked_out, counted)) else ""
