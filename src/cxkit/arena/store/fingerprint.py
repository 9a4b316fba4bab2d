"""Fingerprints, which tell a resumed tournament whether an agent has changed.

They are stored in tournament folders, so an unchanged agent must keep its fingerprint in every
release. The kit's own code is therefore never hashed, and its present layout never shows:

- A rung is known by its `revision` in the registry.
- A public function is known by the module that held it in release 0.1.0.
- An agent that the kit builds, such as `minimax(heuristic)`, is known by its kind and its
  options. An option that a later release adds must be left out while it has its default.
"""

import ast
import contextlib
import functools
import hashlib
import inspect
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from cxkit.agents.built import BuiltAgent
from cxkit.agents.registry import RUNGS
from cxkit.arena.pickling import NEW_GENERATOR, is_users
from cxkit.models.file import AnyModel
from cxkit.sources import dependencies
from cxkit.sources.specs import ParsedSpec

_RUNG_SOURCES = ("cxkit", "cxkit.agents", "cxkit.sources.specs")
"""The modules through which code can reach a rung."""

_FIRST_RELEASE = "0.1.0"
_FIRST_MODULES = {
    "cxkit.agents.heuristic": "minimax",
    "cxkit.agents.policies": "policy_agent",
    "cxkit.agents.registry": "build_rung",
    "cxkit.agents.sampling": "mcts",
    "cxkit.agents.searching": "lookahead",
    "cxkit.agents.simple": "random_agent win_if_possible win_or_block",
    "cxkit.agents.solving": "perfect",
    "cxkit.agents.trained": "learned model_agent",
    "cxkit.analysis.solving": "solve solve_all move_scores best_line",
    "cxkit.board.grids": "drop_piece windows",
    "cxkit.board.helpers": "check_winning_move legal_moves opponent",
    "cxkit.board.position": "Position",
    "cxkit.board.record": "GameRecord",
    "cxkit.board.rules": "Rules",
    "cxkit.learn.conversion": "as_agent",
    "cxkit.sources.files": "source_loader",
    "cxkit.sources.signatures": "as_intended",
    "cxkit.sources.specs": "load",
}
_FIRST_MODULE_OF = {
    name: module for module, names in _FIRST_MODULES.items() for name in names.split()
}
_FIRST_CLOSURE_NAMES = {
    "as_intended": "plain",
    "minimax": "minimax_agent",
    "model_agent": "trained_agent",
}
"""What each factory called the function that it returned, where that was not `agent`."""
_MODEL_STATE = {name: name for name in ("rules", "arrays", "details", "_rows")} | {
    "_tuples": "_readings"
}
"""The attributes of a model that count, with their first names. Later caches must not."""


def fingerprint(function: Any, parsed: ParsedSpec | None, files: list[Path]) -> str:
    """Text that is the same in a later run only if the agent is: a callable, or a parsed spec."""
    if parsed is None:
        names = {value for value in _leaves(function) if type(value) is str}
        return " ".join([digest_of_function(function), *_revisions(_rungs_among(names))])
    own = dependencies.without_logs(files)
    is_rung = parsed.kind == "rung"
    words = [
        parsed.kind,
        parsed.name,
        *(f"{k}={v}" for k, v in sorted(parsed.options.items()) if k not in parsed.file_options),
        _FIRST_RELEASE if is_rung else "",
        dependencies.digest_of_files(own) if own else "",
        *_revisions([parsed.name] if is_rung else _rungs_among(_names_in_files(own))),
    ]
    return " ".join(filter(None, words))


def revised_rungs(old: str, new: str) -> list[str]:
    """The rungs whose revisions differ between two fingerprints of one agent."""
    differing = set(old.split()) ^ set(new.split())
    return [name for name in RUNGS if any(word.startswith(f"{name}@") for word in differing)]


def _revisions(rungs: list[str]) -> list[str]:
    """Words such as `mcts@2`. Revision 1 is left unsaid, as it was in the first release."""
    return [f"{name}@{RUNGS[name].revision}" for name in rungs if RUNGS[name].revision != 1]


def _rungs_among(names: set[str]) -> list[str]:
    """The rungs that code may call, given every name and string in it."""
    if not any(name in _RUNG_SOURCES or name.startswith("cxkit.agents.") for name in names):
        return []
    mentioned = {name.partition(":")[0] for name in names}  # A spec's options follow a colon.
    if "cxkit.agents.trained" in names or any(name.endswith(".npz") for name in mentioned):
        mentioned.add("learned")  # Every model plays as that rung does.
    return [name for name, rung in RUNGS.items() if mentioned & {name, rung.agent.__name__}]


def _names_in_files(files: list[Path]) -> set[str]:
    statements = [each for file in files for each in dependencies.statements_in(file)]
    nodes = ast.walk(ast.Module(statements, []))
    return {value for node in nodes for _, value in ast.iter_fields(node) if type(value) is str}


def digest_of_function(function: Any) -> str:
    """A digest of a callable's code and of the values that it uses.

    A pickle would not do: it differs from run to run, with line numbers, paths and set order.
    """
    digest = hashlib.sha256()
    for value in _leaves(function):
        if type(value) in (bytes, bytearray):
            digest.update(value)
        else:  # Hexadecimal, because Python refuses to write a huge integer in decimal.
            digest.update(f"{value:#x},".encode() if type(value) is int else b"%a," % value)
    return digest.hexdigest()


def _leaves(root: Any) -> Iterator[Any]:
    """The numbers, strings and bytes that an object is made of, depth first."""
    seen: dict[int, Any] = {}  # Holding each object keeps its id from being used again.
    stack = [root]
    while stack:
        value = stack.pop()
        if value is None or type(value) in (bool, int, float, complex, str, bytes, bytearray):
            yield value
        elif id(value) not in seen or type(value) in (tuple, frozenset):
            seen[id(value)] = value
            kind = FunctionType if isinstance(value, BuiltAgent) else type(value)  # As in 0.1.0.
            stack += [*_parts(value), kind.__name__]


def _parts(value: Any) -> list[Any]:
    if type(value) in (list, tuple):
        return [len(value), *value]
    if type(value) in NEW_GENERATOR:  # Its state never reaches a game.
        return []
    if type(value) is dict:
        return [part for item in value.items() for part in item]
    if isinstance(value, set | frozenset):
        return sorted(map(digest_of_function, value))
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names, value.co_argcount]
    if isinstance(value, ModuleType):
        return [value.__name__, _members(value) if is_users(value.__name__) else None]
    if isinstance(value, type):
        own = is_users(value.__module__)
        return [value.__qualname__, (value.__bases__, _members(value)) if own else None]
    if isinstance(value, FunctionType):
        return _function_parts(value)
    if isinstance(value, BuiltAgent):
        return _factory_parts(*_first_factory(value))
    if isinstance(value, AnyModel):
        state = {
            _MODEL_STATE[key]: part for key, part in vars(value).items() if key in _MODEL_STATE
        }
        return [*value.__reduce_ex__(4)[:2], state, None, None]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    for wrapped in ("py_func", "__wrapped__", "fget"):  # Numba, caches and properties.
        if inspect.getattr_static(value, wrapped, None) is not None:
            return [getattr(value, wrapped)]
    try:
        recipe = value.__reduce_ex__(4)
    except Exception:
        return []
    return [list(part) if isinstance(part, Iterator) else part for part in recipe]


def _function_parts(function: FunctionType) -> list[Any]:
    # `functools.wraps` copies the kit's attributes to a user's wrapper, so ask whose code it is.
    is_kits = function.__globals__.get("__name__", "").startswith("cxkit.")
    if is_kits and "loaded_from_file" in vars(function):
        function = _as_first_loaded(function)
    module, name, attributes = function.__module__, function.__qualname__, vars(function)
    closure = []
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # The cell is empty.
            closure.append(cell.cell_contents)
    if is_users(module):
        code = function.__code__
        used = [function.__globals__.get(each) for each in _names(code)]
        return [code, function.__defaults__, function.__kwdefaults__, attributes, closure, used]
    if module.partition(".")[0] != "cxkit":
        return [module, name, closure]
    return [_FIRST_MODULE_OF.get(name.partition(".")[0], "cxkit"), name, closure]


def _first_factory(agent: BuiltAgent) -> tuple[str, dict[str, Any]]:
    """The function that built such an agent in earlier releases, and the arguments it recorded."""
    options = dict(agent.options)
    if agent.kind == "rung":
        return "build_rung", {"rung": agent.function, "settings": options}
    if agent.kind == "policy":
        policy = options.pop("policy")
        observation = {} if policy.observation == "planes" else {"observation": policy.observation}
        search = {"search": tuple(options.values())} if options else {}
        return "policy_agent", {"policy": policy.function, **observation, **search}
    if agent.kind == "minimax" and options["seconds"] is None:
        del options["seconds"]
    return {"model": "model_agent", "adapted": "as_intended"}.get(agent.kind, agent.kind), options


def _factory_parts(factory: str, arguments: dict[str, Any]) -> list[Any]:
    name = f"{factory}.<locals>.{_FIRST_CLOSURE_NAMES.get(factory, 'agent')}"
    values = [value for _, value in sorted(arguments.items())]
    return [_FIRST_MODULE_OF.get(factory, "cxkit"), name, values]


def _as_first_loaded(agent: Any) -> Any:
    """What `cxkit.load` gave for a file in the first release, in so far as a digest can tell."""
    if "source" not in vars(agent):  # The spec named a function, which came back unwrapped.
        return agent.__wrapped__
    text, filename, folder = agent.source
    return source_loader(text, filename, folder, agent.loaded_from_file)


def source_loader(text: str, filename: str, folder: Path, loaded: list[Any]) -> Any:
    """Closures with the names and contents of the first release's loader. They are never called."""
    code = functools.cache(lambda: (filename, text))

    def run() -> Any:
        return code, filename, folder

    def new_agent() -> Any:
        def agent() -> Any:
            return filename, folder, loaded, run

        return agent

    return new_agent()


def _members(owner: Any) -> dict[str, Any]:
    return {
        name: each
        for name, each in vars(owner).items()
        if not name.startswith("__") or isinstance(each, FunctionType)
    }


def _names(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in _names(each))]
