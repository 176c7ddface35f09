"""What a set of house rules from another computer is called here."""

from collections.abc import Sequence

from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import appearance, free_name, tidy
from rentz_desktop.ui.text.translation import tr


def wanted_name(rule_set: RuleSet) -> str:
    return tidy(rule_set.name) if appearance(rule_set.name) else tr("Our rules")


def with_same_rules(rule_set: RuleSet, own: Sequence[RuleSet]) -> RuleSet | None:
    """The user's set that has these very rules, under whatever name."""
    alike = (each for each in own if each == rule_set._replace(name=each.name))
    return rule_set if rule_set in own else next(alike, None)


def with_free_name(rule_set: RuleSet, own: Sequence[RuleSet]) -> RuleSet:
    """The set under a name that neither a preset nor one of the user's sets has."""
    taken = [terms.house_name(house) for house in (*Preset, *own)]
    return rule_set._replace(name=free_name(wanted_name(rule_set), taken))
