"""`cxkit.score` and its command."""

import json

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.data.position_sets import standard_positions


def always(move):
    return lambda obs, config: move


def cnudde_line(moves, scores):
    return json.dumps({"board": Position.from_moves(moves).board, "move score": scores}) + "\n"


def test_given_scores_decide_and_a_full_column_is_never_good(tmp_path):
    lines = [
        cnudde_line("", [0, 0, 0, 3, 0, 0, 0]),  # Perfect.
        cnudde_line("1", [5, 0, 0, 3, 0, 0, 0]),  # Good.
        cnudde_line("2", [0, 0, 0, -1, 0, 0, 0]),
        cnudde_line("444444", [-2, -2, -2, -99, -2, -2, -2]),
    ]
    (tmp_path / "set").write_text("".join(lines))
    grade = cxkit.score(always(3), tmp_path / "set")
    assert (grade.positions, grade.perfect, grade.good, len(grade.faults)) == (4, 25, 50, 1)


def test_missing_scores_are_solved_and_errors_are_counted_by_stage():
    # The centre: draws the empty board, holds against a corner, and misses a win in cell 3.
    grade = cxkit.score(always(4), ["", "1", "1728"], rows=3, columns=3, inarow=3, gravity=False)
    stages = [(stage.name, stage.positions, stage.good) for stage in grade.stages]
    assert stages == [("opening", 2, 100), ("middle game", 1, 0)]


@pytest.mark.parametrize("agent", [always(np.int64(3)), always(None), always(7), lambda obs: 1 / 0])
def test_what_is_not_a_move_is_a_fault(agent):
    grade = cxkit.score(agent, [""])
    assert grade.good == 0
    assert "no legal move in 1 position" in repr(grade)


def test_a_fault_is_one_line_with_its_position_and_cause():
    [crash] = cxkit.score(lambda obs, config: 1 / 0, [""]).faults
    assert crash == "position 1. ZeroDivisionError: division by zero"
    [full] = cxkit.score(always(3), ["444444"]).faults
    assert full == "position 1. It returned 3: that column is full."


def test_positions_that_are_not_solved_in_time_are_left_out():
    grade = cxkit.score(always(0), ["", "1,2,1,2,1,2"], rows=12, columns=12, seconds=0.5)
    assert (grade.positions, grade.perfect, grade.unsolved) == (1, 100, 1)


def test_a_random_move_gets_its_published_share_of_cnuddes_set(shared_data):
    grade = cxkit.score("random", shared_data / "refmoves1k_kaggle", seed=0)
    assert grade.perfect == pytest.approx(25.3, abs=4)
    assert grade.good == pytest.approx(67.0, abs=4)


def test_the_command_keeps_an_agents_prints_out_of_its_json(cli, tmp_path):
    (tmp_path / "loud.py").write_text("def agent(obs):\n    print('hello')\n    return 3\n")
    (tmp_path / "set").write_text("- 1\n4 -1\n")
    found = json.loads(cli("score", "loud.py", "--positions", "set", "--json").stdout)
    assert (found["positions"], found["perfect"], found["good"]) == (2, 100, 100)


def test_the_command_needs_no_position_file(cli, root):
    done = cli("score", root / "agents" / "my_agent.py", "--json")
    grade = json.loads(done.stdout)
    assert (grade["positions"], grade["illegal"], grade["unsolved"]) == (500, 0, 0)
    assert min(stage["positions"] for stage in grade["stages"]) > 50
    assert len(grade["stages"]) == 3


def test_the_shipped_positions_are_distinct_and_each_has_a_wrong_move():
    entries = standard_positions(Rules())
    assert len({each.position for each in entries}) == len(entries)
    for _, position, scores in entries:
        assert len({np.sign(scores[move]) for move in position.legal_moves}) > 1
        assert not position.winning_moves()


def test_a_sample_of_the_shipped_scores_are_bitbullys():
    bitbully = pytest.importorskip("bitbully")
    oracle = bitbully.BitBully()
    for _, position, scores in standard_positions(Rules())[::10]:
        board = bitbully.Board(position.grid[::-1].T.tolist())
        assert oracle.score_all_moves(board) == {m: scores[m] for m in position.legal_moves}


@pytest.mark.parametrize("rules", [Rules(3, 3, 3, gravity=False), Rules(4, 5, 3)], ids=str)
def test_on_another_board_it_makes_its_own_positions(rules):
    assert cxkit.score("perfect:traps=false,tiebreak_seconds=60", None, rules).perfect == 100
    grade = cxkit.score("random", None, rules, seed=0)
    assert grade.positions > 100
    assert 10 < grade.good < 70


def test_a_board_on_which_no_move_matters_says_so():
    with pytest.raises(cxkit.InputError, match="give your own with positions="):
        cxkit.score("random", rows=2, columns=2)
