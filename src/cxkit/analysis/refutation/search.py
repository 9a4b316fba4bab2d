"""The search for a lost game. Each try is a whole game, since an agent may keep state."""

import math
import time
from collections.abc import Callable
from typing import Any

from cxkit.agents.registry import warm_up
from cxkit.analysis.refutation.opponent import Opponent
from cxkit.analysis.refutation.result import Refutation
from cxkit.analysis.reviews.annotate import review_game
from cxkit.arena.play.config import match_config
from cxkit.arena.play.referee import Outcome, Referee
from cxkit.arena.play.timed_process import TimedProcess, readied
from cxkit.arena.roster import is_agent_folder
from cxkit.board.protocol import Agent, Configuration, Observation, field
from cxkit.board.record import GameRecord
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.progress import progress_bar
from cxkit.errors import SpecError
from cxkit.process.seeding import random_state_kept, seed_random
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec
from cxkit.validation import real_number, whole_number

MAX_SECONDS = 1_000_000
SEARCH_SHARE, REVIEW_SHARE = 0.85, 0.05
"""Of the time. Replays get what lies between."""
MOST_REVIEW_SECONDS = 10
REPLAYS, REPLAYING_SHARE = 20, 0.1
MOST_REPEATS = 200
"""The search ends after so many games in a row in which it had no new move to try."""

PlayGame = Callable[[Agent], Outcome | None]
"""Plays a new game with this second player. None if the time ran out."""


def refute(
    agent: Spec,
    seconds: float = 60,
    *,
    configuration: Configuration = None,
    seed: int = 0,
    progress: bool = True,
    **sizes: Any,
) -> Refutation:
    """Look, for at most `seconds`, for a game that an agent loses although it moves first.

    Failing that, the result holds a draw, or nothing. The board comes from `configuration`, or from
    the keywords `game`, `rows`, `columns`, `inarow` and `gravity`.
    """
    seconds, seed = real_number("seconds", seconds, 1, MAX_SECONDS), whole_number("seed", seed, 0)
    if is_agent_folder(agent):
        raise SpecError(f"{agent} is a folder: name one agent in it.")
    config = match_config(configuration, sizes, agents=[agent])
    rules = config.rules
    player = readied(Entrant.of(agent, rules))
    warm_up("level-12", {}, rules)  # It compiles both the solver and the search.
    started, played = time.perf_counter(), 0
    with (
        TimedProcess(player, config, started + (1 - REVIEW_SHARE) * seconds) as process,
        progress_bar("Searching", shown=progress) as report,
        random_state_kept(),
    ):
        seed_random(seed)
        referee = Referee(config, process.sheet)

        def play(second: Agent) -> Outcome | None:
            nonlocal played
            report(int(time.perf_counter() - started), math.ceil(seconds))
            played += 1
            if not process.new_game(seed + played):
                return None
            outcome = referee.play([process, second])
            return None if process.is_late else outcome

        deadline = started + SEARCH_SHARE * seconds
        found, games = _worst_game(play, Opponent(rules, deadline), deadline)
        results = _replay(play, found, REPLAYING_SHARE * seconds) if found else []
    review = None
    if found:
        record = GameRecord(rules, (player.name, "refute"), *found)
        left = started + seconds - time.perf_counter()
        review = review_game(record, min(max(left, 0), MOST_REVIEW_SECONDS))
    files = tuple(player.files)
    result = Refutation(player.name, review, games, len(results), sum(results), sources=files)
    return shown_in_notebook(result, progress)


def _worst_game(play: PlayGame, opponent: Opponent, deadline: float) -> tuple[Outcome | None, int]:
    """The first game that the agent loses, or else its first draw; and how many were played."""
    draw, games, repeats = None, 0, 0
    while time.perf_counter() < deadline and repeats < MOST_REPEATS:
        tried = opponent.moves_tried
        if (outcome := play(opponent)) is None:
            break
        games, repeats = games + 1, repeats + 1 if opponent.moves_tried == tried else 0
        if outcome.result < 0:
            return outcome, games
        draw = draw or (outcome if outcome.result == 0 else None)
    return draw, games


def _replay(play: PlayGame, found: Outcome, seconds: float) -> list[bool]:
    """For each new game with the second player's same moves, whether they did as well."""

    def same_moves(obs: Observation, config: Configuration) -> int:
        ply: int = field(obs, "step")
        return found.moves[ply] if ply < len(found.moves) else -1  # An illegal move gives up.

    results: list[bool] = []
    deadline = time.perf_counter() + seconds
    while len(results) < REPLAYS and time.perf_counter() < deadline:
        if (outcome := play(same_moves)) is None:
            break
        results.append(outcome.result <= found.result)
    return results
