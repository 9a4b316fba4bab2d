"""Running the statements of a notebook that its agent depends on."""

import __future__

import ast
import contextlib
import copy
import importlib
import inspect
import math
import os
import pickle
import random
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from cxkit.agents.built import BuiltAgent
from cxkit.agents.signatures import signature
from cxkit.errors import FileError, InputError, SpecError
from cxkit.files import write_file
from cxkit.process.timeouts import AgentInterrupted, interrupt_after
from cxkit.sources import execution
from cxkit.sources.modules import folders_of, importing_from, isolated_imports
from cxkit.sources.notebook.effects import FILES, SEED
from cxkit.sources.notebook.file_guard import MODULE_PREFIX, FileGuard
from cxkit.sources.notebook.kernel import StartedProgram, as_a_kernel
from cxkit.sources.notebook.plan import Plan
from cxkit.sources.notebook.reader import CELLS, FOLDERS, Notebook
from cxkit.sources.notebook.result import NotebookAgent
from cxkit.sources.notebook.scratch import Scratch
from cxkit.sources.notebook.statements import Statement
from cxkit.sources.notebook.trials import games_that_change
from cxkit.sources.scopes import same_scope

STATEMENT_SECONDS = 20.0
"""A statement that runs for longer is stopped, and the agent is refused."""
_MOST_RETRIES = 10  # For a notebook that writes to one original after another.


def notebook_agent(path: Path, name: str) -> NotebookAgent:
    """The function `name`, as running the whole notebook would leave it."""
    notebook = Notebook(path)
    notebook.check_defined(name)
    for label, text in notebook.cells.items():
        execution.remember_source(text, label)
    plan, needs_trials, originals = Plan(notebook, name), True, set[Path]()
    while True:
        run = _Run(notebook, plan, originals, needs_trials)
        has_finished = run.finish()
        if has_finished and not run.has_trial_state:
            others = tuple(os.path.relpath(each, run.scratch.home) for each in notebook.folders[1:])
            return NotebookAgent(run.agent(), run.working_folder, run.variables, others)
        needs_trials = not has_finished
        isolated_imports(run.scratch.folder).forget_modules()
        if run.new_folders:
            notebook = Notebook(path, [*notebook.folders[1:], *run.new_folders])
            plan = Plan(notebook, name)


class _Run:
    """One attempt. It fails if it shows that a statement should have run earlier."""

    def __init__(
        self, notebook: Notebook, plan: Plan, originals: set[Path], needs_trials: bool
    ) -> None:
        self.notebook, self.plan, self._needs_trials = notebook, plan, needs_trials
        self.has_trial_state = False
        """Whether the agent kept something from a trial game, such as the size of its board."""
        self.scratch, self._originals = Scratch(notebook.folders[0], originals), originals
        self._guard = FileGuard(self.scratch)
        self.folders = list(notebook.folders)
        self.namespace = execution.new_module(MODULE_PREFIX + notebook.path.stem)
        self.namespace |= {CELLS: list(notebook.cells.values()), FOLDERS: self.folders}
        self.done: set[int] = set()
        self.working_folder = "."
        self.variables: dict[str, str] = {}
        self.new_folders: list[Path] = []
        """Folders that the run imports from, and whose modules the plan has not yet read."""
        self._live_export = f'cxkit.export({plan.slicer.agent}, "submission.py")'
        self._has_passed_trial = False
        self._seeded_at: dict[str, int] = {}

    def finish(self) -> bool:
        """Run the plan with no output, input or windows. Return whether it reached the end."""
        isolated_imports(self.scratch.home).forget_modules()
        _advance_generators()
        before = dict(os.environ)
        with (
            contextlib.chdir(self.scratch.folder),
            as_a_kernel(sys.modules[self.namespace["__name__"]]),
            warnings.catch_warnings(action="ignore"),
            importing_from(self.scratch.home),
            contextlib.ExitStack() as stack,
        ):
            stack.callback(self._forget_path_entries, list(sys.path))
            while self._follow_folders(stack):
                if (index := self.plan.next_index(self.done)) is None:
                    self._keep_variables(dict(os.environ.items() - before.items()))
                    return self._find_files_in_play()
                step = self._run if index in self.plan.chosen else self._try_agent
                if self.plan.is_too_late(index, self.done) or not step(index):
                    return False
                self.done.add(index)
            return False

    def agent(self) -> Callable[..., Any]:
        """The agent, once the run has finished."""
        needs = self.plan.files_in_play
        changed = self.scratch.changed_data() if needs else ()
        for name in (each for each in changed if needs & {FILES, Path(each).name}):
            raise SpecError(
                f"{self.notebook.path} writes a new {name}, which its agent may open as it plays. "
                f"Export from the live notebook instead: {self._live_export}"
            )
        for name, value in self.namespace.items():
            if (type(value) is str or isinstance(value, Path)) and name != "__file__":
                self.namespace[name] = type(value)(self.scratch.original(str(value)))
        path = str(self.notebook.path)
        agent = execution.named_agent(self.namespace, self.plan.slicer.agent, path)
        if isinstance(agent, FunctionType) and "__file__" not in agent.__globals__:
            agent.__globals__.setdefault(CELLS, self.namespace[CELLS])  # It may come from `exec`.
        return agent

    def _follow_folders(self, stack: contextlib.ExitStack) -> bool:
        """Import from where a kernel now would. Return whether the plan knows those modules."""
        scratch, here = self.scratch, Path.cwd()
        real = Path(scratch.original(str(here)))
        real = next(filter(Path.is_dir, [real, *real.parents]))  # The notebook may have made it.
        self.working_folder = Path(os.path.relpath(real, scratch.home)).as_posix()
        if (self._guard.has_modules or here != scratch.folder) and here not in self.folders:
            self.folders.insert(0, here)
            stack.enter_context(importing_from(here))
        importlib.invalidate_caches()
        names = set().union(*self.plan.slicer.own_modules)
        found = {Path(scratch.original(each)) for name in names for each in folders_of(name)}
        self.new_folders = sorted(found.difference(self.notebook.folders))
        return not self.new_folders

    def _keep_variables(self, changed: dict[str, str]) -> None:
        named = self._strings(self.plan.end) | self.plan.slicer.module_strings(self.plan.end)
        self.variables = {name: value for name, value in changed.items() if name in named}

    def _forget_path_entries(self, before: list[str]) -> None:
        """Take off `sys.path` what has a meaning only in this stand-in."""
        for entry in set(sys.path).difference(before):
            if not Path(entry).is_absolute() or Path(entry).is_relative_to(self.scratch.root):
                sys.path[:] = [each for each in sys.path if each != entry]

    def _run(self, index: int) -> bool:
        plan, guard, count = self.plan, self._guard, len(self.plan.chosen)
        effects = plan.slicer.effects[index]
        plan.choose_causes({f"{name}.py" for name in plan.slicer.own_modules[index]}, index)
        if len(plan.chosen) > count:
            return False
        runs_code = plan.statements[index].has_calls or plan.slicer.own_modules[index]
        calls: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
        if runs_code and FILES in effects.changes:
            calls = guard.watching_calls(self._strings(index), effects.unknown)
        guard.clear()
        generators, failure, self._has_passed_trial = _generator_states(), None, False
        try:
            with calls, self._limits(index):
                self._execute(plan.statements[index])
        except FileError as error:
            failure = error
            guard.opened |= {FILES} if effects.reads_files else set()  # It may have looked first.
        if guard.blocked - self._originals and len(self._originals) < _MOST_RETRIES:
            self._originals |= guard.blocked
            return False
        if guard.blocked:
            cell, path = plan.statements[index].cell, min(guard.blocked)
            failure = FileError(f"{cell}: loading a notebook must not change {path}.")
        if plan.slicer.add_reads(index, guard.unpickled):
            return False
        plan.choose_causes(guard.opened, index)
        if plan.statements[index].has_calls:
            self._follow_generators(index, generators)
        if len(plan.chosen) > count:
            return False
        if failure:
            raise FileError(
                f"{failure} The agent needs {plan.chosen[index]}. Or export from the live "
                f"notebook: {self._live_export}"
            ) from failure
        plan.observe(index, self.namespace)
        return True

    def _execute(self, statement: Statement) -> None:
        if statement.syntax_error:
            raise FileError(f"{statement.syntax_error}. Correct that line.")
        if statement.writes:
            module, own_modules = Path(statement.writes[0]).stem, self.plan.slicer.own_modules
            if self.notebook.reloads_modules and any(module in own_modules[i] for i in self.done):
                raise StartedProgram
            is_inside = Path.cwd().is_relative_to(self.scratch.root)
            folder = Path.cwd() if is_inside else self.scratch.folder
            write_file(folder / statement.writes[0], statement.writes[1])
        elif statement.runs:
            text, path = self.notebook.written[statement.runs], self.scratch.folder / statement.runs
            self.namespace = execution.run_module(execution.compile_source(text, str(path)))
            self.namespace[FOLDERS] = self.folders
        else:
            tree = execution.without_numba_cache(ast.Module([self._as_main(statement.node)], []))
            flags = __future__.annotations.compiler_flag * self.notebook.postpones_annotations
            with execution.reported(statement.cell):
                code = compile(tree, statement.cell, "exec", flags, dont_inherit=True)
                exec(code, self.namespace)

    def _as_main(self, node: ast.stmt) -> ast.stmt:
        """A statement as the main module would run it, with its paths in the stand-in folder."""
        if not isinstance(node, ast.FunctionDef):
            node = copy.deepcopy(node)
            for part in same_scope(node.body if isinstance(node, ast.ClassDef) else [node]):
                if isinstance(part, ast.Constant) and isinstance(part.value, str):
                    part.value = self.scratch.moved(part.value)
                elif isinstance(part, ast.Compare) and getattr(part.left, "id", "") == "__name__":
                    part.left = ast.copy_location(ast.Constant("__main__"), part.left)
        return node

    def _try_agent(self, index: int) -> bool:
        """A statement that only plays the agent is run if playing changes the agent."""
        if not self._needs_trials:
            return True
        slicer = self.plan.slicer
        with contextlib.suppress(InputError), self._limits(index):
            agent = execution.named_agent(self.namespace, slicer.agent, "")
            # A function that is handed an object could do more than play it.
            is_plain = isinstance(agent, BuiltAgent) or getattr(agent, "__dict__", None) == {}
            is_only_played = is_plain or not slicer.hands_over_agent(index)
            keywords = slicer.reach(index, "unplayed").all("keywords")
            rebound = slicer.binds[index] & slicer.reach(index, "agent").all("names")
            if is_only_played and not rebound and keywords.isdisjoint(_options(agent)):
                if not self._has_passed_trial:
                    first, second = games_that_change(agent, self._modules())
                    self.has_trial_state |= first
                    self._has_passed_trial = not second
                if self._has_passed_trial:
                    return True
        self.plan.chosen[index] = f"`{slicer.root}`"
        return False

    def _find_files_in_play(self) -> bool:
        """See which files the agent uses as it plays. Return whether all their writers have run."""
        plan, count = self.plan, len(self.plan.chosen)
        # A late move may open a file that no trial game does, and compiled code opens it unseen.
        plan.files_in_play |= {
            Path(s).name for s in filter(os.path.isfile, self._strings(plan.end))
        }
        if self._needs_trials and plan.slicer.effects[plan.end].reads_files:
            self._guard.clear()
            with (
                contextlib.suppress(InputError),
                self._limits(plan.end),
                self._guard.watching_stat(),
            ):
                agent = execution.named_agent(self.namespace, plan.slicer.agent, "")
                self.has_trial_state |= any(games_that_change(agent, self._modules()))
            plan.files_in_play |= self._guard.opened
        plan.choose_causes(plan.files_in_play, plan.end)
        return len(plan.chosen) == count

    def _modules(self) -> list[ModuleType]:
        """The notebook's own, and those of the user's that it has imported."""
        own_modules = self.plan.slicer.own_modules
        names = {self.namespace["__name__"]}.union(*(own_modules[index] for index in self.done))
        return [sys.modules[name] for name in names & sys.modules.keys()]

    @contextlib.contextmanager
    def _limits(self, index: int) -> Iterator[None]:
        statement, started = self.plan.statements[index], time.perf_counter()
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom) or statement.runs
        seconds = math.inf if is_import else STATEMENT_SECONDS
        try:
            with interrupt_after(seconds), self._guard.watching():
                yield
            return
        except StartedProgram:
            cause = "runs a shell line or a magic"
        except AgentInterrupted:
            if time.perf_counter() - started < seconds:
                raise  # The game's clock ran out, not ours.
            cause = f"runs for over {seconds:g} seconds"
        raise SpecError(
            f"{statement.cell}, line {statement.node.lineno}: the agent needs "
            f"{self.plan.chosen.get(index)}, which this statement could change, but it {cause}. "
            f"Export from the live notebook instead: {self._live_export}"
        )

    def _strings(self, index: int) -> set[str]:
        """The text and the paths that a statement can see."""
        reach = self.plan.slicer.reach(index)
        values = (self.namespace.get(name) for _, name in reach.bindings)
        return reach.all("strings") | {str(v) for v in values if isinstance(v, str | Path)}

    def _follow_generators(self, index: int, before: dict[str, bytes]) -> None:
        after = _generator_states()
        for name in (name for name in before if before[name] != after[name]):
            if name in self._seeded_at:
                self.plan.choose_draws(self._seeded_at[name], index)
            elif self.plan.changes(index, {SEED}):
                self._seeded_at[name] = index
            self.plan.choose_causes({SEED}, index)


def _options(agent: Callable[..., Any]) -> list[str]:
    """Its parameters after the observation and the configuration, which no trial game gives."""
    return list(signature(agent).parameters)[2:] if inspect.isfunction(agent) else []


def _advance_generators() -> None:
    """Draw from each, so that any seeding shows as a change, even with the seed that it had."""
    random.random(), np.random.random()
    if torch := sys.modules.get("torch"):
        torch.rand(1)


def _generator_states() -> dict[str, bytes]:
    states = {"random": random.getstate(), "numpy": np.random.get_state()}
    if torch := sys.modules.get("torch"):
        states["torch"] = torch.get_rng_state().numpy()
    return {name: pickle.dumps(state) for name, state in states.items()}
