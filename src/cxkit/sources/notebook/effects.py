"""What a notebook's statement would change, worked out without running it."""

import ast
import re
from dataclasses import dataclass, field

from cxkit.sources.magics import SHELL_OUTPUT
from cxkit.sources.scopes import (
    bound_names,
    declared_global,
    dotted_name,
    free_variables,
    parameters,
    same_scope,
)

RANDOM_STATE = "<random>"
"""Stands for the random generators, so that tables drawn after one seed keep their order."""

# We cannot look inside a library's function, so we know it by its name.
_CHANGES_ITS_OBJECT = re.compile(
    r"(append|extend|insert|pop|remove|discard|add|update|clear|sort|reverse|fill|resize|put|set"
    r"|load|restore|register|compile|rotate|subtract)(left|default|item|flags|_.*)?"
    r"|eval|to|step|[a-z]\w*[a-z]_"  # PyTorch's in-place methods end in an underscore.
)
_CHANGES_ITS_ARGUMENT = re.compile(r"shuffle|fill_diagonal|copyto|put|at|setattr|heap\w+|insort\w*")
_RETURNS_A_COPY = re.compile(r"(deep)?copy|clone|astype|tolist|range|len|int|float|str|sum|min|max")
_RETURNS_A_CONSTANT = re.compile(r"str|int|float|len|Path|join|format|abspath|dirname|getcwd")
_DRAWS_AT_RANDOM = re.compile(r"(?i)random|rng|seed|manual_seed|rand[a-z]*")
_TRAINS = re.compile(r"(?i)(^|_)(train|fit|learn|optimi[sz]e|minimize|tune|backward)(_|$)")
_PLOTTING_MODULES = ("plt", "pyplot", "sns", "px", "matplotlib")


@dataclass
class Effects:
    """What some code does when it runs."""

    changes: set[str] = field(default_factory=set)
    """The names whose objects it changes, or that it rebinds from within a function."""
    accumulated: set[str] = field(default_factory=set)
    """Those whose new value builds on their old one, as in `Q[state] += error`."""
    unsafe_reason: str = ""
    """Why it must not be rerun, such as "trains"."""

    @property
    def learns(self) -> bool:
        """Whether it accumulates by chance, so that a rerun would give other values."""
        return bool(self.accumulated) and RANDOM_STATE in self.changes


class EffectAnalyzer:
    """Follows a statement's calls into the functions and methods that the notebook defines."""

    def __init__(self, statements: list[ast.stmt], agent: str) -> None:
        self._agent = agent
        self._aliases = _aliases(list(same_scope(statements)))
        self._constants = _constants(statements)
        self._known: dict[ast.FunctionDef, Effects] = {}
        self._functions: dict[str, list[ast.FunctionDef]] = {}
        """By the name that calls them: "f" for a function or a class, ".f" for a method."""
        for node in same_scope(statements):
            if isinstance(node, ast.FunctionDef):
                self._functions.setdefault(node.name, []).append(node)
            elif isinstance(node, ast.ClassDef):
                for method in (each for each in node.body if isinstance(each, ast.FunctionDef)):
                    self._functions.setdefault(f".{method.name}", []).append(method)
                    if method.name == "__init__":
                        self._functions.setdefault(node.name, []).append(method)

    def effects(self, statement: ast.stmt) -> Effects:
        """The effects of running one of the notebook's statements."""
        found = self._of_code([statement])
        found.changes = _with_aliases(found.changes, self._aliases)
        if found.unsafe_reason:  # Training is handed paths and functions, and cannot change them.
            found.changes -= self._constants
        return found

    def _of_code(self, code: list[ast.stmt]) -> Effects:
        found = Effects()
        nodes = list(same_scope(code))
        for node in nodes:
            found.accumulated |= _accumulated(node)
            if isinstance(node, ast.Attribute | ast.Subscript):
                if not isinstance(node.ctx, ast.Load):
                    found.changes.add(dotted_name(node)[0])
            elif isinstance(node, ast.AugAssign):
                found.changes.add(dotted_name(node.target)[0])
            elif isinstance(node, ast.Call):
                self._add_call(node, found)
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                for decorator in node.decorator_list:  # It may put the function in a registry.
                    self._add_call(ast.Call(decorator, [], []), found)
            elif isinstance(node, ast.For | ast.While):
                self._add_loop(node, found)
            elif isinstance(node, ast.Name) and node.id == SHELL_OUTPUT:
                found.unsafe_reason = "runs a shell line or a magic"
        aliases = _aliases(nodes)
        found.changes = _with_aliases(found.changes, aliases)
        found.accumulated = _with_aliases(found.accumulated, aliases)
        return found

    def _add_loop(self, loop: ast.For | ast.While, found: Effects) -> None:
        """A loop trains if its body learns, or hands the host an agent that learns as it plays."""
        used = [each for name in _names_in(loop) for each in self._functions.get(name, [])]
        for effects in (self._of_code(loop.body), *map(self._of_function, used)):
            if effects.learns:
                found.changes |= effects.changes
                found.unsafe_reason = "trains"

    def _add_call(self, call: ast.Call, found: Effects) -> None:
        path = dotted_name(call.func.func if isinstance(call.func, ast.Call) else call.func)
        owner, name, is_method = path[0], path[-1], len(path) > 1
        if ".".join(path) == self._agent:
            return  # Trying the agent out may fill its caches, but is no part of making it.
        callees = self._functions.get(f".{name}" if is_method else name, [])
        arguments = [dotted_name(each)[0] for each in call.args]
        keywords = {each.arg: dotted_name(each.value)[0] for each in call.keywords}
        # A method may be a library's, even if one of the notebook's own has the same name.
        if is_method or not callees:
            found.unsafe_reason = found.unsafe_reason or _unsafe_reason(call, path)
            if _TRAINS.search(name) and owner != "env":  # The host's `env.train` changes nothing.
                found.changes.update([owner, *arguments, *keywords.values()])
        if any(map(_DRAWS_AT_RANDOM.fullmatch, path)):
            found.changes.add(RANDOM_STATE)
        if _CHANGES_ITS_ARGUMENT.fullmatch(name):
            found.changes.update(arguments[:1])
        if is_method and not callees and _CHANGES_ITS_OBJECT.fullmatch(name):
            found.changes.add(owner)
            found.unsafe_reason = found.unsafe_reason or ("trains" if name == "step" else "")
        found.changes.add(keywords.get("out", ""))
        for callee in callees:
            inner = self._of_function(callee)
            names = [each.arg for each in parameters(callee)]
            self_argument = [owner] if is_method or callee.name == "__init__" else []
            passed = dict(zip(names, self_argument + arguments, strict=False)) | keywords
            outer = dict.fromkeys(names, "") | passed  # The caller's name for each parameter.
            found.changes.update(outer.get(each, each) for each in inner.changes)
            found.accumulated.update(outer.get(each, each) for each in inner.accumulated)
            found.unsafe_reason = found.unsafe_reason or inner.unsafe_reason

    def _of_function(self, function: ast.FunctionDef) -> Effects:
        """A function's effects on its parameters and on globals."""
        if function not in self._known:
            self._known[function] = Effects()  # A recursive call adds nothing.
            found = self._of_code(function.body)
            outer = [use.node for use in free_variables(function)]
            shared = {node.id for node in outer} | {each.arg for each in parameters(function)}
            found.changes -= bound_names(function.body) - shared
            found.changes |= {node.id for node in outer if not isinstance(node.ctx, ast.Load)}
            found.accumulated &= found.changes
            self._known[function] = found
        return self._known[function]


def _unsafe_reason(call: ast.Call, path: list[str]) -> str:
    if _TRAINS.search(path[-1]):
        return "trains"
    if path[0] in _PLOTTING_MODULES:
        return "plots"
    if path[-1] in ("system", "getoutput", "get_ipython") or path[0] == "subprocess":
        return "runs a shell line or a magic"
    first = call.args[0] if call.args else None
    takes_players = path[-1] in ("run", "play", "tournament") and isinstance(first, ast.List)
    if takes_players or (path[-1] == "evaluate" and getattr(first, "value", None) == "connectx"):
        return "plays games"
    return ""


def _accumulated(node: ast.AST) -> set[str]:
    """The names that a statement updates from their past values. A counter's `i += 1` is none."""
    if isinstance(node, ast.AugAssign):
        is_counter = isinstance(node.target, ast.Name) and isinstance(node.value, ast.Constant)
        return set() if is_counter else {dotted_name(node.target)[0]}
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
        target = node.targets[0]
        if isinstance(target, ast.Name):  # w = w - step
            return {target.id} & _names_in(node.value)
        if isinstance(node.value.op, ast.Add | ast.Sub):  # Q[state] = old + step
            return {dotted_name(target)[0]}
    if isinstance(node, ast.If):  # if score > best: best = score
        assignments = (each for each in node.body if isinstance(each, ast.Assign))
        return bound_names(assignments) & _names_in(node.test)
    return set()


def _names_in(node: ast.AST) -> set[str]:
    return {use.node.id for use in free_variables(node)}


def _constants(statements: list[ast.stmt]) -> set[str]:
    """The names that only ever hold numbers, text, paths, functions or modules."""
    constants: set[str] = set()
    variables = declared_global(node for each in statements for node in ast.walk(each))

    def is_constant(value: ast.AST) -> bool:
        if isinstance(value, ast.Name):
            return value.id in constants - variables
        if isinstance(value, ast.Call):
            return bool(_RETURNS_A_CONSTANT.fullmatch(dotted_name(value.func)[-1]))
        if isinstance(value, ast.Tuple | ast.BinOp | ast.UnaryOp):
            parts = ast.iter_child_nodes(value)
            return all(is_constant(part) for part in parts if isinstance(part, ast.expr))
        return isinstance(value, ast.Constant | ast.JoinedStr | ast.FunctionDef | ast.Import)

    for statement in statements:
        value = statement.value if isinstance(statement, ast.Assign) else statement
        (constants if is_constant(value) else variables).update(bound_names([statement]))
    return constants - variables


def _aliases(nodes: list[ast.AST]) -> dict[str, set[str]]:
    """For each name, those whose objects it may share, as after `rows = [table[0], other]`."""
    aliases: dict[str, set[str]] = {}
    # After `total = table[0]`, `total += 1` is no change to the table.
    counters = bound_names(node.target for node in nodes if isinstance(node, ast.AugAssign))
    for node in nodes:
        if isinstance(node, ast.For):
            names, value = bound_names([node.target]), node.iter
        elif isinstance(node, ast.Assign):
            names, value = bound_names(node.targets) - counters, node.value
        else:
            continue
        for name in names:
            aliases.setdefault(name, set()).update(_names_held_by(value))
    return aliases


def _names_held_by(value: ast.expr) -> set[str]:
    """The names whose objects may be part of a value, as in `Adam(model.parameters())`."""
    if isinstance(value, ast.List | ast.Tuple | ast.Dict):
        parts = value.values if isinstance(value, ast.Dict) else value.elts
    elif isinstance(value, ast.Call):
        path = dotted_name(value.func)
        if path[0] in ("np", "numpy") or _RETURNS_A_COPY.fullmatch(path[-1]):
            return set()
        parts = [*value.args, *(each.value for each in value.keywords)]
        if not isinstance(value.func, ast.Name):  # A method's result may be part of its object.
            parts.append(value.func)
    else:
        return {dotted_name(value)[0]}
    return {name for part in parts for name in _names_held_by(part)}


def _with_aliases(names: set[str], aliases: dict[str, set[str]]) -> set[str]:
    reached, pending = set(), list(names)
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += aliases.get(name, ())
    return reached - {""}
