"""The NNUE's two boards and the selective search, against searches that prune nothing."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.agents import learned, lookahead
from cxkit.board import Position, Rules
from cxkit.board.symmetry import symmetries
from cxkit.models.nnue import HIDDEN_UNITS, NNUE
from cxkit.search.alphabeta.evaluations.choice import (
    SHIPPED_NNUES,
    shipped_nnue,
    unlearned_evaluation,
)
from cxkit.search.alphabeta.evaluations.nnue import NNUEEvaluation, load, model_size
from cxkit.search.alphabeta.iterative_deepening import Searcher, searcher
from cxkit.search.alphabeta.negamax import DECIDED, UNPROVEN_WIN, WIN
from cxkit.search.boards import lineboard
from cxkit.search.boards.nnue import accumulator, patterns

GOMOKU = Rules(15, 15, 5, gravity=False)


def arbitrary(rules):
    weights = np.random.default_rng(0).integers(-40, 40, (model_size(rules), HIDDEN_UNITS + 1))
    weights[accumulator.NO_FEATURE] = 0
    return NNUEEvaluation(NNUE(rules, {"value": weights[:, 1:], "policy": 9 * weights[:, 0]}))


def random_position(rules, stones, rng):
    """After so many random moves that don't lose at once, or fewer if there are none."""
    position, board = Position.from_moves((), rules), lineboard.new_board(rules, native=False)
    while position.ply < min(stones, rules.cells - 1):
        lineboard.load(board, position.board, position.mark - 1)
        if not (count := lineboard.safe_moves(board)):
            break
        position = position.play(rng.choice(board.moves[:count]) % rules.actions)
    return position


def gomoku(crosses, noughts, rules=GOMOKU):
    board = [0] * rules.cells
    for mark, cells in ((1, crosses), (2, noughts)):
        for row, column in cells:
            board[row * rules.columns + column] = mark
    return board


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("..XX*XX..", "FIVE"),
        ("...X*XX..", "OPEN_FOUR"),
        ("X.XX*.XX.", "OPEN_FOUR"),
        ("..OX*XX..", "FOUR"),
        ("..XX*.X..", "FOUR"),
        ("...X*X...", "WIDE_THREE"),
        (".O.X*X...", "OPEN_THREE"),
        ("...X*.X..", "OPEN_THREE"),
        (".O.X*X.O.", "THREE"),
        ("..OX*X...", "THREE"),
        ("...X*....", "WIDE_TWO"),
        ("..OX*....", "TWO"),
        ("..OX*XXO.", "DEAD"),
    ],
)
def test_a_line_has_the_pattern_that_gomoku_players_call_it(line, name):
    stretches = patterns.stretches(5, 1)
    behind, ahead = (
        stretches[sum(".XO".index(cell) << 2 * place for place, cell in enumerate(ray))]
        for ray in (line[3::-1], line[5:])
    )
    assert patterns.line_patterns(5)[ahead << 5 | behind] == getattr(patterns, name)


any_rules = st.builds(Rules, st.integers(1, 6), st.integers(1, 6), st.integers(3, 6), st.booleans())


@given(any_rules, st.randoms(use_true_random=True))
def test_a_search_to_the_end_of_the_game_is_exact_on_every_shape(rules, rng):
    position = random_position(rules, rules.cells - 7, rng)
    if rules.cells - position.ply <= 12:
        found = Searcher(rules, True, arbitrary(rules)).search(position.board, position.mark)
        assert found.score == Searcher(rules, False).search(position.board, position.mark).score


@pytest.mark.parametrize(
    "rules",
    [
        Rules(8, 9, 4),
        Rules(9, 8, 5),
        Rules(7, 9, 3, False),
        Rules(8, 8, 4, False),
        Rules(8, 9, 5, False),
        Rules(9, 9, 6, False),
    ],
)
def test_every_win_or_loss_that_it_claims_is_found_by_a_search_of_all_moves(rules):
    selective, full = Searcher(rules, True, arbitrary(rules)), searcher(rules, True)
    rng, claims = random.Random(0), 0
    for _ in range(40):
        # With fewer than 64 moves to choose from, the plain search leaves none out.
        position = random_position(
            rules, max(rules.cells - 63, 1) + rng.randrange(12 * rules.inarow - 20), rng
        )
        score = selective.search(position.board, position.mark, nodes=1500).score
        plies = WIN - abs(score) - position.ply
        if abs(score) >= DECIDED and plies <= (9 if rules.gravity else 6):
            truth = full.search(position.board, position.mark, depth=max(plies - 2, 1)).score
            assert truth * np.sign(score) >= abs(score)
            claims += 1
    assert claims >= 5


@pytest.mark.parametrize("rules", [Rules(6, 7, 4), Rules(7, 6, 5), Rules(7, 7, 5, False)])
def test_the_evaluation_is_the_same_in_python_in_a_mirror_and_after_any_search(rules):
    rng, evaluation = random.Random(1), arbitrary(rules)
    compiled, plain = (Searcher(rules, native, evaluation) for native in (True, False))
    scores = set()
    for _ in range(8):
        position = random_position(rules, rng.randrange(30), rng)
        found = compiled.search(position.board, position.mark, nodes=60)
        assert plain.search(position.board, position.mark, nodes=60) == found
        values = set()
        for order in symmetries(rules):
            plain.board.bind(load)(
                plain.board.memory, np.array(position.board)[order].tolist(), position.mark - 1
            )
            values.add(accumulator.evaluate(plain.board.memory))
        assert len(values) == 1
        scores |= values
    assert len(scores) > 4


@pytest.mark.parametrize(
    ("crosses", "noughts", "wins", "plies"),
    [
        ([(7, 6), (7, 7), (7, 8)], [(0, 0), (0, 2), (1, 5)], [(7, 5), (7, 9)], 3),
        ([(7, 5), (7, 6), (5, 7), (6, 7)], [(0, 0), (0, 9), (14, 3), (12, 14)], [(7, 7)], 5),
    ],
)
def test_one_ply_proves_an_open_four_and_a_double_three(crosses, noughts, wins, plies):
    search = searcher(GOMOKU, True, unlearned_evaluation(GOMOKU))
    found = search.search(gomoku(crosses, noughts), 1, depth=2)
    assert divmod(found.move, 15) in wins
    assert found.score == WIN - len(crosses + noughts) - plies


def test_a_loss_is_not_called_proven_while_far_cells_were_not_tried():
    two_double_threes = [(2, 1), (2, 2), (3, 4), (4, 4), (12, 13), (12, 12), (11, 10), (10, 10)]
    two_double_threes += [(12, 1), (12, 2), (11, 4), (10, 4)]
    search = searcher(GOMOKU, True, unlearned_evaluation(GOMOKU))
    assert (
        -DECIDED < search.search(gomoku(two_double_threes, []), 2, depth=3).score <= -UNPROVEN_WIN
    )


@pytest.mark.parametrize("agent", [lookahead, learned])
def test_an_open_three_is_blocked_on_the_largest_board(agent):
    rules = Rules(50, 50, 5, gravity=False)
    board = gomoku([(49, 45), (49, 46), (49, 47)], [(20, 20), (20, 21)], rules)
    assert divmod(agent({"board": board, "mark": 2}, rules), 50) in [(49, 44), (49, 48)]


def test_contempt_favours_the_agents_side_but_only_later_and_without_gravity():
    plain = unlearned_evaluation(GOMOKU)
    board = gomoku([(7, 7), (7, 8)], [(3, 3), (3, 4)])
    for_first, even, for_second = (
        searcher(GOMOKU, True, each).search(board, 1, depth=2).score
        for each in (plain.for_play(GOMOKU, 40, 0), plain, plain.for_play(GOMOKU, 40, 1))
    )
    assert for_first > even > for_second
    assert plain.for_play(GOMOKU, 4, 0) is plain
    with_gravity = arbitrary(Rules())
    assert with_gravity.for_play(Rules(), 40, 0) is with_gravity


@pytest.mark.parametrize(("inarow", "gravity"), SHIPPED_NNUES)
def test_each_shipped_model_fits_its_boards_and_records_its_command(inarow, gravity):
    rules = Rules(12, 13, inarow, gravity)
    model = shipped_nnue(rules)
    assert model.plays(rules)
    assert len(model.arrays["policy"]) == model_size(rules)
    assert model.details["command"].startswith("cxkit train nnue")
