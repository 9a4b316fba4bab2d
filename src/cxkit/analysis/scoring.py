"""Grading an agent by how often its move is as good as the solver's."""

import contextlib
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cxkit.analysis.solving import Moves, SolveSession, Unknown
from cxkit.arena.play.referee import Forfeit, check_move
from cxkit.board.position import Position, unfinished
from cxkit.board.protocol import Agent, Configuration
from cxkit.board.rules import Rules
from cxkit.data.position_files import read_positions
from cxkit.data.position_lines import PositionEntry
from cxkit.data.position_sets import standard_positions
from cxkit.draw.progress import progress_bar
from cxkit.draw.tables import Block, Printout, Table
from cxkit.draw.text import counted, printable
from cxkit.errors import InputError
from cxkit.process.seeding import seed_random
from cxkit.search.solver.scores import sign
from cxkit.sources.loader import load
from cxkit.sources.model_boards import model_board
from cxkit.sources.specs import Spec, check_board
from cxkit.validation import python_value

STAGES = ("opening", "middle game", "endgame")  # Thirds of the board's cells, as in Pons's sets.
SOLVING_SECONDS = 60.0
FAULT_LENGTH = 300


class AgentMove(NamedTuple):
    """What an agent did in one position: a legal move, or else a fault."""

    entry: PositionEntry
    move: int | None
    fault: str = ""


class MoveGrade(NamedTuple):
    """Whether a move has the best score, and whether it keeps the win, draw or loss."""

    perfect: bool
    good: bool


@dataclass(frozen=True)
class Stage:
    """The shares, in percent, among the positions of one stage of the game."""

    name: str
    positions: int
    perfect: float
    good: float


@dataclass(frozen=True, repr=False)
class Grade(Printout):
    """An agent's moves against the solver's. Shares are in percent."""

    positions: int
    perfect: float
    """Moves with the best score: the fastest win, or the slowest loss."""
    good: float
    """Moves that keep the win, draw or loss. In a lost position every legal move does."""
    stages: tuple[Stage, ...]
    faults: tuple[str, ...]
    """One line for each illegal move or exception. These are never good."""
    unsolved: int
    """Positions left out because they were not solved in time."""

    def to_dict(self) -> dict[str, Any]:
        """What `cxkit score --json` prints."""
        totals = {"positions": self.positions, "perfect": self.perfect, "good": self.good}
        stages = [vars(stage) | {"errors": round(100 - stage.good, 4)} for stage in self.stages]
        return totals | {"stages": stages, "illegal": len(self.faults), "unsolved": self.unsolved}

    def blocks(self) -> list[Block]:
        """The table, and notes on anything amiss."""
        rows = [
            [each.name, f"{each.positions:,}"]
            + [f"{share:.1f}" for share in (each.perfect, each.good, 100 - each.good)]
            for each in (*self.stages, Stage("all", self.positions, self.perfect, self.good))
        ]
        blocks: list[Block] = [
            Table("Moves", ("stage", "positions", "perfect %", "good %", "errors %"), rows)
        ]
        if self.faults:
            count = counted(len(self.faults), "position")
            blocks.append(f"It made no legal move in {count}. The first: {self.faults[0]}")
        if self.unsolved:
            blocks.append(f"Left out, as not solved in time: {counted(self.unsolved, 'position')}.")
        return blocks


def score(
    agent: Spec,
    positions: str | os.PathLike[str] | Iterable[Moves] | None = None,
    configuration: Configuration = None,
    *,
    zero_based: bool = False,
    seconds: float | None = SOLVING_SECONDS,
    threads: int | None = None,
    seed: int | None = None,
    progress: bool = False,
    **sizes: Any,
) -> Grade:
    """How many of an agent's moves are perfect, and how many good, in a file or list of positions.

    Without `positions`, it uses a seeded set of the kit's own. Scores that a file does not give
    for every move are solved, for up to `seconds` each.
    """
    rules = model_board([agent], None, configuration, sizes) or Rules.of(configuration, **sizes)
    if positions is None:
        check_board(agent, rules)  # Making the set may take a while.
        entries = standard_positions(rules, progress)
    else:
        entries = _entries(positions, rules, zero_based)
    rules = entries[0].position.rules
    check_board(agent, rules)
    nothing_to_solve = all(entry.move_scores for entry in entries)
    session = SolveSession.of(rules, seconds=seconds, threads=1 if nothing_to_solve else threads)
    moves: list[AgentMove] = []
    grades: list[MoveGrade | None] = []
    with (
        progress_bar("Asking the agent", shown=progress) as report,
        contextlib.redirect_stdout(sys.stderr),  # What an agent prints is not the result.
    ):
        player = load(agent)
        if seed is not None:
            seed_random(python_value(seed))
        for entry in entries:
            moves.append(_ask(player, entry))
            report(len(moves), len(entries))
    with (
        progress_bar("Solving", shown=progress) as report,
        contextlib.closing(session.map(_grade_move, moves)) as results,
    ):
        for grade in results:
            grades.append(grade)
            report(len(grades), len(moves))
    return _summarise(moves, grades)


def _entries(positions: Any, rules: Rules, zero_based: bool) -> list[PositionEntry]:
    if isinstance(positions, str | os.PathLike):
        return read_positions(positions, rules, zero_based=zero_based)
    entries = []
    for number, each in enumerate(positions if isinstance(positions, Iterable) else (), 1):
        try:
            if not isinstance(each, Position):
                each = Position.from_moves(each, rules, zero_based=zero_based)
            entries.append(PositionEntry(f"position {number}", unfinished(each)))
        except InputError as error:
            raise type(error)(f"position {number}: {error}") from None
    if len({entry.position.rules for entry in entries}) != 1:
        raise InputError("give a file, or a list of one or more positions of the same game.")
    return entries


def _ask(agent: Agent, entry: PositionEntry) -> AgentMove:
    position = entry.position
    try:
        action: object = agent(position.observation(), position.configuration())
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        action = error
    move = check_move(action, position.board, position.rules, none_plays_zero=False)
    if isinstance(move, Forfeit):
        return AgentMove(entry, None, move.detail.partition("\n")[0])  # Without the traceback.
    return AgentMove(entry, move)


def _grade_move(session: SolveSession, choice: AgentMove) -> MoveGrade | None:
    """None if it could not be solved in time."""
    _, position, given = choice.entry
    if choice.move is None:
        return MoveGrade(perfect=False, good=False)
    if given:
        best, chosen = max(given[move] for move in position.legal_moves), given[choice.move]
    else:
        own = session.score(position)
        reply = own if isinstance(own, Unknown) else session.score(position.play(choice.move))
        if isinstance(own, Unknown) or isinstance(reply, Unknown):
            return None
        best, chosen = own, -reply
    return MoveGrade(perfect=chosen == best, good=sign(chosen) == sign(best))


def _summarise(moves: Sequence[AgentMove], grades: Sequence[MoveGrade | None]) -> Grade:
    by_stage: dict[str, list[MoveGrade]] = {name: [] for name in STAGES}
    for choice, grade in zip(moves, grades, strict=True):
        position = choice.entry.position
        if grade is not None:
            stage = len(STAGES) * max(position.ply - 1, 0) // position.rules.cells
            by_stage[STAGES[stage]].append(grade)
    solved = [grade for grade in grades if grade is not None]
    if not solved:
        raise InputError("no position was solved in time: allow more seconds, or use later ones.")

    def shares(some: list[MoveGrade]) -> tuple[int, float, float]:
        perfect, good = (round(100 * sum(each) / len(some), 4) for each in zip(*some, strict=True))
        return len(some), perfect, good

    stages = tuple(Stage(name, *shares(some)) for name, some in by_stage.items() if some)
    faults = tuple(
        printable(f"{each.entry.label}. {each.fault}", FAULT_LENGTH) for each in moves if each.fault
    )
    return Grade(*shares(solved), stages, faults, len(grades) - len(solved))
