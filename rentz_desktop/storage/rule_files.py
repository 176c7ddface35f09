"""A set of house rules in a file of its own, to take to another computer. See docs/record.md."""

from pathlib import Path

from rentz_desktop.engine import header
from rentz_desktop.engine.errors import Cause, RecordError, quote
from rentz_desktop.engine.players import is_valid_name

from .files import as_json, read_json, replace_file
from .rule_sets import RuleSet, read_rule_set, write_rule_set

SUFFIX = ".rentzrules"
_FORMAT = "rentz-rules"
_VERSION = 1


def write_rule_file(path: Path, rule_set: RuleSet) -> None:
    """Raises OSError."""
    data = {"format": _FORMAT, "version": _VERSION, **write_rule_set(rule_set)}
    replace_file(path, as_json(data))


def read_rule_file(path: Path) -> RuleSet:
    """Raises RecordError, which names the cause."""
    data = read_json(path)
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise RecordError(Cause.NOT_A_RULE_SET)
    header.check_limits(data, _VERSION)
    rule_set = read_rule_set(data)
    if not is_valid_name(rule_set.name):
        raise RecordError(Cause.BAD_NAME, value=quote(rule_set.name))
    return rule_set
