"""The problems that show in a submission's source, including those on lines that seldom run."""

import ast
import sys
from collections.abc import Iterable, Iterator

from cxkit.bundle.checker.findings import USUAL_LIBRARIES, Finding, undefined_name
from cxkit.paths import shell_command
from cxkit.sources import scopes
from cxkit.sources.entry_point import CONFIGURATION_NAMES, Candidate, other_entry_point
from cxkit.sources.modules import imported_modules

_NETWORK_OR_CORES = {"ftplib", "http", "multiprocessing", "socket", "urllib"}
_VERSION_TESTS = {"version_info", "hasattr", "TYPE_CHECKING"}


class SourceLint(scopes.Globals):
    """A submission's `main.py`, parsed."""

    def __init__(self, tree: ast.Module, filename: str) -> None:
        super().__init__(tree)
        self.filename = filename
        self.nodes = [node for statement in self.statements for node in ast.walk(statement)]
        self.imports = _imports(self.nodes)
        self._parents = parents_in(self.statements)

    def numba_caches(self) -> Iterator[Finding]:
        """Each `cache=True`, which works only in the process that writes the cache."""
        message = "Numba's `cache=True` fails when a second process loads the file."
        for flag in scopes.cache_flags(ast.Module(self.statements, [])):
            if isinstance(flag.value, ast.Constant):
                yield Finding("numba-cache", message, "remove it.", flag.lineno)

    def undefined_names(self, entry: str, defined: set[str]) -> Iterator[Finding]:
        """The names that the agent's functions use, and that loading and playing did not define."""
        known = {*defined, *scopes.BUILTINS, *scopes.declared_global(self.nodes)}
        known |= {name for each in self.statements for name in scopes.names_in_text(each)}
        for statement in self._reached_statements(entry):
            for use in scopes.free_variables(statement):
                name = use.node
                is_unknown = use.deferred and name.id not in known
                if is_unknown and not is_expected_to_fail(name, NameError, self._parents):
                    yield undefined_name(name.id, name.lineno)

    def late_imports(self, entry: str) -> dict[str, int]:
        """The modules that the agent's functions import with no `try`, and on which lines."""
        at_load = set(scopes.same_scope(self.statements))
        late = (node for node in self._reached_nodes(entry) if node not in at_load)
        return _imports(n for n in late if not is_expected_to_fail(n, ImportError, self._parents))

    def unusual_imports(self, own: set[str]) -> Iterator[Finding]:
        """Imports that Kaggle's image may lack, or that need what a submission is not given."""
        for name, line in self.imports.items():
            if name in _NETWORK_OR_CORES:
                message = f"it imports `{name}`, but a submission has no network and few cores."
                yield Finding("unusual-import", message, "do without it.", line)
            elif name not in {*sys.stdlib_module_names, *USUAL_LIBRARIES, *own, "cxkit"}:
                message = f"it imports `{name}`, which Kaggle's image may lack."
                yield Finding("unusual-import", message, "see that it has it, or do without.", line)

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
            f"end the file with `entry_point = {meant}`, or {self._export(meant)}.",
            self.line_of(entry),
        )

    def wrong_signature(self, agent: Candidate) -> Finding | None:
        """The problem of an agent whose parameters the host fills wrongly."""
        entry, parameters, needed = agent.name, agent.parameters, agent.required
        passed, export = agent.passed, self._export(entry)
        fix = f"end the file with a plain `def agent(obs, config)` that calls it, or {export}."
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
        elif passed == 2 and len(needed) < 2 <= len(parameters) and self._has_setting(entry):
            message = f"the host will pass the configuration as `{parameters[1][0]}` of `{entry}`."
            fix = f"write `(obs, config, {parameters[1][0]}=...)`, or {export}."
        else:
            return None
        return Finding("signature", message, fix, line)

    def _export(self, name: str) -> str:
        return f"run `{shell_command('cxkit', 'export', f'{self.filename}:{name}')}`"

    def _has_setting(self, entry: str) -> bool:
        """Whether a function's second parameter has a default that is no configuration."""
        function = self.definition(entry)
        if not isinstance(function, ast.FunctionDef):
            return False
        names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
        defaults = dict(zip(names[::-1], function.args.defaults[::-1], strict=False))
        second = [name for name in names[1:2] if name not in CONFIGURATION_NAMES]
        return any(ast.unparse(defaults[name]) != "None" for name in second if name in defaults)

    def _reached_nodes(self, entry: str) -> list[ast.AST]:
        return [node for each in self._reached_statements(entry) for node in ast.walk(each)]

    def _reached_statements(self, entry: str) -> list[ast.stmt]:
        reached = {each for statements in self.reached_from(entry).values() for each in statements}
        return sorted(reached, key=lambda each: each.lineno)


def parents_in(roots: Iterable[ast.AST]) -> dict[ast.AST, ast.AST]:
    """The parent of each node below these."""
    nodes = (node for root in roots for node in ast.walk(root))
    return {child: node for node in nodes for child in ast.iter_child_nodes(node)}


def is_expected_to_fail(node: ast.AST, error: type, parents: dict[ast.AST, ast.AST]) -> bool:
    """Whether a node lies in a `try` that names this error, or under a test of Python's version."""
    wanted = {each.__name__ for each in (error, *error.__subclasses__())}
    while parent := parents.get(node):
        if isinstance(parent, ast.Try) and node in parent.body:
            caught = [handler.type or ast.Name("Exception") for handler in parent.handlers]
            if _words(caught) & {*wanted, "Exception", "BaseException"}:
                return True
        is_tested = (
            isinstance(parent, ast.If | ast.IfExp) and _words([parent.test]) & _VERSION_TESTS
        )
        if is_tested and error is not NameError:
            return True
        node = parent
    return False


def _words(expressions: list[ast.expr]) -> set[str]:
    return {scopes.dotted_name(node)[-1] for each in expressions for node in ast.walk(each)}


def _imports(nodes: Iterable[ast.AST]) -> dict[str, int]:
    """The top-level modules that these nodes import, each with its first line."""
    found: dict[str, int] = {}
    for module, line in imported_modules(nodes):
        found.setdefault(module.partition(".")[0], line)
    return found
