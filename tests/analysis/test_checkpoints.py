"""A solve that stops and resumes."""

import shutil
from pathlib import Path

import pytest

import cxkit
from cxkit.analysis.checkpoints import KIND, checkpoint_kept
from cxkit.board import Position, Rules
from cxkit.models.archive import unpack
from cxkit.search.solver.no_gravity import root
from cxkit.search.solver.solver import Solver

SAMPLE = Path(__file__).with_name("samples") / "solver-v1.checkpoint"
POSITION = Position.from_moves("", Rules(5, 5, 4))  # A draw, by Tromp's table.
NO_GRAVITY = Position.from_moves("", Rules(5, 5, 4, gravity=False))  # A draw, by Uiterwijk.
FIVE_IN_A_ROW = Position.from_moves("", Rules(6, 6, 5, gravity=False))


def nodes_to_solve(path, position=POSITION):
    with checkpoint_kept(Solver(position.rules, table_mb=1), path) as solver:
        assert solver.bounds(position).score == 0
    return solver.nodes


@pytest.mark.parametrize("position", [POSITION, NO_GRAVITY], ids=["gravity", "no gravity"])
def test_a_stopped_solve_goes_on_where_it_was(tmp_path, position):
    whole, solver = nodes_to_solve(None, position), Solver(position.rules, table_mb=1)
    with pytest.raises(KeyboardInterrupt), checkpoint_kept(solver, tmp_path / "c"):
        assert solver.bounds(position, nodes=whole * 3 // 4).score is None
        raise KeyboardInterrupt
    assert nodes_to_solve(tmp_path / "c", position) < whole * 2 // 3


def test_a_version_1_checkpoint_still_holds_its_proof(tmp_path):
    assert nodes_to_solve(shutil.copy(SAMPLE, tmp_path)) < nodes_to_solve(None) / 10


def test_a_checkpoint_of_the_and_or_search_still_holds_its_proof(tmp_path):
    path = shutil.copy(SAMPLE.with_name("and-or-v1.checkpoint"), tmp_path)
    assert nodes_to_solve(path, FIVE_IN_A_ROW) < nodes_to_solve(None, FIVE_IN_A_ROW) / 4


def test_a_checkpoint_from_before_the_and_or_search_keeps_its_proof(tmp_path, monkeypatch, cli):
    position = Position.from_moves("6,1,11,7", Rules(4, 4, 4, gravity=False))
    path = shutil.copy(SAMPLE.with_name("no-gravity-v1.checkpoint"), tmp_path)
    board = "--game=mnk", "--rows=4", "--columns=4", "--inarow=4"
    done = cli("solve", "6,1,11,7", *board, "--table-mb=1", "--checkpoint", path)
    assert done.stdout.endswith(" 0\n")
    assert "general search" in done.stderr
    resumed = nodes_to_solve(path, position)  # From the file as that run saved it.
    monkeypatch.setattr(root, "fits", lambda rules: False)
    assert resumed < nodes_to_solve(None, position) / 10
    path = shutil.copy(SAMPLE.with_name("no-gravity-v1.checkpoint"), tmp_path)
    monkeypatch.undo()
    assert nodes_to_solve(path, position) <= 2 * resumed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table_mb": 1}, "board 5 × 5 × 4, not 6 × 7 × 4"),
        ({"rows": 5, "columns": 5}, "table_mb 1, not 64"),
    ],
)
def test_a_checkpoint_of_another_solve_is_refused_and_kept(tmp_path, options, message):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.solve("33", checkpoint=path, **options)
    assert path.read_bytes() == SAMPLE.read_bytes()


def test_the_command_saves_when_its_time_is_up(tmp_path, cli):
    done = cli("solve", "-", "--no-book", "--seconds=0.1", "--table-mb=1", "--checkpoint=c")
    assert done.stdout.startswith("- unknown")
    assert unpack(KIND, tmp_path / "c")[1]["table"].any()


def test_a_checkpoint_in_use_is_locked(tmp_path):
    with (
        checkpoint_kept(Solver(POSITION.rules, table_mb=1), tmp_path / "c"),
        pytest.raises(cxkit.InputError, match="in use by another run"),
    ):
        nodes_to_solve(tmp_path / "c")


def test_a_checkpoint_from_elsewhere_is_kept_as_a_copy_once(tmp_path):
    path = shutil.copy(SAMPLE, tmp_path)
    for moves in ("1122", "1133"):
        cxkit.solve(moves, POSITION.rules, table_mb=1, checkpoint=path)
    assert [copy.read_bytes() for copy in tmp_path.glob("*.bak")] == [SAMPLE.read_bytes()]
