"""Reading games from moves, episodes, records, files and folders."""

import json
import os
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cxkit.analysis.reviews import agent_logs
from cxkit.board.describe import record_of_position
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules, game_name
from cxkit.errors import FileError, InputError
from cxkit.files import GAMES, read_text
from cxkit.host.episodes import UNNAMED, record_of_environment, record_of_episode
from cxkit.paths import is_folder, user_path

_MOVES = re.compile(r"[0-9][0-9,;\s]*")
_COMMENTS = re.compile(r"^(#|//|```).*", re.MULTILINE)
_VALUE_START = re.compile(r"[^\s,]")


def find_games(source: Any, rules: Rules, zero_based: bool = False) -> list[GameRecord]:
    """The games in moves, a file, a folder, an environment, an episode, a record or a list of them.

    Only bare moves and bare steps, which do not say their rules, are read by `rules`.
    """
    return _each_episode_once(_games_in(source, rules, zero_based))


def _each_episode_once(games: list[GameRecord]) -> list[GameRecord]:
    """Of an episode that was downloaded twice, keep the copy that has more of its logs."""
    kept: dict[object, GameRecord] = {}
    for index, game in enumerate(games):
        key = (str(game.tags["episode"]), game.moves) if "episode" in game.tags else index
        kept[key] = max(kept.get(key, game), game, key=lambda each: sum(each.seconds))
    return list(kept.values())


def _games_in(source: Any, rules: Rules, zero_based: bool) -> list[GameRecord]:
    if isinstance(source, GameRecord):
        return [_validated(source)]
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
    if _starts_with_entry(items, "observation"):
        return _games_in_json(items, rules)
    items = [item for item in items if not agent_logs.is_log(item)] or items  # Replays read them.
    return [game for item in items for game in _games_in(item, rules, zero_based)]


def game_files(source: Any) -> list[Path]:
    """The files that `find_games` may read: those named, a folder's, and the logs of episodes."""
    if isinstance(source, list | tuple):
        return [file for item in source for file in game_files(item)]
    if not isinstance(source, str | os.PathLike) or not os.path.exists(user_path(source)):  # noqa: PTH110
        return []
    path = user_path(source)
    if not is_folder(source):
        return [path, *filter(agent_logs.is_log, path.parent.glob("*.json"))]
    visible = (each for each in sorted(path.iterdir()) if not each.name.startswith("."))
    return [each for each in visible if each.suffix.lower() in (".json", ".jsonl")]


def _is_game_text(text: str) -> bool:
    """Whether a string is a game itself, even a mistyped one, and not the name of a file."""
    is_document = "\n" in text or text.lstrip("\ufeff \t").startswith(("{", "["))
    looks_like_a_path = not is_document and re.search(r"[./\\]|^\s*[^0-9\s]", text)
    return not looks_like_a_path and not os.path.exists(text)  # noqa: PTH110 (forgives long names)


def games_in_text(
    text: str, rules: Rules, zero_based: bool = False, path: Path | None = None
) -> list[GameRecord]:
    """The games in an episode's JSON, in our records, or in move strings, one a line.

    An episode's logs are looked for beside `path`, the file that held the text.
    """
    text = _COMMENTS.sub("", text.lstrip("\ufeff")).rstrip()
    if not text:
        raise FileError("there is no game here: give moves such as 4453, an episode or records.")
    if text.lstrip().startswith(("{", "[")) or "\n{" in text:
        return _each_episode_once(_games_in_json_text(text, rules, path))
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


def _games_in_json_text(text: str, rules: Rules, path: Path | None) -> list[GameRecord]:
    """One JSON value, or several in a row. A last line cut off by a crash is skipped."""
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
            games += _games_in_json(value, rules, path)
        except InputError as error:
            line = text.count("\n", 0, at) + 1
            is_one_of_many = games or "\n{" in text[at:]
            raise FileError(f"line {line}: {error}" if is_one_of_many else error) from error
        at = _next_value(text, end)
    return games


def _next_value(text: str, start: int) -> int:
    found = _VALUE_START.search(text, start)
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


def _games_in_json(value: Any, rules: Rules, path: Path | None = None) -> list[GameRecord]:
    if isinstance(value, list):
        if _starts_with_entry(value, "observation"):
            return [_game_in_steps(value, rules)]
        if _starts_with_entry(value, "duration"):
            raise FileError(
                "this is an agent's log: name it episode-ID-agent-SEAT-logs.json, with a seat of "
                "0 or 1, and review the replay in the same folder."
            )
        if not value or not all(isinstance(each, dict) for each in value):
            raise FileError("this list holds no episodes or records: write moves like 4453.")
        return [game for each in value for game in _games_in_json(each, rules, path)]
    if isinstance(value, dict) and "moves" in value and "steps" not in value:
        return [_validated(GameRecord.from_json(json.dumps(value)))]
    if isinstance(value, dict) and "game 0" in value:
        raise FileError("these are final boards, with no moves: record in the default format.")
    return [agent_logs.record_with_logs(value, path) if path else record_of_episode(value)]


def _game_in_steps(steps: list[Any], rules: Rules) -> GameRecord:
    episode = {"name": game_name(rules), "configuration": rules.configuration(), "steps": steps}
    try:
        return record_of_episode(episode)
    except FileError as error:
        raise FileError(
            error.cause,
            f"Steps alone do not say their rules, and were read as {rules}: "
            "give the env or its whole episode, or name the board.",
        ) from error


def _starts_with_entry(steps: list[Any], key: str) -> bool:
    """Whether this is a list of steps, each a list of dicts, of which the first has `key`."""
    first = steps[0][0] if steps and isinstance(steps[0], list) and steps[0] else None
    return isinstance(first, dict) and key in first


def _games_in_file(path: Path, rules: Rules, zero_based: bool) -> list[GameRecord]:
    text = read_text(path)
    if agent_logs.is_log(path):
        raise FileError(agent_logs.advice_on_log(path))
    try:
        return games_in_text(text, rules, zero_based, path)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error


def _games_in_folder(folder: Path, rules: Rules, zero_based: bool) -> list[GameRecord]:
    """A tournament's records, or else every episode. One bad download does not stop the rest."""
    if (folder / GAMES).is_file():
        return _games_in_file(folder / GAMES, rules, zero_based)
    games: list[GameRecord] = []
    files = game_files(folder)
    replays = [path for path in files if not agent_logs.is_log(path)]
    for path in replays:
        try:
            games += _games_in_file(path, rules, zero_based)
        except InputError as error:
            warnings.warn(f"left out {error}", stacklevel=2)
    episodes = {*map(agent_logs.episode_number, replays)}
    episodes |= {str(game.tags.get("episode")) for game in games}
    for log in filter(agent_logs.is_log, files):
        if agent_logs.episode_number(log) not in episodes:
            warnings.warn(agent_logs.advice_on_log(log), stacklevel=2)
    if not games:
        raise FileError(f"{folder} holds no games: give a tournament's folder, or one of episodes.")
    return games


def _unnamed_game(position: Position) -> GameRecord:
    if position.moves is None:
        raise InputError("this position came from an observation, so has no moves to review.")
    return record_of_position(position, UNNAMED)


def _validated(record: GameRecord) -> GameRecord:
    """The record, if its moves are legal and agree with its result."""
    if not all(isinstance(name, str) for name in (*record.players, record.detail)):
        raise FileError("this record's players and detail are not text: remove it.")
    played = record_of_position(record.position(), record.players)
    on_board = ("line", "full board")
    disagree = (played.reason, played.result) != (record.reason, record.result)
    if disagree and (played.reason in on_board or record.reason in on_board):
        raise FileError(
            f"after move {len(record.moves)} the board does not show the result "
            f"that the record claims ({record.reason}, {record.result}): remove it."
        )
    return record
