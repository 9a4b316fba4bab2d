"""`review`: why did I lose?"""

import itertools
import os
from collections.abc import Sequence
from time import perf_counter
from typing import Any

from cxkit.analysis.reviews.game_files import find_games
from cxkit.analysis.reviews.result import DEEPER, MISSED_BLOCK, MISSED_WIN, Review, ReviewedMove
from cxkit.analysis.reviews.summary import Habits
from cxkit.analysis.values import ESTIMATE_NODES, Verdict, estimate, judge_moves, solved_value
from cxkit.arena.config import amount, whole_number
from cxkit.board.helpers import check_winning_move
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.paths import is_folder

SECONDS = 3.0
"""The solver's time for one game."""

GLANCE_SECONDS = 0.002
"""Enough to find a position in the opening book."""

NODES_A_GAME = 20 * ESTIMATE_NODES


def review(
    game: Any,
    agent: str | None = None,
    *,
    team: str | None = None,
    number: int | None = None,
    seconds: float = SECONDS,
    configuration: Configuration = None,
    zero_based: bool = False,
    progress: bool = True,
    **sizes: Any,
) -> Review | Habits:
    """Where one game turned, or where a player errs over many.

    `game` is a move string, a list of moves, an environment, an episode, a record, a list of
    those, a file or a folder. One game, or the `number`th of many (from 1), gives a `Review`. Many
    give the `Habits` of `agent` (or `team`, which is the same), or of everyone. The solver has
    `seconds` a game. Bare moves take their rules from `configuration`, `rows`, `columns`,
    `inarow` and `gravity`.
    """
    seconds, player = amount("seconds", seconds), team if agent is None else agent
    if team not in (None, player):
        raise InputError(f"a review follows one player, not {agent!r} and {team!r}: name one.")
    games = find_games(game, Rules.of(configuration, **sizes), zero_based)
    several = len(games) > 1 or is_folder(game)
    if player is not None:
        player = _player_among(games, getattr(player, "__name__", str(player)))
        games = [each for each in games if player in each.players]
    if number is not None or not several:
        chosen = 1 if number is None else whole_number("the game's number", number, 1, len(games))
        return review_game(games[chosen - 1], seconds)
    reviews = []
    with progress_bar("Reviewing", shown=progress) as report:
        report(0, len(games))
        for each in games:
            reviews.append(review_game(each, seconds))
            report(len(reviews), len(games))
    return Habits(player, tuple(reviews))


def _player_among(games: Sequence[GameRecord], wanted: str) -> str:
    """The player meant: the one with this name, or the only one whose name is written like it."""

    def likeness(name: str) -> str:
        return os.path.abspath(name.strip()).casefold()  # noqa: PTH100 (links are not followed)

    names = list(dict.fromkeys(name for game in games for name in game.players))
    alike = [name for name in names if likeness(name) == likeness(wanted)]
    if wanted in names or len(alike) == 1:
        return wanted if wanted in names else alike[0]
    names.sort(key=lambda name: -sum(name in game.players for game in games))
    shown = ", ".join(f"{name!r:.60}" for name in names[:8]) + ", …" * (len(names) > 8)
    raise InputError(f"no player here is called {wanted!r}: choose from {shown}.")


def review_game(game: GameRecord, seconds: float = SECONDS) -> Review:
    """One game's review, up to its last legal move."""
    start = Position.from_moves((), game.rules)
    positions = list(itertools.accumulate(game.moves, Position.play, initial=start))
    verdicts = _verdicts(positions, game.moves, seconds)
    slips = [
        ply
        for ply, move in enumerate(game.moves)
        if _is_mistake(positions[ply], move, *verdicts[ply : ply + 2])
    ]
    moves = []
    for ply, move in enumerate(game.moves):
        before, after = verdicts[ply : ply + 2]
        kind: str | None = None
        best: tuple[int, ...] = ()
        if ply in slips:
            kind, best = _mistake(positions[ply], move, before, seconds / (2 + len(slips)))
        guess = not (before.exact and after.exact)
        moves.append(ReviewedMove(ply + 1, move, before.value, -after.value, guess, kind, best))
    values = tuple(each.value * (-1) ** ply for ply, each in enumerate(verdicts))
    return Review(game, tuple(moves), values, tuple(not each.exact for each in verdicts))


def _verdicts(positions: Sequence[Position], moves: Sequence[int], seconds: float) -> list[Verdict]:
    """Each position's value for its mover, with a move that keeps it if one is known, else -1.

    They are found from the end, where solving is quick and warms the table for what comes before.
    """
    nodes = min(ESTIMATE_NODES, NODES_A_GAME // len(positions))
    verdicts: list[Verdict] = []
    left = seconds
    solved_value(positions[max(0, len(moves) - 1)], 0)  # Any compiling is not on the clock.
    for ply in reversed(range(len(positions))):
        position = positions[ply]
        played = None
        if verdicts:
            played = Verdict(moves[ply], -verdicts[-1].value, verdicts[-1].exact)
        if played and played.exact and played.value == 1:
            verdicts.append(played)
            continue
        started, share = perf_counter(), max(left / 2, min(seconds, GLANCE_SECONDS))
        value = solved_value(position, share)
        left -= min(share, perf_counter() - started)
        if value is not None:
            verdicts.append(Verdict(-1, value, True))
            continue
        found = estimate(position, nodes)
        # What followed the move is seen one ply deeper, so it is the better guess at its value.
        if played and not found.exact and (found.move == played.move or found.value < played.value):
            found = Verdict(played.move, played.value, False)
        verdicts.append(found)
    verdicts.reverse()
    # No move improves on its position, so a proven value bounds the guesses that follow it.
    for ply in range(1, len(verdicts)):
        before, after = verdicts[ply - 1 : ply + 1]
        if -after.value > before.value:
            verdicts[ply] = Verdict(-1, -before.value, before.exact and before.value == -1)
    return verdicts


def _is_mistake(position: Position, move: int, before: Verdict, after: Verdict) -> bool:
    """Whether the move lost value. Only a proof that it did not excuses an oversight."""
    if -after.value < before.value:
        return True
    excused = (before.exact and before.value == -1) or (after.exact and after.value == -1)
    return not excused and _oversight(position, move) is not None


def _oversight(position: Position, move: int) -> tuple[str, tuple[int, ...]] | None:
    """The win or block in one that the move passes over, as a kind and the right moves."""
    obs, config = position.observation(), position.configuration()
    for kind, piece in ((MISSED_WIN, position.mark), (MISSED_BLOCK, 3 - position.mark)):
        wins = [
            each for each in position.legal_moves if check_winning_move(obs, config, each, piece)
        ]
        if wins:
            return None if move in wins else (kind, tuple(wins))
    return None


def _mistake(
    position: Position, move: int, before: Verdict, seconds: float
) -> tuple[str, tuple[int, ...]]:
    """The kind of a move that lost value, and the moves that were right."""
    if oversight := _oversight(position, move):
        return oversight
    best = []
    if before.exact:
        verdicts = judge_moves(position, seconds)
        best = [each.move for each in verdicts if each.exact and each.value == before.value]
    if not best:
        best = [before.move if before.move >= 0 else estimate(position).move]
    return DEEPER, tuple(each for each in best if each != move)
