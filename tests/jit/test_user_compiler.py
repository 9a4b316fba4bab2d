"""A user's Numba code, as machine code, against Numba itself."""

import importlib
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

from cxkit.jit.machine_code import BASELINE, is_target_platform
from cxkit.jit.standalone.library import Library
from cxkit.jit.standalone.loader import stand_ins
from cxkit.jit.standalone.program import Program

pytestmark = [
    pytest.mark.core,
    pytest.mark.skipif(not is_target_platform(), reason="machine code is for Linux x86-64"),
    pytest.mark.filterwarnings("ignore:(?s).*reflected list"),
]

CONSTRUCTS = Path(__file__).parent / "samples" / "constructs.py"


def run(path, program_for=None):
    """A file's globals: under Numba, or with stand-ins for the program of its frame."""
    module, importers = ModuleType(path.stem), []

    def import_numba(name):
        importers.append(importers[0] if importers else stand_ins(program_for(sys._getframe(1))))
        return importers[0](name)

    module.import_numba = import_numba if program_for else importlib.import_module
    exec(compile(path.read_text("utf-8"), path, "exec"), vars(module))
    return module


def cases(module):
    return {name[5:]: case for name, case in vars(module).items() if name.startswith("case_")}


def loaded(compiler, path, level=None):
    """The file as on the server: with only the package, and no compiler to ask."""
    library = Library(json.loads(json.dumps(compiler.package)))
    library.level = level or library.level
    return run(path, lambda frame: Program(library, frame))


def plain(value):
    """A value as text that shows every type, dtype and digit."""
    if isinstance(value, np.ndarray | np.void):
        return f"{value.dtype.descr}{value.shape}{value.tolist()}"
    if isinstance(value, tuple | list):
        return f"{type(value).__name__}({', '.join(map(plain, value))})"
    return repr(value)


@pytest.fixture(scope="module")
def compiler():
    from cxkit.jit.user_compiler.compiler import Compiler

    made = Compiler()
    for case in cases(run(CONSTRUCTS, made.start)).values():
        case(random.Random(0))
    assert (made.finish(), made.problems) == ([], {})
    return made


@pytest.fixture
def compiled(tmp_path):
    """`compiled(source, play)` is the source as on the server, after `play(draft)`."""
    from cxkit.jit.user_compiler.compiler import Compiler

    def make(source, play):
        path, compiler = tmp_path / "mine.py", Compiler()
        path.write_text(f'import numpy as np\nnumba = import_numba("numba")\n{source}')
        play(run(path, compiler.start))
        module = loaded(compiler, path)
        module.problems = [why for _, why in compiler.problems.values()]
        return module

    return make


def test_every_construct_gives_what_numba_gives(compiler, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "constructs", real := run(CONSTRUCTS))  # `objmode` imports it.
    for level in (None, BASELINE):
        for name, case in cases(loaded(compiler, CONSTRUCTS, level)).items():
            for seed in range(1, 9):
                expected = cases(real)[name](random.Random(seed))
                assert plain(case(random.Random(seed))) == plain(expected), (name, seed)
    assert capsys.readouterr().err == ""  # Nothing ran in Python.


def test_memory_is_freed_and_numba_is_not_needed(compiler, tmp_path):
    (tmp_path / "package.json").write_text(json.dumps(compiler.package))
    source = (
        "import gc, sys; sys.modules['numba'] = None\n"
        "from cxkit.jit.standalone.loader import numba_importer\n"
        "import_numba = numba_importer(open('package.json', 'rb').read())\n"
        f"{CONSTRUCTS.read_text('utf-8')}\n"
        "class Heap(ctypes.Structure):\n"
        "    _fields_ = [('before', ctypes.c_int * 7), ('in_use', ctypes.c_int * 3)]\n"
        "heap = ctypes.CDLL(None).mallinfo\n"
        "heap.restype = Heap\n"
        "every = [f for name, f in globals().items() if name.startswith('case_')]\n"
        "every.remove(case_exceptions)  # Numba's own code leaks an exception that it catches.\n"
        "for _ in range(2):\n"
        "    for seed in range(40):\n"
        "        [case(random.Random(seed)) for case in every]\n"
        "    gc.collect(), sys._clear_type_cache()\n"
        "    print(heap().in_use[0], sys.getallocatedblocks())\n"
    )
    (tmp_path / "main.py").write_text(source, "utf-8")
    exact = os.environ | {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}  # It hides freed blocks.
    command = [sys.executable, "main.py"]
    printed = subprocess.check_output(command, cwd=tmp_path, env=exact, text=True)
    bytes_before, objects_before, bytes_after, objects_after = map(int, printed.split())
    # One leak in each round would be 40 objects, or 40 blocks of at least 32 bytes.
    assert objects_after - objects_before < 30
    assert bytes_after - bytes_before < 1000


def test_a_signature_that_was_not_seen_is_converted_only_where_that_is_exact(compiled, capsys):
    source = "@numba.njit\ndef add(cells, n):\n    cells[0] += 1\n    return cells[1] + n * 2**62\n"
    add = compiled(source, lambda draft: draft.add(np.zeros(2, np.int64), 1)).add
    wraps_around, cells = 5 - 2**63, np.array([[1, 0], [5, 0]], np.int8)
    assert add(cells[:, 0], np.int8(2)) == wraps_around
    assert cells.tolist() == [[2, 0], [5, 0]]
    assert capsys.readouterr().err == ""
    assert add(np.array([0, 0.5]), 0) == 0.5
    assert add(np.array([0, 5], object), 2.5) == 5 + 2.5 * 2**62
    assert add(np.array([0, 5], object), 2**64) == 5 + 2**126
    assert capsys.readouterr().err.count("`add` runs in Python") == 3


def test_code_is_not_used_with_other_values_of_what_it_froze(compiled):
    source = (
        "ORDER, ROWS = np.arange(3), 6\n"
        "def made(scale):\n"
        "    return numba.njit(lambda: ORDER[1] * ROWS * scale), numba.njit(lambda: -scale)\n"
    )
    mine = compiled(source, lambda draft: draft.made(2)[0]())
    assert [each() for each in (*mine.made(2), mine.made(3)[0])] == [12, -2, 18]
    mine.ROWS = 7
    assert mine.made(2)[0]() == 14
    mine.ROWS, mine.ORDER = 6, np.arange(1, 4)
    assert mine.made(2)[0]() == 24


def test_what_cannot_be_compiled_runs_in_python_with_its_cause(compiled):
    source = "@numba.njit\ndef pair(n):\n    return {n, 1}\n"
    mine = compiled(source, lambda draft: draft.pair(2))
    assert mine.pair(3) == {1, 3}
    assert mine.problems == ["a value of type set(int64) passes between it and Python"]
