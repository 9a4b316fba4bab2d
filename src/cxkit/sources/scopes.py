"""Scope analysis: the names that a piece of code binds, and its free variables."""

import ast
import builtins
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeGuard

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

BUILTINS = frozenset(dir(builtins)) - {"_", "display", "get_ipython", "__IPYTHON__"}
"""The names that every Python has, without those that a notebook adds."""

_NUMBA_DECORATORS = ("jit", "njit", "vectorize", "guvectorize", "cfunc")


@dataclass(frozen=True)
class Use:
    """One mention of a name that the code does not bind for itself."""

    node: ast.Name
    deferred: bool
    """Whether it lies in a function's body, and so is looked up only when that is called."""


@dataclass(frozen=True)
class _Scope:
    local: set[str]
    declared_global: set[str]
    is_class: bool = False


class Globals:
    """A file's globals and their statements, except those under `if __name__ == "__main__"`."""

    def __init__(self, tree: ast.Module) -> None:
        self.statements = [node for node in tree.body if not is_main_guard(node)]
        self._binders: dict[str, list[ast.stmt]] = {}
        for statement in self.statements:
            for name in bound_names([statement]):
                self._binders.setdefault(name, []).append(statement)

    def definition(self, name: str) -> ast.stmt | None:
        """The statement that last binds a global."""
        return self._binders[name][-1] if name in self._binders else None

    def line_of(self, name: str) -> int | None:
        """The line of that statement."""
        return getattr(self.definition(name), "lineno", None)

    def is_later(self, name: str, other: str) -> bool:
        """Whether both globals have a definition, and that of `name` is further down."""
        return 0 < (self.line_of(other) or 0) < (self.line_of(name) or 0)

    def reached_from(self, name: str) -> dict[str, list[ast.stmt]]:
        """A global and all that it uses, directly or not, with the statements that bind each."""
        reached, pending = {}, [name]
        while pending:
            if (name := pending.pop()) not in reached:
                statements = self._binders.get(name, [])
                is_replaced = isinstance(self.definition(name), ast.FunctionDef)
                reached[name] = statements[-1:] if is_replaced else statements
                pending += [use.node.id for each in reached[name] for use in free_variables(each)]
        return reached


def parameters(function: Function) -> list[ast.arg]:
    """All of a function's parameters, the positional ones first."""
    spec = function.args
    starred = [each for each in (spec.vararg, spec.kwarg) if each]
    return [*spec.posonlyargs, *spec.args, *spec.kwonlyargs, *starred]


def body_of(function: Function) -> list[ast.AST]:
    """The statements of a function, or the expression of a lambda."""
    return [function.body] if isinstance(function, ast.Lambda) else list(function.body)


def same_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and all below them, without the bodies of functions and classes."""
    pending = list(nodes)
    while pending:
        node = pending.pop()
        yield node
        is_scope = isinstance(node, Function | ast.ClassDef)
        pending += _outer_parts(node) if is_scope else ast.iter_child_nodes(node)


def bound_names(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that these statements bind or delete in their own scope."""
    names, loop_variables = set(), set[ast.AST]()
    for node in same_scope(nodes):
        if isinstance(node, ast.comprehension):
            loop_variables.update(ast.walk(node.target))
        elif isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load) and node not in loop_variables:
                names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, Definition | ast.ExceptHandler | ast.MatchAs | ast.MatchStar):
            names.add(node.name or "")
        elif isinstance(node, ast.MatchMapping):
            names.add(node.rest or "")
    return names - {""}


def declared_global(nodes: Iterable[ast.AST]) -> set[str]:
    """The names in the `global` statements among these nodes."""
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def free_variables(root: ast.AST, skip: Collection[ast.AST] = ()) -> list[Use]:
    """Each mention of a name from the scope around `root`, in order, except those in `skip`."""
    uses = []

    def visit(node: ast.AST, scopes: list[_Scope], deferred: bool) -> None:
        if node in skip:
            return
        if isinstance(node, ast.Name):
            if not _is_local(node, scopes):
                uses.append(Use(node, deferred))
        elif isinstance(node, Function):
            for part in _outer_parts(node):
                visit(part, scopes, deferred)
            inner = [*scopes, _function_scope(node)]
            for part in body_of(node):
                visit(part, inner, True)
        elif isinstance(node, ast.ClassDef):
            for part in _outer_parts(node):
                visit(part, scopes, deferred)
            scope = _Scope(set(), set(), is_class=True)
            for part in node.body:  # Until a class binds a name, it sees the outer one.
                if not isinstance(part, ast.Assign | ast.AnnAssign | Definition):
                    scope.local.update(bound_names([part]))
                visit(part, [*scopes, scope], deferred)
                scope.local.update(bound_names([part]))
        elif isinstance(node, Comprehension):
            first = node.generators[0]
            visit(first.iter, scopes, deferred)
            inner = [*scopes, _Scope(bound_names(each.target for each in node.generators), set())]
            for child in ast.iter_child_nodes(node):
                for part in first.ifs if child is first else [child]:
                    visit(part, inner, deferred)
        elif isinstance(node, ast.AnnAssign) and deferred:  # A local's annotation never runs.
            for part in filter(None, (node.target, node.value)):
                visit(part, scopes, deferred)
        else:
            for part in ast.iter_child_nodes(node):
                visit(part, scopes, deferred)

    visit(root, [], False)
    return uses


def names_in_text(root: ast.AST) -> set[str]:
    """The words in the strings of code that looks names up by text, as `globals()["f"]` does."""
    nodes = list(ast.walk(root))
    if not any(getattr(node, "id", "") in ("globals", "eval", "exec") for node in nodes):
        return set()
    texts = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {word for text in texts if isinstance(text, str) for word in identifiers_in(text)}


def identifiers_in(text: str) -> frozenset[str]:
    """All that could be a name in text that may not be Python."""
    return frozenset("".join(c if f"_{c}".isidentifier() else " " for c in text).split())


def cache_flags(root: ast.AST) -> Iterator[ast.keyword]:
    """Each `cache=True` that is passed to one of Numba's decorators."""
    for node in ast.walk(root):
        if isinstance(node, ast.Call) and dotted_name(node.func)[-1] in _NUMBA_DECORATORS:
            flags = (each for each in node.keywords if each.arg == "cache")
            yield from (each for each in flags if getattr(each.value, "value", True))


def dotted_name(node: ast.AST) -> list[str]:
    """`a.b[i].c` as ["a", "b", "c"]. The first is "" if the chain does not start with a name."""
    if isinstance(node, ast.Attribute):
        return [*dotted_name(node.value), node.attr]
    if isinstance(node, ast.Subscript):
        return dotted_name(node.value)
    return [node.id if isinstance(node, ast.Name) else ""]


def is_main_guard(node: ast.stmt) -> TypeGuard[ast.If]:
    """Whether a statement is `if __name__ == "__main__":`."""
    if not isinstance(node, ast.If) or not isinstance(node.test, ast.Compare):
        return False
    return dotted_name(node.test.left) == ["__name__"] and isinstance(node.test.ops[0], ast.Eq)


def _outer_parts(node: ast.AST) -> list[ast.AST]:
    """The parts of a function or class that run in the scope around it."""
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases, *node.keywords]
    assert isinstance(node, Function)
    parts = [*node.args.defaults, *node.args.kw_defaults]
    if not isinstance(node, ast.Lambda):
        parts += [*node.decorator_list, *(p.annotation for p in parameters(node)), node.returns]
    return [part for part in parts if part]


def _function_scope(function: Function) -> _Scope:
    body = body_of(function)
    nodes = list(same_scope(body))
    outer = {name for node in nodes if isinstance(node, ast.Nonlocal) for name in node.names}
    own = {each.arg for each in parameters(function)} | bound_names(body)
    return _Scope(own - outer, declared_global(nodes))


def _is_local(name: ast.Name, scopes: list[_Scope]) -> bool:
    for scope in reversed(scopes):
        if scope.is_class:  # A class's names are not visible inside its methods.
            if scope is scopes[-1] and (name.id in scope.local or isinstance(name.ctx, ast.Store)):
                return True
        elif name.id in scope.declared_global:
            return False
        elif name.id in scope.local:
            return True
    return False
