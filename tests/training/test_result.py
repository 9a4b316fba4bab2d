"""What `train` gives goes wherever an agent goes, and a model brings its own board."""

import subprocess
import sys
from unittest import mock

import pytest

import cxkit
from cxkit.board import Rules
from cxkit.training import loop
from cxkit.training.result import Trained

BOARD = Rules(3, 4, 3)
QUICK = {"workers": 1, "progress": False}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return tmp_path_factory.mktemp("model") / "small.npz"


@pytest.fixture(scope="module", autouse=True)
def trained(model):
    settings = {"episodes": 500, "against": "random", "progress": False}
    with mock.patch.object(loop, "against_solver", return_value={}):  # It compiles for each board.
        return cxkit.train("qtable", model, configuration=BOARD, **settings)


def test_the_result_is_still_a_pair(trained):
    agent, curve = trained
    assert (agent, curve) == (trained.agent, trained.curve)


def test_the_result_plays_the_games_of_its_agent(trained):
    def rewards(agent):
        return cxkit.evaluate("connectx", [agent, "random"], BOARD, num_episodes=20, seed=0)

    assert rewards(trained) == rewards(trained.agent) == rewards(cxkit.load(trained))
    env = cxkit.make("connectx", BOARD.configuration())
    env.run([trained, "random"])
    assert [seat.status for seat in env.state] == ["DONE", "DONE"]


def test_the_result_exports_as_its_agent_does(trained, tmp_path):
    def leftmost(obs, config):
        return obs.board.index(0)

    cxkit.export(Trained(leftmost, trained.curve), tmp_path / "result.py", verify=False)
    cxkit.export(leftmost, tmp_path / "agent.py", verify=False)
    assert (tmp_path / "result.py").read_text() == (tmp_path / "agent.py").read_text()


def test_a_model_in_any_form_brings_its_board_to_python(trained, model):
    for agent in (str(model), f"{model}:nodes=1", cxkit.load(model), trained):
        games = []
        cxkit.evaluate("connectx", ["random", agent], on_game=games.append)
        assert (games[0].rules, games[0].forfeiter) == (BOARD, None)
    standings = cxkit.tournament(iter(["random", trained]), games=2, **QUICK)
    assert (standings.rules, standings[trained.__name__].forfeits) == (BOARD, 0)
    assert cxkit.tournament({"a": "random", "b": model}, games=2, **QUICK).rules == BOARD
    assert cxkit.compare("random", model, max_games=2, **QUICK).match.standings.rules == BOARD


@pytest.mark.parametrize("command", ["evaluate", "tournament"])
def test_a_model_file_brings_its_board_to_a_contest(cli, model, command):
    assert "3 × 4 × 3" in cli(command, "random", model, "--games", 2, "--workers", 1).stdout


def test_a_model_file_brings_its_board_to_play(cli, model):
    assert "a column from 1 to 4" in cli("play", model, input="q\n").stdout


def test_a_model_file_brings_its_board_to_serve(model):
    command = [sys.executable, "-m", "cxkit", "serve", model, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        first_line = server.stdout.readline()  # On any other board it refuses to start.
        server.terminate()
    assert first_line.startswith("Open http://localhost:")


@pytest.mark.parametrize("choice", [{"rows": 6}, {"game": "tictactoe"}, {"configuration": Rules()}])
def test_a_board_that_the_user_chose_is_never_replaced(model, choice):
    with pytest.raises(cxkit.InputError, match="is a model for 3 × 4 × 3"):
        cxkit.tournament(["random", model], **choice)
