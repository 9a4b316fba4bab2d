"""An interactive game. The notebook, the web app and the terminal are views of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from time import perf_counter
from typing import Any, NamedTuple

from cxkit.analysis.best_play import BestLine, find_line, moves_to_win
from cxkit.analysis.solving import move_scores
from cxkit.analysis.values import MoveValue, best_move, move_values
from cxkit.arena.play.referee import Turn
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.describe import distinct_names, place_name, record_of_position, result_text
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.boards import last_cell
from cxkit.draw.text import duration
from cxkit.errors import IllegalMoveError, InputError
from cxkit.search.solver.scores import sign
from cxkit.ui.seats import Seat, TurnRequest

SOLVER_SECONDS = 1.5
DISTANCE_SECONDS = 0.3
"""The least time for finding how soon each move wins or loses, once that is known."""
LINE_SECONDS = 3.0
OUTPUT_ENTRIES = 40
"""How many of the agents' latest printouts and tracebacks are shown."""
RESTORABLE_PLIES = 10
"""Between two agents, Undo brings back the previous game for this long after a restart."""


class PreviousGame(NamedTuple):
    """The game that Rematch or Swap sides replaced, which Undo brings back."""

    turns: list[Turn]
    """Those after the opening."""
    swapped: bool
    """Whether the seats have been exchanged since."""


def checked_opening(moves: Any, rules: Rules) -> tuple[int, ...]:
    """The moves to start from, given as a move string, integers or a `Position`."""
    if isinstance(moves, Position):
        if moves.rules != rules:
            raise InputError(f"that position is on {moves.rules}, not {rules}: choose that board.")
        moves = moves.moves
    if not isinstance(moves, Iterable):
        raise InputError('a game starts from the moves that led there: give them like "4453".')
    position = Position.from_moves(moves, rules)
    if position.is_over:
        raise InputError("the game is over after those moves: leave out the last one.")
    return position.moves or ()


class GameSession:
    """Two players, the turns so far, and any hint or move values being shown.

    Every game starts from `opening`, and `turns` are those that follow it.
    """

    def __init__(
        self,
        rules: Rules,
        players: tuple[Seat, Seat],
        turns: Sequence[Turn] = (),
        *,
        opening: Sequence[int] = (),
        solver: bool = False,
        revision: int = 0,
    ) -> None:
        self.rules, self.players = rules, players
        self.solver = solver
        """Whether the solver's value for each move is shown."""
        self.revision = revision
        """Counts changes, so that a command aimed at an earlier state can be dropped."""
        self.on_change: Callable[[], None] = lambda: None
        self.thoughts: dict[int, Any] | None = None
        """What the agents thought, by ply. A view that shows this sets it to a dict."""
        self.previous: PreviousGame | None = None
        self.opening = tuple(opening)
        self._set([*map(Turn, opening), *turns])

    def _set(self, turns: list[Turn], position: Position | None = None) -> None:
        moves = (turn.move for turn in turns if turn.move is not None)
        self.position = position or Position.from_moves(moves, self.rules)
        self.turns = turns
        """One for each ply, those of the opening included."""
        self.hint: int | None = None
        self.verdicts: list[MoveValue] | None = None
        self.distances: list[int | None] = []
        """For each move, how many moves the winner then needs, this one included, if known."""
        self.best_line: BestLine | None = None
        self.on_change()

    @property
    def humans(self) -> list[bool]:
        """For each seat, whether a person sits there."""
        return [player.take_turn is None for player in self.players]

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
        take_turn = self.players[seat].take_turn
        if self.is_over or take_turn is None:
            return
        is_first = len(self.turns) - len(self.opening) < 2
        if is_first:
            self._rename(seat)
        bank, wants_thought = self.banks()[-1][seat], self.thoughts is not None
        if answer := take_turn(TurnRequest(self.position, bank, is_first, wants_thought)):
            self.add(*answer)

    def add(self, turn: Turn, thought: dict[str, Any] | None = None) -> None:
        """Add an agent's turn."""
        if self.thoughts is not None:
            self.thoughts[len(self.turns)] = thought
        after = self.position if turn.move is None else self.position.play(turn.move)
        self._set([*self.turns, turn], after)

    def _undo_ply(self) -> int | None:
        """The last ply at which a person moved, or between agents simply the last."""
        humans = self.humans if any(self.humans) else [True, True]
        played = range(len(self.opening), len(self.turns))
        return next((ply for ply in reversed(played) if humans[ply % 2]), None)

    def _restorable(self) -> PreviousGame | None:
        """The previous game, unless this one is under way."""
        if any(self.humans):
            return self.previous if self._undo_ply() is None else None
        return self.previous if len(self.turns) < len(self.opening) + RESTORABLE_PLIES else None

    def undo(self) -> bool:
        """Take back a person's last move and any reply, or a restart. False if there is neither."""
        if previous := self._restorable():
            self.previous = None
            self._restart(previous.turns, swap=previous.swapped)
        elif (ply := self._undo_ply()) is not None:
            self._rename(0, 1)
            self._set(self.turns[:ply])
        else:
            return False
        return True

    def rematch(self, *, swap: bool = False) -> None:
        """Start again, perhaps with the seats exchanged."""
        turns, swapped = self._restorable() or (self.turns[len(self.opening) :], False)
        self.previous = PreviousGame(turns, swapped != swap) if turns or swapped != swap else None
        self._restart([], swap=swap)

    def _restart(self, turns: list[Turn], *, swap: bool) -> None:
        if swap:
            self.players = self.players[::-1]
        if self.thoughts:
            self.thoughts.clear()
        self._rename(0, 1)
        self._set([*self.turns[: len(self.opening)], *turns])

    def _rename(self, *seats: int) -> None:
        """Name these seats after the agents that their variables hold now."""
        first, second = (
            each._replace(name=each.current_name()) if seat in seats and each.current_name else each
            for seat, each in enumerate(self.players)
        )
        self.players = first, second

    def suggest(self) -> None:
        """Find a good move, and show it as `hint`."""
        if not self.is_over:
            self.hint = best_move(self.position, SOLVER_SECONDS)

    def judge(self) -> None:
        """Find the value of every move, and show them as `verdicts`."""
        if self.is_over or self.verdicts is not None:
            return
        position, deadline = self.position, perf_counter() + SOLVER_SECONDS
        self.verdicts = move_values(position, SOLVER_SECONDS)
        seconds = max(deadline - perf_counter(), DISTANCE_SECONDS)
        scores = move_scores(position, seconds=seconds, threads=1)
        self.distances = [moves_to_win(position, score) for score in scores]
        for index, (move, _, _) in enumerate(self.verdicts):
            if isinstance(score := scores[move], int):  # The second search may settle an estimate.
                self.verdicts[index] = MoveValue(move, sign(score), True)

    def toggle_line(self) -> None:
        """Find the best line and show it as `best_line`, or stop showing it."""
        is_wanted = not self.is_over and self.best_line is None
        self.best_line = find_line(self.position, LINE_SECONDS) if is_wanted else None

    def handle_command(self, message: Any) -> None:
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
            "line": self.toggle_line,
        }
        name = message.get("command") if isinstance(message, dict) else None
        if not isinstance(name, str) or name not in commands:
            raise InputError(f"there is no such command: send one of {', '.join(commands)}.")
        if message.get("revision") != self.revision:
            return
        self.solver = bool(message.get("solver", self.solver))
        turns = self.turns
        commands[name]()
        still_thinking = name == "advance" and self.agent_to_move and self.turns is turns
        if name != "judge" and not still_thinking:  # A click made meanwhile must still count.
            self.revision += 1

    def record(self) -> GameRecord:
        """The game so far."""
        position, (first, second) = self.position, self.players
        record = record_of_position(position, (first.name, second.name))
        tags = {"opening": len(self.opening)} if self.opening else {}
        record = replace(record, seconds=tuple(turn.seconds for turn in self.turns), tags=tags)
        if len(self.turns) == position.ply:
            return record
        last = self.turns[-1]
        result = -1 if position.mark == 1 else 1  # The player to move has forfeited.
        return replace(record, result=result, reason=last.forfeit, detail=last.detail)

    def status(self) -> str:
        """The result, or whose turn it is."""
        if self.is_over:
            return result_text(self.record())
        name = distinct_names(self.record())[self.position.mark - 1]
        if self.agent_to_move:
            return f"{name} is thinking…"
        turn = "Your move" if name == "You" else f"{name} to move"
        return turn if self.hint is None else f"{turn}: try {place_name(self.rules, self.hint)}"

    def notice(self) -> str:
        """The one-line cause of a forfeit, or else the latest warning about an agent's move."""
        for ply, turn in reversed(list(enumerate(self.turns))):
            if turn.detail:
                cause = turn.detail.partition("\n")[0]
                name = distinct_names(self.record())[ply % 2]
                return cause if turn.move is None else f"{name}, move {ply + 1}: {cause}"
        return ""

    def last_thought(self) -> dict[str, Any] | None:
        """What the agent that moved last thought about that move, if that is known."""
        played = reversed(range(len(self.opening), len(self.turns)))
        ply = next((ply for ply in played if not self.humans[ply % 2]), None)
        if ply is None or not (thought := (self.thoughts or {}).get(ply)):
            return None
        return {"ply": ply, "took": duration(self.turns[ply].seconds), **thought}

    def view(self) -> dict[str, Any]:
        """All that `static/game.js` shows."""
        position, record = self.position, self.record()
        output = [
            {"seat": ply % 2, "ply": ply, "text": text, "error": error}
            for ply, turn in enumerate(self.turns)
            for text, error in ((turn.detail, True), (turn.printed, False))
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
            "winner": {1: 1, -1: 2, 0: 0}[record.result],
            "thinking": self.agent_to_move,
            "undoable": self._undo_ply() is not None or self._restorable() is not None,
            "restorable": self._restorable() is not None,
            "status": self.status(),
            "notice": self.notice(),
            "thought": self.last_thought(),
            "hint": self.hint,
            "solver": self.solver,
            "verdicts": None if verdicts is None else [each._asdict() for each in verdicts],
            "distances": self.distances,
            "best_line": self.best_line and self.best_line._asdict(),
            "output": output[-OUTPUT_ENTRIES:],
        }
