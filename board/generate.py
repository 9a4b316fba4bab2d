"""Write `helpers.py` from cxkit's own source: `python board/generate.py`."""

import ast
import inspect
import re
from pathlib import Path

from cxkit.board import grids, helpers, lines, protocol

PUBLIC = ("drop_piece", "check_winning_move")
HEADER = '''\
"""`drop_piece` and `check_winning_move` for any ConnectX board. They need only NumPy.

Paste this into a notebook cell, or into a submission above your agent.
Generated from cxkit.board by board/generate.py: change the source, not this file.
"""

import functools

import numpy as np
'''


def definitions() -> dict[str, str]:
    """The source of each top-level function and constant, without type annotations."""
    found = {}
    for module in (protocol, lines, grids, helpers):
        source = inspect.getsource(module)
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef):
                text = inspect.getsource(getattr(module, node.name)).rstrip()
                for argument in node.args.args:
                    argument.annotation = None
                signature = f"def {node.name}({ast.unparse(node.args)}):"
                found[node.name] = re.sub(r"(?ms)^def .*?:$", signature, text, count=1)
            elif isinstance(node, ast.Assign):
                found[ast.unparse(node.targets[0])] = ast.unparse(node)
    return found


def helpers_file() -> str:
    """The two helpers, after all that they call. Other names get a `_`, to hide none of yours."""
    sources, needed = definitions(), list(PUBLIC)
    for name in needed:  # The list grows as the loop finds more.
        used = {each.id for each in ast.walk(ast.parse(sources[name])) if type(each) is ast.Name}
        needed += sorted((used & sources.keys()) - set(needed))
    text = "\n\n\n".join(sources[name] for name in reversed(needed))
    for name in set(needed) - set(PUBLIC):
        text = re.sub(rf"\b{name}\b(?=[(:]| =|\))", f"_{name.lstrip('_')}", text)
    text = re.sub(r"\b(BoardError|IllegalMoveError)\b", "ValueError", text)
    return f"{HEADER}\n{text}\n"


if __name__ == "__main__":
    Path(__file__).with_name("helpers.py").write_text(helpers_file(), "utf-8", newline="\n")
