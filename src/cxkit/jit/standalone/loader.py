"""What an export calls as it loads, to get the function by which it imports Numba's modules."""

import contextlib
import functools
import importlib
import json
import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numpy as np

from cxkit.jit.kernel import has_numba
from cxkit.jit.machine_code import UnusableError
from cxkit.jit.standalone import containers
from cxkit.jit.standalone.classes import DeferredType, JitClass
from cxkit.jit.standalone.expressions import Expression
from cxkit.jit.standalone.functions import Function
from cxkit.jit.standalone.library import Library
from cxkit.jit.standalone.program import Program

Importer = Callable[[str], Any]

_IGNORED_OPTIONS = ("cache", "parallel", "nopython", "looplift", "target")


def numba_importer(package: bytes) -> Importer:
    """Stand-ins that run the package's machine code; failing that, Numba; failing that, Python."""
    library = _library(package)
    if not library and has_numba():
        return importlib.import_module
    return stand_ins(Program(library, sys._getframe(1)))


@functools.cache
def _library(package: bytes) -> Library | None:
    try:
        if not package:
            raise UnusableError("it was exported without any")
        return Library(json.loads(package))
    except UnusableError as error:
        instead = "Numba compiles them" if has_numba() else "they run in Python, which is slower"
        print(
            f"This agent's Numba functions have no machine code here ({error}): {instead}.",
            file=sys.stderr,
        )
        return None


def stand_ins(program: Program) -> Importer:
    """The function that gives what takes the place of each of Numba's modules."""

    def import_numba(name: str) -> Expression:
        return Expression(program, ("import", name))

    def jit(signature_or_function: Any = None, locals: Any = None, **options: Any) -> Any:
        if isinstance(signature_or_function, FunctionType):
            return jit(None, locals, **options)(signature_or_function)
        given = signature_or_function
        signatures = [] if given is None else given if isinstance(given, list) else [given]
        options = {name: options[name] for name in sorted(options) if name not in _IGNORED_OPTIONS}
        options |= {"locals": locals} if locals else {}
        return lambda function: Function(program, function, signatures, options)

    def jitclass(cls_or_spec: Any = None, spec: Any = None) -> Any:
        if isinstance(cls_or_spec, type):
            return JitClass(program, cls_or_spec, spec).cls
        return functools.partial(jitclass, spec=cls_or_spec or spec)

    def vectorize(*arguments: Any, **options: Any) -> Any:
        if arguments and isinstance(arguments[0], FunctionType):
            return vectorize()(arguments[0])

        def decorate(function: FunctionType) -> Any:
            steps: Any = (
                ("attribute", "vectorize"),
                ("call", arguments, {}),
                ("call", (function,), {}),
            )
            ufunc = Expression(
                program, ("import", "numba"), *steps, in_python=np.vectorize(function)
            )
            return Function(program, lambda *values: ufunc(*values), [], {}, wraps=function)

        return decorate

    for cls in (containers.Dict, containers.List):
        program.containers[cls.__name__] = type(cls.__name__, (cls,), {"_program": program})
    program.in_python |= {
        "import": import_numba,
        "jit": jit,
        "njit": jit,
        "cfunc": jit,
        "jitclass": jitclass,
        "vectorize": vectorize,
        "deferred_type": lambda: DeferredType(program),
        "typeof": lambda value: Expression(program, ("typeof", value)),
        "register_jitable": lambda function=None, **options: function or (lambda inner: inner),
        "prange": range,
        "objmode": lambda **types: contextlib.nullcontext(),
        "literal_unroll": lambda items: items,
        "literally": lambda value: value,
        "get_num_threads": lambda: 1,
        "get_thread_id": lambda: 0,
        "set_num_threads": lambda count: None,
    }
    return import_numba
