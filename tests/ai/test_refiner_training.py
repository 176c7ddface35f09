"""Training and the kernel have the same refiner, and training follows its true gradient."""

import pytest

np = pytest.importorskip("numpy", reason="the train extra is not installed")

from rentz_desktop.ai import weights  # noqa: E402
from rentz_desktop.ai.kernel.card_facts import CardFacts  # noqa: E402
from rentz_desktop.ai.kernel.policy import Policy  # noqa: E402
from rentz_desktop.ai.kernel.primitives import FACTS  # noqa: E402
from rentz_desktop.ai.kernel.refiner import Refiner, RefinerNetwork  # noqa: E402
from rentz_desktop.engine.contracts import Contract  # noqa: E402
from tests.ai.guesses import card_decisions, guess_in  # noqa: E402
from tools.opponents.refiner_learner import Batch, RefinerLearner  # noqa: E402


def batch_and_kernel_corrections(contract, learner):
    """One deal's close decisions with made-up scores, and what the kernel makes of them."""
    rows, corrections, rng = [], [], np.random.default_rng(1)
    network, policy = RefinerNetwork(learner.learned()), Policy(weights.network(contract))
    for view in card_decisions(4, contract, seed=3):
        position, guess = guess_in(view, weights.guess_network(contract))
        facts = CardFacts(guess, policy)
        if not facts.describe(position):
            continue
        before = list(policy.ratings)
        Refiner(network, policy, guess).rate(position)
        for place, card in enumerate(facts.cards[: facts.size]):
            choice, is_close = policy.choice_of(card), facts.close >> card & 1
            notes = [place, card >> 4, is_close, before[choice], rng.normal(0, 0.02)]
            rows.append([*facts.rows[place * FACTS : (place + 1) * FACTS], *notes])
            corrections += [policy.ratings[choice] - before[choice]] * is_close
    return Batch.of(np.float32(rows)), corrections


def half_squared_error(learner, batch):
    return float(np.sum((learner.corrections(batch) - batch.centred(batch.targets)) ** 2)) / 2


@pytest.mark.parametrize("contract", weights.REFINED)
def test_the_kernel_makes_the_corrections_that_training_does(contract):
    learner = RefinerLearner(seed=1)
    batch, corrections = batch_and_kernel_corrections(contract, learner)
    assert max(corrections) > 0.1
    assert learner.corrections(batch).tolist() == pytest.approx(corrections, abs=0.005)


@pytest.mark.parametrize("layer", range(5))
def test_a_layers_gradient_predicts_the_change_of_the_error(layer):
    learner = RefinerLearner(seed=1)
    batch, _ = batch_and_kernel_corrections(Contract.TOTALS_PLUS, learner)
    before, gradient = half_squared_error(learner, batch), learner.gradients(batch)[layer]
    learner.layers[layer] += 0.2 * gradient / np.sum(gradient**2)
    assert half_squared_error(learner, batch) - before == pytest.approx(0.2, rel=0.05)


def test_a_learner_goes_on_from_what_another_has_learned():
    first, second = RefinerLearner(seed=1), RefinerLearner(seed=2)
    second.start_from(first.learned())
    assert second.learned() == first.learned()


def test_steps_fit_a_batch():
    learner = RefinerLearner(seed=1)
    batch, _ = batch_and_kernel_corrections(Contract.RENTZ, learner)
    before = half_squared_error(learner, batch)
    for _ in range(40):
        learner.step(batch, 0.005)
    assert half_squared_error(learner, batch) < before / 2
