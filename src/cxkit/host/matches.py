"""Games through the real host, as game records."""

import dataclasses
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from cxkit.board.protocol import Agent
from cxkit.board.record import GameRecord
from cxkit.host.environments import host
from cxkit.host.episodes import record_of_environment

HOST_CRASHES = "The host itself crashes on this."

Moved = Callable[[int, int, float], None]
"""Told each legal move: its ply, the move, and the seconds that it took."""


def play_on_host(
    env: Any,
    agents: Sequence[str | Agent],
    opening: Sequence[int] = (),
    moved: Moved = lambda ply, move, seconds: None,
) -> GameRecord:
    """Reset a host environment and run one game. Where the host crashes, an agent forfeits."""
    env.reset()
    env.logs.clear()
    for ply, move in enumerate(opening):
        env.step([None, move] if ply % 2 else [move, None], [{"duration": 0.0}] * 2)
    spent, returned = [0.0, 0.0], None

    def step(actions: list[Any], logs: list[dict[str, Any]]) -> None:
        nonlocal returned
        seat = (len(env.steps) - 1) % 2
        returned, seconds = actions[seat], logs[seat]["duration"]
        spent[seat] += seconds
        if type(env).step(env, actions, logs)[seat].reward is not None:
            moved(len(env.steps) - 2, env.state[seat].action, seconds)
        returned = None

    env.step = step
    try:
        if not env.done:
            env.run(list(agents))
    except host().errors.DeadlineExceeded:
        reason, detail = "timeout", overran_episode(env.configuration.runTimeout)
        offender = int(spent[1] > spent[0])
    except (Exception, SystemExit):
        offender = (len(env.steps) - 1) % 2
        if returned is None:
            reason, detail = "error", f"{HOST_CRASHES}\n{traceback.format_exc().strip()}"
        else:
            reason, detail = "invalid", f"{not_a_move(returned)} {HOST_CRASHES}"
    else:
        record = record_of_environment(env)
        if record.forfeiter is None:
            return record
        last = env.logs[-1][record.forfeiter]["duration"]
        return dataclasses.replace(record, seconds=(*record.seconds, last))
    finally:
        del env.step
    record = record_of_environment(env)
    return dataclasses.replace(record, result=2 * offender - 1, reason=reason, detail=detail)


def is_deadline(error: BaseException) -> bool:
    """Whether the host would count this exception as a timeout. The host is not imported."""
    names = ((kind.__module__, kind.__name__) for kind in type(error).__mro__)
    return ("kaggle_environments.errors", "DeadlineExceeded") in names


def not_a_move(action: object) -> str:
    """Why the host does not play what an agent returned."""
    try:
        text = " ".join(repr(action).split())[:60]
    except Exception:
        text = "an object"
    return f"It returned {text}, of type {type(action).__name__}: return a plain int."


def overran_episode(seconds: float) -> str:
    """Why the slower agent forfeits a game that outlasts `runTimeout`."""
    return f"The game outlasted runTimeout, {seconds:g} s, and it was the slower. {HOST_CRASHES}"
