"""`dataset` against BitBully and brute force, and `self_play` against the rules."""

import functools

import numpy as np
import pytest

import cxkit
from cxkit.agents.policies import Policy
from cxkit.board import Position, Rules
from cxkit.data.labels import movers
from cxkit.learn import dataset, self_play
from cxkit.models.observations import observations
from cxkit.search.mcts.cache import EvaluationCache


def position_of(planes, rules):
    mark = 1 + int(planes.sum()) % 2
    return Position.from_grid((mark * planes[0] + (3 - mark) * planes[1]).astype(int), rules)


@functools.cache
def brute_force(position):
    """The result for the player who made the last move."""
    if position.is_over:
        return int(bool(position.winner))
    return -max(brute_force(position.play(move)) for move in position.legal_moves)


def test_positions_are_distinct_evenly_spread_and_not_trivial():
    data = dataset(220, stones=(20, 30), seed=3)
    observations = data["observations"]
    assert (observations.shape, observations.dtype) == ((220, 2, 6, 7), np.float32)
    assert len(np.unique(observations, axis=0)) == 220
    stones = observations.sum(axis=(1, 2, 3)).astype(int)
    assert np.bincount(stones)[20:].tolist() == [20] * 11
    assert set(data["values"]) == {-1, 0, 1}
    for planes, legal in zip(observations, data["legal"], strict=True):
        position = position_of(planes, Rules())
        assert np.flatnonzero(legal).tolist() == list(position.legal_moves)
        children = [position.play(move) for move in position.legal_moves]
        assert not any(child.winner for child in children)
        assert any(not any(c.play(move).winner for move in c.legal_moves) for c in children)


def test_a_seed_gives_the_same_arrays_on_any_number_of_threads():
    first, again, other = (dataset(50, (24, 30), s, threads=n) for s, n in [(1, 1), (1, 2), (2, 1)])
    assert all(np.array_equal(first[name], again[name]) for name in first)
    assert not np.array_equal(first["observations"], other["observations"])


def test_the_labels_agree_with_bitbully():
    bitbully = pytest.importorskip("bitbully")
    peer, data = bitbully.BitBully(opening_book=None), dataset(60, (16, 30), observation="board")
    for grid, values, legal in zip(
        data["observations"], data["move_values"], data["legal"], strict=True
    ):
        scores = peer.score_all_moves(bitbully.Board(grid[0, ::-1].T.astype(int).tolist()))
        assert {move: np.sign(score) for move, score in scores.items()} == {
            move: values[move] for move in np.flatnonzero(legal)
        }


def test_the_labels_agree_with_brute_force_without_gravity():
    data = dataset(300, game="tictactoe")
    for planes, values, value in zip(
        data["observations"], data["move_values"], data["values"], strict=True
    ):
        position = position_of(planes, Rules(3, 3, 3, False))
        moves = position.legal_moves
        assert values.tolist() == [
            brute_force(position.play(m)) if m in moves else -1 for m in range(9)
        ]
        assert value == -brute_force(position)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 0}, "count cannot be 0"),
        ({"count": 10**9}, "count cannot be 1000000000"),
        ({"stones": 12}, r"give \(fewest, most\)"),
        ({"stones": (30, 12)}, "the most stones cannot be 12"),
        ({"stones": (12, 42)}, "from 12 to 41"),
        ({"stones": (0, 1)}, "found only 8 such positions"),
        ({"inarow": 1}, "found only 0"),
        ({"stones": (11, 13), "seconds": 0}, "raise stones= or seconds="),
        ({"colums": 8}, "no rule called 'colums'"),
    ],
)
def test_an_impossible_request_says_why(options, message):
    with pytest.raises(cxkit.InputError, match=message):
        dataset(**{"count": 20} | options)


@pytest.mark.parametrize("gumbel", [True, False])
@pytest.mark.parametrize("rules", [Rules(), Rules(3, 3, 3, False), Rules(2, 2, 1)], ids=str)
def test_self_play_gives_whole_games_with_their_results(rules, gumbel):
    def policy(observations):
        return np.zeros((len(observations), rules.actions)), np.zeros(len(observations))

    settings = {"seed": 0, "vectorized": True, "gumbel": gumbel, "config": rules}
    data, again = (self_play(policy, 12, 30, **settings) for _ in "12")
    assert all(np.array_equal(data[name], again[name]) for name in data)
    assert data["policies"].sum(axis=1) == pytest.approx(1)
    assert not data["policies"][~data["legal"]].any()
    for game in range(12):
        rows, position = np.flatnonzero(data["games"] == game), Position.from_moves((), rules)
        for row in rows:
            shown = position_of(data["observations"][row], rules)
            if row > rows[0]:
                moves = np.flatnonzero(data["policies"][row - 1])
                assert shown.board in [position.play(move).board for move in moves]
            assert list(shown.board) == data["boards"][row].tolist()
            assert shown.ply == row - rows[0]
            position = shown
        end = position.play(data["policies"][rows[-1]].argmax())
        assert end.is_over
        results = [
            0 if not end.winner else 1 if ply % 2 + 1 == end.winner else -1
            for ply in range(end.ply)
        ]
        assert data["values"][rows].tolist() == results


def test_self_play_varies_its_games_and_with_enough_search_draws_tictactoe():
    data = self_play(lambda x: (np.zeros(9), 0), 4, 1500, seed=0, sampled_plies=1, game="tictactoe")
    assert not data["values"].any()
    assert len(np.unique(data["observations"], axis=0)) > 9


@pytest.mark.parametrize("batch_size", [7, 300])
def test_self_play_fills_its_batches(batch_size):
    sizes = []

    def policy(observations):
        sizes.append(len(observations))
        return np.zeros((len(observations), 9)), np.zeros(len(observations))

    settings = {"vectorized": True, "cache": False, "game": "tictactoe"}
    data = self_play(policy, batch_size + 2, 2, batch_size=batch_size, **settings)
    assert max(sizes) == batch_size
    assert set(data["games"]) == set(range(batch_size + 2))
    with pytest.raises(cxkit.InputError, match="batch_size"):
        self_play(policy, 1, batch_size=0, **settings)


def centre_lover(observed):
    """It wants stones in the middle column, and a mirror image gets mirrored logits."""
    stones = observed[:, 0].sum(axis=1) - observed[:, 1].sum(axis=1)
    return 0.1 * stones, np.tanh(stones[:, 3])


def test_a_few_simulations_of_gumbel_search_find_the_move_that_the_value_prefers():
    data = self_play(centre_lover, 20, 16, seed=0, vectorized=True)
    first_moves = data["policies"][~data["boards"].any(axis=1)]
    assert first_moves[:, 3].mean() > 0.5  # The prior gives it a seventh.


def test_the_cache_changes_no_answer_and_evaluates_no_position_or_mirror_image_twice():
    seen = []

    def policy(observed):
        seen.extend(min(each.tobytes(), each[..., ::-1].tobytes()) for each in observed)
        return centre_lover(observed)

    evaluator = functools.partial(Policy(policy, vectorized=True).evaluate, Rules())
    cache = EvaluationCache(Rules(), evaluator, np.random.default_rng(0))
    boards = self_play(centre_lover, 10, 4, seed=0, vectorized=True)["boards"]
    mirrored = boards.reshape(-1, 6, 7)[..., ::-1].reshape(-1, 42)
    for batch in (boards[::2], np.vstack([boards, mirrored]), mirrored):
        expected = centre_lover(observations(batch, movers(batch), Rules(), "planes"))
        for found, wanted in zip(cache(batch, movers(batch)), expected, strict=True):
            assert found == pytest.approx(wanted)
    assert len(set(seen)) == len(seen) < len(boards)


def test_self_play_starts_from_the_boards_given():
    starts = [list(Position.from_moves(moves).board) for moves in ("445", "1234")]
    data = self_play(centre_lover, 12, 4, seed=0, vectorized=True, starts=starts)
    first_rows = np.unique(data["games"], return_index=True)[1]
    assert np.unique(data["boards"][first_rows], axis=0).tolist() == sorted(starts)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"noise": 0.1, "gumbel": True}, "noise is for PUCT"),
        ({"starts": []}, "flat boards of 42 cells"),
        ({"starts": [[0] * 42, [0]]}, "flat boards of 42 cells"),
        ({"starts": [Position.from_moves("1212121").board]}, "not a game in progress"),
        ({"starts": [[0] * 41 + [2]]}, "mark"),
    ],
)
def test_self_play_refuses_what_it_cannot_use(options, message):
    with pytest.raises(cxkit.InputError, match=message):
        self_play(centre_lover, 1, vectorized=True, **options)


def test_self_play_needs_a_value():
    with pytest.raises(cxkit.InputError, match=r"shape \(7,\): a search needs \(logits, value\)"):
        self_play(lambda observation: np.zeros(7), 1)
