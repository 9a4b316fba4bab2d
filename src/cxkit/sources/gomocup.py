"""An engine that speaks the protocol of Gomocup, the gomoku tournament, as an agent.

Commands and answers are lines of text. A cell is `column,row`, from 0.
"""

import contextlib
import itertools
import subprocess
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cxkit.board.arguments import HOST_DEFAULTS
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation, field
from cxkit.board.rules import Rules
from cxkit.errors import SpecError

OPTIONS = {"seconds": float, "nodes": int}
SHARE_OF_TIMEOUT = 0.8
"""Of `actTimeout`, what an engine is given by default."""
LONGEST_LINE = 10_000


def check_rules(rules: Rules) -> None:
    """Refuse a game that the protocol cannot describe."""
    if rules.gravity or rules.inarow != 5:
        raise SpecError(
            f"a Gomocup engine plays five in a row without gravity, not {rules}: choose mnk."
        )


class GomocupAgent:
    """The engine starts at the first move, in its own folder, and ends with this object."""

    def __init__(self, path: Path, seconds: float | None = None, nodes: int | None = None) -> None:
        self.path, self.seconds, self.nodes = path.absolute(), seconds, nodes
        self.__name__ = path.stem
        self._process: subprocess.Popen[str] | None = None
        self._known: Position | None = None
        """The position after the engine's last move."""

    def __reduce__(self) -> tuple[Any, ...]:
        return GomocupAgent, (self.path, self.seconds, self.nodes)

    def __call__(self, obs: Observation, config: Configuration) -> int:
        position = Position.from_observation(obs, config)
        rules = position.rules
        check_rules(rules)
        timeout = field(config, "actTimeout") or HOST_DEFAULTS["actTimeout"]
        limits = {"rule": 0, "timeout_match": 0, "max_node": self.nodes}
        limits["timeout_turn"] = round(1000 * (self.seconds or SHARE_OF_TIMEOUT * timeout))
        settings = [f"INFO {name} {value}" for name, value in limits.items() if value is not None]
        try:
            answer = self._ask(*settings, *self._lines_for(position))
            try:
                column, row = map(int, answer.split(","))
                move = range(rules.rows)[row] * rules.columns + range(rules.columns)[column]
                self._known = position.play(move if min(row, column) >= 0 else -1)
            except (ValueError, IndexError):
                raise self._refusal(f"answered {answer!r:.100}, which is no free cell") from None
        except BaseException:  # It may still be thinking, and would answer the next question.
            self.close()
            raise
        return move

    def close(self) -> None:
        """End the engine. Another move would start it again."""
        if self._process:
            _end(self._process)
        self._process = self._known = None

    def _lines_for(self, position: Position) -> list[str]:
        """Get the engine ready, and return the lines that ask for its move."""
        known, board, columns = self._known, position.board, position.rules.columns

        def place(cell: int) -> str:
            return f"{cell % columns},{cell // columns}"

        if known and known.rules == position.rules:
            added = [cell for cell, mark in enumerate(board) if mark != known.board[cell]]
            if len(added) == 1 and board[added[0]] == known.mark:
                return [f"TURN {place(added[0])}"]
            # Many engines keep their stones through BOARD. RESTART is optional.
            if self._ask("RESTART") != "OK":
                self._start(position.rules)
        else:
            self._start(position.rules)
        if not any(board):
            return ["BEGIN"]
        stones = (f"{place(c)},{1 if board[c] == position.mark else 2}" for c in _in_turns(board))
        return ["BOARD", *stones, "DONE"]

    def _start(self, rules: Rules) -> None:
        self.close()
        try:
            self._process = subprocess.Popen(
                [self.path],
                cwd=self.path.parent,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise self._refusal(f"cannot be started ({error.strerror})") from error
        weakref.finalize(self, _end, self._process)
        is_square = rules.rows == rules.columns
        command = f"START {rules.rows}" if is_square else f"RECTSTART {rules.columns},{rules.rows}"
        if (answer := self._ask(command)) != "OK":
            raise SpecError(f"{self.path.name} answered {answer!r:.100} to {rules}: try 15 × 15.")

    def _ask(self, *lines: str) -> str:
        """Send commands, and return the first line that is more than a remark."""
        assert self._process and self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError):  # Its last words may say why it has ended.
            self._process.stdin.write("".join(f"{line}\n" for line in lines))
            self._process.stdin.flush()
        while line := self._process.stdout.readline(LONGEST_LINE):
            first, *rest = line.split() or ["MESSAGE"]
            if first.upper() == "OK":
                return "OK"
            if first.upper() in ("ERROR", "UNKNOWN") or (first[0] in "-0123456789" and "," in line):
                return " ".join([first, *rest])
        raise self._refusal("ended without an answer")

    def _refusal(self, cause: str) -> SpecError:
        return SpecError(
            f"{self.path.name} {cause}: see that it is a Gomocup engine for this system."
        )


def _in_turns(board: Sequence[int]) -> list[int]:
    """The stones in an order in which they could have been played, as some engines need them."""
    sides = ([cell for cell, mark in enumerate(board) if mark == side] for side in (1, 2))
    return [cell for turn in itertools.zip_longest(*sides) for cell in turn if cell is not None]


def _end(process: "subprocess.Popen[str]") -> None:
    if process.returncode is None:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            process.communicate("END\n", timeout=0.2)
        process.kill()
        process.wait()
