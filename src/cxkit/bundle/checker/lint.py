"""The problems that show in a submission's source, including those on lines that seldom run."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator

from cxkit.bundle.checker.findings import EXPORT, USUAL_LIBRARIES, Finding, undefined_name
from cxkit.paths import shell_command
from cxkit.sources import scopes
from cxkit.sources.entry_point import CONFIGURATION_NAME, Candidate, other_entry_point
from cxkit.sources.modules import imported_modules

_NETWORK_OR_PROCESSES = {"ftplib", "http", "multiprocessing", "socket", "subprocess", "urllib"}
_USUAL_SIZES = (6, 7, 42)


class SourceLint(scopes.Globals):
    """A submission's `main.py`, parsed."""

    def __init__(self, tree: ast.Module, filename: str) -> None:
        super().__init__(tree)
        self.filename = filename
        self.nodes = [node for statement in self.statements for node in ast.walk(statement)]
        self.imports = _imports(self.nodes)
        self._parents = {c: node for node in self.nodes for c in ast.iter_child_nodes(node)}

    def numba_caches(self) -> Iterator[Finding]:
        """Each `cache=True`, which works only in the process that writes the cache."""
        message = "Numba's `cache=True` fails when a second process loads the file."
        for flag in scopes.cache_flags(ast.Module(self.statements, [])):
            if isinstance(flag.value, ast.Constant):
                yield Finding("numba-cache", message, "remove it.", flag.lineno)

    def undefined_names(self, entry: str, defined: list[str]) -> Iterator[Finding]:
        """The names that the agent's functions use, and that loading the file did not define."""
        known = {*defined, *scopes.BUILTINS, *scopes.declared_global(self.nodes)}
        if any(getattr(node, "id", "") in ("globals", "exec") for node in self.nodes):
            return  # It may define any name as it plays.
        for statement in self._reached_statements(entry):
            for use in scopes.free_variables(statement):
                name = use.node
                if use.deferred and name.id not in known and not self._is_guarded(name, "Name"):
                    yield undefined_name(name.id, name.lineno)

    def late_imports(self, entry: str) -> dict[str, int]:
        """The modules that the agent's functions import with no `try`, and on which lines."""
        at_load = set(scopes.same_scope(self.statements))
        late = (node for node in self._reached_nodes(entry) if node not in at_load)
        return _imports(node for node in late if not self._is_guarded(node, "Import"))

    def unusual_imports(self, own: set[str]) -> Iterator[Finding]:
        """Imports that Kaggle's image may lack, or that need what a submission is not given."""
        for name, line in self.imports.items():
            if name in _NETWORK_OR_PROCESSES:
                message = f"it imports `{name}`, but a submission has no network and few cores."
                yield Finding("unusual-import", message, "do without it.", line)
            elif name not in {*sys.stdlib_module_names, *USUAL_LIBRARIES, *own, "cxkit"}:
                message = f"it imports `{name}`, which Kaggle's image may lack."
                yield Finding("unusual-import", message, "see that it has it, or do without.", line)

    def fixed_size_line(self) -> int | None:
        """The first line that spells out the usual board."""
        constants = [node for node in self.nodes if isinstance(node, ast.Constant)]
        return min((each.lineno for each in constants if each.value in _USUAL_SIZES), default=None)

    def wrong_entry(self, entry: str, callables: list[Candidate], *, fails: bool) -> Finding | None:
        """The problem, or if we are unsure the warning, that the last callable is not the agent."""
        meant, is_certain = other_entry_point(self, callables, entry, fails=fails)
        if not meant:
            return None
        order = "the last callable defined"
        if self.is_later(meant, entry):
            order += " (a redefinition keeps its first place)"
        return Finding(
            "wrong-entry" if is_certain else "several-agents",
            f"the host will call `{entry}`, {order}, not `{meant}`.",
            f"end the file with `entry_point = {meant}`, "
            f"or run `{shell_command('cxkit', 'export', f'{self.filename}:{meant}')}`.",
            self.line_of(entry),
        )

    def wrong_signature(self, agent: Candidate) -> Finding | None:
        """The problem of an agent whose parameters the host fills wrongly."""
        entry, parameters, needed, passed = (
            agent.name,
            agent.parameters,
            agent.required,
            agent.passed,
        )
        fix = f"end the file with a plain `def agent(obs, config)` that calls it, or {EXPORT}."
        line = self.line_of(entry)
        if agent.is_jitted:
            message = f"`{entry}` is compiled by Numba, which cannot take the host's objects."
            return Finding("jitted-entry", message, fix, line)
        if agent.is_class:
            message = f"`{entry}` is a class, so the host would make an object and get no move."
        elif len(needed) > 2:
            message = f"`{entry}` needs `{needed[2]}`, but the host passes only (obs, config)."
        elif passed < len(needed):
            message = f"the host counts `*args` as none, so `{entry}` gets no `{needed[passed]}`."
        elif agent.is_method and passed > len(parameters):
            message = f"the host counts `self`, so `{entry}` gets one argument too many."
        elif passed == 2 and len(needed) < 2 <= len(parameters) and self._is_setting(agent):
            message = f"the host will pass the configuration as `{parameters[1][0]}` of `{entry}`."
            fix = f"write `(obs, config, {parameters[1][0]}=...)`, or {EXPORT}."
        else:
            return None
        return Finding("signature", message, fix, line)

    def _is_setting(self, agent: Candidate) -> bool:
        """Whether the second parameter is named and used as something else than a configuration."""
        second = agent.parameters[1][0]
        uses = [
            node for node in self._reached_nodes(agent.name) if getattr(node, "id", "") == second
        ]
        fields = {getattr(self._parents[use], "attr", "") for use in uses}
        is_configuration = CONFIGURATION_NAME.match(second) or fields & {
            "rows",
            "columns",
            "inarow",
        }
        return bool(uses) and not is_configuration

    def _reached_nodes(self, entry: str) -> list[ast.AST]:
        return [node for each in self._reached_statements(entry) for node in ast.walk(each)]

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


def _imports(nodes: Iterable[ast.AST]) -> dict[str, int]:
    """The top-level modules that these nodes import, each with its first line."""
    found: dict[str, int] = {}
    for module, line in imported_modules(nodes):
        found.setdefault(module.partition(".")[0], line)
    return found
