"""Joining entries and the functions that they call into one image for each processor level."""

import ast
import hashlib
import importlib
import json
import pickle
import pkgutil
import re
from collections.abc import Iterator
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

from cxkit.files import write_file
from cxkit.jit import runtime, shipped
from cxkit.jit.aot import emit_levels
from cxkit.jit.linker import C_FUNCTIONS, LinkError, outside_symbols
from cxkit.jit.machine_code import LEVELS
from cxkit.jit.runtime import primitives, random
from cxkit.jit.standalone import library
from cxkit.jit.user_compiler.entries import Entries
from cxkit.jit.user_compiler.kinds import Kinds, Unsupported
from cxkit.jit.user_compiler.python_api import OBJECT, PYTHON_SYMBOLS, VOID

# How the names of Numba's own globals begin.
_ADDRESS, _RECURSIVE_CALL = "numba.dynamic.globals.", ".numba.unresolved$"
_ENVIRONMENT, _HASH_SECRET, _PICKLE = "_ZN08NumbaEnv", "_numba_hashsecret_", ".const.pickledata."

_MATHS = {"gamma": "tgamma", "frexp": "frexp", "ldexp": "ldexp", "nextafter": "nextafter"}
_IN_C_LIBRARY = {"NRT_Allocate": "malloc", "NRT_Free": "free", "numba_fatal_error": "abort"} | {
    f"numba_{ours}{suffix}": f"{theirs}{suffix}"
    for ours, theirs in _MATHS.items()
    for suffix in ("", "f")
}
_FEATURES = {
    "numba_ez_": "np.linalg",
    "numba_raw_": "np.linalg",
    "numba_xx": "np.linalg",
    "numba_xg": "np.linalg",
    "numba_gettyperecord": "the case or the class of characters",
    "numba_get_PyUnicode": "the case or the class of characters",
    "numba_poisson": "np.random.poisson",
    "numba_set_": "numba.typed.Set",
    "NRT_adapt": "an array in `print`, in `objmode` or in an exception",
    "NRT_meminfo": "a container in `print`, in `objmode` or in an exception",
}
"""For the message: what the functions that the run-time library lacks are needed for."""

for _module in pkgutil.iter_modules(runtime.__path__):  # Each adds itself to `EXPORTS`.
    importlib.import_module(f"{runtime.__name__}.{_module.name}")


def runtime_module_of(symbol: str) -> str | None:
    """The module of the run-time library that defines a symbol."""
    return next((name for name, exports in primitives.EXPORTS.items() if symbol in exports), None)


def runtime_images(module: str) -> dict[str, Any]:
    """One module of the run-time library, for each level."""
    entries = Entries(Kinds())
    for symbol, (dispatcher, parameters) in primitives.EXPORTS[module].items():
        dispatcher.compile(parameters)
        entries.c_function(dispatcher.overloads[parameters], symbol)
    return _images(_joined(entries, []), entries, {id(random.KEY_MARKER): library.RANDOM_KEY})


def write_runtime() -> None:
    """Compile the whole run-time library into the file that the kit ships."""
    rtsys.initialize(cpu_target.target_context)
    modules = {name: runtime_images(name) for name in primitives.EXPORTS}
    contents = {"source": shipped.source_digest(shipped.RUNTIME_SOURCES), "modules": modules}
    write_file(shipped.RUNTIME_PATH, json.dumps(contents, indent=1) + "\n")


def unit_images(
    entries: Entries,
    others: list[Any],
    links: dict[int, tuple[str, int | str]],
    constants: dict[str, Any],
) -> dict[str, Any]:
    """A unit of the package. `others` are results that a recursive call may lead to.

    The exceptions and texts that it holds are added to `constants`.
    """
    module = _joined(entries, others)
    slots = {address: f"{library.SLOT}{number}" for number, address in enumerate(links)}
    pickles = sorted(_pickles(module), key=len, reverse=True)  # One may hold another.
    images = _images(module, entries, slots)
    needed = needed_symbols(images)
    for symbol in sorted(needed):
        _check_is_supplied(symbol)
    for data in pickles:
        if any(data.hex() in images[level]["code"] for level in LEVELS):
            constant = _constant(pickle.loads(data))
            if "classes" in constant:
                data = _without_paths(images, data, constant)
            constants[library.constant_name(data)] = constant
    return images | {
        "links": [[slots[each], *links[each]] for each in links if slots[each] in needed]
    }


def needed_symbols(images: dict[str, Any]) -> set[str]:
    """What the images of any level need from outside."""
    return {symbol for level in LEVELS for symbol in outside_symbols(images[level])}


def _check_is_supplied(symbol: str) -> None:
    known = {library.UNPICKLE, *C_FUNCTIONS, *PYTHON_SYMBOLS, *_IN_C_LIBRARY.values()}
    if symbol in known or symbol.startswith((library.SLOT, library.NUMPY_API)):
        return
    if symbol.startswith(_ADDRESS):
        raise Unsupported("it uses the address of something that exists only in this process")
    if not runtime_module_of(symbol):
        feature = next((text for start, text in _FEATURES.items() if symbol.startswith(start)), "")
        raise Unsupported(f"it uses {feature}" if feature else f"it needs Numba's `{symbol}`")


def _joined(entries: Entries, others: list[Any]) -> Any:
    """One module with the entries and all that they call."""
    module = llvm.parse_assembly(rtsys.library.get_llvm_str())
    texts = [*entries.modules.values(), *(each.library.get_llvm_str() for each in entries.results)]
    for text in texts:
        _link_in(module, text)
    by_name, resolved = {each.fndesc.mangled_name: each for each in others}, set[str]()
    while (
        calls := {
            each.name for each in module.global_variables if each.name.startswith(_RECURSIVE_CALL)
        }
        - resolved
    ):
        resolved |= calls
        pointers = entries.context.create_module("recursive calls")
        for call in sorted(calls):
            name = call.removeprefix(_RECURSIVE_CALL)
            if name in by_name:
                _link_in(module, by_name[name].library.get_llvm_str())
            pointer = ir.GlobalVariable(pointers, OBJECT, call)
            pointer.initializer = ir.Function(pointers, ir.FunctionType(VOID, []), name).bitcast(
                OBJECT
            )
            pointer.global_constant = True
        _link_in(module, str(pointers))
    return module


def _link_in(module: Any, text: str) -> None:
    """Add a module, whose functions the first may have copies of."""
    other = llvm.parse_assembly(text)
    for each in (module, other):
        for value in (*each.functions, *each.global_variables):
            is_local = value.linkage in (llvm.Linkage.internal, llvm.Linkage.private)
            if not (value.is_declaration or is_local):
                value.linkage = "weak_any"
    module.link_in(other)


def _images(module: Any, entries: Entries, slots: dict[int, str]) -> dict[str, Any]:
    """Emit a module. Its variables, which hold addresses in this process, become the loader's."""
    names = dict(_IN_C_LIBRARY)
    for value in module.global_variables:
        if value.name.startswith(_ADDRESS):
            address = int(value.name.removeprefix(_ADDRESS).partition(".")[0], 16)
            names[value.name] = slots.get(address, value.name)
        elif value.name.startswith(_ENVIRONMENT):
            names[value.name] = library.ENVIRONMENT
        elif value.name.startswith(_HASH_SECRET):
            names[value.name] = f"{library.SLOT}zero"
        if value.name in names and not value.is_declaration:
            value.linkage = "available_externally"
    try:
        images = emit_levels(str(module), entries.modules)
    except LinkError as error:
        raise Unsupported(str(error)) from error
    for image in images.values():
        image["addresses"] = [
            (at, names.get(name, name), by) for at, name, by in image["addresses"]
        ]
    return images


def _pickles(module: Any) -> Iterator[bytes]:
    for value in module.global_variables:
        if value.name.startswith(_PICKLE) and (found := re.search(r' c"(\\80[^"]*)"', str(value))):
            data = re.sub(rb"\\(\\|..)", _unescaped, found[1].encode())
            if data.endswith(pickle.STOP):  # The others are the pickles' digests.
                yield data


def _without_paths(images: dict[str, Any], data: bytes, constant: dict[str, Any]) -> bytes:
    """Replace an exception's pickle, which names files of this machine, by a digest."""
    digest = hashlib.sha256(repr(constant).encode()).digest().ljust(len(data), b"\0")
    for image in images.values():
        image["code"] = image["code"].replace(data.hex(), digest.hex())
    return digest


def _unescaped(escape: re.Match[bytes]) -> bytes:
    return b"\\" if escape[1] == b"\\" else bytes.fromhex(escape[1].decode())


def _constant(value: Any) -> dict[str, Any]:
    """What a pickle holds. An exception's arguments that are known only as it is raised are ""."""
    match value:
        case (type() as cls, arguments, _) if issubclass(cls, BaseException):
            texts = [
                "" if isinstance(each, ir.Value) else _literal(each) for each in arguments or ()
            ]
            return {"classes": [each.__name__ for each in cls.__mro__], "arguments": texts}
    return {"value": _literal(value)}


def _literal(value: Any) -> str:
    try:
        ast.literal_eval(repr(value))
    except (ValueError, SyntaxError):
        return repr(str(value))
    return repr(value)
