"""What a new contract or house rule needs. A failure here names what was forgotten.

docs/extending.md has the steps.
"""

import random
from pathlib import Path

import pytest

from rentz_desktop.ai import create_player
from rentz_desktop.engine.cards import TABLE_SIZES, deck
from rentz_desktop.engine.contracts import BUILT_IN, OWN, SIMPLE, TOTALS, Contract
from rentz_desktop.engine.parts import counts_cards, supply
from rentz_desktop.engine.rules import HOUSE_RULES, Rules
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.runtime.assets import asset_path
from rentz_desktop.ui.screens.setup.house_rules import HouseRulesDialog
from rentz_desktop.ui.screens.setup.wordings import wordings
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.rulebook import chapters
from tests.matches import game, house_rules, played_until

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
SET_WITH_EACH_MATCH = {"neve", "stake", "picks"}
every_contract = pytest.mark.parametrize("contract", BUILT_IN)


@every_contract
def test_a_contract_has_a_row_in_the_engine(contract):
    assert contract in (*SIMPLE, *TOTALS, Contract.RENTZ)
    if simple := SIMPLE.get(contract):
        assert supply(simple.part, 3), "no card of the smallest deck scores"


@every_contract
def test_a_contract_has_its_words_and_art(contract):
    described = describe_built_in(contract)
    assert asset_path(f"icons/{described.icon}.svg").is_file()
    assert set(described.cards.split()) <= {"-", *map(str, deck(3))}
    if simple := SIMPLE.get(contract):
        assert described.part_name
        assert not counts_cards(simple.part) or "{trick}" in described.ended_early


@every_contract
def test_a_contract_is_in_the_manual(contract):
    assert f"`{contract}`" in MANUAL


@every_contract
def test_the_opponents_have_learned_a_contract(contract):
    for seats in TABLE_SIZES:
        start = game(["human"] * seats, contracts=[contract])
        now = played_until(start, lambda now: now.table.pick and len(now.legal_actions()) > 2)
        view = now.view(now.to_move)
        assert create_player("expert").choose(view) in view.legal


def test_the_editor_has_words_for_every_rule():
    assert wordings().keys() | {"own"} == HOUSE_RULES.keys() - SET_WITH_EACH_MATCH


@pytest.mark.parametrize("seed", range(5))
def test_the_editor_gives_back_the_rules_that_it_was_given(launch, seed):
    given = Rules.parse(4, house_rules(random.Random(seed), 4))
    editor = HouseRulesDialog(launch().window, RuleSet("Ours", given), 4, taken=[])
    edited = Rules.parse(4, editor.settings())
    for key in HOUSE_RULES.keys() - SET_WITH_EACH_MATCH:
        ignoring_order = set if key == "contracts" or key.startswith("totals") else lambda v: v
        assert ignoring_order(edited.values[key]) == ignoring_order(given.values[key]), key


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_the_rule_book_tells_of_every_rule(key):
    books = set()
    for seed in range(12):
        value = house_rules(random.Random(seed), 3)[key]
        own = value if key == "own" else [{"name": "Ours", "trick": -5}] * len(OWN)
        everything = {"own": own, "contracts": [*BUILT_IN, *OWN[: len(own)]], "neve": True}
        books.add(repr(chapters(Rules.parse(3, everything | {key: value}))))
    assert len(books) > 1
