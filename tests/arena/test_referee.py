"""One move, and the judgement of what an agent returns."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cxkit.arena.play.config import match_config
from cxkit.arena.play.referee import Referee, check_move
from cxkit.board import Position, Rules


def test_none_is_column_0_or_a_forfeit_as_the_caller_chooses():
    board, rules = [0] * 42, Rules()
    assert check_move(None, board, rules) == 0
    assert check_move(None, board, rules, none_plays_zero=False).reason == "invalid"
    assert check_move(np.int64(3), board, rules).reason == "invalid"


def test_a_single_move_sees_the_position_and_its_bank():
    seen, position = [], Position.from_moves([3, 3, 4])
    turn = Referee(match_config()).play_move(lambda obs, _: seen.append(obs) or 5, position, 7)
    assert (turn.move, turn.forfeit) == (5, "")
    assert seen == [
        {"board": list(position.board), "mark": 2, "step": 3, "remainingOverageTime": 7}
    ]


@pytest.mark.parametrize(
    ("agent", "reason"),
    [(lambda *_: 9, "invalid"), (lambda *_: all(_ for _ in iter(int, 1) if _), "timeout")],
)
def test_a_single_move_can_forfeit(agent, reason):
    referee = Referee(match_config({"actTimeout": 1}, bank=0))
    turn = referee.play_move(agent, Position.from_moves([]))
    assert (turn.move, turn.forfeit) == (None, reason)


@settings(max_examples=100, deadline=None)
@given(st.builds(Rules, *[st.integers(1, 9)] * 3, st.booleans()), st.integers())
def test_a_game_ends_exactly_where_the_board_says(rules, seed):
    rng = random.Random(seed)

    def agent(obs, config):
        return rng.choice([move for move in range(rules.actions) if not obs.board[move]])

    outcome = Referee(match_config(rules)).play([agent, agent])
    end = Position.from_moves(outcome.moves, rules)
    assert end.is_over and end.winner == {1: 1, -1: 2, 0: None}[outcome.result]
