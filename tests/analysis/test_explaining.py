import json
import math
import random

import numpy as np
import pytest

import cxkit
from cxkit.agents import lookahead, minimax, window_heuristic
from cxkit.board import Position, Rules
from cxkit.learn import as_agent
from cxkit.search.thoughts import listening

TICTACTOE = Rules(3, 3, 3, gravity=False)
WINDOWS = window_heuristic(lambda w, mark: w.count(mark) ** 2 / 4 - w.count(3 - mark) ** 3)


def plain(grid, mark, config):
    return WINDOWS(grid, mark, config)


def unpruned(position, depth, mark):
    if position.is_over:
        return {None: 0, mark: math.inf, 3 - mark: -math.inf}[position.winner]
    if depth == 0:
        return WINDOWS(position.grid, mark, position.rules)
    values = [unpruned(position.play(move), depth - 1, mark) for move in position.legal_moves]
    return max(values) if position.mark == mark else min(values)


@pytest.mark.parametrize("heuristic", [WINDOWS, plain], ids=["windows", "function"])
@pytest.mark.parametrize("depth", [1, 2, 3])
def test_minimax_shows_each_moves_minimax_value_in_the_heuristics_units(heuristic, depth):
    rng, position = random.Random(depth), Position.from_moves()
    while not position.is_over and not position.winning_moves():
        with listening() as listener:
            move = minimax(heuristic, depth)(position.observation(), position.configuration())
        thought = listener.thought(position, seconds=600)
        values = {
            each: unpruned(position.play(each), depth - 1, position.mark)
            for each in position.legal_moves
        }
        assert (thought.move, thought.figures["score"]) == (move, values)
        if math.isfinite(values[move]):
            end = Position.from_moves((*position.moves, *thought.line))
            assert (len(thought.line), unpruned(end, 0, position.mark)) == (depth, values[move])
        position = position.play(rng.choice(position.legal_moves))


def test_with_no_time_a_thought_has_only_what_the_search_left():
    position = Position.from_moves("44")
    with listening() as listener:
        move = lookahead(position.observation(), position.configuration(), depth=4)
    thought = listener.thought(position)
    assert (list(thought.figures["score"]), thought.line, thought.depth) == ([move], (move,), 4)


@pytest.mark.parametrize(
    ("spec", "method", "figure"),
    [
        ("lookahead:depth=2", "alpha-beta", "score"),
        ("mcts", "MCTS", "share of visits"),
        ("learned", "n-tuple network", "Q-value"),
        (as_agent(lambda observation: -abs(np.arange(7) - 3.0)), "policy", "score"),
    ],
)
def test_an_agent_plays_the_move_with_its_best_figure(spec, method, figure):
    explanation = cxkit.explain(spec, "4", seconds=60)
    assert (explanation.thought.method, next(iter(explanation.thought.figures))) == (method, figure)
    assert explanation.scores[explanation.move] == max(explanation.scores)
    assert explanation.truth == [-1] * 7  # The first player has won by taking the centre.
    assert json.loads(json.dumps(explanation.to_dict(), allow_nan=False))["is_error"] is False


def test_any_function_shows_its_move_beside_the_truth():
    explanation = cxkit.explain(lambda obs, config: 0, "")
    assert explanation.truth == [-1, -1, 0, 1, 0, -1, -1]  # Allis, 1988.
    assert (explanation.thought, explanation.scores) == (None, [None] * 7)
    assert repr(explanation).startswith("It plays column 1, which gives away a win: column 4 keeps")
    assert "<img" in explanation._repr_html_()


def test_a_search_is_heard_through_a_wrapper_but_only_if_it_is_of_this_position():
    def contrary(obs, config):
        return (lookahead(obs, config, depth=2) + 1) % 7

    def looks_elsewhere(obs, config):
        after = Position.from_observation(obs, config).play(0)
        return lookahead(after.observation(), config, depth=2)

    assert "overruled its search" in repr(cxkit.explain(contrary, "4"))
    assert cxkit.explain(looks_elsewhere, "4").thought is None


def test_a_board_without_gravity_and_one_too_large_to_solve():
    edge_reply = cxkit.explain(lambda obs, config: 1, "5", TICTACTOE)
    assert "cell 2, which gives away a draw" in repr(edge_reply)
    unsolved = cxkit.explain(lambda obs, config: 0, "", rows=9, columns=20, seconds=0)
    assert unsolved.is_error is None
    assert "Not shown: 8 other moves" in repr(unsolved)


@pytest.mark.parametrize(
    ("agent", "moves", "message"),
    [(lambda obs, config: 9, "", "returned 9"), ("random", "1212121", "the game is over")],
)
def test_bad_input_is_named(agent, moves, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.explain(agent, moves)
