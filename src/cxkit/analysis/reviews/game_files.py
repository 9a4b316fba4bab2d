"""Finding the games in whatever someone hands to a review."""

import json
import os
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cxkit.board.describe import record_of_position
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules, game_name
from cxkit.errors import FileError, InputError
from cxkit.host.episodes import UNNAMED, record_of_environment, record_of_episode
from cxkit.paths import is_folder, user_path
from cxkit.sources.text import read_text

_MOVES = re.compile(r"[0-9][0-9,;\s]*")
_COMMENTS = re.compile(r"^(#|//|```).*", re.MULTILINE)
_NO_GAP = re.compile(r"[^\s,]")


def find_games(source: Any, rules: Rules, zero_based: bool = False) -> list[GameRecord]:
    """The games in moves, a file, a folder, an environment, an episode, a record or a list of them.

    Only bare moves and bare steps, which do not say their rules, are read by `rules`.
    """
    if isinstance(source, GameRecord):
        return [_replayed(source)]
    if isinstance(source, Position):
        return [_unnamed_game(source)]
    if hasattr(source, "steps") and hasattr(source, "configuration"):
        return [record_of_environment(source)]
    if isinstance(source, str) and _is_game_text(source):
        return games_in_text(source, rules, zero_based)
    if isinstance(source, str | os.PathLike):
        path = user_path(source)
        read = _games_in_folder if is_folder(path) else _games_in_file
        return read(path, rules, zero_based)
    if isinstance(source, dict):
        return _games_in_json(source, rules)
    if not isinstance(source, Iterable):
        raise InputError(f"{source!r:.40} is not a game: give moves as text, a file or an env.")
    items = list(source)
    if not items:
        raise InputError("there is no game in an empty list: give moves, files or an env.")
    if hasattr(items[0], "__index__"):
        return [_unnamed_game(Position.from_moves(items, rules))]
    if _is_step(items[0]):
        return _games_in_json(items, rules)
    return [game for item in items for game in find_games(item, rules, zero_based)]


def game_files(source: str | os.PathLike[str]) -> list[Path]:
    """The files that a path stands for: itself, or a folder's episodes and records."""
    path = user_path(source)
    if not is_folder(source):
        return [path]
    visible = (each for each in sorted(path.iterdir()) if not each.name.startswith("."))
    return [each for each in visible if each.suffix.lower() in (".json", ".jsonl")]


def _is_game_text(text: str) -> bool:
    """Whether a string is a game itself, even a mistyped one, and not the name of a file."""
    is_document = "\n" in text or text.lstrip("\ufeff \t").startswith(("{", "["))
    if is_document or not re.search(r"[./\\]|^\s*[^0-9\s]", text):
        return not os.path.exists(text)  # noqa: PTH110 (it forgives overlong names)
    return False


def games_in_text(text: str, rules: Rules, zero_based: bool = False) -> list[GameRecord]:
    """The games in an episode's JSON, in our records, or in move strings, one a line."""
    text = _COMMENTS.sub("", text.lstrip("\ufeff")).rstrip()
    if not text:
        raise FileError("there is no game here: give moves such as 4453, an episode or records.")
    if text.lstrip().startswith(("{", "[")):
        return _games_in_json_text(text, rules)
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > 1 and not any(_MOVES.fullmatch(line) for _, line in lines):
        raise FileError("this is not a game: give moves such as 4453, an episode or records.")
    games = []
    for number, line in lines:
        try:
            position = Position.from_moves(line, rules, zero_based=zero_based)
        except InputError as error:
            raise type(error)(f"line {number}: {error}" if len(lines) > 1 else error) from error
        games.append(_unnamed_game(position))
    return games


def _games_in_json_text(text: str, rules: Rules) -> list[GameRecord]:
    """One JSON value, or several in a row. A last record that a crash tore is passed over."""
    decoder = json.JSONDecoder()
    games: list[GameRecord] = []
    at = _next_value(text, 0)
    while at < len(text):
        try:
            try:
                value, end = decoder.raw_decode(text, at)
            except (ValueError, RecursionError) as error:
                if games and "\n" not in text[at:]:
                    warnings.warn("left out the last line, which is not whole.", stacklevel=2)
                    break
                raise FileError(_why_not_json(text, at, error)) from error
            games += _games_in_json(value, rules)
        except InputError as error:
            line = text.count("\n", 0, at) + 1
            raise FileError(f"line {line}: {error}" if games else error) from error
        at = _next_value(text, end)
    return games


def _next_value(text: str, start: int) -> int:
    found = _NO_GAP.search(text, start)
    return found.start() if found else len(text)


def _why_not_json(text: str, start: int, error: Exception) -> str:
    """Name the step in which an episode's JSON stops making sense."""
    cause = getattr(error, "msg", "it is nested too deeply or holds a huge number")
    position = getattr(error, "pos", 0)
    ended = not re.search(r"[]}]", text[position:]) or cause.startswith("Unterminated")
    state = "cut off" if ended and position else f"damaged ({cause})"
    steps = re.compile(r'"steps"\s*:\s*\[').search(text, start)
    if not steps or steps.end() > position:
        return f"the JSON is {state} before step 0 of any episode: download or write it again."
    at, count = steps.end(), 0
    while True:
        at = _next_value(text, at)
        try:
            _, at = json.JSONDecoder().raw_decode(text, at)
        except (ValueError, RecursionError):
            place = f"after step {count - 1}" if text[at : at + 1] == "]" else f"in step {count}"
            return f"the episode is {state} {place}: download it again."
        count += 1


def _games_in_json(value: Any, rules: Rules) -> list[GameRecord]:
    if isinstance(value, list):
        if value and _is_step(value[0]):
            return [_game_in_steps(value, rules)]
        if not value or not all(isinstance(each, dict) for each in value):
            raise FileError("this list holds no episodes or records: write moves like 4453.")
        return [game for each in value for game in _games_in_json(each, rules)]
    if isinstance(value, dict) and "moves" in value and "steps" not in value:
        return [_replayed(GameRecord.from_json(json.dumps(value)))]
    if isinstance(value, dict) and "game 0" in value:
        raise FileError("these are final boards, with no moves: record without --format boards.")
    return [record_of_episode(value)]


def _game_in_steps(steps: list[Any], rules: Rules) -> GameRecord:
    episode = {"name": game_name(rules), "configuration": rules.configuration(), "steps": steps}
    try:
        return record_of_episode(episode)
    except FileError as error:
        cause = re.sub(r"[.:] [Dd]ownload it again\.$", "", str(error))
        raise FileError(
            f"{cause}. Steps alone do not say their rules, and were read as {rules}: "
            "give the env or its whole episode, or name the board."
        ) from error


def _is_step(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and "observation" in first


def _games_in_file(path: Path, rules: Rules, zero_based: bool) -> list[GameRecord]:
    text = read_text(path)
    try:
        return games_in_text(text, rules, zero_based)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error


def _games_in_folder(folder: Path, rules: Rules, zero_based: bool) -> list[GameRecord]:
    """A tournament's records, or else every episode. One bad download does not stop the rest."""
    if (folder / "games.jsonl").is_file():
        return _games_in_file(folder / "games.jsonl", rules, zero_based)
    games: list[GameRecord] = []
    for path in game_files(folder):
        try:
            games += _games_in_file(path, rules, zero_based)
        except InputError as error:
            warnings.warn(f"left out {error}", stacklevel=2)
    if not games:
        raise FileError(f"{folder} holds no games: give a tournament's folder, or one of episodes.")
    return games


def _unnamed_game(position: Position) -> GameRecord:
    if position.moves is None:
        raise InputError("this position came from an observation, so has no moves to review.")
    return record_of_position(position, UNNAMED)


def _replayed(record: GameRecord) -> GameRecord:
    """A record whose moves are legal and agree with its result."""
    if not all(isinstance(name, str) for name in (*record.players, record.detail)):
        raise FileError("this record's players and detail are not text: remove it.")
    played = record_of_position(record.position(), record.players)
    on_board = ("line", "full board")
    if (played.reason in on_board or record.reason in on_board) and (
        (played.reason, played.result) != (record.reason, record.result)
    ):
        raise FileError(
            f"after move {len(record.moves)} the board does not show the result "
            f"that the record claims ({record.reason}, {record.result}): remove it."
        )
    return record
