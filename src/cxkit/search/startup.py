"""What an export does as it loads: take up its machine code, or say what runs in its place."""

import importlib
import json
import sys
from typing import Any

from cxkit.board.rules import Rules
from cxkit.jit import machine_code
from cxkit.jit.kernel import has_numba


def use_machine_code(package: bytes) -> None:
    """Make the searches run on a package's kernels, if they can run here."""
    kit = __name__.partition(".")[0]

    def run_self_test(module: str, board: list[Any]) -> object:
        return importlib.import_module(f"{kit}.{module}").self_test(Rules(*board))

    try:
        machine_code.load(json.loads(package), run_self_test)
    except Exception as error:
        instead = "Numba compiles its search" if has_numba() else "it runs in Python, and is weaker"
        print(f"This agent's machine code cannot run here ({error}): {instead}.", file=sys.stderr)
