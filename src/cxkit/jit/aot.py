"""Compiling kernels ahead of time, into the images that `machine_code` runs.

Numba turns a kernel into LLVM IR as usual. That IR is then optimised and emitted once for each
processor level, with everything but the kernel itself made internal, so that Numba's wrappers for
Python fall away. This module imports Numba, and works only on Linux x86-64.
"""

import functools
from collections.abc import Collection
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core.codegen import AOTCPUCodegen
from numba.core.compiler_lock import global_compiler_lock

from cxkit.jit.linker import C_FUNCTIONS, LinkError, link, outside_symbols
from cxkit.jit.machine_code import AVX2, BASELINE, ENTRY, LEVELS, XGETBV, Image, as_python_number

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
    entry = result.fndesc.mangled_name
    images = {level: _emit(ir, entry, level) for level in LEVELS}
    for image in images.values():
        image["entries"] = {ENTRY: image["entries"][entry]}
        if missing := outside_symbols(image) - C_FUNCTIONS:
            raise LinkError(f"it needs {min(missing)}")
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


def emit_levels(ir: str, entries: Collection[str]) -> dict[str, Image]:
    """An image for each level. It is quicker than `_emit`, since it optimises only for the best."""
    with global_compiler_lock:
        library = _library(ir, entries, AVX2)
        library.finalize()
        images = {}
        for level in LEVELS:
            generator = AOTCPUCodegen(ENTRY, level)  # It owns the target machine.
            images[level] = link(generator._tm.emit_object(library._final_module.clone()), entries)
        return images


def _emit(ir: str, entry: str, level: str) -> Image:
    with global_compiler_lock:
        return link(_library(ir, [entry], level).emit_native_object(), [entry])


def _library(ir: str, entries: Collection[str], level: str) -> Any:
    """These functions of an LLVM module, and all that they reach."""
    library = AOTCPUCodegen(ENTRY, level).create_library(ENTRY)
    module = llvm.parse_assembly(ir)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.linkage != llvm.Linkage.available_externally:
            value.linkage = "external" if value.name in entries else "internal"
    library.add_llvm_module(module)
    return library
