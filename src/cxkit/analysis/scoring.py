"""Grading an agent by how often its move is as good as the solver's."""

import contextlib
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cxkit.analysis.position_files import Entry, read_positions
from cxkit.analysis.solving import Inquiry, Moves, Unknown, unfinished
from cxkit.arena.players import seed_random
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Configuration
from cxkit.board.rules import Rules
from cxkit.draw.progress import progress_bar
from cxkit.draw.tables import Block, Table, blocks_as_text
from cxkit.draw.text import counted, plain
from cxkit.errors import InputError
from cxkit.host.matches import not_a_move
from cxkit.search.solver.scores import sign
from cxkit.sources.specs import Spec, check_board, load

STAGES = ("opening", "middle game", "endgame")  # Thirds of the board's cells, as in Pons's sets.
SOLVING_SECONDS = 60.0


class Choice(NamedTuple):
    """What an agent did in one position: a legal move, or else a fault."""

    entry: Entry
    move: int | None
    fault: str = ""


class Mark(NamedTuple):
    """How good a choice was."""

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
class Grade:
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

    def as_dict(self) -> dict[str, Any]:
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

    def __repr__(self) -> str:
        return blocks_as_text(self.blocks())


def score(
    agent: Spec,
    positions: str | os.PathLike[str] | Iterable[Moves],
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

    Scores that the file does not give for every move are solved, for up to `seconds` each.
    """
    entries = _entries(positions, Rules.of(configuration, **sizes), zero_based)
    rules = entries[0].position.rules
    check_board(agent, rules)
    nothing_to_solve = all(entry.move_scores for entry in entries)
    inquiry = Inquiry.of(rules, seconds=seconds, threads=1 if nothing_to_solve else threads)
    choices: list[Choice] = []
    marks: list[Mark | None] = []
    with (
        progress_bar("Asking the agent", shown=progress) as report,
        contextlib.redirect_stdout(sys.stderr),  # What an agent prints is not the result.
    ):
        player = load(agent)
        if seed is not None:
            seed_random(seed)
        for entry in entries:
            choices.append(_ask(player, entry))
            report(len(choices), len(entries))
    with (
        progress_bar("Solving", shown=progress) as report,
        contextlib.closing(inquiry.each(_mark, choices)) as results,
    ):
        for mark in results:
            marks.append(mark)
            report(len(marks), len(choices))
    return _grade(choices, marks)


def _entries(positions: Any, rules: Rules, zero_based: bool) -> list[Entry]:
    if isinstance(positions, str | os.PathLike):
        return read_positions(positions, rules, zero_based=zero_based)
    entries = []
    for number, each in enumerate(positions if isinstance(positions, Iterable) else (), 1):
        try:
            if not isinstance(each, Position):
                each = Position.from_moves(each, rules, zero_based=zero_based)
            entries.append(Entry(f"position {number}", unfinished(each)))
        except InputError as error:
            raise type(error)(f"position {number}: {error}") from None
    if len({entry.position.rules for entry in entries}) != 1:
        raise InputError("give a file, or a list of one or more positions of the same game.")
    return entries


def _ask(agent: Agent, entry: Entry) -> Choice:
    position = entry.position
    try:
        move: object = agent(position.observation(), position.configuration())
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        return Choice(entry, None, f"It raised {type(error).__name__}: {error}")
    if not isinstance(move, int) or isinstance(move, bool):
        return Choice(entry, None, not_a_move(move))
    if move not in position.legal_moves:
        return Choice(entry, None, f"It returned {move}, which is full or off the board.")
    return Choice(entry, move)


def _mark(inquiry: Inquiry, choice: Choice) -> Mark | None:
    """None if it could not be solved in time."""
    _, position, given = choice.entry
    if choice.move is None:
        return Mark(perfect=False, good=False)
    if given:
        best, chosen = max(given[move] for move in position.legal_moves), given[choice.move]
    else:
        most = inquiry.score(position)
        reply = most if isinstance(most, Unknown) else inquiry.score(position.play(choice.move))
        if isinstance(most, Unknown) or isinstance(reply, Unknown):
            return None
        best, chosen = most, -reply
    return Mark(perfect=chosen == best, good=sign(chosen) == sign(best))


def _grade(choices: Sequence[Choice], marks: Sequence[Mark | None]) -> Grade:
    by_stage: dict[str, list[Mark]] = {name: [] for name in STAGES}
    for choice, mark in zip(choices, marks, strict=True):
        position = choice.entry.position
        if mark is not None:
            by_stage[STAGES[3 * max(position.ply - 1, 0) // position.rules.cells]].append(mark)
    marked = [mark for mark in marks if mark is not None]
    if not marked:
        raise InputError("no position was solved in time: allow more seconds, or use later ones.")

    def shares(some: list[Mark]) -> tuple[int, float, float]:
        perfect, good = (round(100 * sum(each) / len(some), 4) for each in zip(*some, strict=True))
        return len(some), perfect, good

    stages = tuple(Stage(name, *shares(some)) for name, some in by_stage.items() if some)
    faults = tuple(
        plain(f"{each.entry.label}. {each.fault}", 300) for each in choices if each.fault
    )
    return Grade(*shares(marked), stages, faults, len(marks) - len(marked))
