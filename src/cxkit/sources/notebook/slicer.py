"""Program slicing: what a notebook's statement reads, and which statements gave that its value."""

import ast
import builtins
import fnmatch
import functools
import importlib.util
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import Any, Literal

from cxkit.sources.modules import is_installed, is_kit, is_library
from cxkit.sources.notebook.statements import Mentions, Statement
from cxkit.sources.scopes import Definition, dotted_name, same_scope

Binding = tuple[int, str]
"""The index of a statement, and a name that it binds."""

_ANY_NAME = {"globals", "exec", "eval"}
"""The builtins through which code can bind or reach any global."""
_WITHOUT_SETTINGS = {"cxkit", "os", "shutil", "subprocess", "time"}
"""A call of one of their functions sets nothing in them. It may change files, which is watched."""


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
        self._constants = _constants(statements)
        self._may_hold: list[set[int]] = []
        """For each statement, the functions that a value which it binds may hold."""
        self._holds: dict[Binding, set[int]] = {}
        """The same, for a value that has been seen."""
        self._reaches: dict[tuple[int, Scope], Reach] = {}
        self.binds: list[set[str]] = []
        """For each statement, the names that it may bind. "*" stands for any name."""
        self.uses: list[set[str]] = []
        """The imported names that it can use, such as "numpy.random.seed"."""
        self.own_modules = [self._own_modules([each]) for each in statements]
        """The user's modules that it imports, directly or not."""
        self.strings: list[set[str]] = []
        """The strings that it can see, also through variables, modules and scripts."""
        for index, statement in enumerate(statements):
            reach = self.reach(index, "unplayed")
            self.uses.append(self.imported(reach.all("paths")))
            binds = statement.binds | self.reach(index, "possible").all("rebound")
            binds |= {"*"} if reach.all("names") & _ANY_NAME else set()
            self.binds.append(binds if self.has_libraries(index) else binds - {"*"})
            self._may_hold.append(reach.functions)
            scripts = {word[:-3] for word in words_in([statement.magic]) if word.endswith(".py")}
            modules = self.own_modules[index] | scripts
            code = [each for name in modules for each in self._module_code(name)]
            strings = [self.strings[at] for at, _ in reach.bindings]
            strings += [each.now.strings | each.later.strings for each in code]
            self.strings.append(reach.all("strings").union(*strings))
        self.configures = [self._configures(index) for index in range(len(statements))]
        """The packages in which it may set something, as `np.seterr("raise")` does."""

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
            for name in code.names - {self.root} if is_played else code.names:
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

    def hands_over_agent(self, index: int) -> bool:
        """Whether a statement passes the agent to a call, other than in a list of players."""
        nodes = (self.statements[i].node for i in self.reach(index, "unplayed").functions | {index})
        calls = (node for each in nodes for node in ast.walk(each) if isinstance(node, ast.Call))
        given = (each for call in calls for each in (*call.args, *(k.value for k in call.keywords)))
        return any(ast.unparse(each) == self.agent for each in given)

    def imported(self, paths: Iterable[Iterable[str]]) -> set[str]:
        """Dotted names as their modules know them: `np.random.seed` is "numpy.random.seed"."""
        known = self._imports
        return {".".join([known[first], *rest]) for first, *rest in paths if first in known}

    def has_libraries(self, index: int) -> bool:
        """Whether all that a statement imports or uses is installed here."""
        used = packages([*self.uses[index], *_imports([self.statements[index]]).values()])
        return all(self._module_code(name) or _is_installed(name) for name in used)

    def may_seed(self, index: int) -> bool:
        """Whether a statement may seed a global random generator."""
        for call in (each for code in self.reach(index, "unplayed").code for each in code.commands):
            for name in self.imported([dotted_name(call.func)]):
                module, package = name.rpartition(".")[0], name.partition(".")[0]
                if module in ("random", "numpy.random", "torch") or self._module_code(package):
                    return True
                is_library = package not in {*sys.stdlib_module_names, "cxkit"}
                arguments = [*call.args, *(each.value for each in call.keywords)]
                is_number = any(not isinstance(getattr(a, "value", 0), str) for a in arguments)
                if is_library and is_number and self._has_constant_arguments(call):
                    return True
        return False

    def _configures(self, index: int) -> set[str]:
        statement = self.statements[index]
        is_loop = any(isinstance(n, ast.For | ast.While) for n in same_scope([statement.node]))
        calls = [] if is_loop else filter(self._has_constant_arguments, statement.now.commands)
        called = self.imported(dotted_name(each.func) for each in calls)
        found = packages(called) - _WITHOUT_SETTINGS
        reach = self.reach(index, "unplayed")
        commands = self.imported(dotted_name(each.func) for each in reach.all("commands"))
        found |= {"os" for each in commands if each.startswith("os.environ.")}
        return found | packages(self.imported([name] for name in reach.all("stored")))

    def _handles_agent(self, code: Mentions) -> bool:
        if "." not in self.agent:
            return self.root in code.handled
        return any(path[0] == self.root and ".".join(path) != self.agent for path in code.paths)

    def _own_modules(self, statements: list[Statement]) -> set[str]:
        found: set[str] = set()
        while names := packages(_imports(statements).values()) - found:
            names = {name for name in names if self._module_code(name) or not _is_installed(name)}
            found |= names
            statements = [each for name in names for each in self._module_code(name)]
        return found

    def _has_constant_arguments(self, call: ast.Call) -> bool:
        nodes = [node for each in (*call.args, *call.keywords) for node in ast.walk(each)]
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        has_list = any(isinstance(node, ast.List) for node in nodes)
        return not has_list and names <= self._constants | self._imports.keys()


def packages(names: Iterable[str]) -> set[str]:
    """The top-level packages of some dotted names."""
    return {name.partition(".")[0] for name in names}


def words_in(strings: Iterable[str]) -> set[str]:
    """What may be the names of files in some strings, without their folders."""
    words = set(strings)
    words |= {word for text in words for word in re.findall(r"[^\s'\"=<>]+\.\w+", text)}
    return {re.split(r"[{%]", PureWindowsPath(word).name)[0] for word in words} - {""}


def names_file(words: set[str], name: str) -> bool:
    """Whether a file's name or pattern is among some words. A library may add its ending."""
    if "*" in name:
        return bool(fnmatch.filter(words, name))
    stem = name.partition(".")[0]
    return stem in words or any(len(word) > 1 and name.startswith(word) for word in words)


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


def _constants(statements: list[Statement]) -> set[str]:
    """The names that are only ever assigned a literal number or string."""
    literal = [s for s in statements if isinstance(getattr(s.node, "value", 0), ast.Constant)]
    others = (name for each in statements if each not in literal for name in each.binds)
    return {name for each in literal for name in each.binds} - set(others)


def _is_installed(package: str) -> bool:
    if package in sys.modules:
        return is_kit(package) or is_library(package)
    spec = importlib.util.find_spec(package)
    return spec is not None and is_installed(spec)
