"""The games without gravity, in the form that the host registers. It ships none."""

import copy
from typing import Any

from cxkit.agents.simple import random_agent
from cxkit.board.helpers import check_winning_move
from cxkit.board.rules import MAX_SIDE, Rules


def grid_game(name: str, rules: Rules, connectx: dict[str, Any]) -> dict[str, Any]:
    """An environment like ConnectX in which an action is a cell."""
    specification = copy.deepcopy(connectx["specification"])
    specification |= {"name": name, "title": name, "description": "Make a line; nothing falls."}
    specification["action"]["description"] = "Cell to mark, row by row from the top left."
    settings = specification["configuration"]
    for size in ("rows", "columns", "inarow"):
        settings[size]["default"] = getattr(rules, size)
    settings["gravity"] = {"description": "Pieces never fall.", "enum": [False], "default": False}
    settings["episodeSteps"] = MAX_SIDE**2 + 1
    return {
        "specification": specification,
        "interpreter": _interpret,
        "renderer": connectx["renderer"],
        "html_renderer": connectx["html_renderer"],
        "agents": {"random": random_agent},
    }


def _interpret(state: list[Any], env: Any) -> list[Any]:
    """Apply the active seat's action, with the statuses and rewards that ConnectX would give."""
    config, shared = env.configuration, state[0].observation
    if len(shared.board) != config.rows * config.columns:
        shared.board = [0] * (config.rows * config.columns)
    if env.done:
        return state
    seats = {seat.status: seat for seat in state}
    if seats.keys() == {"ACTIVE", "INACTIVE"}:  # Otherwise the host has found a forfeit.
        mover, waiter = seats["ACTIVE"], seats["INACTIVE"]
        cell, mark = mover.action, mover.observation.mark
        if not isinstance(cell, int) or cell >= len(shared.board) or shared.board[cell]:
            mover.status = f"Invalid cell: {cell}"
        else:
            wins = check_winning_move(shared, config, cell, mark)
            shared.board[cell] = mark
            if wins:
                mover.reward, waiter.reward = 1, -1
            elif 0 in shared.board:
                mover.status, waiter.status = "INACTIVE", "ACTIVE"
                return state
    for seat in state:
        if seat.status in ("ACTIVE", "INACTIVE"):
            seat.status = "DONE"
    return state
