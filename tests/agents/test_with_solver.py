"""`with_solver`, judged by BitBully and by plain minimax."""

import functools
import random

import numpy as np
import pytest
from random_play import after_random_moves

import cxkit
from cxkit.agents import fallbacks, solver_backed, with_solver
from cxkit.board import Position, Rules
from cxkit.search.solver.solver import Solver


def backed_move(position, move, **options):
    agent = with_solver(lambda obs, config: move, **options)
    return agent(position.observation(), position.configuration() | {"actTimeout": 600})


def assert_corrects_only_errors(position, values):
    best = max(values.values())
    for move, value in values.items():
        played = backed_move(position, move)
        assert values[played] == best
        assert (played == move) == (value == best)


def test_it_changes_exactly_the_moves_that_give_something_away():
    bitbully = pytest.importorskip("bitbully")
    oracle, rng = bitbully.BitBully(), random.Random(0)
    for stones in (*range(7), *range(14, 36)):
        position = after_random_moves(stones, rng)
        scores = oracle.score_all_moves(bitbully.Board(list(position.moves)))
        assert_corrects_only_errors(position, {m: np.sign(s) for m, s in scores.items()})


@functools.cache
def value_of(position):
    if position.is_over:
        return -1 if position.winner else 0
    return max(-value_of(position.play(move)) for move in position.legal_moves)


@pytest.mark.parametrize("rules", [Rules(3, 3, 3, gravity=False), Rules(3, 4, 3)], ids=str)
def test_it_does_so_on_other_boards(rules):
    rng = random.Random(0)
    for stones in [*range(8)] * 2:
        position = after_random_moves(stones, rng, rules)
        values = {move: -value_of(position.play(move)) for move in position.legal_moves}
        assert_corrects_only_errors(position, values)


def test_on_a_large_board_it_corrects_what_it_can_prove_and_nothing_else():
    large = Rules(12, 12, 4)
    assert backed_move(Position.from_moves("1,2,1,2,1,2", large), 9) == 0
    assert backed_move(Position.from_moves("", large), 0, seconds=0.05) == 0


def test_its_log_says_once_a_game_that_time_ran_out(capsys, monkeypatch):
    monkeypatch.setattr(fallbacks, "_stones_when_last_seen", {})
    backed_move(Position.from_moves("121212"), 6)
    assert not capsys.readouterr().err
    for moves in ("4444441716", "444444171661"):
        assert backed_move(Position.from_moves(moves), 2, seconds=1e-9) == 2
    assert capsys.readouterr().err.count("with_solver had no time to check move") == 1


def test_it_waits_for_the_stones_and_leaves_an_illegal_move_to_the_referee():
    position = Position.from_moves("121212")
    assert [backed_move(position, 6, min_stones=count) for count in (6, 7)] == [0, 6]
    assert [backed_move(position, move) for move in (9, None)] == [9, None]


def test_it_leaves_a_low_bank_to_the_agent(monkeypatch):
    position, deadlines = Position.from_moves(), []
    backed_move(position, 0)  # Compile first.
    monkeypatch.setattr(Solver, "checked_move", lambda *given: deadlines.append(given[-1]))
    for bank in (60, 25):
        with_solver(lambda obs, config: 0)(position.observation(bank), position.configuration())
    now = solver_backed.Clock({}, {}).started
    assert deadlines[1] - now < position.configuration().actTimeout < deadlines[0] - now


@pytest.mark.parametrize(
    ("agent", "options", "message"),
    [
        ("lookahead", {}, "cxkit.load"),
        (lambda grid, mark, config: 0, {}, r"minimax\(heuristic\)"),
        (cxkit.agents.random_agent, {"seconds": 0}, "seconds cannot be 0"),
        (cxkit.agents.random_agent, {"min_stones": -1}, "min_stones cannot be -1"),
        (cxkit.agents.random_agent, {"book": "absent.book"}, "cannot read absent.book"),
    ],
)
def test_bad_input_is_named(agent, options, message):
    with pytest.raises(cxkit.InputError, match=message):
        with_solver(agent, **options)
