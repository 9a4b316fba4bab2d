"""A game in a terminal, with typed moves."""

import contextlib
import random
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence

from rich import progress
from rich.console import Console
from rich.text import Text

from cxkit.arena.play.config import full_configuration
from cxkit.arena.play.referee import Turn
from cxkit.board.describe import distinct_names, forfeit_cause, place_name
from cxkit.board.notation import format_moves
from cxkit.board.position import Position
from cxkit.board.rules import GAMES, Rules, game_name
from cxkit.draw.boards import last_cell
from cxkit.draw.text import printable
from cxkit.errors import InputError, NotationError
from cxkit.process.seeding import seed_random
from cxkit.ui.seats import TurnInterrupted, seats_for
from cxkit.ui.session import GameSession, checked_opening

MARK_STYLES = ("dim", "bold red", "bold yellow")
WATCHING_SECONDS = 0.4
"""The pause between moves when two agents play."""
TIMER_AFTER_SECONDS = 2.0


def how_to_move(position: Position) -> str:
    """What to type on this board."""
    rules = position.rules
    if rules.gravity:
        return f"a column from 1 to {rules.columns}"
    pair = f"a row and a column, like {min(2, rules.rows)} {min(3, rules.columns)}"
    return f"a cell from 1 to {rules.cells}, or {pair}" if rules.cells <= 9 else pair


def typed_move(text: str, position: Position) -> int:
    """The legal move that someone typed, counting from 1 as the labels do."""
    rules = position.rules
    match = re.fullmatch(r"\(?([0-9]{1,9})(?:[\s,;]+([0-9]{1,9}))?\)?\.?", text.strip())
    numbers = [int(each) for each in match.groups() if each] if match else []
    if len(numbers) == 1 and (rules.gravity or rules.cells <= 9):
        move, fits = numbers[0] - 1, 1 <= numbers[0] <= rules.actions
    elif len(numbers) == 2 and not rules.gravity:
        row, column = numbers
        move = (row - 1) * rules.columns + column - 1
        fits = 1 <= row <= rules.rows and 1 <= column <= rules.columns
    else:
        raise NotationError(f"{text[:20]!r} is not a move: type {how_to_move(position)}.")
    if not fits:
        raise NotationError(f"That is off the board: type {how_to_move(position)}.")
    if position.board[move]:
        state = "full" if rules.gravity else "taken"
        raise NotationError(f"{place_name(rules, move).capitalize()} is {state}: choose another.")
    return move


def board_text(position: Position) -> Text:
    """A board with its labels. The last move is in brackets, and a winning line in stars."""
    rules, last = position.rules, last_cell(position)
    numbered = not rules.gravity and rules.cells <= 9
    margin = 1 if rules.gravity or numbered else 3
    labels = " " * margin + "".join(f"{column + 1:>2} " for column in range(rules.columns))
    text = Text("\n" if numbered else f"\n{labels}\n")
    for cell, mark in enumerate(position.board):
        row, column = divmod(cell, rules.columns)
        if not column:
            text.append(f"{row + 1:>2} " if margin > 1 else " ")
        symbol = str(cell + 1) if numbered and not mark else ".XO"[mark]
        left, right = "**" if cell in position.winning_line else "[]" if cell == last else "  "
        text.append(f"{left}{symbol}{right}", MARK_STYLES[mark])
        if column == rules.columns - 1:
            text.append("\n")
    return text


class Terminal:
    """Asks for moves until the game ends or someone leaves. `draw` replaces the text board."""

    def __init__(self, session: GameSession, draw: Callable[[], None] | None = None) -> None:
        self._session = session
        self._console = Console(file=sys.stdout, force_jupyter=False, highlight=False)
        self._draw = draw or (lambda: self._say(board_text(session.position)))

    def _say(self, text: str | Text, style: str = "") -> None:
        shown = Text(printable(text, keep="\n\t"), style) if isinstance(text, str) else text
        self._console.print(shown, soft_wrap=True)

    def run_until_stopped(self) -> None:
        """As `run`, but Ctrl-C leaves quietly too."""
        try:
            self.run()
        except KeyboardInterrupt:
            self._say("\nBye.")

    def run(self) -> None:
        """Play one game. `q` and the end of input leave quietly."""
        session = self._session
        first, second = (player.name for player in session.players)
        self._say(f"{first} (X) against {second} (O), on {session.rules}.")
        if any(session.humans):
            self._say(f"Type {how_to_move(session.position)}; u undoes, h hints, q quits.", "dim")
        with contextlib.suppress(EOFError):
            while not session.is_over:
                if session.agent_to_move:
                    self._agent_turn()
                else:
                    self._draw()
                    while not self._handle(input(self._prompt()).strip().lower()):
                        pass
            self._draw()
            self._say(f"{session.status()}.", "bold")
            if session.record().detail:
                self._say(forfeit_cause(session.record()), "red")
            return
        self._say("\nBye.")

    def _prompt(self) -> str:
        mark = self._session.position.mark
        name = self._session.players[mark - 1].name
        return printable(f"{'Your move' if name == 'You' else name} ({'.XO'[mark]}): ")

    def _agent_turn(self) -> None:
        session = self._session
        name = distinct_names(session.record())[session.position.mark - 1]
        if session.turns and (not any(session.humans) or session.position.moves == session.opening):
            self._draw()
            time.sleep(WATCHING_SECONDS if self._console.is_terminal else 0)
        try:
            with self._timer(f"{name} is thinking…"):
                session.advance()
        except TurnInterrupted as stop:
            self._report(name, stop.turn)
            raise
        self._report(name, session.turns[-1])

    def _report(self, name: str, turn: Turn) -> None:
        if turn.printed:
            self._say(turn.printed.rstrip("\n"), "dim")
        if turn.move is not None:
            self._say(f"{name} plays {place_name(self._session.rules, turn.move)}.")
        if turn.detail:
            self._say(turn.detail, "red")

    @contextlib.contextmanager
    def _timer(self, text: str) -> Iterator[None]:
        """On a terminal, show the time that the block has taken, once that is long."""
        line = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.TimeElapsedColumn(),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not self._console.is_terminal,
        )
        line.add_task(printable(text))
        delay = threading.Timer(TIMER_AFTER_SECONDS, line.start)
        delay.start()
        try:
            yield
        finally:
            delay.cancel()
            delay.join()
            line.live.stop()

    def _handle(self, text: str) -> bool:
        """Carry out one line. True if the position changed."""
        session = self._session
        if text in ("q", "quit", "exit"):
            raise EOFError
        if text in ("u", "undo"):
            if session.undo():
                return True
            self._say("There is nothing to undo.")
        elif text in ("h", "hint"):
            session.suggest()
            self._say(f"Try {place_name(session.rules, session.hint or 0)}.")
        elif text in ("", "?", "help"):
            self._say(f"Type {how_to_move(session.position)}; u undoes, h hints, q quits.")
        else:
            try:
                session.play(typed_move(text, session.position))
            except NotationError as error:
                self._say(str(error), "red")
            else:
                return True
        return False


def play_in_terminal(
    specs: Sequence[str],
    rules: Rules,
    *,
    humans: int | None = None,
    first: str = "human",
    seed: int | None = None,
    moves: str = "",
) -> None:
    """Seat the people and the agents, `lookahead` unless named, and play one game.

    It starts after `moves`, and `first` says who makes the next one.
    """
    opening = checked_opening(moves, rules)
    if humans is None:
        humans = 1 if len(specs) < 2 else 0
    if len(specs) + humans > 2:
        raise InputError(
            f"a game has two seats, not {len(specs) + humans}: name fewer agents or fewer people."
        )
    named = specs or ["lookahead"]
    agents = [named[0], named[-1]][: 2 - humans]  # With nobody else, one agent plays itself.
    configuration = full_configuration(game_name(rules), rules)
    players = seats_for([None] * humans + agents, configuration)
    if seed is not None:
        seed_random(seed)
    swapped = random.random() < 0.5 if first == "random" else first in ("agent", "2")
    if len(opening) % 2:
        swapped = not swapped
    session = GameSession(rules, players[::-1] if swapped else players, opening=opening)
    Terminal(session).run_until_stopped()
    if session.position.is_over:
        print(f"To see where it turned: {_review_command(session.position)}", file=sys.stderr)


def _review_command(position: Position) -> str:
    rules, game = position.rules, game_name(position.rules)
    words = ["cxkit review", format_moves(position.moves or (), rules)]
    if game != "connectx":
        words.append(f"--game {game}")
    if rules != GAMES[game]:
        words.append(f"--rows {rules.rows} --columns {rules.columns} --inarow {rules.inarow}")
    return " ".join(words)
