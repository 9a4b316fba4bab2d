"""`with numba.objmode(...)`: machine code calls the block as a function of the export's Python."""

import ast
import contextlib
import dis
import functools
import linecache
from collections.abc import Iterator
from types import CodeType
from typing import Any
from unittest import mock

from numba.core import ir
from numba.core.pythonapi import ObjModeUtils

from cxkit.jit.kernel import code_objects
from cxkit.jit.user_compiler.twins import Twins


def frozen_variables(code: CodeType) -> list[str]:
    """The global and closure variables that a function reads outside its `with` blocks.

    Numba freezes those. In a block, which can only be `objmode`, Python reads the present values.
    """
    in_blocks = {line for block in _blocks(code) for line in _lines(block)}
    names: dict[str, None] = {}
    for each in code_objects(code):
        for instruction in dis.get_instructions(each):
            is_closure = (
                instruction.opname == "LOAD_DEREF" and instruction.argval in code.co_freevars
            )
            line = instruction.positions and instruction.positions.lineno
            if (is_closure or instruction.opname == "LOAD_GLOBAL") and line not in in_blocks:
                names[instruction.argval] = None
    return sorted(names)


@contextlib.contextmanager
def blocks_as_links(twins: Twins) -> Iterator[None]:
    """While compiling, make each block a link to its source, in place of a pickle of Numba's."""

    def load_block(utilities: Any, block_type: Any, argument_types: Any) -> Any:
        lifted, python = block_type.dispatcher.func_ir, utilities.pyapi
        address = twins.link(twins.owners[lifted.func_id.func].key, _source(lifted))
        block = python.context.add_dynamic_addr(python.builder, address, "")
        return python.builder.bitcast(block, python.pyobj)

    with mock.patch.object(ObjModeUtils, "load_dispatcher", load_block):
        yield


def _source(lifted: Any) -> str:
    """A function `block`, which takes and returns the variables that Numba found it to."""
    code = lifted.func_id.code
    statements = [each for block in lifted.blocks.values() for each in block.body]
    lines = {each.loc.line for each in statements}
    node = max(_blocks(code), key=lambda each: len(lines & set(_lines(each))))
    returned = next(each for each in statements if isinstance(each, ir.Return)).value
    outputs = next(s for s in statements if getattr(s, "target", None) is returned).value.items
    parameters = [_plain_name(name, number) for number, name in enumerate(lifted.arg_names)]
    results = "".join(f"{_plain_name(each.name, 0)}, " for each in outputs)
    function: Any = ast.parse(f"def block({', '.join(parameters)}): return ({results})").body[0]
    function.body[:0] = node.body
    return ast.unparse(function)


def _plain_name(name: str, number: int) -> str:
    """Numba numbers the assignments to a variable, as in `total.1`."""
    name = name.partition(".")[0]
    return name if name.isidentifier() else f"_unused_{number}"


def _blocks(code: CodeType) -> list[ast.With]:
    lines = {line for each in code_objects(code) for _, _, line in each.co_lines()}
    return [each for each in _all_blocks(code.co_filename) if each.lineno in lines]


@functools.cache
def _all_blocks(filename: str) -> list[ast.With]:
    tree = ast.parse("".join(linecache.getlines(filename)))
    return [node for node in ast.walk(tree) if isinstance(node, ast.With)]


def _lines(block: ast.With) -> range:
    first = block.body[0].lineno
    return range(first + (first == block.lineno), (block.end_lineno or 0) + 1)
