"""The review of one game: each move's value before and after, and where the game turned."""

import os
import re
from dataclasses import asdict, dataclass
from typing import Any

from cxkit.analysis.position_files import write_positions
from cxkit.board.describe import distinct_names, place_name, replay_data, result_text
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.draw.boards import position_svg
from cxkit.draw.replays import framed, image_tag, replay_page
from cxkit.draw.tables import Block, Cell, Printout, Table
from cxkit.draw.text import counted, printable
from cxkit.files import write_file

MISSED_WIN, MISSED_BLOCK, DEEPER = KINDS = ("missed win", "missed block", "deeper")
VALUE_WORDS = {1: "win", 0: "draw", -1: "loss"}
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

    def as_dict(self) -> dict[str, Any]:
        """The move as JSON holds it."""
        return asdict(self) | {"best": list(self.best)}


@dataclass(frozen=True, repr=False)
class Review(Printout):
    """A game with each move's value. It prints as a table, and in a notebook is a replay."""

    game: GameRecord
    moves: tuple[ReviewedMove, ...]
    values: tuple[int, ...]
    """The value of each position for the first player, the empty board first."""
    guessed: tuple[bool, ...]
    """Which of `values` are estimates."""

    @property
    def mistakes(self) -> list[ReviewedMove]:
        """The moves that threw away a win or a draw."""
        return [move for move in self.moves if move.kind]

    def to_dict(self) -> dict[str, Any]:
        """What `cxkit review --json` prints."""
        game = self.game
        return {
            "players": list(game.players),
            "result": game.result,
            "reason": game.reason,
            "moves": [move.as_dict() for move in self.moves],
        }

    def summary(self) -> str:
        """Each player's mistakes, counted."""
        counts = (sum(move.ply % 2 != seat for move in self.mistakes) for seat in (0, 1))
        pairs = zip(distinct_names(self.game), counts, strict=True)
        text = " ".join(f"{name}: {counted(count, 'mistake')}." for name, count in pairs)
        if any(self.guessed):
            text += f" Not solved in time, so estimated: {counted(sum(self.guessed), 'position')}."
        return text

    def replay_data(self) -> dict[str, Any]:
        """The game for `cxkit.draw.replays`. It opens at the last mistake, which decided it."""
        data = replay_data(self.game)
        mistakes = [(move.ply, move.kind, move.best) for move in self.mistakes]
        return data | {
            "values": self.values,
            "guessed": [int(each) for each in self.guessed],
            "mistakes": mistakes,
            "summary": self.summary(),
            "start": mistakes[-1][0] if mistakes else data["start"],
        }

    def html(self) -> str:
        """One page that needs nothing else: the replay, its value graph and its mistakes."""
        return replay_page([self.replay_data()])

    def write_html(self, path: str | os.PathLike[str]) -> None:
        """Write `html()` to a file."""
        write_file(path, self.html())

    def write_positions(self, path: str | os.PathLike[str]) -> int:
        """Write the position before each mistake for `cxkit score`, and return how many."""
        return write_positions(path, (self.before(move) for move in self.mistakes))

    def before(self, move: ReviewedMove) -> Position:
        """The position in which a move was chosen."""
        return Position.from_moves(self.game.moves[: move.ply - 1], self.game.rules)

    def _label(self, move: int) -> str:
        """A move as numbers from 1: `4`, or a row and a column as `2,3`."""
        return ",".join(re.findall(r"\d+", place_name(self.game.rules, move)))

    def _comment(self, move: ReviewedMove) -> str:
        if not move.kind:
            return ""
        shown = move.best if len(move.best) <= MAX_SHOWN else move.best[: MAX_SHOWN - 1]
        others = [f"{len(move.best) - len(shown)} more"] if shown != move.best else []
        right = " or ".join([*map(self._label, shown), *others])
        thrown = f"threw away the {VALUE_WORDS[move.before]}" if move.kind == DEEPER else move.kind
        return f"{thrown}; right: {right}" if right else thrown

    def blocks(self) -> list[Block]:
        """A row for each move, and the result."""
        game, names = self.game, distinct_names(self.game)
        rows: list[list[str | Cell]] = []
        for move in self.moves:
            seat = 1 - move.ply % 2
            before, after = ("~" if self.guessed[at] else "" for at in (move.ply - 1, move.ply))
            rows.append(
                [
                    str(move.ply),
                    f"{'XO'[seat]} {printable(game.players[seat], NAME_LIMIT)}",
                    self._label(move.column),
                    before + VALUE_WORDS[move.before],
                    after + VALUE_WORDS[move.after],
                    Cell(self._comment(move), "bad"),
                ]
            )
        place = "Column" if game.rules.gravity else "Cell"
        headings = "Move", "Player", place, "Before", "After", ""
        notes = [f"{result_text(game)}.", game.detail, self.summary()]
        if any(self.guessed):
            notes.append("~ marks an estimate. Allow more with --seconds.")
        heading = Cell(f"{names[0]} against {names[1]}, on {game.rules}", "strong")
        table = Table("Moves", headings, rows, wrapped=5, left=(1, 3, 4))
        return [heading, "", table, "", *filter(None, notes)]

    def _repr_html_(self) -> str:
        picture = position_svg(self.game.position(), result_text(self.game))
        return framed(self.html(), image_tag(picture, self.summary()))
