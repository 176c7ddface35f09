"""Hints, from one seat's view alone: the best action, why, and what the others would cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.view import View
from rentz_desktop.i18n import tr

from .comparison import Example
from .ideas import Idea
from .knowledge import Knowledge
from .options import DEEP_EFFORT, Option, is_card_play, options_for
from .phrases import Phrase, phrase

__all__ = ["DEEP_EFFORT", "Hint", "Option", "explained", "hint_for", "options_for"]

_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Hint:
    options: tuple[Option, ...]  # The best first.
    said: tuple[Phrase, ...]  # The reason, which follows the idea's name.
    idea: Idea | None = None  # The idea that sets the best action apart, if one does.
    examples: tuple[Example, ...] = ()  # Of the best card and its rival, if two were played out.

    @property
    def best(self) -> Action:
        return self.options[0].action

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)


def hint_for(view: View, seed: int = 0, cancelled: Event | None = None, effort: int = 1) -> Hint:
    """The hint for a decision. The same view and seed give the same hint, unless cancelled."""
    if len(view.legal) == 1:
        only = Option(view.legal[0], 0, 0, 0, False)
        return Hint((only,), (phrase(tr("You have no other choice.")),))
    return explained(view, options_for(view, seed, cancelled, effort), cancelled=cancelled)


def explained(
    view: View,
    options: tuple[Option, ...],
    played: Action | None = None,
    cancelled: Event | None = None,
) -> Hint:
    """Say why the best action beats the one `played` if that is worse, and else a runner-up."""
    # Importing here keeps the opponents' kernel from loading on the GUI thread.
    from .reasons import reason_for

    best, *others = options
    worse = sorted((o for o in others if o.is_worse), key=lambda o: (o.is_dominated, o.loss))
    close = [o for o in others if not (o.is_worse or o.is_dominated)]
    if mistaken := [option for option in worse if option.action == played]:
        worse, close = mistaken, []
    elif others and is_card_play(view) and round(others[0].points) > round(best.points):
        said = tr("{card} may score more now, but this does more for your final place.")
        return Hint(options, (phrase(said, card=others[0].action),))
    if not worse:
        is_equal = not any(option.is_unsure for option in close)
        equal = phrase(tr("Your choices are about equal here."))
        return Hint(options, (equal,) if is_equal else _about(close))

    reason = reason_for(view, best, worse, cancelled)
    if reason.idea:  # A move that the idea speaks against would contradict it.
        known = Knowledge(view)
        close = [o for o in close if not reason.idea.case(known, best.action, o.action)]
    return Hint(options, (*reason.said, *_about(close)), reason.idea, reason.examples)


def _about(close: Sequence[Option]) -> tuple[Phrase, ...]:
    """Which of the actions that are not clearly worse are as good, and which are in doubt."""
    equal = [option.action for option in close if not option.is_unsure][:_MOST_NAMED]
    unsure = [option.action for option in close if option.is_unsure][:_MOST_NAMED]
    sentences = (
        (tr("About as good: {actions}."), equal),
        (tr("Perhaps worse, but the coach is not sure: {actions}."), unsure),
    )
    return tuple(phrase(text, actions=actions) for text, actions in sentences if actions)
