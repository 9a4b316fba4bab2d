"""`cxkit.solve`, its relatives, and the command."""

import json
import random
import re
import select
import signal
import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cxkit
from cxkit.analysis import Unknown, best_line, move_scores, solve_all
from cxkit.board import Position, Rules
from cxkit.board.notation import format_moves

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


def test_a_position_is_refused_with_the_sizes_of_another_board():
    position = Position.from_moves("121212")
    assert cxkit.solve(position, rows=6) == cxkit.solve(position)
    with pytest.raises(cxkit.InputError, match="another board"):
        cxkit.solve(position, inarow=5)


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
            assert select.select([process.stdout], [], [], 120)[0], "the easy one was held back"
            assert process.stdout.readline() == b"1,2,1,2,1,2 69\n"
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()


def random_games(rules, count, empty_count, seed):
    """Unfinished random games, each stopped where it would end or `empty_count` cells are left."""
    rng, games = random.Random(seed), []
    for _ in range(count):
        position = Position.from_moves((), rules)
        while rules.cells - position.ply > empty_count:
            children = [c for c in map(position.play, position.legal_moves) if not c.is_over]
            if not children:
                break
            position = rng.choice(children)
        games.append(format_moves(position.moves, rules))
    return games


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize(
    ("rules", "empty_counts"),
    [(Rules(), (1, 2, 12, 28)), (Rules(3, 3, 3, gravity=False), (1, 5, 9)), (Rules(2, 17), (9,))],
    ids=str,
)
def test_a_batch_gives_what_single_calls_give(rules, empty_counts, weak):
    games = [game for count in empty_counts for game in random_games(rules, 12, count, count)]
    options = {"weak": weak, "threads": 3}
    assert solve_all(games, rules, each=True, **options) == [
        move_scores(game, rules, table_mb=2, **options) for game in games
    ]
    assert solve_all(games, rules, **options) == [
        cxkit.solve(game, rules, table_mb=2, **options) for game in games
    ]


def test_a_batch_of_many_blocks_and_ranges_keeps_its_order(monkeypatch):
    games = random_games(Rules(), 60, 26, seed=1)
    expected = [move_scores(game) for game in games]
    monkeypatch.setattr("cxkit.search.solver.batch.BLOCK_CELLS", 25 * 7 * 42)
    monkeypatch.setattr("cxkit.search.solver.batch.RANGE_ROWS", 20)
    monkeypatch.setattr("cxkit.search.solver.solver.INLINE_NODES", 50)
    assert solve_all(games, each=True, threads=2, table_mb=1) == expected


@given(st.text("01234567890123456789, :é\0", max_size=12), st.booleans(), st.sampled_from([7, 17]))
def test_a_batch_reads_text_as_a_single_call_does(text, zero_based, columns):
    options = {"zero_based": zero_based, "columns": columns, "seconds": 0}
    try:
        expected = cxkit.solve(text, **options)
    except cxkit.InputError as error:
        with pytest.raises(type(error), match=re.escape(str(error))):
            solve_all(["", text], **options)
    else:
        assert solve_all(["", text], **options)[1] == expected


def test_a_hard_position_in_a_batch_runs_out_of_time_alone():
    easy, hard = "1,2,1,2,1,2", ""
    first, unknown, last = solve_all([easy, hard, easy], rows=12, columns=12, seconds=0.05)
    assert first == last == 69
    assert unknown.lower < 0 < unknown.upper


def test_a_batch_is_of_one_game():
    with pytest.raises(cxkit.InputError, match="different games"):
        solve_all([Position.from_moves("4", rows=5), "4455"])
