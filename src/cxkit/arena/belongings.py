"""What an agent is made of: the files that it reads, and a digest that changes when it does."""

import ast
import contextlib
import functools
import hashlib
import sys
import sysconfig
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from cxkit.errors import InputError, SpecError
from cxkit.sources.magics import without_magics
from cxkit.sources.text import read_bytes, read_text

DATA_SUFFIXES = (
    *(".bin", ".csv", ".gz", ".h5", ".joblib", ".json", ".keras", ".npy", ".npz", ".onnx"),
    *(".pickle", ".pkl", ".pt", ".pth", ".safetensors", ".zip"),
)


def files_read_by(path: Path) -> list[Path]:
    """An agent's file, the modules that it imports from its folder, and the data that they name."""
    found = [path.absolute()]
    folder = found[0].parent
    for file in found:  # The list grows as it is read.
        if file.suffix.lower() == ".py":
            found += [each for each in dict.fromkeys(_named_in(file, folder)) if each not in found]
    return found


def syntax_tree(file: Path) -> ast.Module:
    """A Python file's tree, which is empty if the file cannot be parsed."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(without_magics(read_text(file))[0])
    except (SyntaxError, InputError, RecursionError, MemoryError):
        return ast.Module([], [])


def _named_in(file: Path, folder: Path) -> Iterator[Path]:
    for node in ast.walk(syntax_tree(file)):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _module_files(alias.name, folder)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from _module_files(node.module, folder)
        elif isinstance(node, ast.Constant) and _names_data(name := node.value):
            places = (base / str(name).lstrip("/\\") for base in (folder, Path.cwd()))
            yield from filter(Path.is_file, places)


def _names_data(value: object) -> bool:
    short = isinstance(value, str) and len(value) < 80 and value.isprintable()
    return short and str(value).lower().endswith(DATA_SUFFIXES)


def _module_files(module: str, folder: Path) -> list[Path]:
    top = module.partition(".")[0]
    if (folder / f"{top}.py").is_file():
        return [folder / f"{top}.py"]
    return sorted((folder / top).rglob("*.py"))


def digest_of_files(files: list[Path]) -> str:
    """A digest of the files' contents, wherever they lie."""
    parts = (hashlib.sha256(read_bytes(file, 2**31)).digest() for file in files)
    return hashlib.sha256(b"".join(parts)).hexdigest()


def digest_of_function(function: Any) -> str:
    """A digest of a callable's code and of the values that it uses.

    A pickle would not do: it differs from run to run, with line numbers, paths and set order.
    """
    digest = hashlib.sha256()
    seen: dict[int, Any] = {}  # Holding each object keeps its id from being used again.
    waiting = [function]
    while waiting:
        value = waiting.pop()
        if value is None or type(value) in (bool, int, float, complex, str):
            digest.update(ascii(value).encode() + b",")
        elif type(value) in (bytes, bytearray):
            digest.update(value)
        elif id(value) not in seen or type(value) in (tuple, frozenset):
            seen[id(value)] = value
            waiting += [*_parts(value), type(value).__name__]
    return digest.hexdigest()


def _parts(value: Any) -> list[Any]:
    if type(value) in (list, tuple):
        return [len(value), *value]
    if type(value) is dict:
        return [part for item in value.items() for part in item]
    if isinstance(value, set | frozenset):
        return sorted(map(digest_of_function, value))
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names, value.co_argcount]
    if isinstance(value, ModuleType):
        return [value.__name__, _members(value) if _is_users(value.__name__) else None]
    if isinstance(value, type):
        own = _is_users(value.__module__)
        return [value.__qualname__, (value.__bases__, _members(value)) if own else None]
    if isinstance(value, FunctionType):
        held = []
        for cell in value.__closure__ or ():
            with contextlib.suppress(ValueError):  # The cell is empty.
                held.append(cell.cell_contents)
        if not _is_users(value.__module__):
            return [value.__module__, value.__qualname__, held]
        used = [value.__globals__.get(name) for name in _names(value.__code__)]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, vars(value), held, used]
    for wrapped in ("py_func", "__wrapped__", "fget"):  # Numba, caches, methods and properties.
        with contextlib.suppress(Exception):
            return [getattr(value, wrapped), getattr(value, "__self__", None)]
    try:
        recipe = value.__reduce_ex__(4)
    except Exception:
        return []
    return [list(part) if isinstance(part, Iterator) else part for part in recipe]


def _members(owner: Any) -> dict[str, Any]:
    return {
        name: each
        for name, each in vars(owner).items()
        if not name.startswith("__") or isinstance(each, FunctionType)
    }


def _names(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in _names(each))]


def pickled(function: Any, name: str) -> bytes:
    """A callable for another process, with the user's own modules inside it where they fit."""
    registered = cloudpickle.list_registry_pickle_by_value()
    modules = [
        module
        for key, module in list(sys.modules.items())
        if _is_users(key) and key not in registered and getattr(module, "__name__", None) == key
    ]
    try:
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        with contextlib.suppress(
            Exception
        ):  # A module may hold a lock; then the worker imports it.
            return bytes(cloudpickle.dumps(function))
    finally:
        for module in modules:
            with contextlib.suppress(ValueError):
                cloudpickle.unregister_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(function))
    except Exception as error:
        raise SpecError(
            f"{name} cannot be sent to a worker process ({' '.join(str(error).split())[:100]}): "
            "create that object inside the agent, or put the agent in a file."
        ) from error


def _is_users(module: str | None) -> bool:
    """Whether a module is the user's own work, not part of Python or of an installed package."""
    if module is None or module == "__main__" or module not in sys.modules:
        return True
    file = getattr(sys.modules[module], "__dict__", {}).get("__file__")
    return (
        isinstance(file, str)
        and file.endswith(".py")
        and not file.startswith(_installed_folders())
        and not any(part in file for part in ("site-packages", "dist-packages"))
    )


@functools.cache
def _installed_folders() -> tuple[str, ...]:
    return sysconfig.get_path("stdlib"), str(Path(__file__).parents[1])
