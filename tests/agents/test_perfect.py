"""The `perfect` rung, judged by BitBully."""

import random
import subprocess
import sys

import numpy as np
import pytest
from random_play import random_position

import cxkit
from cxkit.agents import fallbacks, perfect_agent, with_solver
from cxkit.agents.perfect_agent import perfect
from cxkit.board import Position, Rules
from cxkit.errors import FileError
from cxkit.models import shipped
from cxkit.search.solver.book import Book, shipped_book
from cxkit.search.solver.scores import Bounds
from cxkit.search.solver.solver import WEAK, Solver
from cxkit.search.solver.traps import TrapSearch, reply_probabilities
from cxkit.search.thoughts import listening


def move_in(position, **options):
    return perfect(position.observation(), position.configuration(), **options)


@pytest.fixture(scope="module")
def true_scores():
    bitbully = pytest.importorskip("bitbully")
    oracle = bitbully.BitBully()
    return lambda position: oracle.score_all_moves(bitbully.Board(list(position.moves)))


@pytest.fixture
def fresh_books():
    yield
    shipped_book.cache_clear()


def test_it_keeps_the_value_at_every_stage(true_scores):
    rng = random.Random(0)
    for stones in range(34):
        position = random_position(stones, rng)
        scores = true_scores(position)
        assert np.sign(scores[move_in(position)]) == np.sign(max(scores.values())), position


def test_without_traps_it_plays_the_best_score(true_scores, monkeypatch):
    monkeypatch.setattr(perfect_agent, "TIEBREAK_SECONDS", 60)
    rng = random.Random(1)
    for stones in range(18, 30):
        position = random_position(stones, rng)
        scores = true_scores(position)
        assert scores[move_in(position, traps=False)] == max(scores.values()), position


def test_it_sets_the_classic_trap_of_tic_tac_toe():
    # All first moves draw, but after a corner only one reply of eight holds.
    position = Position.from_moves("", rows=3, columns=3, inarow=3, gravity=False)
    root = TrapSearch(Solver(position.rules), 1000, float("inf")).grow(position, float("inf"))
    assert root.is_exhausted
    assert 0.5 < root.children[4].expected_points < root.expected_points
    assert root.best_move() != 4


def test_the_modelled_opponent_sees_quick_losses_more_often_than_slow_ones():
    probabilities = reply_probabilities(
        Position.from_moves("44"), dict(enumerate([-20, -2, -2, 1, -2, -2, -2]))
    )
    assert sum(probabilities.values()) == pytest.approx(1)
    assert probabilities[0] < probabilities[6] / 10 < probabilities[3]


def test_a_prepared_move_that_gives_away_a_draw_is_not_played(monkeypatch):
    position = Position.from_moves("1", rows=3, columns=3, inarow=3, gravity=False)
    book = Book(position.rules)
    book.add_trap(position, 1)
    monkeypatch.setattr(perfect_agent, "chosen_book", lambda choice, rules: book)
    assert move_in(position) == 4


@pytest.mark.parametrize(
    "rules", [Rules(20, 20, 4), Rules(2, 17, 4), Rules(1, 9, 4, False)], ids=str
)
def test_on_other_boards_it_takes_a_win(rules):
    position = Position.from_moves([0, 8, 1, 7, 2, 5], rules)
    assert move_in(position, seconds=0.5) == 3


@pytest.mark.parametrize("sizes", [(5, 5, 4), (5, 6, 4), (6, 6, 4), (6, 6, 5)], ids=str)
def test_without_gravity_it_keeps_the_value_from_the_first_move(sizes, capsys):
    rules, rng = Rules(*sizes, gravity=False), random.Random(0)
    judge = Solver(rules, table_mb=8)
    for stones in (0, 3, 4, 5, 6):
        position = random_position(stones, rng, rules)
        child = position.play(move_in(position, tiebreak_seconds=0.01))
        assert judge.bounds(child, WEAK).value == -judge.bounds(position, WEAK).value, position
    assert not capsys.readouterr().err


def test_without_gravity_an_estimate_that_loses_is_replaced(monkeypatch):
    position = Position.from_moves("1", rows=3, columns=3, inarow=3, gravity=False)
    monkeypatch.setattr(Solver, "best_move", lambda *arguments, **limits: None)
    monkeypatch.setattr(perfect_agent, "_searched_move", lambda *arguments: 8)
    assert move_in(position) == 4  # Only the centre holds.


def test_out_of_time_it_still_blocks_and_its_log_says_so_once_a_game(capsys, monkeypatch):
    monkeypatch.setattr(fallbacks, "_stones_when_last_seen", {})
    move_in(Position.from_moves("121212"))
    assert not capsys.readouterr().err
    assert move_in(Position.from_moves("44444417161"), seconds=1e-6) == 0
    move_in(Position.from_moves("4444441716117"), seconds=1e-6)
    (line,) = capsys.readouterr().err.splitlines()
    assert "no time to solve move 12" in line


def test_its_thought_says_why_scores_are_missing():
    position = Position.from_moves("4453")
    with listening() as listener:
        move_in(position, tiebreak_seconds=0.01)
    assert "not solved exactly in time" in listener.thought(position, 0).note


def test_with_no_time_to_choose_a_lost_game_is_not_thrown_away_at_once(monkeypatch):
    monkeypatch.setattr(perfect_agent, "TIEBREAK_SECONDS", 0)
    position = Position.from_moves("4717161")
    assert Solver(Rules(), book=shipped_book(Rules())).known(position).value == -1
    assert move_in(position) == 0


@pytest.mark.parametrize("traps", [True, False])
def test_against_two_threats_it_blocks_one(traps):
    assert move_in(Position.from_moves("44553"), traps=traps) in (1, 5)


def test_a_damaged_book_is_never_played_from(monkeypatch, fresh_books):
    data = bytearray(shipped.read_shipped("6x7x4.book"))
    data[len(data) // 2] ^= 1
    monkeypatch.setitem(shipped.EMBEDDED, "6x7x4.book", bytes(data))
    shipped_book.cache_clear()
    with pytest.raises(FileError, match="damaged"):
        move_in(Position.from_moves())


def test_without_numba_it_plays_from_the_book_and_then_looks_ahead():
    code = """
import sys; sys.modules["numba"] = None
from cxkit.agents.perfect_agent import perfect
from cxkit.board import Position
for moves in ("", "445", "44444417161"):
    position = Position.from_moves(moves)
    print(perfect(position.observation(), position.configuration(), seconds=0.2))
"""
    first, second, third = map(int, subprocess.check_output([sys.executable, "-c", code]).split())
    assert (first, third) == (3, 0)
    assert second in (2, 5)


def test_it_plays_from_a_users_book_even_where_it_could_not_solve(tmp_path):
    """The book is made up, so that nothing else can give its move."""
    rules, path = Rules(12, 12, 6), tmp_path / "mine.book"
    empty, book = Position.from_moves((), rules), Book(rules)
    book.add(empty, Bounds(9, 9))
    for move in empty.legal_moves:
        book.add(empty.play(move), Bounds(-9, -9) if move in (1, 10) else Bounds(0, 0))
    path.write_bytes(book.to_bytes())
    arguments = empty.observation(), empty.configuration()
    assert cxkit.load(f"perfect:book={path}")(*arguments) in (1, 10)
    assert with_solver(lambda obs, config: 5, book=path)(*arguments) in (1, 10)
    usual = Position.from_moves("4")
    with pytest.raises(cxkit.InputError, match="book for 12 × 12 × 6, not 6 × 7 × 4"):
        cxkit.load(f"perfect:book={path}")(usual.observation(), usual.configuration())
    path.write_bytes(book.to_bytes()[:-1])
    with pytest.raises(FileError, match=r"mine\.book is damaged"):
        cxkit.load("perfect", book=path)
