"""`cxkit.solve`, its relatives, and the command."""

import json
import signal
import subprocess
import sys
import time

import pytest

import cxkit
from cxkit.analysis import Unknown, best_line, move_scores, solve_all
from cxkit.board import Position

MIDDLE = "444444335617"


def test_the_first_player_wins_only_in_the_centre():
    assert cxkit.solve() == 1
    assert move_scores("") == [-2, -1, 0, 1, 0, -1, -2]


def test_every_way_to_give_a_position_means_the_same():
    forms = "4455", "4,4,5,5", [3, 3, 4, 4], Position.from_moves("4455")
    assert [cxkit.solve(form) for form in forms] == solve_all(forms) == [18] * 4
    assert cxkit.solve("3344", zero_based=True, weak=True, book=False) == 1


def test_move_scores_are_cnuddes(shared_data):
    for line in (shared_data / "refmoves1k_kaggle").read_text().splitlines()[:5]:
        record = json.loads(line)
        expected = [None if score == -99 else score for score in record["move score"]]
        assert move_scores(Position.from_observation(record)) == expected


@pytest.mark.parametrize("moves", ["4455", "44444433", MIDDLE, "2252576253462244111563"])
def test_the_best_line_ends_as_the_score_says(moves):
    start, score = Position.from_moves(moves), cxkit.solve(moves)
    end = Position.from_moves([*start.moves, *best_line(moves)])
    assert end.is_over
    reached = 1 + (42 - end.ply) // 2 if end.winner else 0
    assert score == (reached if end.winner == start.mark else -reached)


def test_a_time_limit_gives_bounds_and_never_a_guess():
    score = cxkit.solve("", rows=12, columns=12, seconds=0.05)
    assert isinstance(score, Unknown)
    assert score.lower < 0 < score.upper
    assert cxkit.solve("", book=False, weak=True, seconds=0) == Unknown(-1, 1)
    assert best_line("", book=False, seconds=0) == []
    with pytest.raises(TypeError):
        bool(score)


@pytest.mark.parametrize(
    ("moves", "options", "cause"),
    [
        ("1212121", {}, "the game is over"),
        ("48", {}, "move 2 is column 8"),
        (4453, {}, "not a position"),
        ("4", {"seconds": float("nan")}, "seconds cannot"),
        ("4", {"threads": 0}, "threads cannot"),
        ("4", {"book": "absent.book"}, "cannot read"),
        ("4", {"depth": 3}, "no option 'depth'"),
    ],
)
def test_bad_input_names_its_cause(moves, options, cause):
    with pytest.raises(cxkit.InputError, match=cause):
        cxkit.solve(moves, **options)


def test_a_file_is_answered_in_order_whatever_scores_it_had(cli, tmp_path):
    (tmp_path / "in.txt").write_text(f"{MIDDLE} 99\n4455\n-\n44556 0\n")
    result = cli("solve", "--file", "in.txt", "--threads", 2)
    assert result.stdout == f"{MIDDLE} {cxkit.solve(MIDDLE)}\n4455 18\n- 1\n44556 -18\n"


def test_the_command_shows_each_move_and_the_line(cli):
    result = cli("solve", "1425", "--game", "tictactoe", "--each", "--line")
    assert result.stdout == "1425 3 - - 3 - - 0 -2 -2 -2 3\n"
    result = cli("solve", "--file", "-", "--no-book", "--seconds", 0, "--json", input="4\n")
    assert json.loads(result.stdout) == {"moves": "4", "score": {"lower": -20, "upper": 21}}


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize("threads", ["1", "2"])
def test_ctrl_c_stops_a_search_that_would_never_end(tmp_path, threads):
    (tmp_path / "in.txt").write_text("1,2,1,2,1,2\n6\n7\n")
    command = [sys.executable, "-m", "cxkit", "solve", "--file", tmp_path / "in.txt"]
    command += ["--rows", "12", "--columns", "12", "--threads", threads]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            process.stdout.readline()
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()
