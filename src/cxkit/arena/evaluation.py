"""`evaluate`: the host's arguments and the host's result, from our own referee."""

import contextlib
import itertools
import os
import random
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from cxkit.agents.registry import RUNGS
from cxkit.arena.config import Terms, amount, full_configuration, whole_number
from cxkit.arena.players import Entrant, random_state_kept
from cxkit.arena.pool import Results, in_order, play_on_pool, worker_count
from cxkit.arena.runner import Contest, Game, Runner
from cxkit.arena.schedule import MOST_GAMES, pairing_seed
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.protocol import Configuration, field
from cxkit.board.record import FORFEITS, GameRecord
from cxkit.board.rules import GAMES, MAX_SIDE, Rules
from cxkit.errors import InputError, SpecError
from cxkit.host.environments import host, make_environment
from cxkit.host.episodes import BANK_SECONDS, record_of_environment
from cxkit.host.matches import HOST_CRASHES
from cxkit.process.timeouts import watchdog
from cxkit.sources.specs import load, parse_spec

Rewards = list[list[int | None]]


class NoSuchAgentError(SpecError, FileNotFoundError):
    """A name that is no rung and no file. The host raises `FileNotFoundError` for it."""


def evaluate(
    environment: Any,
    agents: Sequence[Any] | None = None,
    configuration: Configuration = None,
    steps: list[Any] | None = None,
    num_episodes: int = 1,
    debug: bool = False,
    state: Any = None,
    *,
    seed: int | None = None,
    workers: int | None = None,
    bank: float = BANK_SECONDS,
    on_game: Callable[[GameRecord], object] | None = None,
) -> Rewards:
    """The rewards `[first, second]` of each episode, as `kaggle_environments.evaluate` gives them.

    Seats are never swapped, and a forfeit is `[None, 0]` or `[0, None]`. Games run in this
    process unless `workers` is given and `debug` is not. `seed` makes them repeatable, `bank` is
    each agent's overage time, and `on_game` gets each game's record, with any forfeit's reason.
    """

    def on_host() -> Rewards:
        ours = isinstance(environment, str) and environment in GAMES
        players = [load(each) if ours and _only_ours(each) else each for each in agents or ()]
        arguments = environment, players, configuration, steps, num_episodes, debug, state
        rewards: Rewards = host().evaluate(*arguments)
        return rewards

    _refuse_misplaced(environment, agents, configuration)
    agents = list(agents or ())
    if not _can_referee(environment, agents, configuration):
        return on_host()
    if len(agents) != 2:
        raise InputError(f"{environment} takes 2 agents, not {len(agents)}: give a list of two.")
    if not isinstance(steps, list | tuple | None):
        raise InputError(f"steps cannot be {steps!r:.60}: for episodes, pass num_episodes=.")
    episodes = whole_number("num_episodes", num_episodes, 0, MOST_GAMES)
    terms = Terms(full_configuration(environment, configuration), amount("the bank", bank))
    first_game = _continuation(environment, terms, steps) if steps else Game(0, 1, 0, None)
    if first_game is None:
        return on_host()
    contest = Contest([_entrant(each, terms.rules) for each in agents], terms)

    in_process = workers is None or (worker_count(workers) and debug)
    if seed is None and not in_process:
        seed = random.getrandbits(32)
    base = None if seed is None else pairing_seed(whole_number("seed", seed, 0))
    later = (Game(0, 1, n, base and base + n) for n in itertools.count(1))
    games = itertools.islice(itertools.chain([first_game._replace(seed=base)], later), episodes)
    with contextlib.ExitStack() as stack:
        if in_process and seed is not None:
            stack.enter_context(random_state_kept())
        results = (
            _play_here(contest, games, debug)
            if in_process
            else in_order(play_on_pool(contest, games, workers))
        )
        return _rewards(contest, stack.enter_context(contextlib.closing(results)), on_game)


def _refuse_misplaced(environment: object, agents: object, configuration: object) -> None:
    if not isinstance(environment, str | Mapping):
        raise InputError(f'the environment cannot be {environment!r:.60}: name it, as "connectx".')
    if isinstance(agents, str) or not isinstance(agents, Iterable | None):
        raise InputError(f"agents cannot be {agents!r:.60}: give a list of two.")
    if isinstance(configuration, int | str | list):
        raise InputError(
            f"the configuration cannot be {configuration!r:.60}: give a dict. "
            "For episodes, pass num_episodes=."
        )


def _play_here(contest: Contest, games: Iterable[Game], debug: bool) -> Results:
    sheet = Scoresheet()
    runner = Runner(contest, sheet, debug=debug)
    with contextlib.nullcontext() if debug else watchdog(sheet):
        for game in games:
            outcome = runner.play(game)
            if debug and outcome.detail:
                print(f"{outcome.reason.capitalize()}: {outcome.detail}")
            yield game, outcome


def _rewards(
    contest: Contest, results: Results, on_game: Callable[[GameRecord], object] | None
) -> Rewards:
    rewards: Rewards = []
    warned = False
    for game, outcome in results:
        if outcome.reason not in FORFEITS:
            rewards.append([outcome.result, -outcome.result])
        else:
            rewards.append([0, None] if outcome.result == 1 else [None, 0])
            if not warned and HOST_CRASHES in outcome.detail:
                warned, name = True, contest.entrants[outcome.result == 1].name
                warnings.warn(f"{name} forfeits: {outcome.detail.splitlines()[0]}", stacklevel=3)
        if on_game:
            on_game(contest.record(game, outcome))
    return rewards


def _can_referee(environment: Any, agents: list[Any], configuration: Configuration) -> bool:
    sides = (field(configuration, name) for name in ("rows", "columns"))
    return (
        isinstance(environment, str)
        and environment in GAMES
        and not any(map(_is_url, agents))
        and not any(isinstance(side, int) and side > MAX_SIDE for side in sides)
    )


def _is_url(agent: Any) -> bool:
    try:
        return isinstance(agent, str) and all(urlparse(agent)[:2])
    except ValueError:
        return False


def _continuation(environment: str, terms: Terms, steps: list[Any]) -> Game | None:
    """The first episode, which goes on from `steps`. None if no game leads to their board."""
    env = make_environment(environment, terms.configuration, steps=list(steps))
    if len(env.steps) == 1 or env.done:
        return Game(0, 1, 0, None)
    try:
        record = record_of_environment(env)
    except InputError:
        return None
    if record.reason != "unfinished":
        return None
    banks = tuple(seat.observation.remainingOverageTime for seat in env.state)
    return Game(0, 1, 0, None, record.moves, banks)


def _only_ours(agent: Any) -> bool:
    """Whether this is an agent spec that the host could not load."""
    if not isinstance(agent, str) or agent in ("random", "negamax") or _is_url(agent):
        return isinstance(agent, os.PathLike)
    if agent.partition(":")[0] in RUNGS:
        return True
    with contextlib.suppress(SpecError):
        parsed = parse_spec(agent)
        return (parsed.kind != "file" or bool(parsed.name)) and (
            parsed.kind == "rung" or os.path.isfile(parsed.path)  # noqa: PTH113
        )
    return False


def _entrant(agent: Any, rules: Rules) -> Entrant:
    """Resolve an agent in the host's order, with our specs before its files and source text."""
    if isinstance(agent, os.PathLike):
        warnings.warn(
            f"the stock host would forfeit {agent} because it is a Path: give it str(path).",
            stacklevel=4,
        )
        return replace(Entrant.of(Path(agent), rules), literal=parse_spec(agent).name == "")
    if callable(agent):
        return Entrant.of(agent, rules)
    if not isinstance(agent, str):
        return Entrant(f"{agent!r:.40}", lambda: agent)
    if agent in ("random", "negamax") or _only_ours(agent):
        if parse_spec(agent).kind == "archive":
            warnings.warn(f"the stock host would not unpack {agent}.", stacklevel=4)
        return Entrant.of(agent, rules)
    if os.path.isfile(agent):  # noqa: PTH113 (it forgives overlong names)
        return replace(Entrant.of(agent, rules), literal=True)
    is_short = len(agent) < 20 or (len(agent) < 100 and ("/" in agent or "\\" in agent))
    if is_short and not os.path.exists(agent):  # noqa: PTH110
        raise NoSuchAgentError(
            f"there is no agent or file called {agent!r}: "
            f"give a function, a file, negamax, or one of {', '.join(RUNGS)}."
        )
    if agent.endswith(".py") and "\n" not in agent:
        warnings.warn(
            f"there is no file {agent}. Like the host, we run the name as code, which forfeits.",
            stacklevel=4,
        )
    return Entrant("source text", filename=agent, source=agent.encode(), literal=True)
