"""Playing games unattended, and writing them to a file."""

import json
import os
import random
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from cxkit.arena.matches import play_games
from cxkit.arena.roster import load_two_players
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.progress import progress_bar
from cxkit.files import check_writable, write_file
from cxkit.paths import user_path
from cxkit.sources.specs import Spec
from cxkit.validation import whole_number

MAX_GAMES = 1_000_000
"""They are held in memory, so that the file can be written whole."""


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
    check_writable(path, *(file for each in load_two_players(x, o, rules) for file in each.files))
    coin = random.Random(whole_number("seed", seed, 0))
    o_starts = [coin.random() < 0.5 for _ in range(whole_number("games", games, 1, MAX_GAMES))]
    played = play_games(x, o, rules, games, seed=seed, workers=workers, swapped=o_starts)
    totals: Counter[str] = Counter()
    lines = []
    try:
        with progress_bar("Playing") as report:
            report(0, games)
            for number, game in enumerate(played):
                letters = "OX" if o_starts[number] else "XO"
                totals[_winner(game, letters)] += 1
                totals["forfeits"] += game.forfeiter is not None
                if boards:
                    lines.append(f'"game {number}": {json.dumps(_final_board(game, letters))}')
                else:
                    lines.append(game.to_json())
                report(number + 1, games)
    except KeyboardInterrupt:
        if lines:
            _keep_finished(user_path(path), _text(lines, boards))
        raise
    write_file(path, _text(lines, boards))
    return totals


def _text(lines: list[str], boards: bool) -> str:
    return "{\n" + ",\n".join(lines) + "\n}\n" if boards else "\n".join(lines) + "\n"


def _keep_finished(path: Path, text: str) -> None:
    """Write an interrupted run's games, beside `path` if they would replace an earlier file."""
    while path.is_file():
        path = path.with_stem(f"{path.stem}.partial")
    write_file(path, text)
    print(f"Finished games are in {path}.", end="", file=sys.stderr)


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
