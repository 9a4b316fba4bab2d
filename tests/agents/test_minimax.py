import random

import pytest

from cxkit import InputError
from cxkit.agents import minimax
from cxkit.board import Position, windows


def pairs(grid, mark, config):
    lines = windows(grid, config)
    return ((lines == mark).sum(axis=1) ** 2).sum() - 2 * (
        (lines == 3 - mark).sum(axis=1) ** 2
    ).sum()


def full_minimax(position, mark, depth):
    if position.is_over:
        return {None: 0, mark: 1, 3 - mark: -1}[position.winner] * 10**6 * (depth + 1)
    if depth == 0:
        return pairs(position.grid, mark, position.rules)
    scores = [full_minimax(position.play(move), mark, depth - 1) for move in position.legal_moves]
    return max(scores) if position.mark == mark else min(scores)


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("sizes", [{}, {"rows": 3, "columns": 3, "inarow": 3, "gravity": False}])
def test_it_chooses_as_minimax_without_pruning_does(depth, sizes):
    dice, agent = random.Random(depth), minimax(pairs, depth)
    for _ in range(3):
        position = Position.from_moves("", **sizes)
        while not position.is_over:
            move = agent(position.observation(), position.configuration())
            got = full_minimax(position.play(move), position.mark, depth - 1)
            assert got == full_minimax(position, position.mark, depth)
            position = position.play(dice.choice(position.legal_moves))


def test_no_heuristic_talks_it_out_of_a_block_and_none_can_spoil_the_board():
    def vandal(grid, mark, config):
        likes = float("inf") if grid[5, 6] == mark else 0
        grid[:] = 0
        return likes

    position = Position.from_moves("12121")
    assert minimax(vandal, 2)(position.observation(), position.configuration()) == 0


def test_it_stops_deepening_when_the_clock_runs_out():
    position = Position.from_moves("12121")
    config = position.configuration() | {"actTimeout": 0.5}
    assert minimax(pairs, 30)(position.observation(bank=0), config) in position.legal_moves


def test_mistakes_are_named():
    position = Position.from_moves("")
    with pytest.raises(InputError, match="depth cannot be 0"):
        minimax(pairs, 0)
    with pytest.raises(InputError, match="returned None"):
        minimax(lambda grid, mark, config: None)(position.observation(), position.configuration())
