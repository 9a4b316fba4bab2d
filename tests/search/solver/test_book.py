"""Making, reading and refusing books."""

import hashlib
import random
from pathlib import Path

import pytest

from cxkit.board import Position, Rules
from cxkit.errors import FileError, InputError
from cxkit.search.solver.book import Book, read_book, shipped_book
from cxkit.search.solver.book_building import build_book, levels
from cxkit.search.solver.solver import Solver

SAMPLE = Path(__file__).with_name("samples") / "tictactoe-1.book"
TICTACTOE = Rules(3, 3, 3, gravity=False)


def built(path, stones, **options):
    usual = {"exact": -1, "trap_seconds": 0, "progress": lambda done, total: None}
    build_book(path, TICTACTOE, stones=stones, threads=2, table_mb=1, **usual | options)
    return read_book(path)


def positions(rules, stones):
    boards = (board for level in levels(rules, stones) for board in level.tolist())
    return [Position.from_observation({"board": board}, rules) for board in boards]


def test_the_first_format_is_still_read():
    book = Book.from_bytes(SAMPLE.read_bytes(), "sample")
    assert book.rules == TICTACTOE
    assert book.get(Position.from_moves("", TICTACTOE)) == (0, 0)
    assert book.get(Position.from_moves("52", TICTACTOE)).score == 2  # An edge loses, on move 7.
    assert book.trap(Position.from_moves("1", TICTACTOE)) == 4  # Only the centre holds.


def test_a_book_agrees_with_the_solver_and_survives_its_file(tmp_path):
    book = built(tmp_path / "t.book", 4, exact=2)
    solver = Solver(TICTACTOE)
    for each in positions(TICTACTOE, 4):
        for position in (each, each.mirror()):
            truth, entry = solver.bounds(position), book.get(position)
            assert entry.lower <= truth.score <= entry.upper
            assert entry.value == truth.value
            assert position.ply > 2 or entry == truth


def test_an_interrupted_book_is_saved_and_goes_on(tmp_path):
    def interrupt(done, total):
        if done == 50:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        built(tmp_path / "part", 3, exact=3, progress=interrupt)
    assert len(read_book(tmp_path / "part").entries) == 50
    resumed, whole = (built(tmp_path / name, 3, exact=3) for name in ("part", "whole"))
    assert resumed.entries == whole.entries


def test_prepared_traps_keep_the_value_in_both_mirror_images(tmp_path):
    book, solver = built(tmp_path / "t.book", 2, exact=2, trap_seconds=60), Solver(TICTACTOE)
    assert book.traps
    for position in positions(TICTACTOE, 3):
        for image in (position, position.mirror()):
            if (move := book.trap(image)) is not None:
                assert solver.bounds(image.play(move)).value == -solver.bounds(image).value


def test_any_changed_or_missing_byte_is_refused():
    data = SAMPLE.read_bytes()
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]):
            with pytest.raises(FileError, match=r"damaged|not a book"):
                Book.from_bytes(damaged, "sample")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b"book 1", b"book 2", "newer format"), (b'"entries": ', b'"entries": 9', "damaged")],
)
def test_a_whole_file_that_we_cannot_read_is_refused(old, new, cause):
    body = SAMPLE.read_bytes()[:-32].replace(old, new)
    with pytest.raises(FileError, match=cause):
        Book.from_bytes(body + hashlib.sha256(body).digest(), "sample")


@pytest.mark.parametrize(("rules", "most"), [(Rules(50, 50, 5, gravity=False), 1), (Rules(), 9)])
def test_a_book_that_would_be_too_large_is_refused_before_any_position_is_made(
    rules, most, monkeypatch
):
    monkeypatch.delattr(Position, "__init__")
    with pytest.raises(InputError, match=f"at most {most} stones"):
        levels(rules, 14)


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (Rules(), [1, 7, 49, 238, 1120, 4263, 16422, 54859 - 728]),
        (TICTACTOE, [1, 9, 72, 252, 756, 1260 - 120, 1520 - 148, 1140 - 444, 390 - 168]),
    ],
)
def test_levels_have_the_published_counts_less_the_finished_games(rules, counts):
    found = []
    for level in levels(rules, 7 if rules.gravity else 9):
        grids = level.reshape(-1, rules.rows, rules.columns)
        found.append(2 * len(grids) - (grids == grids[..., ::-1]).all(axis=(1, 2)).sum())
    assert found == counts


def test_the_shipped_book_agrees_with_bitbullys():
    bitbully = pytest.importorskip("bitbully")
    book, oracle, rng = shipped_book(Rules()), bitbully.BitBully(), random.Random(0)
    for number in range(300):
        position = Position.from_moves()
        while position.ply < 8 - number % 5 and not position.is_over:
            position = position.play(rng.choice(position.legal_moves))
        if not position.is_over:
            truth, entry = oracle.mtdf(bitbully.Board(list(position.moves))), book.get(position)
            assert entry.lower <= truth <= entry.upper
            assert (entry.value if position.ply > 4 else entry.score) is not None


def test_the_command_makes_a_book_that_solve_uses(cli, tmp_path):
    game = "--game", "tictactoe"
    assert "holds 7 positions" in cli("book", "--out", "t.book", "--stones", 1, *game).stdout
    assert cli("solve", "5", "--book", "t.book", "--weak", "--seconds", 0, *game).stdout == "5 0\n"
    assert "is a book for 3 × 3 × 3" in cli("solve", "4", "--book", "t.book").stderr


def test_the_command_does_not_write_over_another_file(cli, tmp_path):
    (tmp_path / "notes").write_text("mine")
    result = cli("book", "--out", "notes", "--game", "tictactoe")
    assert (result.returncode, (tmp_path / "notes").read_text()) == (2, "mine")


def test_a_book_from_elsewhere_is_kept_as_a_copy_and_our_own_is_extended(tmp_path):
    path = tmp_path / "t.book"
    path.write_bytes(SAMPLE.read_bytes())
    built(path, 4)
    assert built(path, 5).stones == 5
    assert [copy.read_bytes() for copy in tmp_path.glob("*.bak")] == [SAMPLE.read_bytes()]


def test_a_book_that_is_being_built_is_locked(tmp_path):
    with pytest.raises(FileError, match="in use by another run"):
        built(tmp_path / "t.book", 1, progress=lambda done, total: built(tmp_path / "t.book", 1))
