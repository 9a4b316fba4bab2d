"""Self-play with MCTS, as in AlphaZero.

Games go in lockstep, so that one call of the evaluator gets a leaf from every game.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.special import softmax

from cxkit.board.rules import Rules
from cxkit.models.model import Array, Boards, Floats
from cxkit.search.boards.batch import PLAYING, WON, BoardBatch
from cxkit.search.mcts.tree import MAX_NODES, MCTS, Evaluator, non_losing_cells

DIRICHLET_SHARE = 0.25  # Of a root's prior.
DIRICHLET_TOTAL = 10  # The concentration is this over the number of moves, and at most 1.


class Moves(NamedTuple):
    """Games, with a row for each move. A game's rows are together and in order."""

    games: Array
    boards: Boards
    marks: Array
    policies: Floats
    """Each action's share of the search's visits."""
    values: Floats
    """The value's target, for the mover."""
    is_decided: Array
    """Whether the game is won on this move or the next, which takes no network to see."""


def trees_that_fit(rules: Rules, simulations: int) -> int:
    """How many positions one search has room for."""
    return MAX_NODES // (2 * (simulations + 1) * rules.actions)


@dataclass(frozen=True)
class SelfPlay:
    """A search that plays itself, with noise in the priors of its roots."""

    mcts: MCTS
    evaluator: Evaluator
    simulations: int
    noise: float = DIRICHLET_SHARE
    td_lambda: float | None = None
    """The value's target is this λ-return of the search's values; with None, the game's result."""

    def play(
        self, count: int, inverse_temperature: Callable[[int, Array], Array], rng: Generator
    ) -> Moves:
        """Play `count` games. Moves are drawn in proportion to their visits, raised to the power
        `inverse_temperature(ply, games)`.
        """
        batch, playing = BoardBatch(self.mcts.board.rules, count), np.ones(count, bool)
        returns = np.zeros(count, np.float32)  # For the player to move when each game has ended.
        lengths, history = np.zeros(count, int), list[tuple[Array, ...]]()
        while playing.any():
            games = np.flatnonzero(playing)
            boards, marks = batch.boards[games], batch.marks[games]
            policies, values, is_forced = self._targets(boards, marks, rng)
            with np.errstate(divide="ignore"):  # A move that is proven worse has no visits.
                logits = np.log(policies.T) * inverse_temperature(len(history), games)
            moves = np.zeros(count, int)
            moves[games] = (logits + rng.gumbel(size=logits.shape)).argmax(axis=0)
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

    def _targets(self, boards: Boards, marks: Array, rng: Generator) -> tuple[Array, ...]:
        """Each board's shares of visits and value, and whether its move was forced."""
        mcts, actions = self.mcts, self.mcts.board.rules.actions
        policies, values = np.zeros((len(boards), actions), np.float32), np.zeros(len(boards))
        for row, (board, mark) in enumerate(zip(boards.tolist(), marks, strict=True)):
            if len(choices := non_losing_cells(mcts.board, board, mark)) == 1:
                policies[row, choices[0] % actions] = 1
        is_forced, at_roots = policies.any(axis=1), True

        def evaluate(leaves: Boards, movers: Array) -> tuple[Floats, Floats]:
            nonlocal at_roots
            logits, values = self.evaluator(leaves, movers)
            if at_roots:
                noise = rng.dirichlet([min(1, DIRICHLET_TOTAL / actions)] * actions, len(leaves))
                priors = (1 - self.noise) * softmax(logits, axis=1) + self.noise * noise
                logits, at_roots = np.log(priors + 1e-9), False
            return logits, values

        if len(searched := np.flatnonzero(~is_forced)):
            mcts.search(evaluate, boards[searched], marks[searched], self.simulations)
        for root, row in enumerate(searched.tolist()):
            cells, visits, values[row] = mcts.root_policy(root)
            policies[row, cells % actions] = visits
        return policies, values, is_forced
