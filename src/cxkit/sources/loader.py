"""Agents in `.py` files, read in any usual encoding and with any notebook magics left out."""

import ast
import contextlib
import difflib
import functools
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.errors import FileError, SpecError
from cxkit.sources import host_loader
from cxkit.sources.magics import without_magics
from cxkit.sources.scopes import cache_flags
from cxkit.sources.text import decode_text, detect_encoding, read_bytes, read_text

_siblings: dict[Path, dict[str, ModuleType]] = {}
"""The modules imported from each agent's folder."""


def compile_source(text: str, filename: str, *, as_host: bool = False) -> CodeType:
    """Compile a user's source, and keep it where tracebacks and the exporter look."""
    try:
        text, tree, _ = without_magics(text, filename)
        with warnings.catch_warnings(action="ignore"):
            code = compile(tree if as_host else uncached(tree), filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise FileError(f"{filename}:{error.lineno}: {error.msg}. Correct that line.") from error
    remember_source(text, filename)
    return code


def uncached(tree: ast.Module) -> ast.Module:
    """Turn off Numba's disk cache, which would record a module name that exists only here."""
    for flag in list(cache_flags(tree)):
        flag.value = ast.copy_location(ast.Constant(False), flag.value)
    return tree


def remember_source(text: str, filename: str) -> None:
    """Make `text` the source of all code compiled under `filename`."""
    linecache.cache[filename] = len(text), None, [f"{x}\n" for x in text.split("\n")], filename


def host_refusals(data: bytes, name: str) -> list[tuple[str, int | None, str]]:
    """What we forgive in a file and the host does not: a code, any line, and the cause."""
    refusals: list[tuple[str, int | None, str]] = []
    encoding = detect_encoding(data)
    if encoding == "utf-8-sig":
        refusals.append(("bom", 1, "it starts with a byte-order mark (BOM)"))
    elif encoding != "utf-8":
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        cause = f"it is saved as {encoding}, not UTF-8"
        refusals.append(("encoding", line if encoding == "cp1252" else None, cause))
    with contextlib.suppress(SyntaxError):
        lines = without_magics(decode_text(data, name)).magic_lines
        refusals += [("magic", line, f"line {line} is a notebook magic") for line in lines]
    return refusals


def file_loader(path: Path) -> Callable[..., Agent]:
    """Read a file once; each call of the result gives the agent anew, as in a new episode."""
    return source_loader(decode_text(read_bytes(path), str(path)), str(path))


def source_loader(text: str, filename: str = "<string>") -> Callable[..., Agent]:
    """As `file_loader`. Like the host's, the agent runs its source at its first move."""
    code = functools.cache(lambda: compile_source(text, filename, as_host=True))
    folder = Path(filename).resolve().parent

    def run() -> Callable[..., Any]:
        with siblings_of(folder, str(Path(filename).parent)):
            namespace = host_loader.run_file(code())
        return named_agent(namespace, last_callable_name(namespace, filename), filename)

    def new_agent(*, at_once: bool = False) -> Agent:
        with reported(filename):
            loaded = [run()] if at_once else []

        def agent(obs: Observation, config: Configuration) -> Any:
            if not loaded:
                loaded.append(run())
            reclaim_siblings(folder)
            return host_loader.call_as_host(loaded[0], obs, config, filename)

        agent.__name__ = Path(filename).stem
        agent.__dict__["loaded_from_file"] = loaded  # The exporter carries that, not this shell.
        return agent

    return new_agent


def run_as_module(code: CodeType) -> dict[str, Any]:
    """The globals of a file, run as an import would run it: it has `__file__`, and is not main."""
    path = Path(code.co_filename).resolve()
    module = ModuleType(f"_cxkit_file_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses and pickle look a class's module up.
    folder = str(path.parent)
    with (
        reported(code.co_filename),
        siblings_of(path.parent),
        host_loader.on_path(folder, first=True),
    ):
        exec(code, vars(module))
    return vars(module)


def last_callable_name(namespace: dict[str, Any], filename: str) -> str:
    """The name of the callable that the host would take from a file's globals."""
    if (name := host_loader.last_callable(namespace)) is None:
        raise SpecError(f"{filename} defines no function: add `def agent(obs, config)`.")
    return name


def named_agent(namespace: dict[str, Any], name: str, filename: str) -> Callable[..., Any]:
    """The callable called `name` among a file's globals; `player.act` names a method."""
    first, *attributes = name.split(".")
    if first not in namespace:
        raise no_such_name(first, [n for n in namespace if callable(namespace[n])], filename)
    agent = namespace[first]
    for attribute in attributes:
        agent = getattr(agent, attribute, None)
    if not callable(agent):
        raise SpecError(f"{name} in {filename} is not a function: name the agent.")
    return agent  # type: ignore[no-any-return]


def no_such_name(name: str, names: list[str], filename: str) -> SpecError:
    """The error for a function that a file does not define."""
    choices = difflib.get_close_matches(name, names, 3) or names[-5:]
    fix = f"did you mean {' or '.join(choices)}?" if choices else "add it."
    return SpecError(f"{filename} does not define {name!r}: {fix}")


@contextlib.contextmanager
def reported(filename: str) -> Iterator[None]:
    """Turn a failure of the user's top-level code into one line that says where it was."""
    try:
        yield
    except (FileError, SpecError):
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"{f.filename}:{f.lineno}" for f in frames if f.filename.startswith(filename)]
        place = places[-1] if places else filename
        raise FileError(f"{place}: loading it raised {describe(error)}. Correct that.") from error


def describe(error: BaseException) -> str:
    """An exception in one short line."""
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200]}".rstrip(": .")


class _ForgivingLoader(machinery.SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_source(read_text(self.path), self.path)


@contextlib.contextmanager
def siblings_of(folder: Path, entry: str | None = None) -> Iterator[None]:
    """Keep the modules in an agent's folder, which is `entry` on the path, apart from others'.

    Under the host, two versions of an agent would share whichever `helpers.py` came first.
    """
    hidden = {
        name: sys.modules.pop(name)
        for other, modules in _siblings.items()
        for name, module in modules.items()
        if other != folder and sys.modules.get(name) is module
    }
    own = _siblings.setdefault(folder, {})
    for name, module in own.items():
        sys.modules.setdefault(name, module)
    before = set(sys.modules)
    entry = entry or str(folder)
    sys.path_importer_cache[entry] = machinery.FileFinder(
        str(folder),
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (_ForgivingLoader, machinery.SOURCE_SUFFIXES),
    )
    try:
        yield
    finally:
        sys.path_importer_cache.pop(entry, None)
        for name in sys.modules.keys() - before:
            if _lies_in(sys.modules.get(name.partition(".")[0]), folder):
                own[name] = sys.modules[name]
        for name, module in hidden.items():
            sys.modules.setdefault(name, module)


def reclaim_siblings(folder: Path) -> None:
    """Before a move, see that an import inside the agent finds its module and not its rival's."""
    for name, module in _siblings.get(folder, {}).items():
        if (present := sys.modules.get(name)) is not module and any(
            present is others.get(name) for others in _siblings.values()
        ):
            sys.modules[name] = module


def _lies_in(module: ModuleType | None, folder: Path) -> bool:
    spec = getattr(module, "__spec__", None)
    places = list(spec.submodule_search_locations or [spec.origin]) if spec else []
    return any(place and Path(place).parent == folder for place in places)
