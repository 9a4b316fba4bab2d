"""Which of a notebook's statements must run, for its agent to be the one that Run All leaves.

A statement is run if it

- binds a name that the agent, or another statement that is run, reads;
- can reach a value that is still to be read, and that was seen to be mutable;
- assigns an attribute that is read from a function or a class which it can reach;
- could change a file, an environment variable or a library's setting that is needed later; or
- comes between the seeding of a global generator and a draw from it.

The plan grows as the run shows what the values are, and which files and generators are used.
"""

import ast
from typing import Any

from cxkit.sources.notebook.effects import FILES, INTERPRETER, is_file
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.notebook.sharing import Sharing, parts_of
from cxkit.sources.notebook.slicer import Binding, Reach, Slicer
from cxkit.sources.scopes import Definition


class Plan:
    """The statements to run, by all that has been seen so far."""

    def __init__(self, notebook: Notebook, agent: str) -> None:
        self.statements = [*notebook.statements, notebook.last_statement(agent)]
        self.slicer = Slicer(self.statements, agent, notebook.module_code)
        self.end = len(notebook.statements)
        self.chosen = {self.end: f"`{agent}`"}
        """The index of each statement to run, and what it is needed for."""
        self.trials: set[int] = set()
        """Statements that reach a needed value only by playing the agent."""
        self.files_in_play: set[str] = set()
        """The names of the files that the agent uses as it plays; or `FILES`, for any."""
        self._sharing = Sharing()
        self._last_read: dict[Binding, int] = {}
        for index, statement in enumerate(self.statements):
            if statement.writes:
                self.chosen[index] = "its modules"

    def next_index(self, done: set[int]) -> int | None:
        """The first statement or trial that is not `done`."""
        self._choose_what_is_read()
        for index in range(self.end + 1):
            if index not in self.chosen:
                reason = self._shared_module(index) or self._set_on_code(index)
                if reason := reason or self._touched(index, plays=False):
                    self.chosen[index] = reason
                    done.discard(index)
                elif index not in self.trials and self._touched(index, plays=True):
                    self.trials.add(index)
                elif index not in self.trials:
                    continue
            if index not in done:
                self._choose_what_is_read()
                return min({*self.chosen, *self.trials} - done)
        return None

    def is_too_late(self, index: int, done: set[int]) -> bool:
        """Whether running a statement after those that are `done` could differ from Run All."""
        reads, binds = self._needs(index), self.slicer.binds[index]
        mutable = {other for each in reads for other in self._sharing.groups.get(each, ())}
        for later in (each for each in done if each > index and each in self.chosen):
            their_reads, their_binds = self._needs(later), self.slicer.binds[later]
            if (
                self.statements[later].writes
                or "*" in binds | their_binds
                or their_binds & (binds | {name for _, name in reads})
                or binds & {name for _, name in their_reads}
                or mutable & their_reads
                or self.changes(index, self.slicer.effects[later].needs)
                or self.changes(later, self.slicer.effects[index].needs)
            ):
                return True
        return False

    def changes(self, index: int, needs: set[str]) -> str:
        """Which of some needs, or names of files, a statement could change; or ""."""
        changes = self.slicer.effects[index].changes
        files, written = (sorted(filter(is_file, each)) for each in (needs, changes))
        if files and (FILES in changes or (written and FILES in needs)):
            return files[0]
        return min(changes & needs, default="")

    def choose_causes(self, needs: set[str], before: int) -> None:
        """Choose the statements that could change something that one was seen to need."""
        for index in range(before):
            if need := self.changes(index, needs):
                self.chosen.setdefault(index, need)

    def choose_draws(self, seeded_at: int, before: int) -> None:
        """Choose the statements that could draw from a generator after it was seeded."""
        for index, statement in enumerate(self.statements[seeded_at:before], seeded_at):
            if statement.has_calls and self.slicer.can_run(index):
                self.chosen.setdefault(index, "the state of the random generator")

    def observe(self, index: int, namespace: dict[str, Any]) -> None:
        """Look at the values that a statement has just used or made."""
        reach, binds = self.slicer.reach(index), self.slicer.binds[index]
        bound = {(index, name) for name in (namespace if "*" in binds else binds)}
        values = {
            (at, name): parts_of(namespace[name], namespace)
            for at, name in reach.bindings | bound
            if name in namespace and not name.startswith("__")
        }
        modules = self.slicer.own_modules[index]
        if isinstance(self.statements[index].node, ast.Import | ast.ImportFrom) and not modules:
            values = {binding: parts for binding, parts in values.items() if not parts.is_opaque}
        self._sharing.observe(values)
        for binding, parts in values.items():
            is_code = parts.is_opaque or (binding in bound and callable(namespace[binding[1]]))
            self.slicer.saw(binding, reach.functions | {index} if is_code else set())
            if modules and parts.objects:  # All that comes from one module may share its globals.
                for other in list(self._sharing.groups):
                    if modules & self.slicer.own_modules[other[0]]:
                        self._sharing.join(binding, other)

    def _needs(self, index: int) -> set[Binding]:
        return self._reach_of(index).bindings

    def _reach_of(self, index: int) -> Reach:
        return self.slicer.reach(index, "read" if index in self.chosen else "agent")

    def _choose_what_is_read(self) -> None:
        needs = set(INTERPRETER)
        for index in reversed(range(self.end + 1)):
            if need := self.changes(index, needs):
                self.chosen.setdefault(index, need)
            if index in self.chosen or index in self.trials:
                reach = self._reach_of(index)
                if index in self.chosen:  # The agent's own files are chosen once it can be seen.
                    needs |= self.slicer.effects[index].needs - (
                        {FILES} if index == self.end else set()
                    )
                for binding in sorted(reach.bindings):
                    self.chosen.setdefault(binding[0], f"`{binding[1]}`")
                    self._last_read[binding] = max(index, self._last_read.get(binding, 0))

    def _shared_module(self, index: int) -> str:
        """An import from a module that the agent uses may bind a function that changes it."""
        modules = self.slicer.own_modules
        shared = (m for m in sorted(modules[index]) if any(m in modules[i] for i in self.chosen))
        return next((f"`{name}`" for name in shared), "")

    def _set_on_code(self, index: int) -> str:
        """A needed function or class on which a statement could set an attribute that counts."""
        reach = self.slicer.reach(index, "unplayed")
        if not (attributes := reach.all("attributes")):
            return ""
        needed = [self._reach_of(each) for each in self.chosen]
        paths = {path[:2] for each in needed for path in each.all("paths")}
        by_text = (each for each in needed if each.all("names") & {"getattr", "hasattr", "vars"})
        strings = {"__defaults__", "__kwdefaults__"}.union(*(e.all("strings") for e in by_text))
        for (at, name), last_read in sorted(self._last_read.items()):
            is_reached = at in reach.functions or name in reach.all("names")
            is_read = any(each in strings or (name, each) in paths for each in attributes)
            is_code = isinstance(self.statements[at].node, Definition)
            if is_code and is_reached and is_read and at < index < last_read:
                return f"`{name}`"
        return ""

    def _touched(self, index: int, *, plays: bool) -> str:
        """A name that is read after a statement, and whose value the statement could change."""
        reach = self.slicer.reach(index, "possible" if plays else "unplayed")
        exposed, stored = reach.all("exposed"), reach.all("stored")
        for binding in sorted(reach.bindings):
            is_open = binding[1] in exposed or binding in self._sharing.nested
            group = self._sharing.groups.get(binding, set()) if is_open else set()
            for other in sorted(group | {binding} if binding[1] in stored else group):
                if self._last_read.get(other, 0) > index:
                    return f"`{other[1]}`"
        return ""
