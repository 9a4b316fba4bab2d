"""The agent logs that are downloaded beside an episode: each move's time, and what it printed."""

import json
import math
import os
import re
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

from cxkit.board.record import GameRecord
from cxkit.errors import FileError, InputError
from cxkit.files import read_text
from cxkit.host.episodes import Step, record_of_episode
from cxkit.paths import shell_command

_LOG_NAME = re.compile(r"(?i)episode-([0-9]+)-agent-[0-9]+-logs.*\.json")
_REPLAY_NAME = re.compile(r"(?i)episode-([0-9]+)-replay.*")


def is_log(path: object) -> bool:
    """Whether this is a path with the name that Kaggle's command line gives to an agent's log."""
    return isinstance(path, str | os.PathLike) and bool(_LOG_NAME.fullmatch(Path(path).name))


def advice_on_log(log: Path) -> str:
    """What to review in place of a log, which holds no moves."""
    episode = _LOG_NAME.sub(r"\1", log.name)
    replay = log.with_name(f"episode-{episode}-replay.json")
    if replay.is_file():
        return f"{log} is an agent's log: review {replay}, which reads it too."
    command = shell_command("kaggle", "competitions", "replay", episode, "-p", log.parent)
    return f"{log} is an agent's log, with no replay beside it: run `{command}`."


def episode_number(path: Path) -> str | None:
    """The episode in the name of a replay or a log from Kaggle's command line."""
    found = _LOG_NAME.fullmatch(path.name) or _REPLAY_NAME.fullmatch(path.name)
    return found[1] if found else None


def record_with_logs(episode: Any, path: Path) -> GameRecord:
    """The game in the episode that was read from `path`, with whichever logs lie beside it."""
    record = record_of_episode(episode)
    number = episode_number(path) or record.tags.get("episode")
    if number is None or str(episode.get("name")).startswith("open_spiel"):
        return record
    files = [path.with_name(f"episode-{number}-agent-{seat}-logs.json") for seat in (0, 1)]
    logs: list[Step] = [[{}, {}] for _ in episode["steps"]]
    for seat, file in enumerate(files):
        turns = logs[1 + seat :: 2]  # Step 0 is the empty board.
        try:
            entries = _entries(file, len(turns)) if file.is_file() else []
        except InputError as error:
            warnings.warn(f"left out {error}", stacklevel=2)
            continue
        for step, entry in zip(turns, entries, strict=False):
            step[seat] = entry
    record = record_of_episode(episode, logs=logs)
    if record.forfeiter is not None and not files[record.forfeiter].is_file():
        words = "kaggle", "competitions", "logs", number, record.forfeiter, "-p", path.parent
        command = shell_command(*words)
        record = replace(record, detail=f"{record.detail}\nIf it is yours, get its log: {command}")
    return replace(record, tags={"episode": int(number)} | record.tags)


def _entries(path: Path, turns: int) -> list[dict[str, Any]]:
    """A log's entries, one for each of the agent's moves."""
    text = read_text(path)
    try:
        entries = [entry for step in json.loads(text) for entry in step if entry]
        entries = [entry | {"duration": float(entry["duration"])} for entry in entries]
        is_whole = all(0 <= entry["duration"] < math.inf for entry in entries)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        is_whole = False
    if not is_whole:
        raise FileError(f"{path}: this is not a whole agent log: download it again.")
    if len(entries) > turns:
        raise FileError(
            f"{path}: it has {len(entries)} moves, but that seat had {turns}: download it again."
        )
    return entries
