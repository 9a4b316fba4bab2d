"""The rules engine against outside truth: the host, OpenSpiel and published counts."""

import random

import pytest

from cxkit.board import Position, Rules, check_winning_move
from cxkit.host.environments import host, make_environment

SHAPES = [
    (6, 7, 4), (4, 5, 3), (8, 9, 5), (1, 1, 1), (1, 7, 3), (7, 1, 2), (3, 3, 1), (2, 2, 2),
    (3, 4, 9), (5, 2, 3), (2, 11, 4), (4, 4, 4), (12, 12, 6), (50, 3, 3), (3, 50, 4),
]  # fmt: skip


def random_game(rules, dice):
    position = Position.from_moves((), rules)
    while not position.is_over:
        move = dice.choice(position.legal_moves)
        yield position, move, (position := position.play(move))


@pytest.mark.parametrize("shape", SHAPES)
def test_200_games_agree_with_the_hosts_interpreter(shape):
    rules, dice = Rules(*shape), random.Random(str(shape))
    env = make_environment("connectx", rules)
    state = env.reset()
    for _ in range(200):
        state[0].observation.board = [0] * rules.cells  # The host's own reset is slow.
        for seat, status in zip(state, ("ACTIVE", "INACTIVE"), strict=True):
            seat.status, seat.reward = status, 0
        for before, move, after in random_game(rules, dice):
            state[before.mark - 1].action = move
            env.state = state = env.interpreter(state, env)
            assert state[0].observation.board == list(after.board)
            assert (state[0].status == "DONE") == after.is_over
            assert state[0].reward == {None: 0, 1: 1, 2: -1}[after.winner]
            wins = check_winning_move(before.observation(), env.configuration, move, before.mark)
            assert wins == (state[before.mark - 1].reward == 1)


def test_a_game_on_the_largest_board_agrees_with_the_whole_host():
    env = host().make("connectx", {"rows": 50, "columns": 50, "inarow": 4})
    for before, move, after in random_game(Rules(50, 50, 4), random.Random(3)):
        env.step([move, None] if before.mark == 1 else [None, move])
        assert (env.state[0].observation.board, env.done) == (list(after.board), after.is_over)


@pytest.mark.parametrize(
    "shape", [(3, 3, 3), (4, 4, 3), (3, 5, 4), (1, 6, 2), (7, 6, 5), (2, 2, 3)]
)
def test_games_without_gravity_agree_with_openspiel(shape):
    import pyspiel

    rules, dice = Rules(*shape, gravity=False), random.Random(str(shape))
    game = pyspiel.load_game("mnk", {"m": rules.columns, "n": rules.rows, "k": rules.inarow})
    for _ in range(200):
        state = game.new_initial_state()
        for before, move, after in random_game(rules, dice):
            assert state.legal_actions() == before.legal_moves
            state.apply_action(move)
            assert state.is_terminal() == after.is_over
        assert state.returns()[0] == {None: 0, 1: 1, 2: -1}[after.winner]


def positions_by_ply(rules, plies):
    level = {Position.from_moves((), rules)}
    for _ in range(plies + 1):
        yield len(level)
        level = {each.play(move) for each in level for move in each.legal_moves}


def test_connect_four_has_the_published_number_of_positions_at_each_ply():
    counts = positions_by_ply(Rules(), 8)
    assert [next(counts) for _ in range(9)] == [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]


def test_tic_tac_toe_has_5478_positions():
    assert sum(positions_by_ply(Rules(3, 3, 3, gravity=False), 9)) == 5478
