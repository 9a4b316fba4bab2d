"""The fingerprints in tournament folders of versions 1 and 2, and in tuning folders of version 1.

Each is worked out once, to see that an agent is still the one that played there. The folder then
gets today's. Nothing here may change, since it has to give what those releases gave.
"""

import ast
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from types import FunctionType
from typing import Any, NamedTuple

from cxkit.agents.built import BuiltAgent
from cxkit.agents.registry import RUNGS
from cxkit.arena.store.fingerprint import fingerprint, spec_fingerprint
from cxkit.models.file import AnyModel
from cxkit.sources.digest import Digest, closure_of
from cxkit.sources.entrant import Entrant
from cxkit.sources.modules import is_kit
from cxkit.sources.statements import TEXT_SUFFIXES, named_files, statements_in
from cxkit.sources.usage import version_of

_MODULES = {
    "agents.heuristic": "minimax",
    "agents.policies": "policy_agent",
    "agents.registry": "build_rung",
    "agents.sampling": "mcts",
    "agents.searching": "lookahead",
    "agents.simple": "random_agent win_if_possible win_or_block",
    "agents.solving": "perfect",
    "agents.trained": "learned model_agent",
    "analysis.solving": "solve solve_all move_scores best_line",
    "board.grids": "drop_piece windows",
    "board.helpers": "check_winning_move legal_moves opponent",
    "board.position": "Position",
    "board.record": "GameRecord",
    "board.rules": "Rules",
    "learn.conversion": "as_agent",
    "sources.files": "source_loader",
    "sources.signatures": "as_intended",
    "sources.specs": "load",
}
"""Where release 0.1.0 had each public function."""
_MODULE_OF = {name: f"cxkit.{key}" for key, names in _MODULES.items() for name in names.split()}
_CLOSURES = {
    "adapted": "as_intended.<locals>.plain",
    "minimax": "minimax.<locals>.minimax_agent",
    "model": "model_agent.<locals>.trained_agent",
    "policy": "policy_agent.<locals>.agent",
    "rung": "build_rung.<locals>.agent",
    "with_solver": "with_solver.<locals>.agent",
}
"""What each kind of built agent was."""
_MODEL_STATE = {name: name for name in ("rules", "arrays", "details", "_rows")}
_MODEL_STATE["_tuples"] = "_readings"
_MODEL_WORDS = {"model_agent", _CLOSURES["model"]}


def migrated(entrant: Entrant, stored: str) -> tuple[str, list[Path], dict[str, int]]:
    """An old fingerprint as today's, if it is this agent's; its other files; and its revisions."""
    words = stored.split(" ")
    pairs = (word.partition("@") for word in words)  # Such as `mcts@2`, after the rest.
    revisions = {n: int(r) for n, _, r in pairs if n in RUNGS and r.isdigit()}
    for text, files, names in _old_fingerprints(entrant):
        if " ".join(words[: len(words) - len(revisions)]) == text:
            rungs = dict.fromkeys(_rungs_named(names), 1) | revisions
            return fingerprint(entrant), files[1:], rungs
    return stored, [], {}


def _old_fingerprints(entrant: Entrant) -> Iterator[tuple[str, list[Path], set[str]]]:
    """What those releases may have stored, the files that it covers, and the code's names."""
    parsed, own = entrant.parsed, entrant.own_file
    if parsed is None:
        yield (digest := _OldDigest()).of(entrant.function), [], digest.strings
        return
    named = named_files(own) if own else []
    nodes = ast.walk(ast.Module([each for file in named for each in statements_in(file)], []))
    names = {value for node in nodes for _, value in ast.iter_fields(node) if type(value) is str}
    is_rung = parsed.kind == "rung"
    # They left out the text files of an agent that seemed to write any.
    for files in (named, [file for file in named if file.suffix.lower() not in TEXT_SUFFIXES]):
        digests = bytes.fromhex("".join(map(version_of, files)))
        words = ["0.1.0"] * is_rung + [hashlib.sha256(digests).hexdigest()] * bool(files)
        text = spec_fingerprint(parsed, " ".join(words))
        yield text, files, {"cxkit", parsed.name} if is_rung else names


def _rungs_named(names: set[str]) -> list[str]:
    """The rungs of which those releases stored the revision, for code with these names."""
    is_agents = any(name.split(".")[:2] == ["cxkit", "agents"] for name in names)
    if not is_agents and names.isdisjoint(("cxkit", "cxkit.sources.specs")):
        return []
    named = {name.partition(":")[0] for name in names}  # A spec's options follow a colon.
    if named & _MODEL_WORDS or any(PurePath(name).suffix == ".npz" for name in named):
        named.add("learned")  # Every model plays as that rung does.
    return [name for name, rung in RUNGS.items() if named & {name, rung.agent.__name__}]


def former_names(entrants: Sequence[Entrant], stored: dict[str, Any]) -> dict[str, str]:
    """The name under which each unnamed built agent played, such as `minimax_agent`."""
    names = {entrant.name for entrant in entrants}
    unclaimed = {  # By digest. The revisions of rungs follow that.
        old.partition(" ")[0]: name
        for name, old in stored.items()
        if isinstance(old, str) and name not in names
    }
    found = {}
    for entrant in entrants if unclaimed else ():
        is_unnamed = (
            isinstance(entrant.function, BuiltAgent) and entrant.function.name == entrant.name
        )
        if is_unnamed and entrant.name not in stored:
            found[entrant.name] = unclaimed.pop(_OldDigest().of(entrant.function), "")
    return {name: former for name, former in found.items() if former}


class _Was(NamedTuple):
    """Stands for an object that the kit no longer makes."""

    parts: list[Any]


class _OldDigest(Digest):
    def __init__(self) -> None:
        self.strings: set[str] = set()

    def _constant(self, value: Any) -> bytes:
        self.strings.update([value] * (type(value) is str))
        return super()._constant(value)

    def _kits_parts(self, value: Any) -> list[Any] | None:
        if isinstance(value, _Was):
            return value.parts
        if isinstance(value, BuiltAgent):
            return _function(_CLOSURES[value.kind], *_arguments(value)).parts
        if isinstance(value, AnyModel):
            state = {_MODEL_STATE[k]: part for k, part in vars(value).items() if k in _MODEL_STATE}
            return [*value.__reduce_ex__(4)[:2], state, None, None, type(value).__name__]
        if not isinstance(value, FunctionType):
            return None
        if is_kit(value.__globals__.get("__name__")) and "loaded_from_file" in vars(value):
            if "source" in vars(value):
                return _loaded_file(vars(value)).parts
            value = vars(value)["__wrapped__"]
            return self._kits_parts(value) or [*self._parts(value), "function"]
        if is_kit(value.__module__):
            return _function(value.__qualname__, *closure_of(value)).parts
        return None


def _function(name: str, *closure: Any) -> _Was:
    return _Was([_MODULE_OF.get(name.partition(".")[0], "cxkit"), name, list(closure), "function"])


def _arguments(agent: BuiltAgent) -> list[Any]:
    """The values in the closure that a built agent was, in the order of their names."""
    options = dict(agent.options)
    if agent.kind == "rung":
        return [agent.function, options]
    if agent.kind == "policy":
        policy = options.pop("policy")
        observation = [] if policy.observation == "planes" else [policy.observation]
        return [*observation, policy.function, *([tuple(options.values())] if options else [])]
    if agent.kind == "minimax" and options["seconds"] is None:
        del options["seconds"]
    return [value for _, value in sorted(options.items())]


def _loaded_file(attributes: dict[str, Any]) -> _Was:
    """What `cxkit.load` gave for a bare file."""
    (text, filename, folder), loaded = attributes["source"], attributes["loaded_from_file"]
    inside = "source_loader.<locals>"
    code = _Was([_function(f"{inside}.<lambda>", filename, text), "_lru_cache_wrapper"])
    run = _function(f"{inside}.run", code, filename, folder)
    return _function(f"{inside}.new_agent.<locals>.agent", filename, folder, loaded, run)
