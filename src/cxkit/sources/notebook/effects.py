"""What running a statement of a notebook would read and change, judged without running it."""

import ast
import re
from dataclasses import dataclass, field

from cxkit.sources.magics import SHELL_OUTPUT
from cxkit.sources.scopes import (
    Function,
    body_of,
    bound_names,
    declared_global,
    dotted_name,
    outside_uses,
    parameters,
    same_scope,
)

RANDOM_STATE = "<random>"
"""Stands for the random generators, so that tables drawn after one seed keep their order."""

_CHANGING_METHOD = re.compile(
    r"(append|extend|insert|pop|remove|discard|add|update|clear|sort|reverse|fill|resize|put|set"
    r"|load|restore|register|compile|fit|partial_fit|learn|rotate|subtract)(left|default|item"
    r"|flags|_.*)?|eval|to|step|backward|[a-z]\w*[a-z]_"
)
_CHANGES_ITS_ARGUMENT = re.compile(r"shuffle|fill_diagonal|copyto|put|at|setattr|heap\w+|insort\w*")
_MAKES_A_COPY = re.compile(r"(deep)?copy|clone|astype|tolist|range|len|int|float|str|sum|min|max")
_DRAWING = re.compile(r"(?i)random|rng|seed|manual_seed|rand[a-z]*")
_TRAINING_CALL = re.compile(
    r"(?i)(^|_)(train(ing)?|fit|learn(ing)?|evolve|optimi[sz]e|minimize|tune|self_?play|backward"
    r"|tournament)(_|$)"
)
_TRAINING_LOOP = re.compile(
    r"(?i)(^|_)(epochs?|episodes?|generations?|lr|learning_rate|loss|grad(ient)?s?|rewards?)(_|$)"
)
_PLOTTING = {"plt", "pyplot", "sns", "px", "matplotlib"}


@dataclass
class Effects:
    """What some code does when it runs."""

    changes: set[str] = field(default_factory=set)
    """The names whose objects it changes, or that it rebinds from within a function."""
    work: str = ""
    """What it does that must not be rerun, such as "trains"."""


class Judge:
    """Follows a statement's calls into the functions and methods that the notebook defines."""

    def __init__(self, statements: list[ast.stmt], agent: str) -> None:
        self._agent = agent
        self._functions: dict[str, list[Function]] = {}
        self._methods: dict[str, list[Function]] = {}
        self._known: dict[Function, Effects] = {}
        self._holders = _holders(list(same_scope(statements)))
        variable = bound_names(each for each in statements if not _makes_a_constant(each))
        variable |= declared_global(node for each in statements for node in ast.walk(each))
        self._constants = bound_names(statements) - variable
        for node in same_scope(statements):
            if isinstance(node, ast.FunctionDef):
                self._functions.setdefault(node.name, []).append(node)
            elif isinstance(node, ast.ClassDef):
                for method in node.body:
                    if isinstance(method, ast.FunctionDef):
                        self._methods.setdefault(method.name, []).append(method)
                        if method.name == "__init__":
                            self._functions.setdefault(node.name, []).append(method)

    def effects(self, statement: ast.stmt) -> Effects:
        """The effects of running one of the notebook's statements."""
        found = self._of_code([statement])
        changes = _through_holders(found.changes, self._holders)
        # Training is handed constants and functions too, and cannot change those.
        return Effects(changes - self._constants if found.work else changes, found.work)

    def _of_code(self, code: list[ast.AST]) -> Effects:
        found = Effects()
        nodes = list(same_scope(code))
        for node in nodes:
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
            elif isinstance(node, ast.For | ast.While) and _mentions_training(node):
                found.work = "trains"
                self._add_learning_in_play(node, found)
            elif isinstance(node, ast.Name) and node.id == SHELL_OUTPUT:
                found.work = "runs a shell line or a magic"
        found.changes = _through_holders(found.changes, _holders(nodes))
        return found

    def _add_call(self, call: ast.Call, found: Effects) -> None:
        path = dotted_name(call.func.func if isinstance(call.func, ast.Call) else call.func)
        root, name, is_method = path[0], path[-1], len(path) > 1
        if self._agent in (root if not is_method else "", ".".join(path)):
            return  # Trying the agent out may fill its caches, but is no part of making it.
        callees = (self._methods if is_method else self._functions).get(name, [])
        arguments = [dotted_name(each)[0] for each in call.args]
        keywords = {each.arg: dotted_name(each.value)[0] for each in call.keywords}
        found.work = found.work or _work_of(call, path)
        if any(map(_DRAWING.fullmatch, path)):
            found.changes.add(RANDOM_STATE)
        if _CHANGES_ITS_ARGUMENT.fullmatch(name):
            found.changes.update(arguments[:1])
        if _TRAINING_CALL.search(name) and not callees and root != "env":
            found.changes.update([root, *arguments, *keywords.values()])
        if is_method and not callees and _CHANGING_METHOD.fullmatch(name):
            found.changes.add(root)
        found.changes.add(keywords.get("out", ""))
        for callee in callees:
            inner = self._of_function(callee)
            names = [each.arg for each in parameters(callee)]
            owner = [root] if is_method else [""] if callee.name == "__init__" else []  # type: ignore[union-attr]
            passed = dict(zip(names, owner + arguments, strict=False)) | keywords
            found.changes.update(passed.get(n, "") if n in names else n for n in inner.changes)
            if inner.work == "trains" or _TRAINING_CALL.search(name):  # Perhaps through an alias.
                found.changes.update(owner + arguments)
            found.work = found.work or inner.work

    def _of_function(self, function: Function) -> Effects:
        """A function's effects on its parameters and on globals."""
        if function not in self._known:
            self._known[function] = Effects()  # A recursive call adds nothing.
            found = self._of_code(body_of(function))
            outer = [use.node for use in outside_uses(function)]
            names = {each.arg for each in parameters(function)}
            local = bound_names(body_of(function)) - {node.id for node in outer} - names
            rebound = {node.id for node in outer if not isinstance(node.ctx, ast.Load)}
            self._known[function] = Effects((found.changes - local) | rebound, found.work)
        return self._known[function]

    def _add_learning_in_play(self, loop: ast.stmt, found: Effects) -> None:
        """An agent that learns as it plays is trained by a loop that only hands it to the host."""
        for use in outside_uses(loop):
            for function in self._functions.get(use.node.id, []):
                if _mentions_training(function):
                    found.changes |= self._of_function(function).changes


def _work_of(call: ast.Call, path: list[str]) -> str:
    if _TRAINING_CALL.search(path[-1]):
        return "trains"
    if path[0] in _PLOTTING:
        return "plots"
    if path[-1] in ("system", "getoutput", "get_ipython") or path[0] == "subprocess":
        return "runs a shell line or a magic"
    first = call.args[0] if call.args else None
    runs = path[-1] in ("run", "play") and isinstance(first, ast.List)
    if runs or (path[-1] == "evaluate" and getattr(first, "value", None) == "connectx"):
        return "plays games"
    return ""


def _mentions_training(code: ast.AST) -> bool:
    return any(isinstance(n, ast.Name) and _TRAINING_LOOP.search(n.id) for n in ast.walk(code))


def _makes_a_constant(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        plain = ast.Constant | ast.Tuple | ast.BinOp | ast.UnaryOp
        parts = (each for each in ast.walk(statement.value) if isinstance(each, ast.expr))
        return all(isinstance(each, plain) for each in parts)
    return isinstance(statement, ast.FunctionDef | ast.Import)


def _holders(nodes: list[ast.AST]) -> dict[str, set[str]]:
    """For each name, those whose objects it may share, as after `rows = [table[0], other]`."""
    holders: dict[str, set[str]] = {}
    counters = _counters(nodes)
    for node in nodes:
        if isinstance(node, ast.Assign | ast.For):
            is_loop = isinstance(node, ast.For)
            targets = [node.target] if isinstance(node, ast.For) else node.targets
            value = node.iter if isinstance(node, ast.For) else node.value
            for name in bound_names(targets) - (set() if is_loop else counters):
                holders.setdefault(name, set()).update(_held(value))
    return holders


def _counters(nodes: list[ast.AST]) -> set[str]:
    """After `total = table[0]`, `total += 1` is no change to the table."""
    return bound_names(node.target for node in nodes if isinstance(node, ast.AugAssign))


def _held(value: ast.expr) -> set[str]:
    """The names whose objects may be part of a value, as in `Adam(model.parameters())`."""
    if isinstance(value, ast.List | ast.Tuple | ast.Dict):
        parts = value.values if isinstance(value, ast.Dict) else value.elts
    elif isinstance(value, ast.Call):
        path = dotted_name(value.func)
        if path[0] in ("np", "numpy") or _MAKES_A_COPY.fullmatch(path[-1]):
            return set()
        parts = [value.func, *value.args, *(each.value for each in value.keywords)]
    else:
        return {dotted_name(value)[0]}
    return {name for part in parts for name in _held(part)}


def _through_holders(changes: set[str], holders: dict[str, set[str]]) -> set[str]:
    reached, pending = set(), list(changes)
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += holders.get(name, ())
    return reached
