"""Compiling kernels ahead of time, into the images that `machine_code` runs.

Numba turns a kernel into LLVM IR as usual. That IR is then optimised and emitted once for each
processor level, with everything but the kernel itself made internal, so that Numba's wrappers for
Python fall away. This module imports Numba, and works only on Linux x86-64.
"""

import functools
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core.codegen import AOTCPUCodegen
from numba.core.compiler_lock import global_compiler_lock

from cxkit.jit.linker import link
from cxkit.jit.machine_code import BASELINE, LEVELS, XGETBV, Image, as_python_number

ENTRY = "entry"

_STRUCT_CODES = {"i8": "b", "i16": "h", "i32": "i", "i64": "q", "float": "f", "double": "d"}

_CPUID = f"""
define void @{ENTRY}(i32 %leaf, i32* %registers) {{
  %wants_xgetbv = icmp eq i32 %leaf, {XGETBV}
  br i1 %wants_xgetbv, label %xgetbv, label %cpuid
xgetbv:
  %saved = call i32 asm sideeffect "xgetbv", "={{ax}},{{cx}},~{{dx}}"(i32 0)
  store i32 %saved, i32* %registers
  ret void
cpuid:
  %values = call {{i32, i32, i32, i32}} asm sideeffect "cpuid",
      "={{ax}},={{bx}},={{cx}},={{dx}},{{ax}},{{cx}}"(i32 %leaf, i32 0)
  %all = bitcast i32* %registers to {{i32, i32, i32, i32}}*
  store {{i32, i32, i32, i32}} %values, {{i32, i32, i32, i32}}* %all
  ret void
}}
"""


def cpuid_image() -> Image:
    """The function by which the loader asks the processor what it can run."""
    llvm.initialize_native_asmparser()
    return _emit(_CPUID, ENTRY, BASELINE)


def compile_kernel(dispatcher: Any, arguments: tuple[Any, ...]) -> dict[str, Any]:
    """A compiled kernel for arguments like these: what it returns, and an image for each level."""
    return _compile(dispatcher, tuple(numba.typeof(_as_passed(each)) for each in arguments))


@functools.cache
def _compile(dispatcher: Any, types: tuple[Any, ...]) -> dict[str, Any]:
    # A function that came from the disk cache cannot show its IR, so compile a copy.
    copy = numba.jit(**dispatcher.targetoptions)(dispatcher.py_func)
    copy.compile(types)
    result, ir = copy.overloads[types], copy.inspect_llvm(types)
    images = {level: _emit(ir, result.fndesc.mangled_name, level) for level in LEVELS}
    return {"returns": _struct_format(result.signature.return_type, copy.targetctx), **images}


def _as_passed(value: Any) -> Any:
    """An argument in the type in which `machine_code.flatten` passes it."""
    if isinstance(value, tuple):
        return tuple(map(_as_passed, value))
    return value if isinstance(value, np.ndarray | np.void) else as_python_number(value)


def _struct_format(kind: Any, context: Any) -> str:
    """How `struct` reads a result: nothing, a number, or a flat tuple of numbers."""
    if isinstance(kind, numba.types.BaseTuple):
        return "".join(_struct_format(each, context) for each in kind)
    if kind == numba.types.none:
        return ""
    if isinstance(kind, numba.types.Boolean):
        return "?"
    code = _STRUCT_CODES[str(context.get_data_type(kind))]
    return code if getattr(kind, "signed", True) else code.upper()


def _emit(ir: str, entry: str, level: str) -> Image:
    with global_compiler_lock:
        library = AOTCPUCodegen(ENTRY, level).create_library(ENTRY)
        module = llvm.parse_assembly(ir)
        for value in (*module.functions, *module.global_variables):
            if not value.is_declaration:
                value.linkage = "external" if value.name == entry else "internal"
        library.add_llvm_module(module)
        return link(library.emit_native_object(), entry)
