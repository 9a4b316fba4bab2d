import math
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_play import random_game

import cxkit
from cxkit.agents import learned, lookahead, mcts, minimax, window_heuristic
from cxkit.board import Position, Rules
from cxkit.board.lines import all_lines
from cxkit.learn import as_agent
from cxkit.search.thoughts import listening

TICTACTOE = Rules(3, 3, 3, gravity=False)


def score(window, mark):
    return window.count(mark) ** 2 / 4 - window.count(3 - mark) ** 3


WINDOWS = window_heuristic(score)


def plain(grid, mark, config):
    return WINDOWS(grid, mark, config)


def unpruned(position, depth, mark):
    if position.is_over:
        return {None: 0, mark: math.inf, 3 - mark: -math.inf}[position.winner]
    if depth == 0:
        lines = all_lines(position.rules.rows, position.rules.columns, position.rules.inarow)
        return sum(score(tuple(position.board[cell] for cell in line), mark) for line in lines)
    values = [unpruned(position.play(move), depth - 1, mark) for move in position.legal_moves]
    return max(values) if position.mark == mark else min(values)


def thought_of(agent, position, **options):
    with listening() as listener:
        move = agent(position.observation(), position.configuration(), **options)
    thought = listener.thought(position, seconds=600)
    assert thought.move == move
    return thought


@settings(max_examples=60)
@given(
    st.sampled_from([Rules(), Rules(4, 4, 3), Rules(9, 8, 4), TICTACTOE, Rules(4, 4, 3, False)]),
    st.sampled_from([WINDOWS, WINDOWS, plain]),
    st.integers(1, 6),
    st.integers(0, 10**6),
)
def test_minimax_shows_each_moves_unpruned_minimax_value(rules, heuristic, depth, seed):
    rng = random.Random(seed)
    position = rng.choice(list(random_game(rules, rng)))
    while len(position.legal_moves) ** depth * rules.cells > 30_000:
        depth -= 1
    thought = thought_of(minimax(heuristic, depth), position)
    values = {
        move: unpruned(position.play(move), depth - 1, position.mark)
        for move in position.legal_moves
    }
    assert (thought.figures["score"], thought.note) == (values, "")
    assert values[thought.move] == max(values.values())
    if math.isfinite(values[thought.move]):
        end = Position.from_moves((*position.moves, *thought.line), rules)
        assert unpruned(end, 0, position.mark) == values[thought.move]


def test_both_moves_that_make_an_open_three_show_as_wins():
    scores = cxkit.explain(minimax(WINDOWS, 5), "4433", seconds=60).scores
    assert [move for move, score in enumerate(scores) if score == math.inf] == [1, 4]


@pytest.mark.parametrize(
    ("agent", "rules", "options"),
    [
        (lookahead, Rules(), {"depth": 4}),
        (lookahead, Rules(), {}),
        (learned, Rules(), {}),
        (learned, Rules(7, 8, 4), {"nodes": 500}),
        (mcts, Rules(), {"nodes": 50}),
    ],
)
def test_the_played_move_is_the_best_shown_or_a_note_says_why(agent, rules, options):
    rng = random.Random(0)
    for position in (each for _ in range(2) for each in random_game(rules, rng)):
        thought = thought_of(agent, position, **options)
        shown = next(iter(thought.figures.values()), {})
        is_whole = list(shown) and sorted(shown) == position.legal_moves
        is_best = is_whole and shown[thought.move] == max(shown.values())
        assert bool(thought.note) != bool(is_best)
        assert is_best or "depth" not in options


def test_with_no_time_a_thought_has_only_what_the_search_left():
    position = Position.from_moves("44")
    with listening() as listener:
        move = lookahead(position.observation(), position.configuration(), depth=4)
    thought = listener.thought(position)
    assert (list(thought.figures["score"]), thought.line, thought.depth) == ([move], (move,), 4)
    assert "no time" in thought.note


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
    assert explanation.is_error is False


def test_any_function_shows_its_move_beside_the_truth():
    explanation = cxkit.explain(lambda obs, config: 0, "")
    assert explanation.truth == [-1, -1, 0, 1, 0, -1, -1]  # Allis, 1988.
    assert (explanation.thought, explanation.scores) == (None, [None] * 7)
    assert repr(explanation).startswith("It plays column 1, which gives away a win: column 4 keeps")
    assert "It has no scores to show" in repr(explanation)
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


def test_a_cell_is_named_by_its_row_and_column():
    text = repr(cxkit.explain(lambda obs, config: 7, "", Rules(5, 5, 4, False), seconds=0))
    assert "It plays row 2, column 3" in text and "2,3 (played)" in text


@pytest.mark.parametrize(
    "keywords", [{"rows": 5}, {"row": 6}, {"zero_based": True}, {"configuration": {"inarow": 3}}]
)
def test_a_keyword_that_a_position_would_leave_unused_is_refused(keywords):
    with pytest.raises(cxkit.InputError):
        cxkit.explain("random", Position.from_moves("44"), **keywords)
