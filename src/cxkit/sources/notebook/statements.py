"""A notebook's statements, and the names, strings and imports that each one mentions."""

import ast
import functools
from collections.abc import Iterable
from dataclasses import dataclass, field

from cxkit.sources.scopes import (
    Definition,
    bound_names,
    dotted_name,
    free_variables,
    names_in_text,
    same_scope,
)

ANY_NAME = {"globals", "exec", "eval", "get_ipython", "__builtins__", "__import__"}
"""The builtins through which code can bind or reach any global."""

_ARITHMETIC = ast.BinOp | ast.UnaryOp | ast.Compare | ast.FormattedValue | ast.AugAssign
_SETTERS = ("setattr", "delattr", "vars")


@dataclass
class Mentions:
    """The globals that some code mentions, by what it does with them."""

    names: set[str] = field(default_factory=set)
    exposed: set[str] = field(default_factory=set)
    """Those that are more than an operand, which a flat list or array survives unchanged."""
    handled: set[str] = field(default_factory=set)
    """Those that are not just called as an agent is, or handed to a call."""
    stored: set[str] = field(default_factory=set)
    """Those with an attribute or an item that it assigns or deletes."""
    attributes: set[str] = field(default_factory=set)
    """The attributes that it assigns, on anything but `self`."""
    keywords: set[str] = field(default_factory=set)
    """The names of the keyword arguments that it gives."""
    rebound: set[str] = field(default_factory=set)
    """Those that it assigns through `global`."""
    paths: set[tuple[str, ...]] = field(default_factory=set)
    """Each dotted name, such as `("sys", "path", "append")`."""
    first_arguments: set[tuple[tuple[str, ...], str]] = field(default_factory=set)
    """Each dotted name again, with the literal text that it is called with first, or else ""."""
    members: set[tuple[str, str]] = field(default_factory=set)
    """Each attribute, after the name that its chain starts with."""
    strings: set[str] = field(default_factory=set)
    looks_up_any_name: bool = False
    """Whether it gives `globals`, `eval` or the like anything but literal text."""


@dataclass(frozen=True, eq=False)
class Statement:
    """A top-level statement of a notebook."""

    node: ast.stmt
    cell: str
    """Where it is, such as `work.ipynb, cell 3`."""
    hidden_names: frozenset[str] = frozenset()
    """Names that it binds though its node does not show them. "*" stands for any name."""
    hidden_mentions: frozenset[str] = frozenset()
    """The words of text in it that cannot be run. Any of them may be a variable."""
    syntax_error: str = ""
    """If set, this stands for a whole cell that does not parse."""
    writes: tuple[str, str] | None = None
    """For a `%%writefile` cell, the file's name and its text so far."""
    runs: str = ""
    """The written file that holds the agent, if this stands for running it."""

    @functools.cached_property
    def has_calls(self) -> bool:
        """Whether it calls anything as it runs."""
        return any(isinstance(node, ast.Call) for node in same_scope([self.node]))

    @functools.cached_property
    def binds(self) -> set[str]:
        """The names that it may bind or delete."""
        return set(self.hidden_names or bound_names([self.node]))

    @functools.cached_property
    def overwrites(self) -> set[str]:
        """The names that it binds on every path, so that their earlier values are gone."""
        return _assigned_by([self.node], set(), set()) | self.hidden_names - {"*"}

    @functools.cached_property
    def now(self) -> Mentions:
        """What it mentions outside its functions."""
        found, read_first = self._mentions(deferred=False), set[str]()
        _assigned_by([self.node], set(), read_first)
        found.names &= read_first
        for name in self.hidden_mentions | names_in_text(self.node):
            for names in (found.names, found.exposed, found.handled):
                names.add(name)
        return found

    @functools.cached_property
    def later(self) -> Mentions:
        """What its functions mention when they are called."""
        found = self._mentions(deferred=True)
        found.names |= names_in_text(self.node)
        return found

    def _mentions(self, *, deferred: bool) -> Mentions:
        found, nodes = Mentions(), list(ast.walk(self.node))
        parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}

        def is_in_function(node: ast.AST) -> bool:
            while (node := parents.get(node, self.node)) is not self.node:
                if isinstance(node, ast.FunctionDef):
                    return True
            return isinstance(node, ast.FunctionDef)

        for use in free_variables(self.node):
            if use.deferred == deferred:
                _add_use(found, use.node, parents, deferred)
        imported = bound_names(node for node in nodes if isinstance(node, ast.alias))
        for node in nodes:
            is_discarded = isinstance(parents.get(node), ast.Expr)
            match node:
                case ast.Name(name, ast.Load()) if name in imported and deferred:
                    _add_use(found, node, parents, deferred)  # It may be a function's own import.
                case ast.Call() if is_in_function(node) == deferred:
                    found.keywords |= {each.arg for each in node.keywords if each.arg}
                case ast.Constant(str(text)) if is_in_function(node) == deferred:
                    found.strings.update([text] * (not is_discarded))
                case ast.Attribute(owner, name, context) if is_in_function(node) == deferred:
                    found.members.add((dotted_name(node)[0], name))
                    if isinstance(context, ast.Store) and getattr(owner, "id", "") != "self":
                        found.attributes.add(name)
        return found


def _add_use(
    found: Mentions, name: ast.Name, parents: dict[ast.AST, ast.AST], deferred: bool
) -> None:
    whole: ast.Name | ast.Attribute | ast.Subscript = name
    while isinstance(outer := parents[whole], ast.Attribute | ast.Subscript):
        if outer.value is not whole:
            break
        whole = outer
    found.names.add(name.id)
    found.paths.add(path := tuple(dotted_name(whole)))
    match outer:
        case ast.Call(ast.Name("open"), [_] | [_, ast.Constant("r" | "rb")], []) if path == (
            "open",
        ):
            found.first_arguments.add((("open", "to_read"), ""))
        case ast.Call(called, [ast.Constant(str(text)), *_]) if called is whole:
            found.first_arguments.add((path, text))
        case ast.Call(ast.Name("globals")) if _has_literal_key(parents[outer], parents):
            pass
        case _:
            found.first_arguments.add((path, ""))
            is_bare_call = isinstance(outer, ast.Call) and not outer.args
            found.looks_up_any_name |= name.id in ANY_NAME or (name.id == "vars" and is_bare_call)
    is_read = isinstance(whole.ctx, ast.Load)
    is_argument = isinstance(outer, ast.Call) and outer.func is not whole
    if not (is_read and isinstance(outer, _ARITHMETIC)):
        found.exposed.add(name.id)
    if isinstance(outer, ast.List | ast.keyword):
        outer = parents[outer]
    has_options = isinstance(outer, ast.Call) and outer.func is name and len(outer.args) > 2
    if not isinstance(outer, ast.Call) or whole is not name or has_options:
        found.handled.add(name.id)
    if deferred and not is_read and whole is name:
        found.rebound.add(name.id)
    is_set = is_argument and getattr(getattr(outer, "func", None), "id", "") in _SETTERS
    if is_set or (not is_read and whole is not name):
        found.stored.add(name.id)


def _has_literal_key(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> bool:
    """Whether this is as `globals()["x"]`, `"x" in globals()` or `globals().get("x")`."""
    match parents[node] if isinstance(node, ast.Attribute) else node:
        case ast.Subscript(slice=ast.Constant()) | ast.Compare(left=ast.Constant()):
            return True
        case ast.Call(ast.Attribute(), [ast.Constant(), *_]):
            return True
    return False


def _assigned_by(block: Iterable[ast.stmt], assigned: set[str], read_first: set[str]) -> set[str]:
    """The names that are surely assigned after a block. Collects those read before they are."""
    assigned = set(assigned)

    def read(*parts: ast.AST) -> None:
        uses = (use for part in parts for use in free_variables(part) if not use.deferred)
        loaded = {use.node.id for use in uses if not isinstance(use.node.ctx, ast.Store)}
        read_first.update(loaded - assigned)

    for node in block:
        if isinstance(node, ast.For | ast.While):
            read(*([node.iter, node.target] if isinstance(node, ast.For) else [node.test]))
            variables = bound_names([node.target]) if isinstance(node, ast.For) else set()
            _assigned_by(node.body, assigned | variables, read_first)
            _assigned_by(node.orelse, assigned, read_first)
        elif isinstance(node, ast.If):
            read(node.test)
            either = [_assigned_by(each, assigned, read_first) for each in (node.body, node.orelse)]
            assigned = either[0] & either[1]
        elif isinstance(node, ast.With):
            read(*node.items)
            assigned = _assigned_by(node.body, assigned | bound_names(node.items), read_first)
        else:
            read(node)
            if isinstance(node, ast.AugAssign):
                read_first.update(bound_names([node]) - assigned)
            is_assignment = isinstance(node, ast.Assign | ast.AnnAssign) and node.value
            if is_assignment or isinstance(node, ast.ImportFrom | Definition):
                assigned |= bound_names([node]) - {"*"}  # But `import a.b` adds to `import a`.
    return assigned
