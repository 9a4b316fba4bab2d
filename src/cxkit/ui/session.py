"""A game that someone is playing or watching. The notebook, web app and terminal all drive this."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

from cxkit.analysis.values import Verdict, best_move, judge_moves
from cxkit.board.describe import distinct_names, place_name, record_of_position, result_text
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.boards import last_cell
from cxkit.errors import IllegalMoveError, InputError
from cxkit.host.episodes import BANK_SECONDS
from cxkit.ui.players import Player, Thinker
from cxkit.ui.turns import Turn

ADVICE_SECONDS = 1.5
OUTPUT_ENTRIES = 40


class Sitting:
    """Two players, the turns so far, and the advice on show."""

    def __init__(
        self,
        rules: Rules,
        players: tuple[Player, Player],
        turns: Sequence[Turn] = (),
        *,
        solver: bool = False,
        revision: int = 0,
    ) -> None:
        self.rules, self.players = rules, players
        self.solver = solver
        """Whether verdicts are shown."""
        self.revision = revision
        """Counts changes, so that a command aimed at an earlier state can be dropped."""
        self.on_change: Callable[[], None] = lambda: None
        self._thinkers: dict[int, Thinker] = {}
        self._set(list(turns))

    def _set(self, turns: list[Turn], position: Position | None = None) -> None:
        moves = (turn.move for turn in turns if turn.move is not None)
        self.position = position or Position.from_moves(moves, self.rules)
        self.turns = turns
        self.hint: int | None = None
        self.verdicts: list[Verdict] | None = None
        self.on_change()

    @property
    def humans(self) -> list[bool]:
        """For each seat, whether a person sits there."""
        return [player.new_thinker is None for player in self.players]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, on the board or by a forfeit."""
        return self.position.is_over or len(self.turns) > self.position.ply

    @property
    def agent_to_move(self) -> bool:
        """Whether the game waits for `advance`."""
        return not self.is_over and not self.humans[self.position.mark - 1]

    def banks(self) -> list[tuple[float, float]]:
        """Both players' overage time at the start, and after each turn."""
        banks: list[tuple[float, float]] = [(BANK_SECONDS, BANK_SECONDS)]
        for ply, turn in enumerate(self.turns):
            first, second = banks[-1]
            spent = turn.overtime
            banks.append((first, second - spent) if ply % 2 else (first - spent, second))
        return banks

    def play(self, move: int) -> None:
        """Make a person's move."""
        if self.is_over or self.agent_to_move:
            raise IllegalMoveError("it is not your move: wait, undo or start again.")
        self._set([*self.turns, Turn(move)], self.position.play(move))

    def advance(self) -> None:
        """Let the agent to move, if there is one, take its turn."""
        seat = self.position.mark - 1
        new_thinker = self.players[seat].new_thinker
        if self.is_over or new_thinker is None:
            return
        if seat not in self._thinkers:
            self._thinkers[seat] = new_thinker()
        self.add(self._thinkers[seat](self.position, self.banks()[-1][seat]))

    def add(self, turn: Turn) -> None:
        """Add an agent's turn."""
        after = self.position if turn.move is None else self.position.play(turn.move)
        self._set([*self.turns, turn], after)

    def _undo_ply(self) -> int | None:
        """The last ply at which a person moved, or between agents simply the last."""
        humans = self.humans if any(self.humans) else [True, True]
        return next((ply for ply in reversed(range(len(self.turns))) if humans[ply % 2]), None)

    def undo(self) -> bool:
        """Take back a person's last move and any reply. False if there is none."""
        if (ply := self._undo_ply()) is not None:
            self._set(self.turns[:ply])
        return ply is not None

    def rematch(self, *, swap: bool = False) -> None:
        """Start again, perhaps with the seats exchanged."""
        if swap:
            self.players = self.players[::-1]
        self._thinkers.clear()
        self._set([])

    def suggest(self) -> None:
        """Find a good move, and show it as `hint`."""
        if not self.is_over:
            self.hint = best_move(self.position, ADVICE_SECONDS)

    def judge(self) -> None:
        """Find the value of every move, and show them as `verdicts`."""
        if not self.is_over and self.verdicts is None:
            self.verdicts = judge_moves(self.position, ADVICE_SECONDS)

    def obey(self, message: Any) -> None:
        """Carry out a command from `static/game.js`, unless the game has moved on since."""
        commands: dict[str, Callable[[], object]] = {
            "look": lambda: None,
            "move": lambda: self.play(message.get("move")),
            "advance": self.advance,
            "undo": self.undo,
            "rematch": self.rematch,
            "swap": lambda: self.rematch(swap=True),
            "hint": self.suggest,
            "solver": lambda: setattr(self, "solver", not self.solver),
            "judge": self.judge,
        }
        name = message.get("command") if isinstance(message, dict) else None
        if not isinstance(name, str) or name not in commands:
            raise InputError(f"there is no such command: send one of {', '.join(commands)}.")
        if message.get("revision") == self.revision:
            commands[name]()
            self.revision += name != "judge"  # The board stays open while it is judged.

    def record(self) -> GameRecord:
        """The game so far."""
        position, (first, second) = self.position, self.players
        record = record_of_position(position, (first.name, second.name))
        record = replace(record, seconds=tuple(turn.seconds for turn in self.turns))
        if len(self.turns) == position.ply:
            return record
        last = self.turns[-1]
        return replace(
            record, result=2 * position.mark - 3, reason=last.forfeit, detail=last.detail
        )

    def status(self) -> str:
        """The result, or whose turn it is."""
        if self.is_over:
            return result_text(self.record())
        name = distinct_names(self.record())[self.position.mark - 1]
        if self.agent_to_move:
            return f"{name} is thinking…"
        turn = "Your move" if name == "You" else f"{name} to move"
        return turn if self.hint is None else f"{turn}: try {place_name(self.rules, self.hint)}"

    def view(self) -> dict[str, Any]:
        """All that `static/game.js` shows."""
        position, record = self.position, self.record()
        output = [
            {"seat": ply % 2, "ply": ply, "text": text, "error": error}
            for ply, turn in enumerate(self.turns)
            for text, error in ((turn.printed, False), (turn.detail, True))
            if text
        ]
        verdicts = self.verdicts if self.solver else None
        return {
            "revision": self.revision,
            "rules": asdict(self.rules),
            "names": distinct_names(record),
            "humans": self.humans,
            "board": position.board,
            "ply": position.ply,
            "mark": position.mark,
            "last": last_cell(position),
            "line": position.winning_line,
            "over": self.is_over,
            "winner": record.result % 3,
            "thinking": self.agent_to_move,
            "undoable": self._undo_ply() is not None,
            "status": self.status(),
            "hint": self.hint,
            "solver": self.solver,
            "verdicts": None if verdicts is None else [each._asdict() for each in verdicts],
            "output": output[-OUTPUT_ENTRIES:],
        }
