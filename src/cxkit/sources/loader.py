"""The one loader: from an agent spec to the function that plays."""

import ast
import contextlib
import functools
import gc
import pickle
import sys
import warnings
import weakref
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any, Literal

from cxkit.agents.negamax_agent import negamax
from cxkit.agents.registry import build_rung
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.errors import InputError, SpecError
from cxkit.files import decode_text, read_bytes, read_text
from cxkit.process.audit import release_arguments
from cxkit.process.seeding import random_state_kept, seed_random
from cxkit.sources import archives, execution, host_loader
from cxkit.sources.entry_point import Candidate, adapt_signature, other_entry_point, rival_of
from cxkit.sources.execution import compile_source, named_agent, no_such_name, reported, run_module
from cxkit.sources.gomocup import GomocupAgent
from cxkit.sources.magics import without_magics
from cxkit.sources.modules import forgiving_imports, importing_from, isolated_imports
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.notebook.runner import notebook_agent
from cxkit.sources.options import check_definition, parameters_for, with_options
from cxkit.sources.scopes import Globals
from cxkit.sources.specs import ParsedSpec, Spec, held_agent, is_source_text, parse_spec

AgentFactory = Callable[[], Agent]
"""Gives the agent for one seat of one game."""

Mode = Literal["forgiving", "module", "host"]

_notebook_agent_once = functools.cache(notebook_agent)


def load(spec: Spec, **options: Any) -> Agent:
    """Any agent as a plain function that the stock host accepts. Keywords are its options."""
    if callable(spec):
        function = held_agent(spec)
        if options:
            parameters_for(function, options)  # It refuses a misspelt one.
        return adapt_signature(functools.partial(function, **options) if options else function)
    parsed = parse_spec(spec, **options)
    if parsed.kind == "gomocup":
        return GomocupAgent(parsed.path, **parsed.options)
    if parsed.kind in ("rung", "negamax"):
        return find_callable(parsed)
    return _AgentFile(parsed, "forgiving").loaded_agent()


def agent_factory(
    spec: Spec | ParsedSpec,
    mode: Mode = "forgiving",
    *,
    source: str | bytes | None = None,
    filename: str | None = None,
) -> AgentFactory:
    """A function that gives the agent for one seat of one game.

    A bare `.py` file, a bare archive and source text run anew in each game, at the first move, as
    under the host. For the rest, `mode` decides:

    - "forgiving": `file.py:name` is imported now, so that a fault raises here, and keeps its state.
    - "module": no user code runs before a first move, so that a fault is a forfeit. Each game
      imports `file.py:name` anew; a notebook runs once.
    - "host": as "module", but a bare file is read exactly as the host reads it: magics fail, and
      two agents share their sibling modules. A callable is called as the host calls it, which
      gives the configuration to `f(obs, depth=3)`. Other modes call it as its export does.

    `source` replaces the file's present contents, and `filename` its path in errors and in
    `config["__raw_path__"]`. For a notebook that has run, `source` is the pickle of its result or
    of its error; or empty, if it must run again, once in this process.
    """
    if callable(spec):
        with contextlib.suppress(SpecError):  # Then the call fails, as it would under the host.
            spec = spec if mode == "host" else adapt_signature(spec)
        agent = spec if host_loader.argument_count(spec) == 2 else _called_as_host(spec)
        return lambda: agent
    if is_source_text(spec):
        spec, source, filename = ParsedSpec("file"), str(spec), filename or "<string>"
    parsed = spec if isinstance(spec, ParsedSpec) else parse_spec(spec)
    if parsed.kind in ("rung", "negamax"):
        return agent_factory(find_callable(parsed))
    if parsed.kind == "gomocup":
        return functools.partial(GomocupAgent, parsed.path, **parsed.options)
    file = _AgentFile(parsed, mode, source, filename)
    if mode == "forgiving" and not file.is_bare:
        return agent_factory(file.loaded_agent())
    return file.agent_for_one_game


def find_callable(parsed: ParsedSpec) -> Callable[..., Any]:
    """The object that a spec names, unwrapped. A file runs as an imported module would."""
    if parsed.kind == "rung":
        return build_rung(parsed.name, parsed.options)
    if parsed.kind == "gomocup":
        raise SpecError(f"{parsed.path} is an engine and cannot be exported: name a Python agent.")
    if parsed.kind == "negamax":
        return negamax
    if parsed.kind == "notebook":
        return _AgentFile(parsed, "forgiving").notebook_function
    function = named_agent(_file_globals(parsed), parsed.name, str(parsed.path))
    return with_options(function, parsed.options)


def intended_agent(parsed: ParsedSpec) -> tuple[Callable[..., Any], str]:
    """A bare file's agent and its name: the last callable, unless that is surely a mistake."""
    namespace, filename = _file_globals(parsed), str(parsed.path)
    last = execution.last_callable_name(namespace, filename)
    name, rival = _meant_in_place_of(last, namespace, read_text(filename))
    if rival:
        raise SpecError(
            f"{filename} ends with the helper `{last}`, and its agent may be `{name}` or "
            f"`{rival}`: name it, as in {filename}:{name}."
        )
    return namespace[name or last], name or last


def _meant_in_place_of(last: str, namespace: dict[str, Any], text: str) -> tuple[str, str]:
    """The file's likeliest agent, if its last callable surely is none; and any other choice."""
    file = Globals(without_magics(text).tree)
    candidates = [Candidate(**fields) for fields in host_loader.describe_callables(namespace)]
    other, is_certain = other_entry_point(file, candidates, last)
    return (other, rival_of(file, candidates, other)) if is_certain else ("", "")


def _file_globals(parsed: ParsedSpec) -> dict[str, Any]:
    """The globals of a file or an archive, run as an imported module would be."""
    path = _main_file(parsed)
    with importing_from(path.resolve().parent):
        return run_module(compile_source(read_text(path), str(path)))


def check_defined(parsed: ParsedSpec) -> None:
    """Refuse a mistyped function or option now, without running any of the user's code."""
    if parsed.kind == "notebook":
        Notebook(parsed.path).check_defined(parsed.name)
    elif parsed.kind == "file" and parsed.name:
        text, wanted = read_text(parsed.path), parsed.name.partition(".")[0]
        code, tree = compile_source(text, str(parsed.path)), without_magics(text).tree
        imported = (node.name for node in ast.walk(tree) if isinstance(node, ast.alias))
        if wanted not in code.co_names and "*" not in imported:
            defined = [each.co_name for each in code.co_consts if isinstance(each, CodeType)]
            raise no_such_name(wanted, list(filter(str.isidentifier, defined)), str(parsed.path))
        if parsed.options:
            check_definition(tree, parsed.name, parsed.options)


class _AgentFile:
    """A file, an archive or a notebook, read once and run as often as needed."""

    def __init__(
        self,
        parsed: ParsedSpec,
        mode: Mode,
        source: str | bytes | None = None,
        name: str | None = None,
    ) -> None:
        self.parsed, self._mode, self._source, self._name = parsed, mode, source, name
        self.is_bare = parsed.kind != "notebook" and not parsed.name
        self.as_host = mode == "host" and self.is_bare and parsed.kind == "file"
        if mode == "forgiving" and source is None and parsed.kind != "notebook":
            self._source = read_bytes(self._path)  # A file that is missing or damaged raises now.

    @functools.cached_property
    def _path(self) -> Path:
        return _main_file(self.parsed)

    @property
    def filename(self) -> str:
        return self._name or str(self._path)

    @functools.cached_property
    def folder(self) -> Path:
        if self.parsed.kind == "notebook":  # A kernel runs beside a link, not beside its target.
            return self._path.parent.resolve()
        return self._path.resolve().parent if self._path.name else Path.cwd()

    def loaded_agent(self) -> Agent:
        """The agent, with its file run now."""
        with reported(self.filename):
            function, agent = self._load()
        if self.is_bare:
            agent.__name__ = Path(self.filename).stem
            vars(agent)["source"] = self._text, self.filename, self.folder  # For old fingerprints.
        else:
            functools.update_wrapper(agent, adapt_signature(function), ("__name__", "__doc__"))
        vars(agent)["loaded_from_file"] = [function]  # The exporter copies that, not the wrapper.
        return agent

    def agent_for_one_game(self) -> Agent:
        """An agent that runs the file at its first move, and so on its own clock."""
        _free_finished_games()
        call: Agent | None = None
        game = _GameMarker()

        def agent(obs: Observation, config: Configuration) -> Any:
            nonlocal call
            if call is None:
                _, call = self._load(game)
            return call(obs, config)

        weakref.finalize(agent, game.finish)
        return agent

    @functools.cached_property
    def _text(self) -> str:
        source = read_bytes(self._path) if self._source is None else self._source
        return source if isinstance(source, str) else decode_text(source, self.filename)

    @functools.cached_property
    def _code(self) -> CodeType:
        text = self._text
        if not self.as_host:
            return compile_source(text, self.filename, keep_numba_cache=self.is_bare)
        with warnings.catch_warnings(action="ignore"):
            return compile(text, self.filename, "exec", dont_inherit=True)

    @functools.cached_property
    def _notebook_result(self) -> Any:
        """A `NotebookAgent`, or the error that running it gave."""
        with contextlib.suppress(Exception), importing_from(self.folder):
            return pickle.loads(self._source)  # type: ignore[arg-type]
        run = notebook_agent if self._source is None else _notebook_agent_once
        with contextlib.ExitStack() as stack:
            if self._mode != "forgiving":  # Every process must get the same agent.
                stack.enter_context(random_state_kept())
                seed_random(0)
            try:
                return run(self._path, self.parsed.name)
            except InputError as error:
                return error

    @functools.cached_property
    def notebook_function(self) -> Callable[..., Any]:
        """A notebook's agent, with its options."""
        if isinstance(result := self._notebook_result, InputError):
            raise result.with_traceback(None)
        return result.run(self.folder, with_options, result.function, self.parsed.options)  # type: ignore[no-any-return]

    def _load(self, game: "_GameMarker | None" = None) -> tuple[Callable[..., Any], Agent]:
        """Run the file. Return its function, and that as a plain agent."""
        if self.parsed.kind == "notebook":
            function, call = self.notebook_function, self._caller(self.notebook_function)

            def agent(obs: Observation, config: Configuration) -> Any:
                return self._notebook_result.run(self.folder, call, obs, config)

            return function, agent
        namespace = self._run(game)
        function = named_agent(namespace, self.parsed.name, self.filename)
        function = with_options(function, self.parsed.options)
        call = self._caller(function)
        is_hosts_choice = self.is_bare and not self.as_host
        return function, self._naming_a_helper(call, namespace) if is_hosts_choice else call

    def _naming_a_helper(self, call: Agent, namespace: dict[str, Any]) -> Agent:
        """The same agent. But if it fails because the host took a helper for it, it says so."""
        last = execution.last_callable_name(namespace, self.filename)

        def refuse_helper(symptom: str) -> None:
            if meant := _meant_in_place_of(last, namespace, self._text)[0]:
                raise SpecError(
                    f"the host calls `{last}`, the last callable defined, not `{meant}`, and "
                    f"{symptom:.80}. End the file with `entry_point = {meant}`."
                )

        def agent(obs: Observation, config: Configuration) -> Any:
            try:
                move: object = call(obs, config)
            except Exception as error:
                refuse_helper(f"it raised {execution.describe(error)}")
                raise
            if move is not None and not isinstance(move, int):
                refuse_helper(f"it returned a {type(move).__name__}")
            return move

        return agent

    def _run(self, game: "_GameMarker | None" = None) -> dict[str, Any]:
        """Run the file, and return its globals."""
        if self.as_host:
            namespace = host_loader.run_file(self._code)
        elif self.is_bare:
            entry = str(Path(self.filename).parent)
            with isolated_imports(self.folder), forgiving_imports(entry):
                namespace = host_loader.run_file(self._code)
        else:
            with importing_from(self.folder):
                namespace = run_module(self._code)
        if game:
            namespace["__game__"], game.module_name = game, namespace.get("__name__", "")
        return namespace

    def _caller(self, function: Callable[..., Any]) -> Agent:
        """`function` as a plain agent. An import during a move finds the agent's own modules."""
        if self.as_host:
            return _called_as_host(function, self.filename)
        imports, folder, is_bare = isolated_imports(self.folder), str(self.folder), self.is_bare
        call = _called_as_host(function, self.filename) if is_bare else adapt_signature(function)

        def agent(obs: Observation, config: Configuration) -> Any:
            with imports:
                if is_bare:  # The host has the file's folder on the path only while it loads.
                    return call(obs, config)
                with host_loader.on_path(folder, first=True):
                    return call(obs, config)

        return agent


class _GameMarker:
    """Kept in the globals of a file that ran for one game, to show whether they still exist."""

    module_name = ""

    def finish(self) -> None:
        """Let go of the game's module, so that the next collection can free it."""
        if getattr(sys.modules.get(self.module_name), "__game__", None) is self:
            del sys.modules[self.module_name]
        _finished_games.add(self)


_finished_games: "weakref.WeakSet[_GameMarker]" = weakref.WeakSet()


def _free_finished_games() -> None:
    """Free the globals of finished games, which may hold large tables.

    Globals and their functions refer to each other, so only the garbage collector frees them, and
    it counts objects, not bytes. Collecting the young generations is quick and usually enough.
    """
    release_arguments()
    for generation in (1, 2):
        if _finished_games:
            gc.collect(generation)
    _finished_games.clear()


def _called_as_host(function: Callable[..., Any], path: str | None = None) -> Agent:
    return functools.partial(host_loader.call_as_host, function, path=path)


def _main_file(parsed: ParsedSpec) -> Path:
    return archives.unpack_main(parsed.path) if parsed.kind == "archive" else parsed.path
