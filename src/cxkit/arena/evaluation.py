"""`evaluate`: the host's arguments and the host's result, from our own referee."""

import contextlib
import itertools
import os
import random
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cxkit.agents.registry import RUNGS
from cxkit.arena.play.config import MatchConfig, full_configuration
from cxkit.arena.play.pool import Results, in_order, play_on_pool
from cxkit.arena.play.runner import GameTask, Lineup, Runner
from cxkit.arena.play.schedule import MOST_GAMES, pairing_seed
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration, field
from cxkit.board.record import FORFEITS, GameRecord
from cxkit.board.rules import GAMES, MAX_SIDE, Rules
from cxkit.errors import InputError, SpecError
from cxkit.host.environments import host, make_environment
from cxkit.host.episodes import record_of_environment
from cxkit.host.forfeits import ForfeitWarnings
from cxkit.process.scoresheet import Scoresheet
from cxkit.process.seeding import random_state_kept
from cxkit.sources.entrant import Entrant
from cxkit.sources.entry_point import intended_arguments
from cxkit.sources.host_loader import argument_count
from cxkit.sources.loader import load
from cxkit.sources.model_boards import model_board
from cxkit.sources.specs import is_url, needs_kit, parse_spec
from cxkit.validation import real_number, whole_number, worker_count

Rewards = list[list[int | None]]

LONGEST_BLOCK, FEWEST_BLOCKS = 50, 200
"""Seeding a game and copying its functions can cost more than playing it. So with no `seed`,
workers do that once for a block of games, as long as there are enough blocks to share evenly."""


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
    process unless `workers` is given. `seed` makes them repeatable, `bank` is
    each agent's overage time, and `on_game` gets each game's record, with any forfeit's reason.
    """

    def on_host() -> Rewards:
        other_bank = None if bank == BANK_SECONDS else bank
        ours = {"seed": seed, "workers": workers, "bank": other_bank, "on_game": on_game}
        if given := [name for name, value in ours.items() if value is not None]:
            raise InputError(
                f"{given[0]}= has no effect here, since the host plays other games, URLs, boards "
                f"over {MAX_SIDE} × {MAX_SIDE} and steps that no game leads to: leave it out."
            )
        return _on_host(environment, agents or (), configuration, steps, num_episodes, debug, state)

    _refuse_misplaced(environment, agents, configuration)
    agents = list(agents or ())
    if not _can_referee(environment, agents, configuration):
        return on_host()
    if len(agents) != 2:
        raise InputError(f"{environment} takes 2 agents, not {len(agents)}: give a list of two.")
    if not isinstance(steps, list | tuple | None):
        raise InputError(f"steps cannot be {steps!r:.60}: for episodes, pass num_episodes=.")
    if state:
        raise InputError(
            "state= has no effect, since each episode begins with a reset: use steps=."
        )
    if debug and workers is not None:
        raise InputError("with debug=True the games run in this process: leave out workers=.")
    episodes = whole_number("num_episodes", num_episodes, 0, MOST_GAMES)
    settings = full_configuration(environment, configuration)
    if own := model_board(agents, environment, configuration):
        settings |= own.configuration()
    config = MatchConfig(settings, real_number("the bank", bank))
    first_game = _continuation(environment, config, steps) if steps else GameTask(0, 1, 0, None)
    if first_game is None:
        return on_host()
    players = [_player(each, config.rules) for each in agents]
    lineup = Lineup(players, config, keeps_moves=on_game is not None)

    if workers is not None:
        workers, block = worker_count(workers), 1
        if seed is None:
            seed = random.getrandbits(32)
            block = max(1, min(LONGEST_BLOCK, episodes // FEWEST_BLOCKS))
        games = _games(first_game, episodes, seed, block)
        return _rewards(lineup, in_order(play_on_pool(lineup, games, workers, block)), on_game)
    with contextlib.nullcontext() if seed is None else random_state_kept():
        games = _games(first_game, episodes, seed)
        return _rewards(lineup, play_here(lineup, games, debug), on_game)


def _on_host(
    environment: Any,
    agents: Sequence[Any],
    configuration: Configuration,
    steps: list[Any] | None,
    episodes: int,
    debug: bool,
    state: Any,
) -> Rewards:
    """What the host's own `evaluate` does, with our specs and warnings for our games."""
    env = host().make(environment, configuration, steps=steps, debug=debug, state=state)
    is_ours = env.name in GAMES
    loaded = [load(each) if is_ours and needs_kit(each) else each for each in agents]
    forfeits = ForfeitWarnings([f"{getattr(each, '__name__', each)!s:.60}" for each in agents])
    rewards = []
    for _ in range(episodes):
        rewards.append([seat.reward for seat in env.run(loaded)[-1]])
        if is_ours:
            forfeits.add_from(env)
    return rewards


def _games(first: GameTask, count: int, seed: int | None, block: int = 1) -> Iterator[GameTask]:
    """The episodes. With a seed, the first of each block has one of its own."""
    base = None if seed is None else pairing_seed(whole_number("seed", seed, 0))
    later = (
        GameTask(0, 1, n, None if base is None or n % block else base + n) for n in range(1, count)
    )
    return itertools.chain([first._replace(seed=base)][:count], later)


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


def play_here(lineup: Lineup, games: Iterable[GameTask], debug: bool) -> Results:
    """Play games in this process, agents and all."""
    runner = Runner(lineup, Scoresheet(keeps_moves=False), debug=debug)
    with runner.running():
        for game in games:
            outcome = runner.play(game)
            if debug and outcome.detail:
                print(f"{outcome.reason.capitalize()}: {outcome.detail}")
            yield game, outcome


def _rewards(
    lineup: Lineup, results: Results, on_game: Callable[[GameRecord], object] | None
) -> Rewards:
    rewards: Rewards = []
    forfeits = ForfeitWarnings(lineup.names)
    with contextlib.closing(results):
        for game, outcome in results:
            if outcome.reason not in FORFEITS:
                rewards.append([outcome.result, -outcome.result])
            else:
                rewards.append([0, None] if outcome.result == 1 else [None, 0])
                forfeits.add(outcome.result == 1, outcome.reason, outcome.detail)
            if on_game:
                on_game(lineup.record(game, outcome))
    return rewards


def _can_referee(environment: Any, agents: list[Any], configuration: Configuration) -> bool:
    sides = (field(configuration, name) for name in ("rows", "columns"))
    return (
        isinstance(environment, str)
        and environment in GAMES
        and not any(map(is_url, agents))
        and not any(isinstance(side, int) and side > MAX_SIDE for side in sides)
    )


def _continuation(environment: str, config: MatchConfig, steps: list[Any]) -> GameTask | None:
    """The first episode, which goes on from `steps`. None if no game leads to their board."""
    env = make_environment(environment, config.configuration, steps=list(steps))
    if len(env.steps) == 1 or env.done:
        return GameTask(0, 1, 0, None)
    try:
        record = record_of_environment(env)
    except InputError:
        return None
    if record.reason != "unfinished":
        return None
    banks = tuple(seat.observation.remainingOverageTime for seat in env.state)
    return GameTask(0, 1, 0, None, record.moves, banks)


def _player(agent: Any, rules: Rules) -> Entrant:
    """Resolve an agent in the host's order, with our specs before its files and source text."""
    if isinstance(agent, os.PathLike):
        warnings.warn(
            f"the stock host would forfeit {agent} because it is a Path: give it str(path).",
            stacklevel=4,
        )
        return replace(Entrant.of(Path(agent), rules), mode="host")
    if callable(agent):
        with contextlib.suppress(SpecError):  # It will forfeit, and that says why.
            if argument_count(agent) == 2 and intended_arguments(agent) == (1, None):
                warnings.warn(
                    "as under the host, an agent gets the configuration as its second argument. "
                    "To keep that argument's default, as an export does, pass cxkit.load(agent).",
                    stacklevel=4,
                )
        return replace(Entrant.of(agent, rules), mode="host")
    if not isinstance(agent, str):
        return Entrant(f"{agent!r:.40}", lambda: agent, mode="host")
    if agent in ("random", "negamax") or needs_kit(agent):
        if parse_spec(agent).kind == "archive":
            warnings.warn(f"the stock host would not unpack {agent}.", stacklevel=4)
        return Entrant.of(agent, rules)
    if os.path.isfile(agent):  # noqa: PTH113 (it forgives overlong names)
        return replace(Entrant.of(agent, rules), mode="host")
    # The host's own test for text that is too short to be source, and so must be a file's name.
    is_short = len(agent) < 20 or (len(agent) < 100 and ("/" in agent or "\\" in agent))
    if is_short and not os.path.exists(agent):  # noqa: PTH110
        raise NoSuchAgentError(
            f"there is no agent or file called {agent!r}: "
            f"give a function, a file, negamax, level-1 to level-12, or one of {', '.join(RUNGS)}."
        )
    if agent.endswith(".py") and "\n" not in agent:
        warnings.warn(
            f"there is no file {agent}. Like the host, we run the name as code, which forfeits.",
            stacklevel=4,
        )
    return Entrant("source text", filename=agent, source=agent, mode="host")
