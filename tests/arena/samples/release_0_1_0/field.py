"""The agents of the folders beside this file, which release 0.1.0 wrote.

Do not edit the agents: a function's fingerprint covers its code.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

import cxkit
from cxkit.agents import lookahead, minimax
from cxkit.agents.learned_agent import model_agent
from cxkit.board import Position, Rules, check_winning_move, drop_piece, legal_moves, windows
from cxkit.learn import as_agent
from cxkit.models.file import read_model

BOARD = {"rows": 4, "columns": 5, "inarow": 3}
OPENING = Position.from_moves("3", Rules(**BOARD))


def plain(obs, config):
    return next(column for column in range(config.columns) if not obs.board[column])


def calls_lookahead(obs, config):
    return lookahead(obs, config, depth=2)


def calls_lookahead_by_attribute(obs, config):
    return cxkit.agents.lookahead(obs, config, depth=1)


def uses_the_helpers(obs, config):
    moves = legal_moves(obs, config)
    if Position.from_observation(obs, config) == OPENING:
        return moves[0]
    grid = np.reshape(obs.board, (config.rows, config.columns))
    wins = [move for move in moves if check_winning_move(obs, config, move, obs.mark)]
    return max(wins or moves, key=lambda move: drop_piece(grid, move, obs.mark, config)[-1].sum())


def heuristic(grid, mark, config):
    return sum(list(window).count(mark) ** 2 for window in windows(grid, config))


def policy(observation):
    return observation[0].sum(axis=0)


def trained(name):
    """The agent that that release's `cxkit.train` returned. Later ones may train differently."""
    model = read_model(Path(__file__).parent / name)
    return model_agent(replace(model))  # A copy has no caches, as after training.


def fields():
    """Each folder's agents. The first meets each of the rest."""
    rungs = ["random", "win-if-possible", "win-or-block", "lookahead:depth=2"]
    return {
        "rungs": rungs,
        "slow_rungs": ["random", "lookahead", "mcts:nodes=20", "learned", "perfect:seconds=0.05"],
        "functions": {
            "plain": plain,
            "rung": cxkit.agents.win_or_block,
            "caller": calls_lookahead,
            "attribute": calls_lookahead_by_attribute,
            "file": "calls_lookahead.py",
            "loaded": cxkit.load(f"{Path(__file__).parent}/calls_lookahead.py:agent"),
            "helpers": uses_the_helpers,
            "minimax": minimax(heuristic),
            "shallow": minimax(heuristic, depth=1),
            "options": cxkit.load("lookahead", depth=2),
            "policy": as_agent(policy),
            "adapted": cxkit.load(lambda obs: obs.board.index(0) % 5),
            "ntuple": trained("ntuple.npz"),
            "trained": trained("qtable.npz"),
        },
    }


def play(agents, games, out, **more):
    return cxkit.tournament(agents, games, out, gauntlet=True, workers=1, **BOARD, **more)
