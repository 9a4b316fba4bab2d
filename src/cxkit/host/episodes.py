"""The host's episodes as game records, and game records as episodes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cxkit.board.arguments import BANK_SECONDS, as_struct
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Struct, field
from cxkit.board.record import FORFEITS, GameRecord
from cxkit.board.rules import GAMES, Rules, rules_of_game
from cxkit.errors import FileError, InputError
from cxkit.host.game_arena import ARENA_GAMES, record_of_arena_episode

UNNAMED = ("Player 1", "Player 2")

Step = list[dict[str, Any]]

_HOST_FRAME = re.compile(r'(?m)^  File ".*[/\\]kaggle_environments[/\\].*\n(?:    .*\n)*')
_RAISED = re.compile(r'(?m)^  File ".*\n(?:    .*\n)*(\S.*)')


class Provenance(NamedTuple):
    """What our `run` and `play` know about the steps that they leave in an environment."""

    steps: list[Step]
    players: tuple[str, ...] = ()
    by_hand: bool = False
    """Whether the game was played on the board."""
    detail: str = ""
    """What went wrong in a forfeit there, of which the steps keep only the kind."""
    opening: int = 0
    """How many moves were given, and so not chosen by the players."""


def provenance(env: Any) -> Provenance:
    """What is known of an environment's present game. A reset makes a new list of steps."""
    known: Provenance | None = getattr(env, "provenance", None)
    return known if known and known.steps is env.steps else Provenance(env.steps)


def record_of_environment(env: Any, players: Sequence[str] | None = None) -> GameRecord:
    """The game that a host environment holds, with move times and any traceback from its logs."""
    if not players and not (env.info or {}).get("TeamNames"):
        players = provenance(env).players
    episode = {
        "name": env.name,
        "configuration": env.configuration,
        "steps": env.steps,
        "statuses": [seat["status"] for seat in env.steps[-1]],
        "info": env.info,
    }
    record = record_of_episode(episode, players, env.logs)
    known = provenance(env)
    tags = record.tags | ({"opening": known.opening} if known.opening else {})
    return replace(record, detail=known.detail or record.detail, tags=tags)


def record_of_episode(
    episode: Any, players: Sequence[str] | None = None, logs: Sequence[Step] = ()
) -> GameRecord:
    """The game in an episode's JSON, checked step by step against the rules."""
    if not isinstance(episode, dict) or not isinstance(episode.get("steps"), list):
        raise FileError("this is not an episode: it has no list of steps. Download it again.")
    info = episode["info"] if isinstance(episode.get("info"), dict) else {}
    names = _names(players or info.get("TeamNames"))
    if str(episode.get("name")) in ARENA_GAMES:
        record = record_of_arena_episode(episode, names)
    else:
        record = _checked_steps(episode, names, logs)
    tags = {"episode": info["EpisodeId"]} if isinstance(info.get("EpisodeId"), int) else {}
    return replace(record, tags=record.tags | tags)


def _checked_steps(
    episode: dict[str, Any], names: tuple[str, str], logs: Sequence[Step]
) -> GameRecord:
    rules, steps = _rules_of(episode), episode["steps"]
    # A reset clears no logs, so they line up with the steps from the end.
    logs = [*([[]] * len(steps)), *logs][-len(steps) :]
    position, seconds = Position.from_moves((), rules), []
    result, reason, detail = 0, "", ""
    for number, step in enumerate(steps):
        try:
            statuses = [str(seat["status"]).lower() for seat in step]
            if len(statuses) != 2:
                raise FileError(f"it has {len(statuses)} players, not 2")
            mover = position.mark - 1
            offenders = [seat for seat in (mover, 1 - mover) if statuses[seat] in FORFEITS]
            if offenders and not position.is_over:
                seat = offenders[0]
                result, reason = 2 * seat - 1, statuses[seat]
                log = _log(logs[number], seat)
                detail = _detail(reason, rules, step[seat], log)
                if seat == mover and "duration" in log:
                    seconds.append(log["duration"])
                break
            if number:
                position = position.play(step[mover]["action"])
                seconds.append(_log(logs[number], mover).get("duration"))
            _check_board(step, position, number)
        except (KeyError, TypeError, IndexError, AttributeError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else "it is not a step"
            raise _damaged(number, cause) from error
        except InputError as error:
            raise _damaged(number, str(error).partition(";")[0].rstrip(".")) from error
    if not reason:
        result = (0, 1, -1)[position.winner or 0]
        reason = _ending(episode, position, statuses)
    times = tuple(each or 0.0 for each in seconds) if set(seconds) - {None} else ()
    return GameRecord(rules, names, position.moves or (), result, reason, times, detail)


def _rules_of(episode: dict[str, Any]) -> Rules:
    name = episode.get("name", "connectx")
    if not isinstance(name, str) or name not in GAMES:
        raise FileError(
            f"step 0 is from another game, {str(name)[:40]!r}: "
            f"give an episode of {', '.join([*GAMES, *ARENA_GAMES])}."
        )
    if not episode["steps"]:
        raise FileError("the episode is cut off before step 0: download it again.")
    return rules_of_game(name, episode.get("configuration"))


def _damaged(number: int, cause: str) -> FileError:
    return FileError(f"step {number} of the episode is wrong: {cause}", "Download it again.")


def _check_board(step: Step, position: Position, number: int) -> None:
    if tuple(step[0]["observation"]["board"]) != position.board:
        wanted = "the one that its move makes" if number else f"an empty {position.rules} board"
        raise FileError(f"its board is not {wanted}")


def _ending(episode: dict[str, Any], position: Position, statuses: list[str]) -> str:
    if position.is_over:
        return "line" if position.winner else "full board"
    last, config = len(episode["steps"]) - 1, episode.get("configuration")
    claimed = episode.get("statuses")
    if "active" in statuses and isinstance(claimed, list) and "ACTIVE" in claimed:
        return "unfinished"
    cap = config.get("episodeSteps") if isinstance(config, dict) else None
    if "active" not in statuses and isinstance(cap, int) and last >= cap - 1:
        return "step cap"
    raise FileError(
        f"the episode is cut off after step {last}, before the game ends", "Download it again."
    )


def _log(logs: Step, seat: int) -> dict[str, Any]:
    return logs[seat] if seat < len(logs) else {}


def forfeit_detail(env: Any, seat: int) -> str:
    """Why a seat has just forfeited in a host environment, whatever board its game began from."""
    state = env.state[seat]
    return _detail(state["status"].lower(), env.configuration, state, _log(env.logs[-1], seat))


def _detail(reason: str, config: Configuration, state: dict[str, Any], log: dict[str, Any]) -> str:
    """The cause in one line, then any traceback without the host's frames, and what it printed."""
    errors, printed = (str(log.get(name) or "").rstrip() for name in ("stderr", "stdout"))
    parts = [_cause(reason, config, state, log), _HOST_FRAME.sub("", errors)]
    return "\n".join(filter(None, [*parts, printed and f"In that move it printed:\n{printed}"]))


def _cause(reason: str, config: Configuration, state: dict[str, Any], log: dict[str, Any]) -> str:
    if reason == "error":
        raised: list[str] = _RAISED.findall(str(log.get("stderr")))
        return raised[-1] if raised else "the agent raised an exception"
    if reason == "timeout":
        took = f": the move took {log['duration']:.2f} s" if "duration" in log else ""
        return f"the agent ran out of time{took}"
    if isinstance(move := state.get("action"), int):
        return illegal_move(move, config)
    return "the agent returned something other than a plain int of 0 or more"


def illegal_move(move: int, config: Configuration, shown: str = "") -> str:
    """Why a whole number, which an agent returned as `shown`, was no legal move."""
    columns, gravity = field(config, "columns"), field(config, "gravity") is not False
    place, state = ("column", "full") if gravity else ("cell", "taken")
    actions = columns if gravity else columns * field(config, "rows")
    if 0 <= move < actions:
        where = "" if gravity else f" (row {move // columns + 1}, column {move % columns + 1})"
        return f"It returned {shown or move}{where}: that {place} is {state}."
    shown = str(move) if abs(move) < 10**18 else "a huge number"
    return f"It returned {shown}: a {place} is from 0 to {actions - 1}."


def _names(names: Any) -> tuple[str, str]:
    if not isinstance(names, list | tuple) or len(names) != 2:
        return UNNAMED
    first, second = (UNNAMED[at] if name is None else str(name) for at, name in enumerate(names))
    return first, second


def seat_state(action: int, reward: int, observation: Any, status: str) -> Struct:
    """One seat's half of a step, as a host environment holds it."""
    shown = {"info": as_struct({}), "observation": as_struct(observation)}
    return as_struct({"action": action, "reward": reward, **shown, "status": status})


def hold_record(env: Any, record: GameRecord, banks: Sequence[Sequence[float]] = ()) -> None:
    """Make a host environment hold this game, and each step's time banks if they are known.

    The host's own `make(steps=...)` would turn a forfeiter's reward of None into 0.
    """
    env.steps = steps_of_record(record, banks)
    env.state = env.steps[-1]


def steps_of_record(
    record: GameRecord, banks: Sequence[Sequence[float]] = ()
) -> list[list[Struct]]:
    """The steps that the host would hold after this game."""
    position, offender = Position.from_moves((), record.rules), record.forfeiter
    steps: list[list[Struct]] = []
    for move in (None, *record.moves, *[None] * (offender is not None)):
        actions = [0, 0]
        if move is not None:
            actions[position.mark - 1], position = move, position.play(move)
        bank = banks[len(steps)] if len(steps) < len(banks) else (BANK_SECONDS, BANK_SECONDS)
        shared = {"step": len(steps), "board": list(position.board)}
        first = {"remainingOverageTime": bank[0], **shared, "mark": 1}
        second = {"remainingOverageTime": bank[1], "mark": 2}
        statuses = ("ACTIVE", "INACTIVE") if position.mark == 1 else ("INACTIVE", "ACTIVE")
        steps.append(list(map(seat_state, actions, (0, 0), (first, second), statuses)))
    for seat, state in enumerate(steps[-1] if record.reason != "unfinished" else ()):
        state.status = "DONE"
        if seat == offender:
            state.status, state.action, state.reward = record.reason.upper(), None, None
        elif offender is None:
            state.reward = -record.result if seat else record.result
    return steps
