"""Any kernel, compiled ahead of time, linked and loaded, against the same source run in Python."""

import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from cxkit.jit import machine_code
from cxkit.jit.kernel import compiled, interpreted, kernel
from cxkit.jit.machine_code import AVX2, BASELINE, MachineKernel, flatten
from cxkit.jit.memory import allocate

pytestmark = pytest.mark.skipif(
    not machine_code.is_target_platform(), reason="machine code is for Linux x86-64"
)

PRIMES = np.array([2, 3, 5, 7, 11])


@kernel
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


@kernel
def mixture(memory, grid, pair, scale, count):
    total = 0.0
    for row in range(grid.shape[0]):
        for column in range(grid.shape[1]):
            total += math.exp(grid[row, column] * scale) * PRIMES[column]
    memory.calls += 1
    return total, fibonacci(count) - pair[0] * pair[1], total > 1


@kernel
def checked_half(n):
    if n % 2:
        raise ValueError("odd")
    return n // 2


@kernel(allocates=True)
def allocating(n):
    return np.ones(n).sum()


def loaded(function, arguments, level=BASELINE):
    from cxkit.jit.aot import compile_kernel

    variants = {flatten(arguments, []): compile_kernel(compiled(function), arguments)}
    return MachineKernel(function.__name__, variants, level)


@pytest.fixture(scope="module")
def level():
    from cxkit.jit.aot import cpuid_image

    return machine_code.processor_level(cpuid_image())


def test_the_level_is_the_one_that_the_system_reports(level):
    flags = set(Path("/proc/cpuinfo").read_text().split())
    assert level == (AVX2 if {"avx2", "bmi2", "fma", "movbe"} <= flags else BASELINE)


def test_records_arrays_tuples_floats_constants_recursion_and_libm_all_work(level):
    layout, rest = (
        [("calls", np.int64)],
        (np.arange(12.0).reshape(3, 4), (6, -7), 0.25, np.int8(20)),
    )
    expected = interpreted(mixture)(allocate(layout, False), *rest[:-1], 20)
    memory = allocate(layout, True)
    for each in (BASELINE, level):
        assert loaded(mixture, (memory, *rest), each)(memory, *rest) == pytest.approx(expected)
    assert expected[1:] == (6765 + 42, True)
    assert memory["calls"] == 2


def test_an_exception_and_an_argument_of_another_type_are_not_passed_over():
    half = loaded(checked_half, (2,))
    assert half(-10) == -5
    with pytest.raises(RuntimeError, match="checked_half raised"):
        half(3)
    with pytest.raises(TypeError, match=r"takes \(int\), not \(float\)"):
        half(4.0)


def test_a_kernel_that_needs_numbas_run_time_library_is_refused():
    from cxkit.jit.linker import LinkError

    with pytest.raises(LinkError, match="it needs NRT_"):
        loaded(allocating, (3,))


def test_an_export_under_numba_disable_jit_says_why_it_compiled_nothing(tmp_path):
    export = ["export", "lookahead", "-o", "out.py", "--rows=8", "--columns=9", "--no-verify"]
    done = subprocess.run(
        [sys.executable, "-m", "cxkit", *export],
        cwd=tmp_path,
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "unset NUMBA_DISABLE_JIT" in done.stdout


def test_the_installed_kit_compiles_nothing_for_the_usual_board_and_says_when_it_must(tmp_path):
    script = (
        "import sys, cxkit\n"
        "from cxkit.board import Position, Rules\n"
        "def move(spec, position):\n"
        "    cxkit.load(spec)(position.observation(60), position.configuration())\n"
        "for rung in 'lookahead', 'mcts', 'learned', 'perfect':\n"
        "    move(rung, Position.from_moves('44444433333556'))\n"
        "print('numba' in sys.modules, file=sys.stderr)\n"
        "from cxkit.jit.intrinsics import not_literal\n"
        "from cxkit.jit.kernel import compiled\n"
        "compiled(not_literal)(1), compiled(not_literal)(0.5)\n"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    assert done.stderr == "False\ncxkit is compiling, which takes some seconds, once.\n"
