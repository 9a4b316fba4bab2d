"""Program slicing: the statements of a notebook on which one name depends."""

import ast
import builtins
from dataclasses import dataclass

from cxkit.errors import FileError, SpecError
from cxkit.sources.notebook.effects import RANDOM_STATE, EffectAnalyzer
from cxkit.sources.scopes import Definition, bound_names, free_variables, names_in_text


@dataclass(frozen=True, eq=False)
class Statement:
    """A top-level statement of a notebook."""

    node: ast.stmt
    cell: str
    """Where it is, such as `work.ipynb, cell 3`."""
    hidden_names: frozenset[str] = frozenset()
    """Names that it binds though its node does not show them, as `from helpers import *` does."""
    syntax_error: str = ""
    """If set, this stands for a whole cell that does not parse."""

    @property
    def binds(self) -> set[str]:
        """The names that it binds or deletes."""
        return bound_names([self.node]) | self.hidden_names


def needed_statements(statements: list[Statement], agent: str) -> list[tuple[Statement, str]]:
    """The statements that make `agent`, in order, each with the name for which it is needed."""
    return _Slicer(statements, agent).run()


def rerun_refusal(statement: Statement, name: str, agent: str, cause: str) -> SpecError:
    """The error for a value that only a cell which we will not rerun can make."""
    return SpecError(
        f"{statement.cell}, line {statement.node.lineno}: the agent needs `{name}` from this "
        f"cell, which {cause} and so is not rerun. Export from the live notebook instead: "
        f'cxkit.export({agent}, "submission.py")'
    )


class _Slicer:
    def __init__(self, statements: list[Statement], agent: str) -> None:
        self.statements, self.agent = statements, agent
        analyzer = EffectAnalyzer([statement.node for statement in statements], agent)
        self.binds = [statement.binds for statement in statements]
        self.uses = [free_variables(statement.node) for statement in statements]
        self.effects = [analyzer.effects(statement.node) for statement in statements]
        self.modules = {
            name
            for statement, names in zip(statements, self.binds, strict=True)
            if isinstance(statement.node, ast.Import)
            for name in names
        }
        self.chosen: dict[int, str] = {}
        """The index of each statement to run, and the name for which it is needed."""

    def run(self) -> list[tuple[Statement, str]]:
        end = len(self.statements)
        pending = [(self.agent.partition(".")[0], end)]
        # A change to `sys.path` may matter to any later import.
        pending += [("sys", i + 1) for i in range(end) if "sys" in self.effects[i].changes]
        seen = set()
        while pending:
            if (request := pending.pop()) in seen:
                continue
            seen.add(request)
            name, before_index = request
            for index in self.reaching_definitions(name, before_index):
                if syntax_error := self.statements[index].syntax_error:
                    raise FileError(f"{syntax_error}. Correct that line.")
                if unsafe_reason := self.effects[index].unsafe_reason:
                    raise rerun_refusal(self.statements[index], name, self.agent, unsafe_reason)
                self.chosen.setdefault(index, name)
                if RANDOM_STATE in self.effects[index].changes:
                    pending.append((RANDOM_STATE, index))
                pending += [(word, end) for word in names_in_text(self.statements[index].node)]
                for use in self.uses[index]:
                    if use.deferred:  # The function may be called then, or when the agent plays.
                        pending += [(use.node.id, before_index), (use.node.id, end)]
                    elif self.reads(index, use.node):
                        pending.append((use.node.id, index))
        return [(self.statements[index], self.chosen[index]) for index in sorted(self.chosen)]

    def reads(self, index: int, name: ast.Name) -> bool:
        """Whether a mention reads what earlier statements left, unlike a loop's own variables."""
        first = next(use.node for use in self.uses[index] if use.node.id == name.id)
        for node in ast.walk(self.statements[index].node):
            if isinstance(node, ast.Assign | ast.AugAssign) and first in ast.walk(node):
                sources = {use.node.id for use in free_variables(node.value)}
                if isinstance(node, ast.AugAssign) or name.id in sources:
                    return True
        return isinstance(first.ctx, ast.Load)

    def reaching_definitions(self, name: str, before_index: int) -> list[int]:
        """The statements before `before_index` that gave a name its value at that point."""
        found = []
        for index in reversed(range(before_index)):
            node, effects = self.statements[index].node, self.effects[index]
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
            return [index for index in range(before_index) if "*" in self.binds[index]]
        return found

    def really_changes(self, name: str, index: int) -> bool:
        """Leave out what only looks like a change: `np.sort(x)`, or a draw that is thrown away."""
        node, is_safe = self.statements[index].node, not self.effects[index].unsafe_reason
        if name == RANDOM_STATE:
            seeds = isinstance(node, ast.Expr) and "seed(" in ast.unparse(node)
            return is_safe and (seeds or isinstance(node, ast.Assign))
        if name in self.modules:
            if name == "sys":  # Its path matters, but the notebook's streams are not ours.
                return is_safe and "sys.std" not in ast.unparse(node)
            return is_safe and isinstance(node, ast.Assign) and not self.binds[index]
        return True
