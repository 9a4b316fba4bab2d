"""Each method reaches its figure on tic-tac-toe, judged by a brute force written here."""

import csv
import functools
import json
import random
import signal
import subprocess
import sys
import time
import types

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.data.labels import every_position, movers
from cxkit.models.file import model_bytes, read_model
from cxkit.models.model import own_view
from cxkit.training import loop
from cxkit.training.registry import checked_settings, find_method

TICTACTOE = Rules(3, 3, 3, gravity=False)
train = functools.partial(cxkit.train, progress=False)


def ask(agent, position):
    return position.play(agent(position.observation(), position.configuration()))


@functools.cache
def value(position):
    if position.is_over:
        return -1 if position.winner else 0
    return max(-value(position.play(move)) for move in position.legal_moves)


def chance_of(agent, mark, winner):
    """The exact chance that `winner` wins when the agent, as `mark`, meets a random player."""

    @functools.cache
    def walk(position):
        if position.is_over:
            return float(position.winner == winner)
        if position.mark == mark:
            return walk(ask(agent, position))
        return np.mean([walk(position.play(move)) for move in position.legal_moves])

    return walk(Position.from_moves((), TICTACTOE))


def test_qtable_by_default_wins_95_percent_as_first_player_and_leaves_its_files(cli, tmp_path):
    result = cli("train", "qtable", "--out", "q.npz", "--json")
    assert json.loads(result.stdout)["wins % as first against random"] >= 95
    assert chance_of(cxkit.load(tmp_path / "q.npz"), 1, winner=1) >= 0.95
    rows = list(csv.DictReader((tmp_path / "q.curve.csv").open()))
    assert int(rows[-1]["episodes"]) == 100_000
    assert float(rows[-1]["solver errors %"]) < float(rows[0]["solver errors %"])
    assert (tmp_path / "q.curve.png").read_bytes().startswith(b"\x89PNG")


def test_qtable_by_self_play_cannot_be_beaten():
    agent, _ = train("qtable", opponent="self", epsilon=0.5, episodes=50_000)
    assert chance_of(agent, 1, winner=2) == chance_of(agent, 2, winner=1) == 0


def test_supervised_on_solver_labels_keeps_the_value_of_every_position():
    agent, _ = train("supervised", steps=5_000)
    positions = every_position(TICTACTOE)
    assert len(positions) == 4520
    assert [each for each in positions if -value(ask(agent, each)) != value(each)] == []


def test_supervised_fits_the_public_csv(shared_data):
    with pytest.warns(UserWarning):
        _, curve = train("supervised", data=shared_data / "base_tic_tac_toe_moves.csv")
    assert (curve[-1]["steps"], curve[-1]["loss"] < 0.717) == (10_000, True)


def test_policy_learns_legal_moves_and_then_hardly_loses(tmp_path):
    train("policy", tmp_path / "legal.npz", steps=0)
    positions = every_position(TICTACTOE)
    boards = np.array([each.board for each in positions])
    marks = np.array([each.mark for each in positions])
    unmasked = read_model(tmp_path / "legal.npz").evaluate(boards, marks)[0].argmax(axis=1)
    assert (boards[np.arange(len(boards)), unmasked] == 0).mean() >= 0.99
    agent, _ = train("policy", steps=1_000)
    assert (chance_of(agent, 1, winner=2) + chance_of(agent, 2, winner=1)) / 2 <= 0.01


def test_alphazero_cannot_be_beaten_even_without_its_search(tmp_path):
    train("alphazero", tmp_path / "az.npz", game="tictactoe")
    for agent in (cxkit.load(tmp_path / "az.npz"), cxkit.load(tmp_path / "az.npz", nodes=1)):
        assert chance_of(agent, 1, winner=2) == chance_of(agent, 2, winner=1) == 0


@pytest.mark.parametrize(
    ("method", "settings"),
    [("ntuple", {"games": 4_000}), ("alphazero", {"games": 2_048, "simulations": 12})],
)
def test_a_short_run_on_the_usual_board_beats_win_or_block(method, settings, tmp_path):
    train(method, tmp_path / "m.npz", **settings)
    players = [cxkit.load(tmp_path / "m.npz", nodes=1), "win-or-block"]
    assert np.mean(cxkit.evaluate("connectx", players, num_episodes=200, seed=0), axis=0)[0] > 0.7


SHORT = {
    "qtable": {"episodes": 15_000},
    "supervised": {"steps": 750},
    "policy": {"legal_steps": 5, "steps": 20, "width": 16},
    "ntuple": {"games": 15_000, "length": 4, "tuples": 4},
    "alphazero": {"games": 600, "simulations": 4, "width": 16},
}


@pytest.mark.parametrize("method", SHORT)
def test_a_run_that_dies_and_resumes_gives_the_same_model(method, tmp_path, monkeypatch):
    monkeypatch.setattr(find_method("policy"), "round_size", 10)
    run = functools.partial(train, method, game="tictactoe", **SHORT[method])
    run(tmp_path / "whole.npz")
    learn, rounds = find_method(method).learn, []

    def die_in_the_third_round(*arguments):
        figures = learn(*arguments)
        rounds.append(arguments[1])
        if len(rounds) == 3:
            raise SystemExit
        return figures

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(find_method(method), "learn", die_in_the_third_round)
    with pytest.raises(SystemExit):
        run(tmp_path / "broken.npz")
    run(tmp_path / "broken.npz")
    assert rounds[3] == rounds[2] > 0
    assert (tmp_path / "broken.npz").read_bytes() == (tmp_path / "whole.npz").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_killed_command_resumes(cli, tmp_path):
    command = ["train", "qtable", "--against", "random", "--episodes", "15000", "--out"]
    process = subprocess.Popen([sys.executable, "-m", "cxkit", *command, "a.npz"], cwd=tmp_path)
    while not (tmp_path / "a.checkpoint").exists() and process.poll() is None:
        time.sleep(0.01)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    assert cli(*command, "a.npz").returncode == 0
    train("qtable", tmp_path / "b.npz", episodes=15_000)
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()


def test_another_runs_checkpoint_is_not_mixed_in(tmp_path):
    run = functools.partial(train, "qtable", tmp_path / "q.npz", episodes=100)
    first = run().curve
    with pytest.raises(cxkit.InputError, match=r"alpha 0\.5, not 0\.1.*fresh=True"):
        run(alpha=0.1)
    assert run(episodes=300).curve[0]["seconds"] == first[0]["seconds"]
    (tmp_path / "q.checkpoint").write_bytes(b"PK and no more")
    with pytest.raises(cxkit.InputError, match=r"damaged.*fresh=True"):
        run()
    trained = run(fresh=True)
    assert len(trained.curve) == 1
    assert "ends at: episodes 100, " in repr(trained)


def test_a_model_is_replaced_only_by_its_own_run_and_otherwise_kept(tmp_path):
    run = functools.partial(train, "qtable", tmp_path / "q.npz", against="random")
    run(episodes=100)
    run(episodes=5_100)
    assert not list(tmp_path.glob("*.bak"))
    longer = (tmp_path / "q.npz").read_bytes()
    (tmp_path / "q.checkpoint").unlink()
    run(episodes=10)
    assert (tmp_path / "q.npz.1.bak").read_bytes() == longer


def test_a_second_run_on_the_same_files_is_refused(tmp_path, monkeypatch):
    run = functools.partial(train, "qtable", tmp_path / "q.npz", episodes=10)
    monkeypatch.setattr(loop, "against_solver", lambda model: run())
    with pytest.raises(cxkit.InputError, match=r"q\.checkpoint is in use by another run"):
        run()


def test_a_run_that_diverges_stops_and_writes_no_model(tmp_path, monkeypatch):
    monkeypatch.setattr(find_method("qtable"), "learn", lambda *_: {"loss": np.nan})
    with pytest.raises(cxkit.InputError, match="NaN: lower rate="):
        train("qtable", tmp_path / "q.npz")
    assert not (tmp_path / "q.npz").exists()


def test_minutes_end_a_run_and_more_of_them_resume_it(tmp_path, monkeypatch):
    clock, rows = [0], []
    monkeypatch.setattr(loop, "time", types.SimpleNamespace(monotonic=lambda: clock[0]))

    def learn_for_25_seconds(self, done, count, rng):
        clock[0] += 25
        return {"time used": self.time_used}

    monkeypatch.setattr(find_method("qtable"), "learn", learn_for_25_seconds)
    run = functools.partial(train, "qtable", tmp_path / "q.npz", against="random")
    run(minutes=1, on_round=rows.append)
    assert [(row["seconds"], row["time used"]) for row in rows] == [
        (25, 0),
        (50, 25 / 60),
        (75, 50 / 60),
    ]
    assert read_model(tmp_path / "q.npz").details["command"].endswith("--minutes 1")
    assert [row["seconds"] for row in run(minutes=2).curve] == [25, 50, 75, 100, 125]


def test_ctrl_c_and_the_next_run_say_where_the_run_stands(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr(find_method("qtable"), "round_size", 10)
    monkeypatch.setattr(loop, "against_solver", lambda _: signal.raise_signal(signal.SIGINT) or {})
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt, match=r"again to resume from .*q\.checkpoint"):
            cxkit.train("qtable", "~/q.npz", episodes=30)
    said = capsys.readouterr().err
    assert f"Resuming from {tmp_path / 'q.checkpoint'}, at 10 episodes" in said


def test_the_curve_tells_a_model_that_only_beats_random_from_a_good_one(measured):
    last = train("qtable", game="connectx", episodes=5_000).curve[-1]
    assert last["wins % as first against random"] > 50
    assert last["score % against lookahead:depth=2"] < 25


def test_the_curve_is_measured_against_the_agent_named_even_after_resuming(cli, tmp_path, measured):
    command = ["train", "qtable", "--out", "q.npz", "--json", "--episodes"]
    train("qtable", tmp_path / "q.npz", episodes=10_000)
    last = json.loads(cli(*command, "20000", "--against", "random").stdout)
    assert last["score % against random"] > 65
    rows = list(csv.DictReader((tmp_path / "q.curve.csv").open()))
    assert rows[0]["score % against lookahead:depth=2"]
    assert [bool(row["score % against random"]) for row in rows] == [False, False, True, True]


def test_measuring_changes_neither_the_model_nor_the_users_random_numbers(tmp_path, measured):
    state = random.getstate()
    for opponent in ("random", "win-or-block"):
        train("qtable", tmp_path / f"{opponent}.npz", episodes=5_100, against=opponent)
    assert (tmp_path / "random.npz").read_bytes() == (tmp_path / "win-or-block.npz").read_bytes()
    assert random.getstate() == state


def test_an_opponent_that_crashes_earns_the_model_no_points(measured):
    def broken(obs, config):
        raise KeyError("weights")

    with pytest.warns(UserWarning, match="broken forfeits: KeyError: 'weights'"):
        curve = train("qtable", episodes=10, against=broken).curve
    assert "score % against broken" not in curve[-1]


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ({"configuration": {"rows": 4, "columns": 5, "inarow": 3}}, Rules(4, 5, 3)),
        ({"configuration": Rules(4, 4, 3, gravity=False), "rows": 3}, Rules(3, 4, 3, False)),
        ({"configuration": {"rows": 4}, "game": "tictactoe"}, Rules(4, 3, 3, gravity=False)),
    ],
)
def test_train_takes_a_configuration(board, rules, tmp_path):
    train("qtable", tmp_path / "q.npz", episodes=10, against="random", **board)
    assert read_model(tmp_path / "q.npz").rules == rules


def test_most_of_alphazeros_games_start_from_its_buffer_which_gets_each_position_once_a_round():
    kind, rng, starts = find_method("alphazero"), np.random.default_rng(0), []
    learner = kind(TICTACTOE, checked_settings(kind, SHORT["alphazero"]), rng)
    play, learner.fit = learner.player.play, lambda *_: 0.0
    learner.player = types.SimpleNamespace(play=lambda *a: starts.append(a[0]) or play(*a))
    learner.learn(0, 100, rng)
    stored = learner.state["views"][: learner.state["seen"]].tolist()
    learner.learn(100, 100, rng)
    assert len(stored) == len(set(map(tuple, stored))) > 100
    assert not starts[0].any()
    assert 60 <= starts[1].any(axis=1).sum() <= 70
    assert all(view in stored for view in own_view(starts[1], movers(starts[1])).tolist())


def test_minutes_take_the_place_of_alphazeros_default_games(monkeypatch):
    clock = [0]
    monkeypatch.setattr(loop, "time", types.SimpleNamespace(monotonic=lambda: clock[0]))

    def learn_for_a_second(*_):
        clock[0] += 1
        return {}

    monkeypatch.setattr(find_method("alphazero"), "learn", learn_for_a_second)
    run = functools.partial(train, "alphazero", game="tictactoe", minutes=2, width=4)
    assert run().curve[-1]["seconds"] == 120
    assert run(games=300).curve[-1]["games"] == 300


def test_the_search_at_play_can_change_without_training_again():
    kind, rng = find_method("alphazero"), np.random.default_rng(0)
    few, many = (
        kind(TICTACTOE, checked_settings(kind, {"nodes": nodes}), rng) for nodes in (1, 800)
    )
    assert few.resume_key() == many.resume_key()


@pytest.mark.parametrize("method", ["supervised", "policy", "alphazero"])
@pytest.mark.core
def test_numpy_inference_matches_the_training_time_outputs(method):
    kind, rng = find_method(method), np.random.default_rng(0)
    learner = kind(TICTACTOE, checked_settings(kind, SHORT[method]), rng)
    learner.learn(0, 20, rng)
    boards, marks = rng.integers(3, size=(50, 9)), np.ones(50, int)
    logits, values = read_model(model_bytes(learner.model())).evaluate(boards, marks)
    expected = learner.mlp.outputs(own_view(boards, marks))
    assert logits == pytest.approx(expected[:, :9], abs=1e-4)
    assert values == pytest.approx(np.tanh(expected[:, 9:].sum(axis=1)), abs=1e-4)


@pytest.mark.parametrize(
    ("method", "settings", "message"),
    [
        ("qtable", {"game": "mnk", "rows": 50, "columns": 50}, "GB, and the limit is 3 GB"),
        ("ntuple", {"length": 12}, "lower length="),
        ("ntuple", {"inarow": 1}, "first move wins"),
        ("qtable", {"alpha": 2}, "alpha cannot be 2"),
        ("qtable", {"opponent": "me"}, "random or self"),
        ("qtable", {"against": "lookahed"}, "did you mean lookahead"),
        ("qtable", {"configuration": "6x7"}, "not a configuration"),
        ("qtable", {"games": 5}, "no setting 'games'"),
        ("qtable", {"out": "."}, "it is a folder"),
        ("qtable", {"out": "AGENT.PY"}, "source code"),
        ("supervised", {"out": "moves.csv", "data": "./moves.csv"}, "needs that file"),
        ("qtable", {"minutes": 0}, "minutes cannot be 0"),
        ("qtable", {"network": 1}, "use alphazero"),
        ("alphazero", {"observation": "own"}, "give network= too"),
        ("policy", {"steps": 0, "legal_steps": 0}, "nothing to train"),
    ],
)
def test_what_cannot_be_trained_is_refused(method, settings, message):
    with pytest.raises(cxkit.InputError, match=message):
        train(method, **settings)
