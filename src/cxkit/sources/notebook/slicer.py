"""Cutting a notebook down to the statements that make one name."""

import ast
import builtins
from dataclasses import dataclass

from cxkit.errors import FileError, SpecError
from cxkit.sources.notebook.effects import RANDOM_STATE, Effects, Judge
from cxkit.sources.scopes import Definition, bound_names, names_in_text, outside_uses


@dataclass(frozen=True, eq=False)
class Step:
    """A top-level statement of a notebook."""

    node: ast.stmt
    cell: str
    """Where it is, such as `work.ipynb, cell 3`."""
    unseen: frozenset[str] = frozenset()
    """Names that it binds though its node does not show them, as `from helpers import *` does."""
    fault: str = ""
    """The syntax error of a cell for which this step stands."""

    @property
    def binds(self) -> set[str]:
        """The names that it binds or deletes."""
        return bound_names([self.node]) | self.unseen


def needed_steps(steps: list[Step], agent: str) -> list[tuple[Step, str]]:
    """The steps that make `agent`, in order, each with the name for which it is needed."""
    return _Slicer(steps, agent).run()


def rerun_refusal(step: Step, name: str, agent: str, cause: str) -> SpecError:
    """The error for a value that only a cell which we will not rerun can make."""
    return SpecError(
        f"{step.cell}, line {step.node.lineno}: the agent needs `{name}` from this cell, which "
        f"{cause} and so is not rerun. Export from the live notebook instead: "
        f'cxkit.export({agent}, "submission.py")'
    )


class _Slicer:
    def __init__(self, steps: list[Step], agent: str) -> None:
        self.steps, self.agent = steps, agent
        judge = Judge([step.node for step in steps], agent)
        self.binds = [step.binds for step in steps]
        self.uses = [outside_uses(step.node) for step in steps]
        self.effects: list[Effects] = [judge.effects(step.node) for step in steps]
        self.modules = {
            name
            for step, names in zip(steps, self.binds, strict=True)
            if isinstance(step.node, ast.Import)
            for name in names
        }
        self.chosen: dict[int, str] = {}

    def run(self) -> list[tuple[Step, str]]:
        end = len(self.steps)
        wanted = [(self.agent.partition(".")[0], end)]
        wanted += [("sys", i + 1) for i in range(end) if "sys" in self.effects[i].changes]
        seen = set()
        while wanted:
            if (want := wanted.pop()) in seen:
                continue
            seen.add(want)
            name, moment = want
            for index in self.makers(name, moment):
                if fault := self.steps[index].fault:
                    raise FileError(f"{fault}. Correct that line.")
                if work := self.effects[index].work:
                    raise rerun_refusal(self.steps[index], name, self.agent, work)
                self.chosen.setdefault(index, name)
                if RANDOM_STATE in self.effects[index].changes:
                    wanted.append((RANDOM_STATE, index))
                wanted += [(word, end) for word in names_in_text(self.steps[index].node)]
                for use in self.uses[index]:
                    if use.deferred:  # The function may be called then, or when the agent plays.
                        wanted += [(use.node.id, moment), (use.node.id, end)]
                    elif self.reads(index, use.node):
                        wanted.append((use.node.id, index))
        return [(self.steps[index], self.chosen[index]) for index in sorted(self.chosen)]

    def reads(self, index: int, name: ast.Name) -> bool:
        """Whether a mention reads what earlier steps left, unlike a loop's own variables."""
        first = next(use.node for use in self.uses[index] if use.node.id == name.id)
        for node in ast.walk(self.steps[index].node):
            if isinstance(node, ast.Assign | ast.AugAssign) and first in ast.walk(node):
                sources = {use.node.id for use in outside_uses(node.value)}
                if isinstance(node, ast.AugAssign) or name.id in sources:
                    return True
        return isinstance(first.ctx, ast.Load)

    def makers(self, name: str, moment: int) -> list[int]:
        """The steps before `moment` that gave a name the value it had then."""
        found = []
        for index in reversed(range(moment)):
            node, effects = self.steps[index].node, self.effects[index]
            if name in self.binds[index]:
                found.append(index)
                # `import a.b` adds to `import a`, and a branch or a loop may not bind at all.
                is_assignment = isinstance(node, ast.Assign | ast.AnnAssign) and node.value
                if is_assignment or isinstance(node, ast.ImportFrom | Definition):
                    return found
            elif name in effects.changes and self.really_changes(name, index):
                found.append(index)
                if name == RANDOM_STATE and isinstance(node, ast.Expr):
                    return found
        if not found and name != RANDOM_STATE and not hasattr(builtins, name):
            return [index for index in range(moment) if "*" in self.binds[index]]
        return found

    def really_changes(self, name: str, index: int) -> bool:
        """Leave out what only looks like a change: `np.sort(x)`, or a draw that is thrown away."""
        node, work = self.steps[index].node, self.effects[index].work
        if name == RANDOM_STATE:
            seeds = isinstance(node, ast.Expr) and "seed(" in ast.unparse(node)
            return not work and (seeds or isinstance(node, ast.Assign))
        if name in self.modules:
            if name == "sys":  # Its path matters, but the notebook's streams are not ours.
                return not work and "sys.std" not in ast.unparse(node)
            return not work and isinstance(node, ast.Assign) and not self.binds[index]
        return True
