"""The machine code that the wheel holds, so that neither a first move nor an export waits for it.

`scripts/regenerate` makes both files. Each holds a digest of the source that it was made from, and
is ignored if that has been edited since. No export embeds this module.
"""

import functools
import hashlib
import json
import os
from pathlib import Path
from typing import Any

from cxkit.jit.machine_code import Package, UnusableError, processor_level

_KIT = Path(__file__).parents[1]

KERNELS_PATH = _KIT / "jit" / "data" / "linux-x86-64.json"
KERNEL_SOURCES = ("jit/*.py", "search/**/*.py")
RUNTIME_PATH = _KIT / "jit" / "data" / "runtime-linux-x86-64.json"
RUNTIME_SOURCES = ("jit/runtime/*.py",)


def source_digest(patterns: tuple[str, ...]) -> str:
    """A digest of some of the kit's source, the same under any Numba or Python."""
    digest = hashlib.sha256()
    for pattern in patterns:
        for path in sorted(_KIT.glob(pattern), key=Path.as_posix):
            digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


@functools.cache
def kernels_package() -> Package:
    """The searches' kernels, for the usual board and in general."""
    return _current(KERNELS_PATH, KERNEL_SOURCES) or {
        "cpuid": None,
        "kernels": {},
        "self_tests": [],
    }


@functools.cache
def runtime_images() -> dict[str, Any]:
    """The run-time library for users' Numba code, by module."""
    return dict(_current(RUNTIME_PATH, RUNTIME_SOURCES).get("modules", {}))


@functools.cache
def runnable_kernels() -> tuple[dict[str, Any], str]:
    """The kernels that this process can run, and the processor level to run them at."""
    package = kernels_package()
    # Whoever sets one of these wants the kernels to go through Numba.
    wants_numba = os.environ.get("NUMBA_DISABLE_JIT", "0") != "0" or "NUMBA_CPU_NAME" in os.environ
    if package["cpuid"] and not wants_numba:
        try:
            return package["kernels"], processor_level(package["cpuid"])
        except UnusableError:
            pass
    return {}, ""


def _current(path: Path, patterns: tuple[str, ...]) -> dict[str, Any]:
    contents: dict[str, Any] = json.loads(path.read_bytes())
    return contents if contents["source"] == source_digest(patterns) else {}
