"""Playing games unattended, and writing them to a file."""

import contextlib
import json
import os
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from cxkit.arena.play.config import match_config
from cxkit.arena.play.pool import in_order, play_on_pool
from cxkit.arena.play.schedule import Schedule
from cxkit.arena.roster import two_players
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError
from cxkit.files import check_writable, write_file
from cxkit.outputs import output
from cxkit.paths import user_path
from cxkit.sources.entrant import LOADING_SECONDS
from cxkit.sources.specs import Spec


def record_games(
    x: Spec,
    o: Spec,
    path: str | os.PathLike[str],
    rules: Rules,
    *,
    games: int,
    boards: bool = False,
    seed: int = 0,
    workers: int | None = None,
) -> Counter[str]:
    """Write games with a random starter, as records or as final boards. Return who won how many."""
    check_writable(path)  # Before any agent is loaded.
    lineup = two_players(x, o, match_config(rules))
    schedule = Schedule(lineup, games, seed, 0, dealing="match")
    for player in lineup.players if user_path(path).exists() else ():
        seen = player if player.is_rung else player.observed(LOADING_SECONDS)
        check_writable(path, *seen.files)
    coin = random.Random(schedule.seed)
    starters = (int(coin.random() < 0.5) for _ in range(schedule.games))
    planned = (
        game._replace(first=starter, second=1 - starter)
        for game, starter in zip(schedule.remaining(), starters, strict=True)
    )
    totals: Counter[str] = Counter()
    with (
        _games_file(user_path(path), boards) as append,
        progress_bar("Playing") as report,
        contextlib.closing(in_order(play_on_pool(lineup, planned, workers))) as results,
    ):
        report(0, games)
        for task, outcome in results:
            game, letters = lineup.record(task, outcome), "OX" if task.first else "XO"
            totals[_winner(game, letters)] += 1
            totals["forfeits"] += game.forfeiter is not None
            if boards:
                board = json.dumps(_final_board(game, letters))
                append(f'{"," if task.number else "{"}\n"game {task.number}": {board}')
            else:
                append(game.to_json() + "\n")
            report(task.number + 1, games)
    return totals


@contextlib.contextmanager
def _games_file(path: Path, boards: bool) -> Iterator[Callable[[str], None]]:
    """Yield a function that saves one game, after which the file is whole even if we are killed.

    An earlier file at `path` stays until the last game; till then the games lie beside it.
    """
    growing, ending = path, b"\n}\n" if boards else b""
    while growing.is_file():
        growing = growing.with_stem(f"{growing.stem}.partial")
    file: BinaryIO | None = None

    def append(text: str) -> None:
        nonlocal file
        if file is None:
            growing.parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context(growing.open("wb"))
            stack.callback(file.write, ending)
        file.write(text.encode())
        if ending and file.seekable():  # The next game overwrites it.
            file.seek(-file.write(ending), os.SEEK_CUR)
        file.flush()

    try:
        with contextlib.ExitStack() as stack:
            if growing == path:
                stack.enter_context(output(path, "record"))
            yield append
    except BaseException as error:
        if file:
            print(f"Finished games are in {growing}. ", end="", file=sys.stderr)
        if isinstance(error, OSError):
            raise FileError(f"cannot write {growing}: {error.strerror}. Correct that.") from error
        raise
    if growing != path:
        with output(path, "record"), growing.open("rb") as games:
            write_file(path, games)
        growing.unlink()


def _winner(game: GameRecord, letters: str) -> str:
    return {1: letters[0], -1: letters[1], 0: "Stalemate"}[game.result]


def _final_board(game: GameRecord, letters: str) -> dict[str, Any]:
    """A game as course material reads it. `letters` are the first player's and the second's."""
    cells = enumerate(game.position().board, 1)
    return {
        "board": {str(cell): f" {letters}"[mark] for cell, mark in cells},
        "winner": _winner(game, letters),
        "starting player": letters[0],
    }
