"""The host's `train`, without its schema checks and deep copies on every move.

The environment's `state`, `steps` and `logs` hold what the host would put there, and the game is
read from them, so the host's other methods work at any moment. Whatever is not a legal move goes
to the host's own `step`.
"""

import io
import sys
import traceback
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any

from cxkit.arena.play.referee import configuration_copier
from cxkit.board.arguments import BANK_SECONDS, as_struct
from cxkit.board.lines import landing_cell, makes_line, rays
from cxkit.board.protocol import Struct
from cxkit.board.rules import Rules
from cxkit.host.environments import host
from cxkit.host.episodes import seat_state
from cxkit.host.forfeits import ForfeitWarnings

Log = dict[str, Any]


class Trainer:
    """One seat of a host environment, against an opponent in any form that the host runs."""

    def __init__(self, env: Any, agents: Sequence[Any], forfeits: ForfeitWarnings) -> None:
        self._env, self._forfeits = env, forfeits
        self._seat = int(agents[0] is not None)
        self._spec = agents[1 - self._seat]
        self.reset()

    def reset(self) -> Struct:
        """Begin a game, and return the learner's first observation."""
        env = self._env
        self._settings = dict(env.configuration)
        self._new_configuration = configuration_copier(self._settings)
        rules = self._rules = Rules.of(self._settings)
        self._rays = rays(rules.rows, rules.columns, rules.inarow)
        first = {"remainingOverageTime": BANK_SECONDS, "step": 0, "board": [0] * rules.cells}
        second = {"remainingOverageTime": BANK_SECONDS, "mark": 2}
        env.state = [
            seat_state(0, 0, first | {"mark": 1}, "ACTIVE"),
            seat_state(0, 0, second, "INACTIVE"),
        ]
        env.steps = [env.state]
        env.logs.append([])
        self._opponent: Callable[..., Any] = host().agent.Agent(self._spec, env).agent
        self._advance()
        return self._observation(self._seat)

    def step(self, action: Any) -> list[Any]:
        """Play a move and the reply to it. Return `[observation, reward, done, info]`."""
        env, seat = self._env, self._seat
        if env.state[1 - seat].status == "ACTIVE":  # The environment was stepped from outside.
            self._play(1 - seat, *self._ask(1 - seat))
        else:
            self._play(seat, action, {})
        self._advance()
        state = env.state[seat]
        reward = None if state.reward is None else state.reward - env.steps[-2][seat].reward
        return [
            self._observation(seat),
            reward,
            state.status != "ACTIVE",
            as_struct({**state.info}),
        ]

    def _advance(self) -> None:
        if self._env.state[1 - self._seat].status == "ACTIVE":
            self._play(1 - self._seat, *self._ask(1 - self._seat))

    def _observation(self, seat: int) -> Struct:
        state = self._env.state
        shared = state[0].observation
        return as_struct(
            {**state[seat].observation, "step": shared.step, "board": list(shared.board)}
        )

    def _ask(self, seat: int) -> tuple[Any, Log]:
        """What the opponent returns or raises, and the host's log of that."""
        agent, bank = self._opponent, self._env.state[seat].observation.remainingOverageTime
        arguments = [self._observation(seat), self._new_configuration()]
        if hasattr(agent, "__code__"):
            del arguments[agent.__code__.co_argcount :]
        streams, out, err = (sys.stdout, sys.stderr), io.StringIO(), io.StringIO()
        if not self._env.debug:  # `redirect_stdout` would cost more than a quick agent's move.
            sys.stdout, sys.stderr = out, err
        started = perf_counter()
        try:
            action = agent(*arguments)
        except Exception as error:
            if self._env.debug:
                raise
            traceback.print_exc(file=err)
            action = error
        finally:
            sys.stdout, sys.stderr = streams
        seconds = perf_counter() - started
        if seconds - self._settings["actTimeout"] > bank:
            action = host().errors.DeadlineExceeded()
        longest = self._settings.get("maxLogLength", 10_000)
        printed = {"stdout": out.getvalue()[:longest], "stderr": err.getvalue()[:longest]}
        return action, {"duration": round(seconds, 6), **printed}

    def _play(self, seat: int, action: Any, log: Log) -> None:
        env, rules = self._env, self._rules
        before, logs = env.state, [{}, log] if seat else [log, {}]
        board = list(before[0].observation.board)
        is_legal = type(action) is int and 0 <= action < rules.actions and not board[action]
        if not is_legal or before[seat].status != "ACTIVE":
            env.step([None, action] if seat else [action, None], logs)
            self._forfeits.add_from(env)
            return
        cell = landing_cell(board, action, rules.columns, rules.gravity)
        wins = int(makes_line(board, seat + 1, self._rays[cell], rules.inarow))
        board[cell] = seat + 1
        ply = len(env.steps)
        is_over = wins or 0 not in board or ply >= self._settings["episodeSteps"] - 1
        seen = {**before[0].observation, "step": ply, "board": board}, {**before[1].observation}
        if log:
            overtime = max(0, log["duration"] - self._settings["actTimeout"])
            seen[seat]["remainingOverageTime"] -= overtime
        mover = seat_state(action, wins, seen[seat], "DONE" if is_over else "INACTIVE")
        waiter = seat_state(0, -wins, seen[1 - seat], "DONE" if is_over else "ACTIVE")
        env.state = [waiter, mover] if seat else [mover, waiter]
        env.steps.append(env.state)
        env.logs.append(logs)
