"""A game in words, and as the plain data that `cxkit.draw` turns into replays."""

from dataclasses import asdict
from typing import Any

from cxkit.board.lines import landing_cell
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.text import duration

FORFEIT_WORDS = {"invalid": "an illegal move", "error": "an error", "timeout": "time"}
CAUSE_LIMIT = 300


def coordinates(rules: Rules, move: int) -> dict[str, int]:
    """A move as it is labelled on screen, counted from 1: its column, cell, or row and column."""
    if rules.gravity or rules.cells <= 9:
        return {"column" if rules.gravity else "cell": move + 1}
    row, column = divmod(move, rules.columns)
    return {"row": row + 1, "column": column + 1}


def place_name(rules: Rules, move: int) -> str:
    """A move in words: "column 4", or "row 2, column 3"."""
    return ", ".join(f"{name} {number}" for name, number in coordinates(rules, move).items())


def place_label(rules: Rules, move: int) -> str:
    """The numbers alone of `place_name`: "4", or "2,3"."""
    return ",".join(map(str, coordinates(rules, move).values()))


def record_of_position(position: Position, players: tuple[str, str]) -> GameRecord:
    """The record of the game that led to a position, with the result that the board shows."""
    reason = "line" if position.winner else "full board" if position.is_over else "unfinished"
    result = {None: 0, 1: 1, 2: -1}[position.winner]
    return GameRecord(position.rules, players, position.moves or (), result, reason)


def result_text(record: GameRecord) -> str:
    """How a game ended, in a few words."""
    if record.reason == "unfinished":
        return "The game is unfinished"
    if not record.result:
        return "A draw" if record.reason == "full board" else "A draw: the step limit was reached"
    names = distinct_names(record)
    winner, loser = names if record.result == 1 else names[::-1]
    verdict = f"{winner} {'win' if winner == 'You' else 'wins'}"
    if record.reason not in FORFEIT_WORDS:
        return verdict
    return f"{verdict}: {loser} lost on {FORFEIT_WORDS[record.reason]}"


def forfeit_cause(record: GameRecord) -> str:
    """What went wrong in a forfeit, in one line."""
    return record.detail.partition("\n")[0][:CAUSE_LIMIT] or record.reason


def distinct_names(record: GameRecord) -> tuple[str, str]:
    """The players' names, with their marks if they are the same."""
    first, second = map(str, record.players)
    return (f"{first} (X)", f"{second} (O)") if first == second else (first, second)


def replay_data(record: GameRecord) -> dict[str, Any]:
    """A game as `cxkit.draw.replays.replay_page` takes it. It opens at its last move."""
    rules, end = record.rules, record.position()
    board, cells = [0] * rules.cells, []
    for move in record.moves:
        cells.append(landing_cell(board, move, rules.columns, rules.gravity))
        board[cells[-1]] = 1
    return {
        "rules": asdict(rules),
        "names": distinct_names(record),
        "cells": cells,
        "line": end.winning_line,
        "winner": {0: 0, 1: 1, -1: 2}[record.result],
        "result": result_text(record),
        "detail": record.detail,
        "opening": record.opening,
        "times": [duration(each) if each else "" for each in record.seconds],
        "start": len(cells),
        "mistakes": [],
    }
