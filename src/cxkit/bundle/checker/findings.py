"""What a check finds, and how it is shown."""

from dataclasses import dataclass
from typing import Any

from cxkit.board.describe import place_label
from cxkit.board.notation import format_moves
from cxkit.board.position import Position
from cxkit.draw.text import counted, printable
from cxkit.files import MEGABYTE

SIZE_LIMIT = 100 * MEGABYTE
"""The largest submission that Kaggle is reported to take."""

USUAL_LIBRARIES = {"kaggle_environments", "numba", "numpy", "scipy"}

SLOWDOWN = 4
"""How many times slower than a recent laptop Kaggle's server is reported to be."""

EXPORT = "run `cxkit export`"


@dataclass(frozen=True)
class Finding:
    """One problem or warning."""

    code: str
    message: str
    fix: str
    line: int | None = None
    position: Position | None = None
    """The position that shows it, with the agent to move."""

    def to_dict(self) -> dict[str, Any]:
        """The finding as JSON holds it. The position's moves count from 0."""
        position = self.position and {
            **self.position.rules.configuration(),
            "moves": list(self.position.moves or ()),
            "board": list(self.position.board),
            "mark": self.position.mark,
        }
        entries = {name: getattr(self, name) for name in ("code", "message", "line", "fix")}
        return entries | {"position": position}

    def describe(self, filename: str, severity: str) -> str:
        """Where, what, the position, and what to do."""
        place = f"{filename}:{self.line}" if self.line else filename
        lines = [f"{place}: {severity} [{self.code}] {self.message}"]
        if self.position and self.position.moves:
            moves = format_moves(self.position.moves, self.position.rules)
            lines.append(f"After the moves {moves}:")
            lines += [f"  {row}" for row in str(self.position).splitlines()]
        elif self.position:
            lines.append(f"On the empty {self.position.rules} board.")
        return "\n    ".join(map(printable, [*lines, f"Fix: {self.fix}"]))


@dataclass(frozen=True, repr=False)
class Report:
    """The result of `check`. It is true if the file has no problem; warnings do not count."""

    filename: str
    problems: tuple[Finding, ...]
    warnings: tuple[Finding, ...] = ()
    games: int = 0
    moves: int = 0
    slowest: float = 0.0
    """The seconds of the slowest move, loading included, as estimated for the server."""

    @property
    def ok(self) -> bool:
        """Whether there is no problem."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        """The report as `cxkit check --json` prints it."""
        return {
            "ok": self.ok,
            "problems": [each.to_dict() for each in self.problems],
            "warnings": [each.to_dict() for each in self.warnings],
        }

    def __repr__(self) -> str:
        parts = [each.describe(self.filename, "problem") for each in self.problems]
        parts += [each.describe(self.filename, "warning") for each in self.warnings]
        counts = ", ".join(
            counted(len(found), noun) if found else f"no {noun}s"
            for noun, found in (("problem", self.problems), ("warning", self.warnings))
        )
        summary = f"{self.filename} {'passes' if self.ok else 'fails'}: {counts}."
        if self.ok:
            summary += (
                f" It made {self.moves} moves, in {counted(self.games, 'game')} and on awkward "
                f"positions; the slowest would take about {self.slowest:.2f} s on the server."
            )
        return "\n\n".join([*parts, summary])


def shown_size(size: int) -> str:
    """A number of bytes, for people."""
    if size < MEGABYTE:
        return f"{size / 1000:.1f} kB"
    return f"{round(size / MEGABYTE, 1):g} MB"


def shown_move(move: int, position: Position) -> str:
    """A move as the agent returns it, from 0, and as the board beside it is labelled, from 1."""
    label = place_label(position.rules, move)
    return f"{move} (the {'column' if position.rules.gravity else 'cell'} labelled {label})"


def undefined_name(name: str, line: int | None, position: Position | None = None) -> Finding:
    """The problem of a name that the file uses and does not define."""
    if name == "__file__":
        message = "the host gives a file no `__file__`."
        fix = f'inside the agent, use config["__raw_path__"], or {EXPORT}.'
        return Finding("no-file-variable", message, fix, line, position)
    if name == "get_ipython":
        message = "`get_ipython` exists only in a notebook."
        return Finding("magic", message, "remove the line.", line)
    fix = (
        "define or import it in this file. If the file was copied from a notebook that defines it, "
        "run `cxkit export NOTEBOOK.ipynb:AGENT`."
    )
    return Finding("undefined-name", f"`{name}` is not defined in this file.", fix, line, position)


def missing_import(name: str, line: int | None, position: Position | None = None) -> Finding:
    """The problem of a module that will not be there."""
    if name == "numba":
        message = "Numba most likely cannot be imported on Kaggle's server."
        fix = f"{EXPORT}, which compiles your Numba functions ahead of time."
        return Finding("numba-import", message, fix, line, position)
    message = f"`{name}` cannot be imported where the submission runs."
    fix = f"{EXPORT}, which copies in your modules and cxkit; in an archive, import it at the top."
    return Finding("missing-import", message, fix, line, position)
