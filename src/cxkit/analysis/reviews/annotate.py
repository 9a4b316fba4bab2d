"""`review`: annotate each move of a game with its value, and mark the mistakes."""

import itertools
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

from cxkit.analysis.reviews.game_files import find_games, game_files
from cxkit.analysis.reviews.result import DEEPER, MISSED_BLOCK, MISSED_WIN, Review, ReviewedMove
from cxkit.analysis.reviews.summary import ReviewSummary
from cxkit.analysis.values import ESTIMATE_NODES, MoveValue, estimate, move_values, solved_value
from cxkit.board.helpers import opponent
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.paths import is_folder
from cxkit.validation import real_number, whole_number

SECONDS = 3.0  # The solver's time for one game.
BOOK_SECONDS = 0.002  # Enough to find a position in the opening book.
NODES_PER_GAME = 20 * ESTIMATE_NODES
NAMES_SHOWN = 8
UNKNOWN_MOVE = -1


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
) -> Review | ReviewSummary:
    """Where one game turned, or where a player errs over many.

    `game` is a move string, a list of moves, an environment, an episode, a record, a list of
    those, a file or a folder. One game, or the `number`th of many (from 1), gives a `Review`. Many
    give a `ReviewSummary` of `agent` (or `team`, which is the same), or of everyone. The solver
    has `seconds` a game. Bare moves take their rules from `configuration`, `rows`, `columns`,
    `inarow` and `gravity`.
    """
    seconds = real_number("seconds", seconds)
    player = team if agent is None else agent
    if team not in (None, player):
        raise InputError(f"a review follows one player, not {agent!r} and {team!r}: name one.")
    game = list(game) if isinstance(game, Iterator) else game
    sources = tuple(file.absolute() for file in game_files(game))
    games = find_games(game, Rules.of(configuration, **sizes), zero_based)
    several = len(games) > 1 or is_folder(game)
    if player is not None:
        player = _player_among(games, getattr(player, "__name__", str(player)))
        games = [each for each in games if player in each.players]
    if number is not None or not several:
        chosen = 1 if number is None else whole_number("the game's number", number, 1, len(games))
        return replace(review_game(games[chosen - 1], seconds), sources=sources)
    reviews = []
    with progress_bar("Reviewing", shown=progress) as report:
        report(0, len(games))
        for each in games:
            reviews.append(replace(review_game(each, seconds), sources=sources))
            report(len(reviews), len(games))
    return ReviewSummary(player, tuple(reviews), sources=sources)


def _player_among(games: Sequence[GameRecord], wanted: str) -> str:
    """The player meant: this name, or the only one that differs just in case or as a path."""

    def normalised(name: str) -> str:
        return os.path.abspath(name.strip()).casefold()  # noqa: PTH100 (links are not followed)

    names = list(dict.fromkeys(name for game in games for name in game.players))
    alike = [name for name in names if normalised(name) == normalised(wanted)]
    if wanted in names or len(alike) == 1:
        return wanted if wanted in names else alike[0]
    names.sort(key=lambda name: -sum(name in game.players for game in games))
    shown = ", ".join(f"{name!r:.60}" for name in names[:NAMES_SHOWN])
    more = ", …" if len(names) > NAMES_SHOWN else ""
    raise InputError(f"no player here is called {wanted!r}: choose from {shown}{more}.")


def review_game(game: GameRecord, seconds: float = SECONDS) -> Review:
    """One game's review, up to its last legal move."""
    start = Position.from_moves((), game.rules)
    positions = list(itertools.accumulate(game.moves, Position.play, initial=start))
    values = _solve_back(positions, game.moves, seconds)
    plies = list(zip(positions, game.moves, values, values[1:], strict=False))
    is_mistake = [at >= game.opening and _is_mistake(*ply) for at, ply in enumerate(plies)]
    share = seconds / (2 + sum(is_mistake))  # For finding the right moves.
    moves = []
    for ply, (position, move, before, after) in enumerate(plies):
        kind, best = _classify(position, move, before, share) if is_mistake[ply] else (None, ())
        guess = not (before.exact and after.exact)
        change = before.value, -after.value
        dealt = ply < game.opening
        is_lost_anyway = after.value == 1 and not (kind or dealt)
        missed = _missed_tactic(position, move) if is_lost_anyway else None
        ignored = missed[1] if missed and missed[0] == MISSED_BLOCK else ()
        moves.append(ReviewedMove(ply + 1, move, *change, guess, kind, best, dealt, ignored))
    for_first = tuple(-each.value if ply % 2 else each.value for ply, each in enumerate(values))
    guessed = tuple(not each.exact for each in values)
    return Review(game, tuple(moves), for_first, guessed, seconds)


def _solve_back(positions: list[Position], moves: Sequence[int], seconds: float) -> list[MoveValue]:
    """Each position's value for its mover, with a move that keeps it if one is known.

    It starts at the end, where solving is quick and fills the table for the earlier positions.
    """
    nodes = min(ESTIMATE_NODES, NODES_PER_GAME // len(positions))
    values: list[MoveValue] = []
    left = seconds
    solved_value(positions[max(0, len(moves) - 1)], 0)  # Any compiling is not on the clock.
    for ply in reversed(range(len(positions))):
        position = positions[ply]
        played = MoveValue(moves[ply], -values[-1].value, values[-1].exact) if values else None
        if played and played.exact and played.value == 1:
            values.append(played)
            continue
        started, share = perf_counter(), max(left / 2, min(seconds, BOOK_SECONDS))
        value = solved_value(position, share)
        left -= min(share, perf_counter() - started)
        if value is not None:
            values.append(MoveValue(UNKNOWN_MOVE, value, True))
            continue
        found = estimate(position, nodes)
        # What followed the move is seen one ply deeper, so it is the better guess at its value.
        if played and not found.exact and (found.move == played.move or found.value < played.value):
            found = MoveValue(played.move, played.value, False)
        values.append(found)
    values.reverse()
    # No move improves on its position, so a proven value bounds the guesses that follow it.
    for ply in range(1, len(values)):
        before, after = values[ply - 1 : ply + 1]
        if -after.value > before.value:
            proven_lost = before.exact and before.value == -1
            values[ply] = MoveValue(UNKNOWN_MOVE, -before.value, proven_lost)
    return values


def _is_mistake(position: Position, move: int, before: MoveValue, after: MoveValue) -> bool:
    """Whether the move lost value, or missed a win or block in one and is not proven harmless."""
    if -after.value < before.value:
        return True
    is_lost = before.exact and before.value == -1
    is_safe = after.exact and (after.value == -1 or (after.value == 0 and before.exact))
    return not (is_lost or is_safe) and _missed_tactic(position, move) is not None


def _missed_tactic(position: Position, move: int) -> tuple[str, tuple[int, ...]] | None:
    """If the move misses a win or a block in one: which, and the right moves."""
    for kind, piece in ((MISSED_WIN, position.mark), (MISSED_BLOCK, opponent(position.mark))):
        if wins := position.winning_moves(piece):
            return None if move in wins else (kind, tuple(wins))
    return None


def _classify(
    position: Position, move: int, before: MoveValue, seconds: float
) -> tuple[str, tuple[int, ...]]:
    """The kind of a move that lost value, and the moves that were right."""
    if missed := _missed_tactic(position, move):
        return missed
    best = []
    if before.exact:
        values = move_values(position, seconds)
        best = [each.move for each in values if each.exact and each.value == before.value]
    if not best:
        best = [before.move if before.move != UNKNOWN_MOVE else estimate(position).move]
    return DEEPER, tuple(each for each in best if each != move)
