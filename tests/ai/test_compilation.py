"""The kernel works both compiled and uncompiled, and importing the opponents is cheap."""

import subprocess
import sys
from pathlib import Path

import pytest

from rentz_desktop.ai.kernel import is_compiled

UNCOMPILED = "from benchmarks.uncompiled import ignore_compiled_kernel; ignore_compiled_kernel()\n"
VERSION = "from rentz_desktop.cli import main; main(['--version'])"
UNCOMPILED_TESTS = ("kernel", "advice", "weights", "solver", "refiner")
A_ROUND_EACH = """
from rentz_desktop.ai import create_player
from tests.matches import game
contracts = ["king", "totals-minus", "totals-plus", "rentz"]
now = game(["hard"] * 4, picks=1, neve=True, contracts=contracts)
while now.to_move is not None:
    now = now.apply(create_player("hard").choose(now.view(now.to_move)))
print(now.to_record())
"""


def output(code):
    root = Path(__file__).parents[2]
    return subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)


def test_version_says_whether_the_kernel_is_compiled():
    assert "not compiled" in output(UNCOMPILED + VERSION)
    assert ("not compiled" in output(VERSION)) != is_compiled()


@pytest.mark.skipif(not is_compiled(), reason="the kernel is not compiled")
def test_hard_plays_the_same_match_compiled_or_not():
    assert output(UNCOMPILED + A_ROUND_EACH) == output(A_ROUND_EACH)


@pytest.mark.skipif(not is_compiled(), reason="the other tests already run uncompiled")
def test_the_uncompiled_kernel_passes_its_tests_too():
    tests = [f"tests/ai/test_{name}.py" for name in UNCOMPILED_TESTS]
    code = f"import pytest; raise SystemExit(pytest.main(['-q', '-pno:cacheprovider', *{tests}]))"
    assert " passed" in output(UNCOMPILED + code)


def test_nothing_heavy_is_loaded_before_the_first_decision():
    code = "import sys, rentz_desktop.ai as ai; ai.create_player('expert'); print(*sys.modules)"
    loaded = output(code).split()
    heavy = ("cython", "Cython", "PySide6", "rentz_desktop.ai.kernel.", "rentz_desktop.ai.weights")
    assert "rentz_desktop.ai.player" in loaded
    assert not [module for module in loaded if module.startswith(heavy)]
