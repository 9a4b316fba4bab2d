"""A notebook's agent holds the values that really running every cell leaves."""

import contextlib
import decimal
import json
import os
import random
import sys
import types
from unittest import mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cxkit.sources.modules import isolated_imports
from cxkit.sources.notebook.runner import notebook_agent

HELPERS = """
import random
LEVEL = [0]
def improve(values): values[0] += 7
def set_level(level): LEVEL[0] = level
def level(): return LEVEL[0]
def draw(): return random.randrange(99)
"""
START = [
    "import __main__, decimal, functools, heapq, operator, os, pathlib, random\nimport numpy as np",
    "import helpers\nfrom helpers import improve, level, set_level",
    "random.seed(5)\nnp.random.seed(5)",
    "a, b = [3, 1, 2], [9, 8, 7]\nc = [4, 5, 6]\nK = 1",
    "x = np.arange(3)\ny = np.ones(3, int)\nhooks = []",
    "class Box:\n    scale = 1\n    def __init__(self, values): self.values = values\n"
    "    def bump(self): self.values[1] += K\n"
    "    @classmethod\n    def grow(cls): cls.scale += 1",
    "box = Box([0, 0, 0])",
]
CELLS = [
    "{p} = {q}",
    "{p} = list({q})",
    "{p} = [{n}, {q}[0], K]",
    "{p}[0] = {n}",
    "{p} += []\n{p}[2] = {q}[1] + 1",
    "{p}.reverse()",
    "improve({p})",
    "improve({v})",
    "heapq.heapify({p})",
    "operator.setitem({p}, 1, {n})",
    "list(map(improve, [{p}, {q}]))",
    "rows = [{p}, {q}] + []\nrows[0][1] = {n}",
    "table = {{'k': {p}}}\nfor each in table.values(): each[2] += 1",
    "later = functools.partial(improve, {p})\nlater()",
    "method = {p}.sort\nmethod()",
    "def change(values={p}): values[0] = {n}\nchange()",
    "def change(): {p}[1] = {n}\nhooks.append(change)",
    "hooks.append(lambda: improve({p}))",
    "for hook in hooks: hook()",
    "def reset():\n    global {p}\n    {p} = [K, K, {n}]\nreset()",
    "globals()['{p}'] = [{n}, 0, 0]",
    "exec('{p}[0] = {n}')",
    "K = {q}[0] + {n}",
    "if K > 3:\n    {p} = {q}",
    "box = Box({p})",
    "box.bump()",
    "{p} = box.values",
    "Box.grow()",
    "setattr(Box, 'scale', {n})",
    "set_level({n})",
    "helpers.LEVEL[0] += 1",
    "{v} = {w}[::-1]",
    "{v} = {w}.copy()",
    "{v} = np.array({p})",
    "np.add({v}, {w}, out={v})",
    "np.put({v}, 0, {n})",
    "view = {v}.reshape(1, 3)\nview *= 2",
    "random.shuffle({p})",
    "helpers.draw()",
    "{p}[0] = helpers.draw()",
    "np.random.rand({n})",
    "{v} = np.random.randint(9, size=3)",
    "np.savetxt('saved.txt', {v})",
    "{v} = np.loadtxt('saved.txt').astype(int)",
    "print({p}, {v})",
    "__main__.K = {n}",
    "vars(__main__)['{p}'][1] = K",
    "decimal.getcontext().prec = {n} + 1",
    "context = decimal.getcontext()\ncontext.prec = {n} + 1",
    "def configure(): return np.set_printoptions(precision={n})\nold = configure()",
    "{p}[0] = len(f'{{decimal.Decimal(1) / 3}} {{np.ones(1) / 3}}')",
    "def configure():\n    from decimal import getcontext\n    getcontext().prec = 4\nconfigure()",
    "os.environ['COLUMN'] = str({q}[0])",
    "K = int(os.getenv('COLUMN', 2))",
    "np.savetxt(''.join(reversed('txt.devas')), {v})",
    "pathlib.Path(chr(102)).touch()",
    "K = K + os.path.exists('f')",
]
RESULTS = ["a", "b", "list(x)", "K", "box.values", "box.scale", "level()"]

lists, arrays = st.sampled_from("abc"), st.sampled_from("xy")
cells = st.builds(
    str.format, st.sampled_from(CELLS), p=lists, q=lists, v=arrays, w=arrays, n=st.integers(0, 9)
)


@contextlib.contextmanager
def settings_kept():
    with decimal.localcontext(), np.printoptions(), mock.patch.dict(os.environ):
        yield


def run_all(sources, patch):
    patch.setitem(sys.modules, "__main__", main := types.ModuleType("__main__"))
    try:
        for source in sources:
            exec(source, vars(main))
        return main.my_agent(None, None)
    finally:
        del sys.modules["helpers"]


@settings(max_examples=40)
@given(st.lists(cells, min_size=4, max_size=12), st.sampled_from(RESULTS))
def test_the_agent_is_the_one_that_run_all_leaves(tmp_path_factory, chosen, result):
    folder = tmp_path_factory.mktemp("run_all") / "in" / "here"
    folder.mkdir(parents=True)
    (folder / "helpers.py").write_text(HELPERS)
    (folder / "saved.txt").write_text("1 2 3")
    sources = [*START, *chosen, f"def my_agent(obs, config): return {result}"]
    stored = {"cells": [{"cell_type": "code", "source": source} for source in sources]}
    (folder / "work.ipynb").write_text(json.dumps(stored))
    random.seed(0)
    np.random.seed(0)
    with settings_kept():
        ours = notebook_agent(folder / "work.ipynb", "my_agent").function(None, None)
    assert not (folder / "f").exists()
    assert (folder / "saved.txt").read_text() == "1 2 3"
    isolated_imports(folder).forget_modules()
    with pytest.MonkeyPatch.context() as patch, settings_kept():
        patch.chdir(folder)
        patch.syspath_prepend(folder)
        assert ours == run_all(sources, patch)
