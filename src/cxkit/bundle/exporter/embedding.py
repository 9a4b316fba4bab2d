"""Putting cxkit's own modules into an export, as source, under a name that no other file has."""

import ast
import functools
import sys
from collections.abc import Iterable
from pathlib import Path

from cxkit.bundle.exporter.source_edit import Source
from cxkit.sources.modules import imported_modules

LEFT_OUT = ("draw.", "jit.cache.", "jit.shipped.")
"""Never embedded: they are imported only on lines that no export reaches."""

NO_GRAVITY_SOLVER = "search.solver.no_gravity."
"""Left out of an export for a game with gravity. The general search then solves those boards."""

NOT_FOR_AGENTS = ("host", "arena", "bundle", "cli", "ui")

_LIBRARIES = sys.stdlib_module_names | {"numpy", "numba"}
_STAND_IN = '''"""Left out: it needs libraries that Kaggle's server may lack."""


def __getattr__(name):
    def refuse(*arguments, **keywords):
        raise RuntimeError(f"cxkit's {name} does not run inside a submission")

    if name.startswith("__"):
        raise AttributeError(name)
    return refuse
'''
_ROOT = Path(__file__).parents[2]


def module_sources(modules: Iterable[str], *, gravity: bool = False) -> dict[str, str]:
    """The source of these modules and all that they import, by their names within cxkit.

    A package's `__init__` only gathers public names, so it is left empty unless it is asked for.
    """
    sources, pending = {"": ""}, sorted(modules)
    left_out = (*LEFT_OUT, NO_GRAVITY_SOLVER) if gravity else LEFT_OUT
    while pending:
        name = pending.pop()
        if not sources.get(name) and not f"{name}.".startswith(left_out):
            sources[name], imported, _ = _module(name)
            pending += imported
            while name := name.rpartition(".")[0]:
                sources.setdefault(name, "")
    return dict(sorted(sources.items()))


def libraries_of(modules: Iterable[str]) -> set[str]:
    """The top-level packages that these modules import. Only other commands need any others."""
    return {library for name in modules if name for library in _module(name)[2]} & _LIBRARIES


def quoted(text: str) -> str:
    """Source as a string literal that reads like the source."""
    escaped = text.replace("\\", "\\\\").replace("'''", r"\'\'\'")
    return f"'''\\\n{escaped}'''" if text else '""'


def _path(name: str) -> Path | None:
    stem = _ROOT.joinpath(*name.split("."))
    return next((p for p in (stem.with_suffix(".py"), stem / "__init__.py") if p.is_file()), None)


@functools.cache
def _module(name: str) -> tuple[str, list[str], set[str]]:
    """A module's source with relative imports, the kit's modules that it imports, and libraries."""
    path = _path(name)
    assert path, f"cxkit has no module {name}"
    source = Source(path.read_text(encoding="utf-8"))
    at_top = {module.partition(".")[0] for module, _ in imported_modules(source.tree.body)}
    if at_top - {*_LIBRARIES, "llvmlite", "cxkit"}:
        return _STAND_IN, [], set()
    dots = b"." * (len(path.relative_to(_ROOT).parts))
    lines, imported, libraries = source.lines[:-1], [], set()
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Import):
            libraries |= {each.name.partition(".")[0] for each in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            top, _, inner = node.module.partition(".")
            if top != "cxkit":
                libraries.add(top)
                continue
            for each in node.names:
                submodule = f"{inner}.{each.name}".removeprefix(".")
                imported.append(submodule if _path(submodule) else inner)
            written = b"from cxkit." if inner else b"from cxkit"
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(written, b"from " + dots, 1)
    return b"\n".join(lines).decode(), [each for each in imported if each], libraries
