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
SETUP_STEP = 1
"""Both agents are called, and may forfeit, but no move is played."""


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
    offender, reason, detail = None, "", ""
    for number, step in enumerate(episode["steps"][SETUP_STEP:], SETUP_STEP):
        seat = position.mark - 1
        if number == SETUP_STEP:
            if any(each["status"] == "ACTIVE" for each in step):
                continue
            # Without `strictMode`, both seats get the offender's status; only it has no action.
            seat = min((seat, 1 - seat), key=lambda each: step[each]["action"] is not None)
        state = step[seat]
        move: Any = (state["action"] or {}).get("submission")
        own_info = state.get("info") or {}
        if seat == position.mark - 1:
            seconds.append(float(own_info.get("timeTaken") or 0))
        if state["status"] in ("ERROR", "TIMEOUT"):
            offender, reason = seat, state["status"].lower()
            detail = "the agent ran out of time" if reason == "timeout" else "the agent failed"
            break
        try:
            after = position.play(move)
        except IllegalMoveError as error:
            if position.is_over or state["status"] != "DONE":
                raise
            offender, reason, detail = seat, "invalid", str(error)
            break
        if state["status"] == "DONE" and own_info.get("actionApplied", move) is None:
            offender, reason = seat, "invalid"
            detail = "in strictMode, an action may hold nothing but its submission"
            break
        position = after
    history = info.get("actionHistory")
    if history is not None and tuple(map(int, history)) != position.moves:
        raise FileError("its steps and its list of actions are different games")
    record = record_of_position(position, players)
    if offender is not None:
        record = replace(record, result=2 * offender - 1, reason=reason)
    elif not position.is_over and "ACTIVE" not in episode["statuses"]:
        raise FileError(f"it is cut off after move {position.ply}")
    tags = {"opening": opening} if opening else {}
    return replace(record, seconds=tuple(seconds) if any(seconds) else (), detail=detail, tags=tags)
