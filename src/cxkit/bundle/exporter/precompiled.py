"""The machine code for an export: the kernels of each search that it embeds.

A search takes part by having `self_test(rules)`, which calls each of its kernels and returns a list
of integers. Running that here shows which kernels to compile, and for which arguments. Running it
in the export shows that the machine code can be trusted.

The kit ships the code for the usual board and the general kernels, so most exports compile nothing
and are the same on every system. `scripts/regenerate` makes that file again.
"""

import dataclasses
import importlib
import json
import os
from collections.abc import Collection
from typing import Any, NamedTuple

from cxkit.board.rules import Rules
from cxkit.files import write_file
from cxkit.jit.kernel import has_numba, recorded_calls
from cxkit.jit.machine_code import Package, flatten, is_target_platform
from cxkit.jit.shipped import KERNEL_SOURCES, KERNELS_PATH, kernels_package, source_digest

NUMBA_HEURISTICS = "search.alphabeta.evaluations.functions"
SOLVER = "search.solver.solver"
SEARCHES = (
    NUMBA_HEURISTICS,
    "search.mcts.ntuple_evaluator",
    "search.alphabeta.evaluations.windows",
    "search.alphabeta.iterative_deepening",
    "search.mcts.tree",
    "search.alphabeta.evaluations.nnue",
    SOLVER,
    "search.host_negamax",
)
GENERAL_BOARD = Rules(11, 11, 4)
"""Too large for any bitboard, so its kernels are those that serve every board."""
NO_GRAVITY_BOARD = Rules(5, 5, 4, gravity=False)
"""The solver's kernel for it serves every board without gravity of up to 64 cells."""
TINY_CELLS = 12
"""On a board this small the general kernels search to the end at once, so none is specialised."""


class MachineCode(NamedTuple):
    """What an export carries, and whether that includes the kernels specialised for its board."""

    package: Package | None
    is_specialised: bool

    def describe(self, rules: Rules) -> str:
        """One sentence on how strong the export will be on Kaggle's server."""
        if self.is_specialised:
            return "Its search is machine code, so on Kaggle's server nothing is compiled."
        fix = f"For its full strength, {how_to_compile()}."
        if self.package:
            return (
                f"Warning: its machine code is not specialised for {rules}, so it is slower. {fix}"
            )
        return f"Warning: it has no machine code, so on Kaggle's server it is much weaker. {fix}"


def can_compile() -> bool:
    """Whether this process can make machine code for the server."""
    return is_target_platform() and has_numba()


def how_to_compile() -> str:
    """What to change, in a process that cannot compile for the server."""
    if not is_target_platform():
        return "export it on Linux x86-64, as in a Kaggle or Colab notebook"
    if "NUMBA_DISABLE_JIT" in os.environ:
        return "unset NUMBA_DISABLE_JIT, which keeps Numba from compiling, and export it again"
    return "export it where `import numba` works, as in a Kaggle or Colab notebook"


def machine_code_for(modules: Collection[str], rules: Rules) -> MachineCode | None:
    """The code for the searches among these modules of cxkit; None if there are no searches."""
    searches = [name for name in SEARCHES if name in modules]
    if not searches:
        return None
    shipped, tests = kernels_package(), []
    kernels, is_tiny = dict(shipped["kernels"]), rules.cells <= TINY_CELLS
    for board in dict.fromkeys([GENERAL_BOARD, rules]):
        for module in searches:
            if is_tiny and board == rules and module != SOLVER:
                continue
            wanted = module, list(dataclasses.astuple(board))
            found = [t for t in shipped["self_tests"] if (t["module"], t["board"]) == wanted]
            tests += found or ([_compile(module, board, kernels)] if can_compile() else [])
    if not tests:
        return MachineCode(None, is_specialised=False)
    package = {
        "cpuid": shipped["cpuid"] or _cpuid_image(),
        "kernels": {name: kernels[name] for test in tests for name in test["kernels"]},
        "self_tests": tests,
    }
    return MachineCode(package, is_tiny or tests[-1]["board"] == list(dataclasses.astuple(rules)))


def _compile(module: str, board: Rules, kernels: dict[str, Any]) -> dict[str, Any]:
    """Run a search's self-test, add the kernels that `kernels` lacks, and return the test."""
    from cxkit.jit.aot import compile_kernel

    with recorded_calls() as calls:
        result = importlib.import_module(f"cxkit.{module}").self_test(board)
    for name, dispatcher, arguments in calls:
        signature = flatten(arguments, [])
        if signature not in kernels.get(name, {}):
            variant = compile_kernel(dispatcher, arguments)
            kernels[name] = kernels.get(name, {}) | {signature: variant}
    return {
        "module": module,
        "board": list(dataclasses.astuple(board)),
        "result": result,
        "kernels": sorted({call.name for call in calls}),
    }


def _cpuid_image() -> Any:
    from cxkit.jit.aot import cpuid_image

    return cpuid_image()


def write_shipped() -> None:
    """Compile every search for the usual board and in general, into the file that the kit ships."""
    kernels: dict[str, Any] = {}
    tests = [_compile(m, board, kernels) for board in (GENERAL_BOARD, Rules()) for m in SEARCHES]
    tests.append(_compile(SOLVER, NO_GRAVITY_BOARD, kernels))
    package = {"cpuid": _cpuid_image(), "kernels": kernels, "self_tests": tests}
    package = {"source": source_digest(KERNEL_SOURCES), **package}
    write_file(KERNELS_PATH, json.dumps(package, indent=1) + "\n")
