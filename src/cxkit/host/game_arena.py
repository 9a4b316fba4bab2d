"""Replays from Kaggle's Game Arena, where the host plays OpenSpiel's games.

Their observations hold pickles, which could run any code, so no observation is ever read.
"""

from dataclasses import replace
from typing import Any

from cxkit.board.describe import record_of_position
from cxkit.board.position import Position
from cxkit.board.record import GameRecord
from cxkit.board.rules import GAMES, Rules
from cxkit.errors import FileError, IllegalMoveError, InputError

ARENA_GAMES = {
    "open_spiel_connect_four": GAMES["connectx"],
    "open_spiel_tic_tac_toe": GAMES["tictactoe"],
}
FIRST_MOVE_STEP = 2  # Step 1 only sets the game up.


def record_of_arena_episode(episode: dict[str, Any], players: tuple[str, str]) -> GameRecord:
    """The game in such a replay. Moves that the arena dealt are its `opening`."""
    try:
        return _record(episode, players)
    except (KeyError, TypeError, IndexError, AttributeError, ValueError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else "a field is damaged"
        cause = str(error).partition(";")[0].rstrip(".") if isinstance(error, InputError) else cause
        raise FileError(f"the Game Arena replay is wrong: {cause}. Download it again.") from error


def _record(episode: dict[str, Any], players: tuple[str, str]) -> GameRecord:
    sizes = episode["configuration"].get("openSpielGameParameters") or {}
    rules = Rules.of(
        ARENA_GAMES[episode["name"]],
        rows=sizes.get("rows"),
        columns=sizes.get("columns"),
        inarow=sizes.get("x_in_row"),
    )
    info = episode.get("info") or {}
    position = Position.from_moves(list(info.get("initialActions") or ()), rules)
    opening, seconds = position.ply, [0.0] * position.ply
    reason = detail = ""
    for step in episode["steps"][FIRST_MOVE_STEP:]:
        state = step[position.mark - 1]
        seconds.append(float((state.get("info") or {}).get("timeTaken") or 0))
        if state["status"] in ("ERROR", "TIMEOUT"):
            reason = state["status"].lower()
            detail = "the agent ran out of time" if reason == "timeout" else "the agent failed"
            break
        move: Any = (state["action"] or {}).get("submission")
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            if position.is_over or state["status"] != "DONE":
                raise
            reason, detail = "invalid", str(error)
            break
    history = info.get("actionHistory")
    if history is not None and tuple(map(int, history)) != position.moves:
        raise FileError("its steps and its list of actions are different games")
    record = record_of_position(position, players)
    if reason:
        record = replace(record, result=-1 if position.mark == 1 else 1, reason=reason)
    elif not position.is_over and "ACTIVE" not in episode["statuses"]:
        raise FileError(f"it is cut off after move {position.ply}")
    tags = {"opening": opening} if opening else {}
    return replace(record, seconds=tuple(seconds) if any(seconds) else (), detail=detail, tags=tags)
