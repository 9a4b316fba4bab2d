"""Program slicing: what a notebook's statement reads, and which statements gave that its value."""

import ast
import builtins
import functools
import importlib.util
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from cxkit.sources.modules import is_installed, is_kit, is_library
from cxkit.sources.notebook.effects import Effects, Use, effects_of
from cxkit.sources.notebook.magic_calls import MAGIC, SHELL
from cxkit.sources.notebook.statements import ANY_NAME, Mentions, Statement
from cxkit.sources.scopes import BUILTINS, Definition

Binding = tuple[int, str]
"""The index of a statement, and a name that it binds."""

_WITHOUT_IMPORT = {"open": "builtins.open", SHELL: "subprocess.run", MAGIC: "os"}
"""The names that have the effects of a library, or of one of its functions."""
_TO_GLOBALS = ("__main__", "builtins", "gc.get_objects", "sys._getframe", "sys.modules")
_MEMBERS_TO_GLOBALS = {"__globals__", "f_globals", "f_locals", "user_ns"}
"""Through these imports and attributes, as through `globals()`, code can reach any global."""


Scope = Literal["read", "agent", "possible", "unplayed"]
"""What a reach covers: what a statement reads by the values seen so far; what the agent would read
in its place; all that it may possibly reach; and that, other than by playing the agent."""


@dataclass
class Reach:
    """All that a statement can mention, itself or through the notebook's functions."""

    bindings: set[Binding]
    functions: set[int]
    """The statements whose functions it can call."""
    code: list[Mentions]

    def all(self, field: str) -> set[Any]:
        """One field of `Mentions`, over all of its code."""
        return {each for code in self.code for each in getattr(code, field)}


class Slicer:
    """What the text of the statements shows. `module_code` parses a module of the user's."""

    def __init__(
        self, statements: list[Statement], agent: str, module_code: Callable[[str], list[Statement]]
    ) -> None:
        self.statements, self.agent, self.root = statements, agent, agent.partition(".")[0]
        self._module_code = functools.cache(module_code)
        self._imports = _imports(statements)
        tried = _imports([each for each in statements if isinstance(each.node, ast.Try)])
        self._optional = set(map(_package, tried.values()))
        self._may_hold: list[set[int]] = []
        """For each statement, the functions that a value which it binds may hold."""
        self._holds: dict[Binding, set[int]] = {}
        """The same, for a value that has been seen."""
        self._reaches: dict[tuple[int, Scope], Reach] = {}
        self.binds: list[set[str]] = []
        """For each statement, the names that it may bind. "*" stands for any name."""
        self.own_modules = [self._own_modules([each]) for each in statements]
        """The user's modules that it imports, directly or not."""
        self.uses: list[set[Use]] = []
        """What it can use of libraries: itself, or through values and the user's modules."""
        self.effects: list[Effects] = []
        for index, statement in enumerate(statements):
            possible, is_agent = self.reach(index, "possible"), index == len(statements) - 1
            reach = possible if is_agent else self.reach(index, "unplayed")
            uses, words = _uses(reach.code, self._star_imported(reach) | self._imports)
            for at in {index, *(at for at, _ in reach.bindings)}:
                uses |= self.uses[at] if at < index and not is_agent else set()
                for code in map(self._module_code, self.own_modules[at]):
                    mentions = [m for each in code for m in (each.now, each.later)]
                    their_uses, their_words = _uses(mentions, _imports(code))
                    uses, words = uses | their_uses, words | their_words
            self.uses.append({use for use in uses if not self._module_code(_package(use.name))})
            binds = statement.binds | possible.all("rebound")
            if not is_agent:
                binds |= {name for code in reach.code for name in self._bound_by_text(code)}
            self.binds.append(binds if self.can_run(index) else binds - {"*"})
            self._may_hold.append(reach.functions)
            uses = {use for use in self.uses[index] if _is_installed(_package(use.name))}
            self.effects.append(effects_of(uses, words))

    def bindings(self, name: str, before: int) -> list[Binding]:
        """The reaching definitions: those that may have given a name its value at some point."""
        found = []
        for index in reversed(range(before)):
            if name in self.binds[index] or "*" in self.binds[index]:
                found.append((index, name))
                if name in self.statements[index].overwrites:
                    break
        if found or hasattr(builtins, name):
            return found
        return [(index, name) for index in range(before) if "*" in self.statements[index].binds]

    def reach(self, index: int, scope: Scope = "read") -> Reach:
        """What a statement reaches."""
        if (index, scope) in self._reaches:
            return self._reaches[index, scope]
        statement = self.statements[index]
        reach, pending = Reach(set(), set(), []), [statement.now]
        if scope == "agent":
            pending = [Mentions({self.root})]
        elif not isinstance(statement.node, Definition) or statement.node.decorator_list:
            pending.append(statement.later)
        while pending:
            reach.code.append(code := pending.pop())
            is_played = scope == "unplayed" and not self._handles_agent(code)
            names = code.names - {self.root} if is_played else code.names
            if self._looks_up_any_name(code):
                names = names.union(*self.binds[:index]) - {"*"}
            for name in names:
                for binding in set(self.bindings(name, index)) - reach.bindings:
                    unseen = set() if scope in ("read", "agent") else self._may_hold[binding[0]]
                    functions = (self._holds.get(binding, unseen) | {binding[0]}) - reach.functions
                    reach.bindings.add(binding)
                    reach.functions |= functions
                    pending += [self.statements[each].later for each in functions]
        self._reaches[index, scope] = reach
        return reach

    def saw(self, binding: Binding, functions: set[int]) -> None:
        """Note that a value has been seen, and may hold the functions of these statements."""
        if binding not in self._holds or not functions <= self._holds[binding]:
            self._holds.setdefault(binding, set()).update(functions)
            self._reaches = {k: r for k, r in self._reaches.items() if binding not in r.bindings}

    def module_strings(self, index: int) -> set[str]:
        """The strings in those of the user's modules that a statement reaches."""
        modules = set().union(*(self.own_modules[at] for at, _ in self.reach(index).bindings))
        code = (each for name in modules for each in self._module_code(name))
        return {text for each in code for text in each.now.strings | each.later.strings}

    def add_reads(self, index: int, names: set[str]) -> bool:
        """Note globals that a statement was seen to read. Return whether any is new."""
        read = self.statements[index].now.names
        if is_new := not names <= read:
            read |= names
            self._reaches.clear()
        return is_new

    def hands_over_agent(self, index: int) -> bool:
        """Whether a statement passes the agent to a call, other than in a list of players."""
        nodes = (self.statements[i].node for i in self.reach(index, "unplayed").functions | {index})
        calls = (node for each in nodes for node in ast.walk(each) if isinstance(node, ast.Call))
        given = (each for call in calls for each in (*call.args, *(k.value for k in call.keywords)))
        return any(ast.unparse(each) == self.agent for each in given)

    def can_run(self, index: int) -> bool:
        """Whether each library that a statement imports or uses is installed, or is optional."""
        used = {use.name for use in self.uses[index]}
        names = set(map(_package, [*used, *_imports([self.statements[index]]).values()]))
        return all(
            self._module_code(name) or _is_installed(name) for name in names - self._optional
        )

    def _star_imported(self, reach: Reach) -> dict[str, str]:
        """The names that may come from `from numpy import *`, as `_imports` gives others."""
        found: dict[str, str] = {}
        for at, name in sorted(reach.bindings):
            match self.statements[at].node:
                case ast.ImportFrom(str(module), [ast.alias("*")]) if name not in BUILTINS:
                    found |= {name: f"{module}.{name}"} if _is_installed(_package(module)) else {}
        return found

    def _bound_by_text(self, code: Mentions) -> set[str]:
        if self._looks_up_any_name(code) or code.names & ANY_NAME - {"globals"}:
            return {"*"}
        return code.strings if "globals" in code.names else set()

    def _looks_up_any_name(self, code: Mentions) -> bool:
        names = (_imported(path, self._imports) for path in code.paths if path[0] in code.exposed)
        is_imported = any(f"{name}.".startswith(f"{way}.") for name in names for way in _TO_GLOBALS)
        is_member = any(member in _MEMBERS_TO_GLOBALS for _, member in code.members)
        return code.looks_up_any_name or is_imported or is_member

    def _handles_agent(self, code: Mentions) -> bool:
        if "." not in self.agent:
            return self.root in code.handled
        return any(path[0] == self.root and ".".join(path) != self.agent for path in code.paths)

    def _own_modules(self, statements: list[Statement]) -> set[str]:
        found: set[str] = set()
        while names := set(map(_package, _imports(statements).values())) - found:
            names = {name for name in names if self._module_code(name) or not _is_installed(name)}
            found |= names
            statements = [each for name in names for each in self._module_code(name)]
        return found


def _uses(code: list[Mentions], imports: dict[str, str]) -> tuple[set[Use], set[str]]:
    """What some code uses of imported modules, and its other methods and keywords."""
    known, uses, words = _WITHOUT_IMPORT | imports, set[Use](), set[str]()
    for each in code:
        uses |= {Use(_imported(path, known), text) for path, text in each.first_arguments}
        # To assign to a part of a module is to use all of it.
        uses |= {Use(_package(imports[name])) for name in each.stored & imports.keys()}
        words |= each.keywords | {member for root, member in each.members if root not in imports}
    return {use for use in uses if use.name}, words


def _imported(path: tuple[str, ...], imports: dict[str, str]) -> str:
    """A dotted name as its module knows it: `np.random.seed` is "numpy.random.seed"; or ""."""
    return ".".join([imports[path[0]], *path[1:]]) if path[0] in imports else ""


def _package(name: str) -> str:
    return name.partition(".")[0]


def _imports(statements: list[Statement]) -> dict[str, str]:
    """The module or the member of one that each imported name stands for."""
    found = {}
    for node in (node for each in statements for node in ast.walk(each.node)):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            top = alias.name.partition(".")[0]
            if isinstance(node, ast.ImportFrom):
                found[alias.asname or alias.name] = f"{node.module}.{alias.name}"
            else:
                found[alias.asname or top] = alias.name if alias.asname else top
    return found


def _is_installed(package: str) -> bool:
    if package in sys.modules:
        return package == "__main__" or is_kit(package) or is_library(package)
    spec = importlib.util.find_spec(package)
    return spec is not None and is_installed(spec)
