"""The agents that the kit builds."""

import functools
import pickle

import numpy as np
import pytest

import cxkit
from cxkit.agents import minimax, window_heuristic, with_solver
from cxkit.board import Position
from cxkit.learn import as_agent


def threes(window, mark):
    return window.count(mark) == 3


def centre(grid, mark, config):
    return (grid[:, 3] == mark).sum()


def uniform(observation):
    return np.zeros(7), 0.0


AGENTS = {
    "lookahead:depth=2": lambda: cxkit.load("lookahead", depth=2),
    "minimax(threes, depth=3)": lambda: minimax(window_heuristic(threes)),
    "minimax(centre, depth=1)": lambda: minimax(functools.partial(centre), 1),
    "minimax(centre, depth=2, seconds=9.0)": lambda: minimax(centre, 2, 9),
    "with_solver(minimax(centre, depth=1), min_stones=40)": lambda: with_solver(
        minimax(centre, 1), min_stones=40
    ),
    "as_agent(uniform)": lambda: as_agent(uniform),
    "as_agent(uniform, nodes=9)": lambda: as_agent(uniform, nodes=9),
}


@pytest.mark.parametrize("name", AGENTS)
def test_an_agent_is_named_for_how_it_was_built_and_its_pickle_plays_alike(name):
    agent, position = AGENTS[name](), Position.from_moves("4453")
    arguments = position.observation(), position.configuration()
    copy = pickle.loads(pickle.dumps(agent))
    assert agent.__name__ == copy.__name__ == name
    assert copy(*arguments) == agent(*arguments)


def test_an_agent_can_be_renamed_as_a_function_can():
    agent = minimax(centre)
    agent.__name__ = "mine"
    assert with_solver(agent).__name__ == "with_solver(mine)"


@pytest.mark.parametrize("search", [{}, {"nodes": 60}, {"nodes": 60, "batch_size": 4}])
def test_a_converted_network_plays_the_same_game_in_memory_and_from_its_file(search, tmp_path):
    torch = pytest.importorskip("torch")

    class Net(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.layer = torch.nn.Linear(84, 8)

        def forward(self, x):
            outputs = 5 * self.layer(x.flatten(1))
            return outputs[:, :7], torch.tanh(outputs[:, 7])

    def thoughts(agent):
        position = Position.from_moves("")
        while not position.is_over and position.ply < 12:
            explanation = cxkit.explain(agent, position, seconds=0)
            yield explanation.move, explanation.scores
            position = position.play(explanation.move)

    torch.manual_seed(0)
    in_memory = as_agent(Net(), observation="planes", out=tmp_path / "net.npz", **search)
    assert list(thoughts(cxkit.load(tmp_path / "net.npz"))) == list(thoughts(in_memory))
