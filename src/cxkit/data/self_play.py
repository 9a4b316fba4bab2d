"""Self-play with MCTS, as in AlphaZero.

Games go in lockstep, so that one call of the evaluator gets leaves from many games.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.special import softmax

from cxkit.board.rules import Rules
from cxkit.data.labels import movers
from cxkit.models.model import Array, Boards, Floats
from cxkit.search.batches import forced_moves
from cxkit.search.boards.batch import PLAYING, WON, BoardBatch
from cxkit.search.mcts.cache import EvaluationCache
from cxkit.search.mcts.gumbel import Roots, gumbel_search
from cxkit.search.mcts.tree import MAX_NODES, MCTS, Evaluator

BATCH_SIZE = 256
DIRICHLET_SHARE = 0.25  # Of a root's prior, in PUCT.
DIRICHLET_TOTAL = 10  # The concentration is this over the number of moves, and at most 1.


class Moves(NamedTuple):
    """Games, with a row for each move. A game's rows are together and in order."""

    games: Array
    boards: Boards
    marks: Array
    policies: Floats
    """The policy's target: a probability for each action."""
    values: Floats
    """The value's target, for the mover."""
    is_decided: Array
    """Whether the game is won on this move or the next, which takes no network to see."""


def trees_that_fit(rules: Rules, simulations: int) -> int:
    """How many positions one search has room for."""
    return MAX_NODES // (2 * (simulations + 1) * rules.actions)


@dataclass(frozen=True)
class SelfPlay:
    """A search that plays itself."""

    mcts: MCTS
    evaluator: Evaluator
    simulations: int
    gumbel: bool = True
    """Gumbel search; or else PUCT with Dirichlet noise, whose policy is its share of the visits."""
    noise: float = DIRICHLET_SHARE
    cache: bool = True
    """Whether a call of `play` evaluates a position and its mirror images only once."""
    batch_size: int = BATCH_SIZE
    """The most positions in one call of the evaluator."""
    td_lambda: float | None = None
    """The value's target is this λ-return of the search's values; with None, the game's result."""

    def play(
        self, starts: Boards, inverse_temperature: Callable[[int, Array], Array], rng: Generator
    ) -> Moves:
        """Play a game from each unfinished board. Moves are drawn from the search's policy, raised
        to the power `inverse_temperature(plies since the start, games)`.
        """
        rules, count = self.mcts.board.rules, len(starts)
        batch, playing = BoardBatch.of(rules, starts, movers(starts)), np.ones(count, bool)
        evaluator = EvaluationCache(rules, self._evaluate, rng) if self.cache else self._evaluate
        returns = np.zeros(count, np.float32)  # For the player to move when each game has ended.
        lengths, history = np.zeros(count, int), list[tuple[Array, ...]]()
        while playing.any():
            games = np.flatnonzero(playing)
            boards, marks = batch.boards[games], batch.marks[games]
            noise = rng.gumbel(size=(len(games), rules.actions))
            policies, values, is_forced = self._targets(evaluator, boards, marks, noise, rng)
            with np.errstate(divide="ignore"):  # A move that is proven worse has no share.
                logits = np.log(policies.T) * inverse_temperature(len(history), games)
            moves = np.zeros(count, int)
            moves[games] = (logits.T + noise).argmax(axis=1)
            # As in Watkins's Q(λ), an exploratory move cuts the trace.
            trace = (self.td_lambda or 0) * (moves[games] == policies.argmax(axis=1))
            trace = np.where(is_forced | (self.td_lambda is None), 1, trace)
            history.append((games, boards, marks, policies, values, trace))
            outcomes = batch.play(moves, playing)
            returns[playing & (outcomes == WON)], lengths[games] = -1, len(history)
            playing &= outcomes == PLAYING

        rows, is_won = [], returns < 0
        for ply, (games, *position, values, trace) in reversed(list(enumerate(history))):
            returns[games] = (1 - trace) * values - trace * returns[games]  # The mover alternates.
            is_decided = is_won[games] & (ply + 2 >= lengths[games])
            rows.append((games, *position, returns[games], is_decided))
        columns = [np.concatenate(column) for column in zip(*reversed(rows), strict=True)]
        order = np.argsort(columns[0], kind="stable")
        return Moves(*(column[order] for column in columns))

    def _evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        spans = (slice(at, at + self.batch_size) for at in range(0, len(boards), self.batch_size))
        logits, values = zip(*(self.evaluator(boards[x], marks[x]) for x in spans), strict=True)
        return np.concatenate(logits), np.concatenate(values)

    def _targets(
        self, evaluator: Evaluator, boards: Boards, marks: Array, noise: Array, rng: Generator
    ) -> tuple[Array, ...]:
        """Each board's policy and value, and whether its move was forced."""
        mcts, forced = self.mcts, forced_moves(self.mcts.board, boards, marks)
        policies = (np.arange(mcts.board.rules.actions) == forced[:, None]).astype(np.float32)
        values, searched = np.zeros(len(boards)), forced < 0
        if searched.any():
            roots = boards[searched], marks[searched]
            if self.gumbel:
                found = gumbel_search(mcts, evaluator, *roots, self.simulations, noise[searched])
            else:
                found = self._puct_search(evaluator, *roots, rng)
            policies[searched], values[searched] = found
        return policies, values, ~searched

    def _puct_search(
        self, evaluator: Evaluator, boards: Boards, marks: Array, rng: Generator
    ) -> tuple[Array, Array]:
        """Each board's shares of visits and value, with Dirichlet noise in the roots' priors."""
        actions, at_roots = self.mcts.board.rules.actions, True

        def evaluate(leaves: Boards, leaf_marks: Array) -> tuple[Floats, Floats]:
            nonlocal at_roots
            logits, values = evaluator(leaves, leaf_marks)
            if at_roots:
                noise = rng.dirichlet([min(1, DIRICHLET_TOTAL / actions)] * actions, len(leaves))
                priors = (1 - self.noise) * softmax(logits, axis=1) + self.noise * noise
                logits, at_roots = np.log(priors + 1e-9), False
            return logits, values

        self.mcts.search(evaluate, boards, marks, self.simulations)
        roots = Roots(self.mcts, len(boards))
        return roots.visit_shares(), roots.values
