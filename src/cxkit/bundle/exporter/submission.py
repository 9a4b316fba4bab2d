"""The source of a submission: all that the agent uses, then an entry point."""

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import CodeType
from typing import Any

from cxkit.agents.perfect_agent import BOOKS
from cxkit.agents.registry import RUNGS
from cxkit.board.rules import Rules
from cxkit.bundle.exporter import embedding, runtime
from cxkit.bundle.exporter.carried_files import CarriedFiles
from cxkit.bundle.exporter.precompiled import NUMBA_HEURISTICS, MachineCode, machine_code_for
from cxkit.bundle.exporter.serializer import (
    NUMBA_IMPORTER,
    NUMBA_LOADER,
    NUMBA_PACKAGE,
    NeedsEmbedding,
    Serializer,
)
from cxkit.bundle.exporter.stable_baselines import Predictors
from cxkit.bundle.exporter.values import packed
from cxkit.bundle.exporter.walker import CyclicReference, ExportError
from cxkit.files import read_bytes
from cxkit.jit.kernel import code_objects
from cxkit.models.shipped import read_shipped
from cxkit.search.solver.book import shipped_book
from cxkit.sources.archives import is_tarball, mode_of
from cxkit.sources.entry_point import intended_arguments
from cxkit.sources.notebook.effects import may_read_files

_PACKAGE = "\1package\1"  # Replaced last, by a name made from the hash of the file.
_RECURSION_LIMIT = 6000
_FORK_SAFE = sys.stdlib_module_names | {"numpy", "numba", "scipy", "kaggle_environments"}

_ENTRY = '''def {name}(obs, config):
    """The host calls the last function in a file: keep this one last."""
{body}'''
_CALL = """\
    move = {call}
    return int(move.item() if hasattr(move, "item") else move)"""

_HOLDS_KIT = """
It holds the source of the cxkit modules that the agent uses, then any data, then the agent itself.
"""
_HOLDS_MACHINE_CODE = """\
The last block of data is machine code for Linux x86-64, compiled from that source, so nothing is
compiled on the clock. Where it cannot run, the source runs under Numba, or else in plain Python.
Editing the source here does not change the machine code.
"""
_HOLDS_NUMBA_CODE = """\
The data given to `numba_importer` is machine code for the agent's own Numba functions. Editing
those functions here does not change it: edit the originals, and export again.
"""


@dataclass(frozen=True)
class Submission:
    """A submission's source, and what it imports."""

    source: str
    imports: frozenset[str]
    """Top-level packages, the standard library's among them."""
    source_files: frozenset[str]
    """The names of the files, and cells, from which it was made."""
    code: tuple[CodeType, ...]
    """That of the user's functions in it."""
    machine_code: MachineCode | None = None
    """None if the agent uses no search of the kit's."""
    is_native: bool = False
    """Whether it loads a library or starts a program as it loads."""
    restarts: tuple[Callable[[], None], ...] = ()
    """What starts the original's programs anew."""
    is_fork_safe: bool = True
    """Most libraries have threads, which a fork would lack. A fork also shares mapped files."""
    variables: tuple[str, ...] = ()
    """The environment variables that it sets as it loads."""

    @property
    def has_numba_code(self) -> bool:
        """Whether the agent uses Numba itself. If so, `source` still lacks its machine code."""
        return NUMBA_PACKAGE in self.source

    def draft(self, importer: str) -> str:
        """The source, with another expression in place of the call that loads that code."""
        before, _, rest = self.source.partition(NUMBA_IMPORTER)
        return before + importer + rest.partition(f"{NUMBA_PACKAGE}))")[2]

    def with_numba_code(self, package: bytes) -> str:
        """The source, complete."""
        return self.source.replace(NUMBA_IMPORTER, "").replace(NUMBA_PACKAGE, packed(package))

    @property
    def may_read_files(self) -> bool:
        """Whether any line of it could open a file."""
        return may_read_files(self.imports, {name for each in self.code for name in each.co_names})

    @property
    def libraries(self) -> tuple[str, ...]:
        """The packages that it imports and that Python does not come with."""
        return tuple(sorted(self.imports - sys.stdlib_module_names))

    @property
    def needs(self) -> str:
        """A sentence that lists those packages."""
        if not self.libraries:
            return "It imports only the standard library."
        notes = {"numba": "numba (only as a fallback)"}
        return f"It imports {', '.join(notes.get(name, name) for name in self.libraries)}."


def write_submission(
    agent: Callable[..., Any],
    name: str,
    rules: Rules,
    *,
    safe: bool,
    carried: CarriedFiles,
    shipped: bool = True,
    spec: str = "",
    predictors: Predictors | None = None,
) -> Submission:
    """One file that plays as `agent` does, specialised for `rules`. Its header names `spec`.

    `carried` gains the agent's strings. Without `shipped`, a rung's own are left out.
    """
    predictors = predictors or Predictors()

    def write(*, embeds: bool) -> Submission:
        try:
            serializer = Serializer(carried, predictors, embeds=embeds)
            return _write(serializer, agent, name, rules, safe, shipped)
        except ExportError as error:
            if not predictors.obstacle:
                raise
            raise ExportError(f"cannot export `{name}`. {predictors.obstacle}\n{error}") from error

    with _deep_recursion():
        try:
            submission = write(embeds=False)
            contents = ""
        except NeedsEmbedding:
            submission = write(embeds=True)
            contents = _HOLDS_KIT
            if submission.machine_code and submission.machine_code.package:
                contents += _HOLDS_MACHINE_CODE
            if submission.has_numba_code:
                contents += _HOLDS_NUMBA_CODE
            again = f"run: cxkit export {spec} -o FILE" if spec else f"export `{name}` again."
            contents = f"\n{contents}\nTo make it again, {again}\n"
    heading = f"A ConnectX agent, written by `cxkit export`. {submission.needs}{contents}"
    return replace(submission, source=f'"""{heading}"""\n\n{submission.source}')


def _write(
    serializer: Serializer,
    agent: Callable[..., Any],
    name: str,
    rules: Rules,
    safe: bool,
    shipped: bool,
) -> Submission:
    module = serializer.module
    count, keyword = intended_arguments(agent)
    arguments = [*("obs", "config")[:count], *([f"{keyword}=config"] if keyword else [])]
    if serializer.embeds:  # It comes first in the file, so it is written first.
        install = serializer.expression(runtime.install)
        place = module.reserve()
    try:
        function = serializer.new_global(agent, name)
        function.avoid |= {"obs", "config", "move"}
        serializer.finish()
        if variables := _variables_needed(serializer):
            module.add(serializer.call(f"{serializer.expression(os)}.environ.update", variables))
        wrappers = []
        if serializer.carried.contents:
            wrappers.append(f"{serializer.expression(runtime.play_in)}({serializer.in_folder()}, ")
        if safe:
            wrappers.append(f"{serializer.expression(runtime.play_safely)}(")
        serializer.finish()
    except (CyclicReference, RecursionError) as error:
        raise ExportError(
            f"cannot export `{name}`: its objects hold each other in a way that cannot be rebuilt. "
            "Make the links between them inside the agent."
        ) from error
    body = _CALL.format(call=f"{function}({', '.join(arguments)})")
    for wrapper in wrappers:
        inner = module.symbol("choose_move")
        module.add(f"def {inner}(obs, config):\n{body}")
        body = f"    return {wrapper}{inner}, obs, config)"
    module.add(_ENTRY.format(name=module.symbol("kaggle_agent"), body=body))
    serializer.define_folder(_packed_files(serializer.carried))
    imports = {library.partition(".")[0] for library in serializer.libraries}
    machine_code = None
    if serializer.embeds:
        modules = set(embedding.module_sources(serializer.kit_modules))
        if NUMBA_LOADER not in modules:
            modules.discard(NUMBA_HEURISTICS)
        machine_code = machine_code_for(modules, rules)
        package = machine_code and machine_code.package
        sources = embedding.module_sources(
            serializer.kit_modules | ({"search.startup"} if package else set()),
            gravity=rules.gravity,
        )
        imports |= embedding.libraries_of(name for name, text in sources.items() if text)
        installation = _installation(serializer, sources, shipped)
        if package:
            installation += f", {packed(json.dumps(package).encode())}"
        place(f"{serializer.kit} = {install}({installation})")
    body = module.render()
    body = body.replace(_PACKAGE, f"_cxkit_{hashlib.sha256(body.encode()).hexdigest()[:16]}")
    source_files = frozenset(serializer.source_files)
    code = tuple(
        each for function in serializer.functions for each in code_objects(function.__code__)
    )
    return Submission(
        body,
        frozenset(imports),
        source_files,
        code,
        machine_code,
        bool(serializer.run_again),
        tuple(serializer.restarts),
        imports <= _FORK_SAFE and not serializer.has_shared_memory,
        tuple(variables),
    )


def _variables_needed(serializer: Serializer) -> dict[str, str]:
    """The environment variables that may travel, and that the agent names."""
    code = (each for function in serializer.functions for each in code_objects(function.__code__))
    if all({"environ", "getenv"}.isdisjoint(each.co_names) for each in code):
        return {}
    carried = serializer.carried
    return {
        name: value for name, value in sorted(carried.variables.items()) if name in carried.texts
    }


def _packed_files(carried: CarriedFiles) -> str:
    """The argument of `runtime.agent_folder`. An archive has its files beside this source."""
    files = {} if is_tarball(carried.target) else carried.contents
    entries = (f"\n{name!r}: ({mode_of(data):#o}, {packed(data)})," for name, data in files.items())
    return f"{{{''.join(entries)}}}"


def _installation(serializer: Serializer, sources: dict[str, str], shipped: bool) -> str:
    """The arguments of `runtime.install`."""
    names = [*BOOKS] if shipped_book.__module__.partition(".")[2] in sources else []
    for rung in RUNGS.values():
        names += rung.shipped if rung.agent.__module__.partition(".")[2] in sources else ()
    files = {name: read_shipped(name) for name in names if shipped}
    files |= {name: read_bytes(path) for name, path in serializer.rung_files.items()}
    modules = "".join(f'"{name}": {embedding.quoted(text)},\n' for name, text in sources.items())
    data = "".join(f"{name!r}: {packed(each)},\n" for name, each in files.items() if each)
    return f'"{_PACKAGE}", {{\n{modules}}}, {{\n{data}}}'


@contextlib.contextmanager
def _deep_recursion() -> Iterator[None]:
    """Raise the recursion limit: each step from the agent to what it uses takes a dozen frames."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
