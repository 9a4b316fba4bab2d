"""The machine code for an agent's own Numba functions, and what to tell its author about it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.bundle.exporter import numba_draft
from cxkit.bundle.exporter.introspection import shown_place
from cxkit.bundle.exporter.precompiled import can_compile, how_to_compile
from cxkit.bundle.exporter.recording import BANK, RecordedGame
from cxkit.bundle.exporter.submission import Submission
from cxkit.bundle.exporter.walker import ExportError
from cxkit.process.child import Child, ChildDied
from cxkit.sources.archives import MAIN, unpack_as_on_server

SECONDS = 5.0
"""How long the draft plays beyond the recorded games, in case other code serves other positions."""
LEAST_POSITIONS = 4
COMPILING_SECONDS = 600

_WIDTH, _MOST_PLIES = 10, 250  # Moves that a made-up game considers, and its length.


@dataclass(frozen=True)
class NumbaCode:
    """A package for `jit.standalone`, or none if nothing can be compiled here."""

    package: bytes = b""
    in_python: list[str] = field(default_factory=list)
    """For each function that will run in Python, a sentence that names it and the cause."""
    never_called: list[str] = field(default_factory=list)

    def describe(self) -> list[str]:
        """Lines for the summary."""
        lines = [f"Warning: {each}" for each in self.in_python]
        if not lines:
            lines = [
                "Its Numba functions are machine code, so on Kaggle's server nothing is compiled."
            ]
        if self.never_called:
            lines.append(
                f"Warning: no test position called {', '.join(self.never_called)}. If a game "
                "does, that runs in Python. To have it compiled anyway, declare its signature."
            )
        return lines

    def refusal(self, effect: str) -> ExportError:
        """For an agent that does not work with those functions in Python."""
        return ExportError(f"{' '.join(self.in_python)} In Python, {effect}")


def compile_numba_code(
    submission: Submission, other_files: dict[str, bytes], games: list[RecordedGame], rules: Rules
) -> NumbaCode:
    """Play a draft of the export in another process, which compiles all that it calls."""
    if not can_compile():
        cause = "Numba functions cannot be compiled for Kaggle's server here"
        return NumbaCode(in_python=[f"{cause}, so they run in Python: {how_to_compile()}."])
    files = {MAIN: submission.draft(numba_draft.IMPORTER).encode()} | other_files
    try:
        with Child() as child:
            main = unpack_as_on_server(files, child.folder) / MAIN
            child.load(f"{numba_draft.__name__}:Draft", main, BANK)
            _play(child, games, rules)
            compiled: numba_draft.Compiled = child.ask("finish", timeout=COMPILING_SECONDS)
    except ChildDied as death:
        effect = "hung" if death.cause == "timeout" else f"ended with {death.ending}"
        raise ExportError(
            f"the agent's machine code {effect}, so nothing was written. Look for an index out of "
            "range: with NUMBA_BOUNDSCHECK=1 set, the original raises an error there."
        ) from None

    def named(name: str, variables: tuple[str, ...]) -> str:
        return _named(name, variables, submission.code)

    code = NumbaCode(
        compiled.package,
        [
            f"{named(name, variables)} runs in Python, since {why.rstrip('.')}."
            for name, variables, why in compiled.in_python
        ],
        [named(*each) for each in compiled.never_called],
    )
    if compiled.is_too_slow and code.in_python:
        raise code.refusal(f"the agent gave no move in {numba_draft.MOVE_LIMIT_SECONDS} s.")
    return code


def _play(child: Child, games: list[RecordedGame], rules: Rules) -> None:
    """The original's games, then other positions. With functions in Python, only briefly."""

    def ask(method: str, *arguments: Any) -> Any:
        return child.ask(method, *arguments, timeout=COMPILING_SECONDS)

    spent = 0.0
    for game in games:
        ask("load")
        for each in game.moves:
            if not each.failure:
                spent += ask("move", each.position, each.seed)
            if spent > 2 * SECONDS and ask("has_problems"):
                return
    if games and not spent:  # The original fails at every move.
        return
    ask("load")
    spent = 0.0
    for number, position in enumerate(_other_positions(rules)):
        if spent > SECONDS and (number >= LEAST_POSITIONS or ask("has_problems")):
            break
        spent += ask("move", position, number)


def _other_positions(rules: Rules) -> Iterator[Position]:
    """Quiet positions from the opening to a full board, far apart at first; then tactical ones."""
    rng = random.Random(0)
    quiet = _game(rules, rng, is_quiet=True)
    # In the order of their indices with the bits reversed, which halves the gaps again and again.
    order = sorted(range(len(quiet)), key=lambda index: f"{index:016b}"[::-1])
    yield from (quiet[-1 - index] for index in order)
    for _ in range(2):
        yield from _game(rules, rng, is_quiet=False)


def _game(rules: Rules, rng: random.Random, *, is_quiet: bool) -> list[Position]:
    """A random game's positions. A quiet game avoids wins and threats for as long as it can."""

    def excitement(after: Position) -> int:
        if after.is_over:
            return 2 if after.winner else 0
        return any(after.play(reply).winner for reply in after.legal_moves[:_WIDTH])

    position, positions = Position.from_moves((), rules), list[Position]()
    while not position.is_over and len(positions) < _MOST_PLIES:
        positions.append(position)
        moves = rng.sample(position.legal_moves, min(len(position.legal_moves), _WIDTH))
        choices = (position.play(move) for move in moves)
        position = min(choices, key=excitement) if is_quiet else next(choices)
    return positions


def _named(name: str, variables: tuple[str, ...], originals: tuple[CodeType, ...]) -> str:
    """A function of the export, with the line of its original. The export may have renamed it."""
    own_name = name.rpartition(".")[2]
    found = max(
        originals,
        key=lambda code: (
            (code.co_qualname == name)
            + (code.co_name == own_name)
            + 2 * (code.co_varnames == variables)
        ),
    )
    return f"`{found.co_name}` ({shown_place(found.co_filename, found.co_firstlineno)})"
