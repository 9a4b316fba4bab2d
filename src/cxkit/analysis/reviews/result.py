"""The review of one game: each move's value before and after, and where the game turned."""

import os
from abc import abstractmethod
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from time import perf_counter
from typing import Any

from cxkit.analysis.best_play import BestLine, find_line, moves_to_win
from cxkit.analysis.solving import solve
from cxkit.board.describe import (
    distinct_names,
    forfeit_cause,
    place_label,
    replay_data,
    result_text,
)
from cxkit.board.notation import EMPTY_BOARD, format_moves
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.draw.boards import position_svg
from cxkit.draw.pictures import image_tag
from cxkit.draw.replays import framed, replay_page
from cxkit.draw.tables import Block, Cell, Printout, Table
from cxkit.draw.text import VALUE_WORDS, counted, duration, printable
from cxkit.errors import InputError, option
from cxkit.files import check_writable
from cxkit.outputs import write_output
from cxkit.search.solver.scores import without_search

MISSED_WIN, MISSED_BLOCK, DEEPER = KINDS = ("missed win", "missed block", "deeper")
NAME_LIMIT = 16
MAX_SHOWN = 4  # How many right moves a table lists.


@dataclass(frozen=True)
class ReviewedMove:
    """One move. Values are for the mover, with best play: 1 a win, 0 a draw, -1 a loss."""

    ply: int
    """Counted from 1."""
    column: int
    """The move, counted from 0. Without gravity it is a cell."""
    before: int
    after: int
    estimate: bool = False
    """Whether either value is a guess, because the position was not solved in time."""
    kind: str | None = None
    """One of `KINDS` if the move threw away a win or a draw."""
    best: tuple[int, ...] = ()
    """After a mistake, the moves that were right."""
    dealt: bool = False
    """Whether it is part of a given opening. Such a move is nobody's mistake."""
    ignored: tuple[int, ...] = ()
    """The threats to win at once that it left open, in a game that was lost anyway."""

    def as_dict(self) -> dict[str, Any]:
        """The move as JSON holds it."""
        return asdict(self) | {"best": list(self.best), "ignored": list(self.ignored)}


@dataclass(frozen=True, repr=False)
class Reviewed(Printout):
    """One reviewed game or many, and the files that can be written about them."""

    sources: tuple[Path, ...] = field(default=(), compare=False, kw_only=True)
    """The files that the games came from, which no output may replace."""

    @abstractmethod
    def html(self) -> str:
        """One page that needs nothing else."""

    @abstractmethod
    def mistake_positions(self) -> list[Position]:
        """The position before each mistake."""

    def write_html(self, path: str | os.PathLike[str]) -> None:
        """Write `html()` to a file."""
        check_writable(path, *self.sources)
        write_output(path, self.html(), "review")

    def write_positions(self, path: str | os.PathLike[str]) -> int:
        """Write each distinct position before a mistake for `cxkit score`, and return how many."""
        positions = dict.fromkeys(self.mistake_positions())
        if len(boards := sorted({str(each.rules) for each in positions})) > 1:
            raise InputError(
                f"a file of positions is for one board, but these games use {' and '.join(boards)}"
                ": review them apart."
            )
        check_writable(path, *self.sources)
        lines = (format_moves(each.moves or (), each.rules) or EMPTY_BOARD for each in positions)
        write_output(path, "".join(f"{line}\n" for line in lines), "review")
        return len(positions)


@dataclass(frozen=True, repr=False)
class Review(Reviewed):
    """A game with each move's value. It prints as a table, and in a notebook is a replay."""

    game: GameRecord
    moves: tuple[ReviewedMove, ...]
    values: tuple[int, ...]
    """The value of each position for the first player, the empty board first."""
    guessed: tuple[bool, ...]
    """Which of `values` are estimates."""
    seconds: float = field(default=0.0, compare=False)
    """The solver's time for `best_lines`. `scores` takes a third as much. Both run on request."""

    @property
    def mistakes(self) -> list[ReviewedMove]:
        """The moves that threw away a win or a draw."""
        return [move for move in self.moves if move.kind]

    @cached_property
    def scores(self) -> list[int | None]:
        """The exact score of each won or lost position for its mover, where found in time."""
        scores, left = list[int | None](), self.seconds / 3
        for ply in reversed(range(len(self.values))):  # Later positions fill the table.
            position, score = self._position(ply), None
            if position.is_over:
                score = without_search(position).score
            elif self.values[ply] and not self.guessed[ply]:
                started = perf_counter()
                found = solve(position, seconds=left / 2, threads=1)
                left -= min(left / 2, perf_counter() - started)
                score = found if isinstance(found, int) else None
            scores.append(score)
        return scores[::-1]

    @cached_property
    def best_lines(self) -> dict[int, BestLine]:
        """By each mistake's ply, the best line from the position before it."""
        share = self.seconds / max(1, len(self.mistakes))
        return {move.ply: find_line(self.before(move), share) for move in self.mistakes[::-1]}

    def as_dict(self) -> dict[str, Any]:
        """What `cxkit review --json` prints."""
        game = self.game
        return {
            "players": list(game.players),
            "result": game.result,
            "reason": game.reason,
            "moves": [move.as_dict() for move in self.moves],
            "cause": self.cause(),
            "detail": game.detail,
            "seconds": list(game.seconds),
        }

    @property
    def loser(self) -> int | None:
        """The seat that lost, 0 or 1, or None."""
        return int(self.game.result == 1) if self.game.result else None

    def moves_of(self, seat: int) -> list[ReviewedMove]:
        """The moves that the player in a seat chose."""
        return [move for move in self.moves[seat::2] if not move.dealt]

    def cause(self) -> str:
        """Why the loser lost, in a few words; nothing if nobody did."""
        game, seat = self.game, self.loser
        if seat is None:
            return ""
        if game.forfeiter is not None:
            when = f"move {len(game.moves) + 1}" if self.moves_of(seat) else "its first move"
            return f"forfeited on {when}: {forfeit_cause(game)}"
        if threats := [move for move in self.moves_of(seat) if move.ignored]:
            last = threats[-1]
            return f"{self._turning_point(seat)}; move {last.ply} {self._comment(last)}"
        return self._turning_point(seat)

    def _turning_point(self, seat: int) -> str:
        game = self.game
        if mistakes := [move for move in self.moves_of(seat) if move.kind]:
            return self.describe(mistakes[-1])
        why = f"the {('second', 'first')[seat]} player wins this board with best play"
        if game.opening:
            why = "the dealt opening was already lost"
        if any(self.guessed[game.opening :]):
            return "no mistake found, so probably lost from the start; more solving time may tell"
        is_blameless = not any(move.ignored for move in self.moves_of(seat))
        return f"lost from the start{', with no mistake' * is_blameless}: {why}"

    def describe(self, mistake: ReviewedMove) -> str:
        """A mistake in a few words, with the right moves."""
        return f"move {mistake.ply}, {self._comment(mistake)}{' (estimate)' * mistake.estimate}"

    def _cause_in_full(self) -> str:
        """A sentence on a loss on the board. A forfeit has its detail instead."""
        if self.loser is None or self.game.forfeiter is not None:
            return ""
        name = distinct_names(self.game)[self.loser]
        return f"Why {'you' if name == 'You' else name} lost: {self.cause()}."

    def summary(self) -> str:
        """Each player's mistakes, counted."""
        parts = []
        for seat, name in enumerate(distinct_names(self.game)):
            mistakes = counted(sum(bool(move.kind) for move in self.moves_of(seat)), "mistake")
            parts.append(f"{name}: {mistakes if self.moves_of(seat) else 'no move made'}.")
        text = " ".join(parts)
        if self.game.opening:
            text += f" Dealt as the opening, and not judged: {counted(self.game.opening, 'move')}."
        if any(self.guessed):
            text += f" Not solved in time, so estimated: {counted(sum(self.guessed), 'position')}."
        return text

    def replay_data(self) -> dict[str, Any]:
        """The game for `cxkit.draw.replays`. It opens at the forfeit, or at the last mistake."""
        data = replay_data(self.game)
        mistakes = [(move.ply, move.kind, move.best) for move in self.mistakes]
        is_decided_by_mistake = mistakes and self.game.forfeiter is None
        return data | {
            "values": self.values,
            "guessed": [int(each) for each in self.guessed],
            "mistakes": mistakes,
            "ignored": {move.ply: move.ignored for move in self.moves if move.ignored},
            "summary": f"{self._cause_in_full()} {self.summary()}".strip(),
            "start": mistakes[-1][0] if is_decided_by_mistake else data["start"],
        }

    def replay_with_lines(self) -> dict[str, Any]:
        """`replay_data`, with how soon each position is won, and the best line at each mistake."""
        positions = map(self._position, range(len(self.values)))
        return self.replay_data() | {
            "distances": list(map(moves_to_win, positions, self.scores)),
            "best_lines": {ply: line._asdict() for ply, line in self.best_lines.items()},
        }

    def html(self) -> str:
        """One page that needs nothing else: the replay, its value graph and its mistakes."""
        return replay_page([self.replay_with_lines()])

    def mistake_positions(self) -> list[Position]:
        return list(map(self.before, self.mistakes))

    def before(self, move: ReviewedMove) -> Position:
        """The position in which a move was chosen."""
        return self._position(move.ply - 1)

    def _position(self, ply: int) -> Position:
        return Position.from_moves(self.game.moves[:ply], self.game.rules)

    def _outcomes(self, move: ReviewedMove) -> list[str]:
        """The mover's result before and after a move, as in "win in 7". Both count that move."""
        position, texts = self.before(move), []
        for ply, value, side in ((move.ply - 1, move.before, 1), (move.ply, move.after, -1)):
            distance = moves_to_win(position, side * (self.scores[ply] or 0))
            word = "~" * self.guessed[ply] + VALUE_WORDS[value]
            texts.append(f"{word} in {distance}" if distance else word)
        return texts

    def _comment(self, move: ReviewedMove) -> str:
        if move.ignored:
            places = (place_label(self.game.rules, each) for each in move.ignored[:MAX_SHOWN])
            return f"ignored a threat at {' and '.join(places)}"
        if not move.kind:
            return "dealt" if move.dealt else ""
        shown = move.best if len(move.best) <= MAX_SHOWN else move.best[: MAX_SHOWN - 1]
        others = [f"{len(move.best) - len(shown)} more"] if shown != move.best else []
        right = " or ".join([*(place_label(self.game.rules, each) for each in shown), *others])
        thrown = f"threw away the {VALUE_WORDS[move.before]}" if move.kind == DEEPER else move.kind
        return f"{thrown}; right: {right}" if right else thrown

    def _table(self) -> Table:
        """A row for each move, and one for a forfeit. Times show if they are known."""
        game = self.game

        def row(ply: int, texts: list[str], comment: Cell) -> list[str | Cell]:
            seat, seconds = 1 - ply % 2, sum(game.seconds[ply - 1 : ply])
            time = [duration(seconds) if seconds else ""] * any(game.seconds)
            name = "" if ply <= game.opening else printable(game.players[seat], NAME_LIMIT)
            return [str(ply), f"{'XO'[seat]} {name}", *texts, *time, comment]

        rows = []
        for move in self.moves:
            values = self._outcomes(move)
            comment = Cell(self._comment(move), "quiet" if move.dealt else "bad")
            rows.append(row(move.ply, [place_label(game.rules, move.column), *values], comment))
        if game.forfeiter == len(rows) % 2:
            rows.append(row(len(rows) + 1, ["", "", ""], Cell(f"forfeit: {game.reason}", "bad")))
        place = "Column" if game.rules.gravity else "Cell"
        headings = ["Move", "Player", place, "Before", "After", *["Time"] * any(game.seconds), ""]
        return Table("Moves", headings, rows, wrapped=len(headings) - 1, left=(1, 3, 4))

    def blocks(self) -> list[Block]:
        """The moves, the result and its cause."""
        game, names = self.game, distinct_names(self.game)
        notes = [f"{result_text(game)}.", game.detail, self._cause_in_full(), self.summary()]
        if any(self.guessed):
            notes.append(f"~ marks an estimate. Allow more time with {option('seconds')}.")
        heading = Cell(f"{names[0]} against {names[1]}, on {game.rules}", "strong")
        return [heading, "", self._table(), "", *filter(None, notes)]

    def _repr_html_(self) -> str:
        picture = position_svg(self.game.position(), result_text(self.game))
        return framed(self.html(), image_tag(picture, self.summary()))
