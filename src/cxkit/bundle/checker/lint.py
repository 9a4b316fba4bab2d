"""The problems that show in a submission's source, including those on lines that seldom run."""

import ast
import math
import re
import sys
from collections.abc import Iterator
from typing import Any

from cxkit.bundle.checker.findings import EXPORT, USUAL_LIBRARIES, Finding, undefined_name
from cxkit.bundle.exporter.codegen import BUILTINS
from cxkit.sources.entry_point import AGENT_NAME, CONFIGURATION_NAME, OBSERVATION_NAME
from cxkit.sources.scopes import (
    bound_names,
    cache_flags,
    declared_global,
    free_variables,
    is_main_guard,
    same_scope,
)

_REACHES_OUTSIDE = {"ftplib", "http", "multiprocessing", "socket", "subprocess", "urllib"}
_USUAL_NAMES = ("agent", "my_agent")


class SourceLint:
    """A submission's `main.py`, parsed, without the code under `if __name__ == "__main__"`."""

    def __init__(self, tree: ast.Module, filename: str) -> None:
        self.filename = filename
        self.statements = [node for node in tree.body if not is_main_guard(node)]
        self.nodes = [node for statement in self.statements for node in ast.walk(statement)]
        self._parents = {c: node for node in self.nodes for c in ast.iter_child_nodes(node)}
        self._binders: dict[str, list[ast.stmt]] = {}
        for statement in self.statements:
            for name in bound_names([statement]):
                self._binders.setdefault(name, []).append(statement)

    def line_of(self, name: str) -> int | None:
        """The line that last binds a global."""
        return self._binders[name][-1].lineno if name in self._binders else None

    def import_line(self, module: str) -> int | None:
        """The first line that imports a module."""
        return _imports(self.nodes).get(module)

    def reached_from(self, name: str) -> dict[str, list[ast.stmt]]:
        """The globals that using one can lead to, with the statements that bind them."""
        reached, pending = {}, [name]
        while pending:
            if (name := pending.pop()) not in reached:
                statements = self._binders.get(name, [])
                is_replaced = statements and isinstance(statements[-1], ast.FunctionDef)
                reached[name] = statements[-1:] if is_replaced else statements
                pending += [use.node.id for each in reached[name] for use in free_variables(each)]
        return reached

    def numba_caches(self) -> Iterator[Finding]:
        """Each `cache=True`, which works only in the process that writes the cache."""
        message = "Numba's `cache=True` fails when a second process loads the file."
        for flag in cache_flags(ast.Module(self.statements, [])):
            if isinstance(flag.value, ast.Constant):
                yield Finding("numba-cache", message, "remove it.", flag.lineno)

    def undefined_names(self, entry: str, defined: list[str]) -> Iterator[Finding]:
        """The names that the agent's functions use, and that loading the file did not define."""
        known = {*defined, *BUILTINS, *declared_global(self.nodes)}
        if any(
            isinstance(node, ast.Name) and node.id in ("globals", "exec") for node in self.nodes
        ):
            return
        for statement in self._reached_statements(entry):
            for use in free_variables(statement):
                name = use.node
                if use.deferred and name.id not in known and not self._is_guarded(name, "Name"):
                    yield undefined_name(name.id, name.lineno)

    def late_imports(self, entry: str) -> dict[str, int]:
        """The modules that the agent's functions import with no `try`, and on which lines."""
        at_load = set(same_scope(self.statements))
        nodes = (node for each in self._reached_statements(entry) for node in ast.walk(each))
        return _imports(
            [n for n in nodes if n not in at_load and not self._is_guarded(n, "Import")]
        )

    def unusual_imports(self, own: set[str]) -> Iterator[Finding]:
        """Imports that Kaggle's image may lack, or that need what a submission is not given."""
        for name, line in _imports(self.nodes).items():
            if name in _REACHES_OUTSIDE:
                message = f"it imports `{name}`, but a submission has no network and few cores."
                yield Finding("unusual-import", message, "do without it.", line)
            elif name not in {*sys.stdlib_module_names, *USUAL_LIBRARIES, *own, "cxkit"}:
                message = f"it imports `{name}`, which Kaggle's image may lack."
                yield Finding("unusual-import", message, "see that it has it, or do without.", line)

    def fixed_size_line(self) -> int | None:
        """The first line that spells out the usual board."""
        constants = [node for node in self.nodes if isinstance(node, ast.Constant)]
        return min((each.lineno for each in constants if each.value in (6, 7, 42)), default=None)

    def rival_of(
        self, entry: str, callables: dict[str, Any], *, fails: bool
    ) -> tuple[str, bool] | None:
        """Another callable that may be the agent, and whether it surely is.

        `entry` is the one that the host takes; `fails` says that it makes no move.
        """
        below = self.reached_from(entry)
        others = [n for n in callables if n not in below and self.could_play(n, callables)]
        used = {used for name in others for used in self.reached_from(name) if used != name}
        others = [name for name in others if name not in used] or others
        others.sort(key=lambda name: (bool(AGENT_NAME.search(name)), name in _USUAL_NAMES))
        if not others:
            return None
        meant = others[-1]
        is_helper = entry in self.reached_from(meant)
        is_named = meant in _USUAL_NAMES or (fails and bool(AGENT_NAME.search(meant)))
        is_outnamed = is_named and not AGENT_NAME.search(entry)
        is_unfit = fails and not self.could_play(entry, callables)
        return meant, is_helper or is_outnamed or is_unfit or self._is_later(meant, entry)

    def wrong_entry(self, entry: str, callables: dict[str, Any], *, fails: bool) -> Finding | None:
        """The problem, or the doubt, of a last callable that is not the agent."""
        if not (rival := self.rival_of(entry, callables, fails=fails)):
            return None
        meant, is_certain = rival
        order = "the last callable defined"
        if self._is_later(meant, entry):
            order += " (a redefinition keeps its first place)"
        return Finding(
            "wrong-entry" if is_certain else "several-agents",
            f"the host will call `{entry}`, {order}, not `{meant}`.",
            f"end the file with `entry_point = {meant}`, "
            f"or run `cxkit export {self.filename}:{meant}`.",
            self.line_of(entry),
        )

    def wrong_signature(self, entry: str, described: dict[str, Any]) -> Finding | None:
        """The problem of an agent whose parameters the host fills wrongly."""
        parameters, passed = described["parameters"], described["passed"]
        needed = [name for name, is_required in parameters if is_required]
        fix = f"end the file with a plain `def agent(obs, config)` that calls it, or {EXPORT}."
        line = self.line_of(entry)
        if described["is_jitted"]:
            message = f"`{entry}` is compiled by Numba, which cannot take the host's objects."
            return Finding("jitted-entry", message, fix, line)
        if described["is_class"]:
            message = f"`{entry}` is a class, so the host would make an object and get no move."
        elif len(needed) > 2:
            message = f"`{entry}` needs `{needed[2]}`, but the host passes only (obs, config)."
        elif passed < len(needed):
            message = f"the host counts `*args` as none, so `{entry}` gets no `{needed[passed]}`."
        elif described["is_method"] and passed > len(parameters):
            message = f"the host counts `self`, so `{entry}` gets one argument too many."
        elif passed == 2 and self._is_misfilled(entry, parameters[1:2]):
            message = f"the host will pass the configuration as `{parameters[1][0]}` of `{entry}`."
            fix = f"write `(obs, config, {parameters[1][0]}=...)`, or {EXPORT}."
        else:
            return None
        return Finding("signature", message, fix, line)

    def _is_later(self, name: str, other: str) -> bool:
        return (self.line_of(name) or 0) > (self.line_of(other) or math.inf)

    def _is_misfilled(self, entry: str, second: list[tuple[str, bool]]) -> bool:
        if not second or second[0][1] or CONFIGURATION_NAME.match(second[0][0]):
            return False
        nodes = (node for each in self._reached_statements(entry) for node in ast.walk(each))
        uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == second[0][0]]
        fields = {getattr(self._parents[use], "attr", "") for use in uses}
        return bool(uses) and not fields & {"rows", "columns", "inarow"}

    def could_play(self, name: str, callables: dict[str, Any]) -> bool:
        """Whether a callable looks like an agent, by its name and its parameters."""
        parameters = callables[name]["parameters"]
        is_own = not isinstance([None, *self._binders.get(name, [])][-1], ast.ImportFrom)
        fits = sum(is_required for _, is_required in parameters) <= 2
        takes_obs = bool(parameters and OBSERVATION_NAME.match(parameters[0][0]))
        is_named = bool(AGENT_NAME.search(name)) and not callables[name]["is_class"]
        return fits and (
            (is_named and (takes_obs or len(parameters) != 1)) or (is_own and takes_obs)
        )

    def _reached_statements(self, entry: str) -> list[ast.stmt]:
        reached = {each for statements in self.reached_from(entry).values() for each in statements}
        return sorted(reached, key=lambda each: each.lineno)

    def _is_guarded(self, node: ast.AST, kind: str) -> bool:
        """Whether a `try` around a node expects it to fail."""
        while parent := self._parents.get(node):
            if isinstance(parent, ast.Try) and node in parent.body:
                caught = " ".join(ast.unparse(h.type) if h.type else kind for h in parent.handlers)
                if re.search(rf"{kind}|ModuleNotFound|Exception", caught):
                    return True
            node = parent
        return False


def _imports(nodes: list[ast.AST]) -> dict[str, int]:
    """The top-level modules that these nodes import, each with its first line."""
    found: dict[str, int] = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [each.name for each in node.names]
            for name in names if isinstance(node, ast.Import) else [node.module or ""]:
                found.setdefault(name.partition(".")[0], node.lineno)
    found.pop("", None)
    return found
