"""Compiling and running users' source, with each failure as one line that says where it was."""

import ast
import contextlib
import difflib
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, cast

from cxkit.errors import FileError, SpecError
from cxkit.sources import host_loader
from cxkit.sources.magics import without_magics
from cxkit.sources.scopes import cache_flags
from cxkit.sources.server_folder import relocated

MAX_MESSAGE_LENGTH = 200


def compile_source(text: str, filename: str, *, keep_numba_cache: bool = False) -> CodeType:
    """Compile a user's source without its notebook magics."""
    try:
        text, tree, _ = without_magics(text, filename)
        if not keep_numba_cache:
            tree = without_numba_cache(tree)
        with warnings.catch_warnings(action="ignore"):
            code = compile(tree, filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise FileError(f"{filename}:{error.lineno}: {error.msg}. Correct that line.") from error
    remember_source(text, filename)
    return cast(CodeType, relocated(code))


def without_numba_cache(tree: ast.Module) -> ast.Module:
    """Turn off `cache=True`. Numba would save a module name that no other process can import."""
    for flag in list(cache_flags(tree)):
        flag.value = ast.copy_location(ast.Constant(False), flag.value)
    return tree


def remember_source(text: str, filename: str) -> None:
    """Let tracebacks and the exporter find `text` as the source of `filename`."""
    lines = [f"{line}\n" for line in text.split("\n")]
    linecache.cache[filename] = len(text), None, lines, filename


def new_module(name: str) -> dict[str, Any]:
    """The globals of a new module. It is in `sys.modules`, where dataclasses and pickle look."""
    module = sys.modules[name] = ModuleType(name)
    return vars(module)


def run_module(code: CodeType) -> dict[str, Any]:
    """The globals of a file, run as an import would run it: it has `__file__`, and is not main."""
    path = Path(code.co_filename).resolve()
    namespace = new_module(f"_cxkit_file_{path.stem}")
    namespace["__file__"] = str(path)
    with reported(code.co_filename):
        exec(code, namespace)
    return namespace


def last_callable_name(namespace: dict[str, Any], filename: str) -> str:
    """The name of the callable that the host would take from a file's globals."""
    if (name := host_loader.last_callable(namespace)) is None:
        raise SpecError(f"{filename:.200} defines no function: add `def agent(obs, config)`.")
    return name


def named_agent(namespace: dict[str, Any], name: str, filename: str) -> Callable[..., Any]:
    """The callable `name` in a file's globals, such as `player.act`; with no name, the last."""
    first, *attributes = (name or last_callable_name(namespace, filename)).split(".")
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
    """Turn a failure of the user's top-level code into a `FileError` that names the line."""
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
    message = " ".join(str(error).split())[:MAX_MESSAGE_LENGTH]
    return f"{type(error).__name__}: {message}".rstrip(": .")
