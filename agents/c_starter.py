"""An engine in C, loaded by `ctypes`. Change `c_starter.c`: it is compiled when it has changed.

An export carries the compiled library, so export on Linux x86-64, as in a Kaggle notebook.
"""

import ctypes
import hashlib
import inspect
import os
import platform
import subprocess
from pathlib import Path

from cxkit.board import Configuration, Observation

# x86-64-v3 is AVX2, which Kaggle's server has. `-march=native` may use more than that.
FLAGS = ["-O2", "-shared", "-fPIC"] + ["-march=x86-64-v3"] * (platform.machine() == "x86_64")


def compiled(source: Path) -> Path:
    """The library for a C file. Each version has its own name, as a process loads a name once."""
    version = hashlib.sha256(source.read_bytes() + repr(FLAGS).encode()).hexdigest()[:8]
    library = source.parent / "build" / f"{source.stem}-{version}.so"
    if not library.exists():
        library.parent.mkdir(exist_ok=True)
        draft = library.with_suffix(f".{os.getpid()}")  # A tournament's workers may all compile.
        subprocess.run(["cc", *FLAGS, source, "-o", draft], check=True)
        draft.replace(library)
    return library


# `inspect` finds this file, since the host sets no `__file__`.
# An export runs again the lines that name `engine`. This one does not, so Kaggle compiles nothing.
LIBRARY = compiled(Path(inspect.getfile(compiled)).resolve().with_suffix(".c"))
engine = ctypes.CDLL(str(LIBRARY))
INTS = ctypes.POINTER(ctypes.c_int)
engine.best_move.argtypes = [INTS, INTS, ctypes.c_int, ctypes.c_double]


def agent(obs: Observation, config: Configuration, share: float = 0.2) -> int:
    """Think for a share of the time that a move is allowed."""
    board = (ctypes.c_int * len(obs.board))(*obs.board)
    gravity = config.get("gravity", True)
    sizes = (ctypes.c_int * 4)(config.rows, config.columns, config.inarow, gravity)
    return engine.best_move(board, sizes, obs.mark, share * config.actTimeout)
