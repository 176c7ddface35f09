"""The weights fit the features, and an archive that does not fit says what to do."""

import hashlib
import math
import random
import zipfile
from pathlib import Path

import pytest

from rentz_desktop.ai import weights
from rentz_desktop.ai.encoding import move_of, replay
from rentz_desktop.ai.kernel import layout_features, trick_features
from rentz_desktop.ai.kernel.card_facts import CardFacts
from rentz_desktop.ai.kernel.features import FEATURES_VERSION, Feature
from rentz_desktop.ai.kernel.policy import Network, Policy
from rentz_desktop.ai.kernel.primitives import HEADS, HIDDEN, ROWS, WEIGHTS
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import BUILT_IN, Contract
from tests.ai.guesses import card_decisions, guess_in
from tests.matches import game
from tools.opponents.archive import read_entries, write_entries

SHIPPED = Path(str(weights.FILE))
# Add a line to each of these for a new version, and never edit an old one.
FINGERPRINTS = {
    1: ("0daa1077abae23fa", 95530.51),
    2: ("4cc4e0b1ca1a63e3", 119550.77),
}
GUESS_AND_FACT_SUMS = {
    2: (4827.99, 83527.7),
}
SAMPLE_RULES = [
    ("totals-minus", {}),
    ("rentz", {}),
    ("rentz", {"ace": "may"}),
    ("own-1", {"own": [{"name": "Ours", "cards": {"J": -10}, "last_trick": -50}]}),
]


def sample_inputs():
    """The rows and amounts for every legal move of some fixed deals."""
    policy, rng = Policy(Network([0.0] * WEIGHTS)), random.Random(1)
    for seats in TABLE_SIZES:
        for contract, rules in SAMPLE_RULES:
            start = game(["human"] * seats, seed=seats, refusals=0, contracts=[contract], **rules)
            deal = start.apply(contract).deals[0]
            while deal.to_move is not None:
                position, _ = replay(deal.view(deal.to_move))
                legal = sorted(deal.legal, key=move_of)
                policy.set_situation(position, position.turn, not deal.table.played)
                for action in legal:
                    policy.output(position, move_of(action))
                    size = policy.inputs.size
                    yield from zip(
                        policy.inputs.rows[:size], policy.inputs.amounts[:size], strict=True
                    )
                deal = deal.apply(legal[int(rng.random() * len(legal))])


def fingerprint():
    """A hash of the sizes and rows, and a sum of the amounts, which vary in their last digits."""
    inputs = list(sample_inputs())
    features = trick_features.FEATURES + layout_features.FEATURES
    sizes = [(feature.first_row, feature.values, feature.second_values) for feature in features]
    layout = (HEADS, ROWS, HIDDEN, sizes, [row for row, _ in inputs])
    total = sum(amount * (row % 7 + 1) for row, amount in inputs)
    return hashlib.sha256(repr(layout).encode()).hexdigest()[:16], round(total, 2)


def test_the_features_change_only_together_with_their_version():
    found = fingerprint()
    digest, total = FINGERPRINTS.get(FEATURES_VERSION, ("", 0))
    assert found == (digest, pytest.approx(total, abs=0.05)), (
        f"The features have changed. Raise FEATURES_VERSION, add {found} to FINGERPRINTS "
        "under the new version, and run: python -m tools.opponents"
    )


def guess_and_fact_sums():
    """Sums of the guess's chances and of the refiner's inputs, with fixed weights and deals."""
    network = Network([math.sin(index) / 8 for index in range(WEIGHTS)])
    chances = facts = 0.0
    for contract in (Contract.TOTALS_MINUS, Contract.TOTALS_PLUS, Contract.RENTZ):
        for seats in (3, 5):
            for view in card_decisions(seats, contract, seed=seats):
                position, guess = guess_in(view, network)
                described = CardFacts(guess, Policy(network))
                if described.describe(position):
                    chances += sum(c * (index % 7) for index, c in enumerate(guess.chances))
                    facts += sum(f * (index % 7 + 1) for index, f in enumerate(described.rows))
    return round(chances, 2), round(facts, 1)


def test_the_inputs_of_the_guess_and_the_refiner_change_only_together_with_the_version():
    found = guess_and_fact_sums()
    assert found == pytest.approx(GUESS_AND_FACT_SUMS.get(FEATURES_VERSION, (0, 0)), rel=3e-6), (
        f"The inputs have changed. Raise FEATURES_VERSION, add {found} to GUESS_AND_FACT_SUMS "
        "under the new version, and run: python -m tools.opponents"
    )


def test_features_cannot_take_more_rows_than_a_head_has():
    declared = []
    Feature(declared, ROWS - 1)
    with pytest.raises(ValueError, match="ROWS"):
        Feature(declared)


@pytest.mark.parametrize("name", weights.NETWORK_NAMES)
def test_every_network_has_been_trained(name):
    assert weights.network(name) and weights.naive_network(name)


@pytest.mark.parametrize("contract", BUILT_IN)
def test_every_built_in_contract_has_been_measured(contract):
    assert all(weights.stats(contract, seats).spread > 0 for seats in TABLE_SIZES)


@pytest.fixture
def archive(tmp_path, monkeypatch):
    """The path from which the weights are loaded in this test."""
    monkeypatch.setattr(weights, "FILE", tmp_path / "weights.zip")
    weights.network.cache_clear()
    yield weights.FILE
    weights.network.cache_clear()


@pytest.mark.parametrize("version", ["0", "none"])
def test_weights_for_other_features_are_neither_loaded_nor_kept(archive, version):
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("king.weights", read_entries(SHIPPED)["king.weights"])
        if version != "none":
            file.writestr(weights.VERSION_ENTRY, version)
    message = f"version {version}, but the code has {FEATURES_VERSION}.*python -m tools.opponents"
    with pytest.raises(weights.WeightsError, match=message):
        weights.network(Contract.KING)
    with pytest.raises(weights.WeightsError, match=message):
        read_entries(archive)


def test_missing_weights_name_the_command_that_trains_them(archive):
    kept = {name: data for name, data in read_entries(SHIPPED).items() if "queens" not in name}
    write_entries(archive, kept)
    assert read_entries(archive) == kept
    assert weights.network(Contract.KING)
    with pytest.raises(weights.WeightsError, match=r"python -m tools\.opponents --contract queens"):
        weights.network(Contract.QUEENS)
