"""Finding what this Python or NumPy offers and the server's does not, also on lines that never ran.

typeshed records the version that added each name of the standard library.
"""

import ast
import contextlib
import functools
import sys
from collections.abc import Iterator
from typing import Any

from cxkit.bundle.checker.lint import is_expected_to_fail, parents_in
from cxkit.bundle.checker.syntax import SERVER_PYTHON, newer_syntax
from cxkit.sources.magics import parse
from cxkit.sources.scopes import dotted_name

_GONE_FROM_NUMPY = {"numpy.in1d": "isin", "numpy.trapz": "trapezoid"}


def rejected_lines(files: dict[str, bytes]) -> Iterator[tuple[str, int, str]]:
    """For each line of Python that the server would reject: its file, its number and the reason."""
    for file in (name for name in files if name.endswith(".py")):
        source = files[file].decode("utf-8-sig", "replace")
        if found := newer_syntax(source):
            yield file, found[0], f"the server has Python 3.11, and {found[1]}"
        with contextlib.suppress(SyntaxError, ValueError):
            for name, line in _library_names(parse(source)):
                if successor := _GONE_FROM_NUMPY.get(name):
                    yield file, line, f"the server's NumPy 2.4 has `{successor}`, and no `{name}`"
                elif _is_newer(name):
                    yield file, line, f"the server's Python 3.11 has no `{name}`"


def _library_names(tree: ast.Module) -> Iterator[tuple[str, int]]:
    """Each name that is imported or taken from a module with no guard, as `math.sumprod` is."""
    parents, imported = parents_in([tree]), {}
    found: list[tuple[ast.stmt | ast.expr, str, type]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names if not getattr(node, "level", 0) else ():
                imported[alias.asname or alias.name] = module + alias.name
                found.append((node, module + alias.name, ImportError))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (path := dotted_name(node))[0] in imported:
            found.append((node, ".".join([imported[path[0]], *path[1:]]), AttributeError))
    for place, name, error in found:
        if not is_expected_to_fail(place, error, parents):
            yield name, place.lineno


@functools.cache
def _is_newer(name: str) -> bool:
    here = sys.version_info[:2]
    if here == SERVER_PYTHON or name.partition(".")[0] not in sys.stdlib_module_names:
        return False
    return _exists(name, here) and not _exists(name, SERVER_PYTHON)


def _exists(name: str, version: tuple[int, int]) -> bool:
    from typeshed_client import get_stub_file  # Under Python 3.11 nothing needs it.

    resolver = _stubs(version)
    is_module = get_stub_file(name, search_context=resolver.ctx)
    return bool(is_module or ("." in name and resolver.get_fully_qualified_name(name)))


@functools.cache
def _stubs(version: tuple[int, int]) -> Any:
    from typeshed_client import Resolver, get_search_context

    return Resolver(get_search_context(version=version, platform="linux", search_path=[]))
