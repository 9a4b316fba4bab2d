import random
import subprocess
import sys

import pytest

import cxkit
from cxkit.agents import fallbacks, learned, lookahead, mcts, minimax, win_if_possible, win_or_block
from cxkit.agents.clock import Clock
from cxkit.agents.registry import RUNGS
from cxkit.board import Position, Rules

DRAWN_GAME = "455714637617614767242476316455122212535333"


def ask(agent, position, **options):
    return agent(position.observation(), position.configuration(), **options)


def score(a, b, games, game="connectx", config=None):
    """A's share of the points, seats alternating. A forfeit by either fails the test."""
    first = cxkit.evaluate(game, [a, b], config, num_episodes=games // 2, seed=1)
    second = cxkit.evaluate(game, [b, a], config, num_episodes=games // 2, seed=2)
    assert all(None not in rewards for rewards in first + second)
    return (sum(r[0] for r in first) + sum(r[1] for r in second)) / games / 2 + 0.5


@pytest.mark.parametrize("name", RUNGS)
@pytest.mark.parametrize(
    "rules",
    [
        Rules(1, 1, 1),
        Rules(1, 9, 4),
        Rules(9, 1, 4),
        Rules(50, 2, 1),
        Rules(3, 4, 99),
        Rules(2, 2, 10**9),
        Rules(3, 3, 4, gravity=False),
        Rules(50, 50, 4),
        Rules(50, 50, 4, gravity=False),
    ],
    ids=str,
)
def test_every_rung_plays_legally_on_odd_boards_given_only_the_sizes(name, rules):
    # On a board too large to solve, `perfect` searches for all the time that it is given.
    limit = {"seconds": 0.05} if name == "perfect" and rules.cells > 100 else RUNGS[name].quick
    agent, position = cxkit.load(name, **limit), Position.from_moves((), rules)
    while not position.is_over and position.ply < 12:
        move = agent({"board": list(position.board), "mark": position.mark}, rules.configuration())
        assert type(move) is int
        position = position.play(move)


@pytest.mark.parametrize("agent", [win_if_possible, win_or_block, mcts, lookahead, learned])
def test_a_win_is_taken_before_a_block(agent):
    assert ask(agent, Position.from_moves("171717")) == 0
    assert ask(agent, Position.from_moves("1717272")) == 6


@pytest.mark.parametrize("agent", [win_or_block, mcts, lookahead, learned])
def test_a_threat_is_blocked_even_in_a_lost_game(agent):
    assert ask(agent, Position.from_moves("334473747")) == 6


@pytest.mark.core
def test_lookahead_sees_the_win_in_three_that_negamax_misses():
    assert ask(lookahead, Position.from_moves("3344")) in (1, 4)


@pytest.mark.parametrize(
    ("better", "worse", "games", "share"),
    [
        ("win-if-possible", "random", 400, 0.6),
        ("win-or-block", "win-if-possible", 400, 0.75),
        ("lookahead", "win-or-block", 20, 0.9),
        ("mcts", "win-or-block", 20, 0.9),
        ("learned", "win-or-block", 100, 0.9),
    ],
)
def test_each_rung_outscores_the_one_below(better, worse, games, share):
    assert score(better, worse, games) >= share


@pytest.mark.parametrize("name", ["lookahead", "mcts"])
def test_searching_rungs_win_on_large_boards_with_and_without_gravity(name):
    assert score(name, "win-or-block", 6, config={"rows": 12, "columns": 12, "inarow": 5}) > 0.8
    assert score(name, "win-or-block", 6, "mnk", {"rows": 9, "columns": 9, "inarow": 4}) > 0.8


@pytest.mark.parametrize("agent", [lookahead, mcts, learned])
def test_defaults_repeat_and_leave_the_random_module_alone(agent):
    state, position = random.getstate(), Position.from_moves("4453")
    assert len({ask(agent, position) for _ in range(3)}) == 1
    assert random.getstate() == state


@pytest.mark.parametrize(
    "spec", ["lookahead:depth=40", "mcts:seconds=999", "learned:nodes=9999999"]
)
def test_an_endless_search_answers_to_the_clock_and_a_low_bank_forbids_compiling(spec):
    program = f"""
import sys, cxkit
position = cxkit.board.Position.from_moves("4")
config = position.configuration() | {{"actTimeout": 0.3}}
print(cxkit.load({spec!r})(position.observation(bank=1), config), "numba" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=100)
    assert printed.split() in [[str(move), "False"] for move in range(7)]


@pytest.mark.parametrize("bank", [0, 1, 5, 60])
def test_the_clock_never_spends_the_bank_or_the_episode(bank):
    config = Position.from_moves("").configuration()
    clock = Clock({"remainingOverageTime": bank}, config)
    assert 1 < clock.deadline() - clock.started < 2 + bank / 2
    clock = Clock({"remainingOverageTime": 0}, config | {"rows": 50, "columns": 50})
    assert (clock.deadline() - clock.started) * 1000 < config.runTimeout


def test_learned_says_once_that_it_has_no_model_and_plays_as_lookahead(capsys):
    position = Position.from_moves("123", rows=5, columns=8, inarow=7)
    assert ask(learned, position) == ask(learned, position) == ask(lookahead, position)
    assert capsys.readouterr().err.count("no model for 5 × 8 × 7") == 1


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("lookahed", "did you mean lookahead"),
        ("lookahead:dept=3", "it takes depth, seconds"),
        ("lookahead:depth=0", "whole number of 1 or more"),
        ("lookahead:depth=2.5", "whole number"),
        ("mcts:seconds=nan", "above 0"),
        ("random:depth=1", "it takes none"),
    ],
)
def test_a_bad_spec_names_its_fix(spec, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.load(spec)


def test_a_bad_option_is_refused_in_a_direct_call_too():
    with pytest.raises(cxkit.InputError, match="depth cannot be -1"):
        ask(lookahead, Position.from_moves(""), depth=-1)


def test_learned_makes_94_percent_good_moves_on_cnuddes_positions(shared_data, root):
    network = cxkit.load(root / "src" / "cxkit" / "models" / "data" / "ntuple-6x7x4.npz")
    grade = cxkit.score("learned", shared_data / "refmoves1k_kaggle")
    assert grade == cxkit.score(network, shared_data / "refmoves1k_kaggle")  # Not the fallback.
    assert grade.good >= 94


@pytest.mark.parametrize(
    "agent", [*RUNGS, "learned:nodes=9", minimax(lambda grid, mark, config: 0)], ids=str
)
@pytest.mark.parametrize(
    ("obs", "message"),
    [
        ({"board": [0] * 9, "mark": 1}, "has 9 cells"),
        ({"board": [0] * 41 + [-1], "mark": 1}, r"board\[41\] holds -1"),
        ({"board": [0] * 41 + [0.5], "mark": 1}, "holds 0.5"),
        ({"board": [0] * 42, "mark": 3}, "mark cannot be 3"),
        ({"board": [1, 2, 1, 2, 1, 2] + [0] * 36, "mark": 1}, r"board\[0\] floats"),
        ({"board": [0] * 34 + [2] + [0] * 7, "mark": 1}, r"board\[34\] floats"),
        ({"board": Position.from_moves(DRAWN_GAME).board, "mark": 1}, "the board is full"),
    ],
)
def test_every_rung_refuses_an_impossible_observation_alike(agent, obs, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.load(agent)(obs, Rules().configuration())


def test_a_fixed_depth_that_is_cut_short_is_logged_once_a_game(capsys, monkeypatch):
    monkeypatch.setattr(fallbacks, "_stones_when_last_seen", {})
    for moves, depth in [("", 2), ("44", 40), ("4433", 2), ("4455", 2), ("441177", 40), ("", 40)]:
        position = Position.from_moves(moves)
        config = position.configuration() | {"actTimeout": 0.01 if depth > 2 else 60}
        lookahead(position.observation(bank=0), config, depth=depth)
    lines = capsys.readouterr().err.splitlines()
    assert [line.partition(" was searched")[0] for line in lines] == [
        "There was no time for depth 40: move 3",
        "There was no time for depth 40: move 1",
    ]


def test_slow_compiling_leaves_the_search_a_share_of_the_remaining_bank():
    clock = Clock({"remainingOverageTime": 60}, Position.from_moves("").configuration())
    clock.started -= 30
    assert 30 + 2 < clock.deadline() - clock.started < 2 + 60


@pytest.mark.parametrize("spec", ["lookahead", "mcts", "learned:nodes=20", "perfect"])
def test_after_its_warm_up_a_rung_compiles_nothing(spec):
    program = f"""
from numba.core import event
from cxkit.agents.registry import build_rung, warm_up
from cxkit.board import Position
from cxkit.sources.specs import parse_spec
rung, position = parse_spec({spec!r}), Position.from_moves("1234567123")
warm_up(rung.name, rung.options, position.rules)
with event.install_recorder("numba:compiler_lock") as recorder:
    build_rung(rung.name, rung.options)(position.observation(60), position.configuration())
print(len(recorder.buffer))
"""
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"0"
