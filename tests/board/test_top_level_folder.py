"""The checkout's `board/`: its tour, and the helpers that people paste."""

import runpy
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.board import Position, Rules


@pytest.fixture(scope="module")
def pasted(root):
    return runpy.run_path(str(root / "board" / "helpers.py"))


def test_the_pasted_helpers_are_not_stale(root):
    fresh = runpy.run_path(str(root / "board" / "generate.py"))["helpers_file"]()
    stored = (root / "board" / "helpers.py").read_text(encoding="utf-8")
    assert stored == fresh, "run: python board/generate.py"


def test_the_pasted_helpers_run_without_cxkit(root, tmp_path):
    cell = (root / "board" / "helpers.py").read_text(encoding="utf-8")
    use = (
        "config = {'rows': 1, 'columns': 3, 'inarow': 2}\n"
        "print(drop_piece([[1, 0, 0]], 1, 2, config),"
        " check_winning_move({'board': [1, 0, 0]}, config, 1, 1))"
    )
    program = f"import sys; sys.modules['cxkit'] = None\n{cell}\n{use}"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed == "[[1 2 0]] True\n"


def test_pasting_takes_no_other_names(pasted):
    public = {name for name in pasted if not name.startswith("_")}
    assert public == {"drop_piece", "check_winning_move", "np", "functools"}


@given(st.builds(Rules, *[st.integers(1, 6)] * 3, st.booleans()), st.randoms(use_true_random=True))
def test_the_pasted_helpers_agree_with_position_through_a_game(pasted, rules, rng):
    position = Position.from_moves((), rules)
    while not position.is_over:
        obs, config = position.observation(), position.configuration()
        move = rng.choice(position.legal_moves)
        grid = pasted["drop_piece"](position.grid, move, obs.mark, config)
        position = position.play(move)
        assert np.array_equal(grid, position.grid)
        assert pasted["check_winning_move"](obs, config, move, obs.mark) == bool(position.winner)


def test_a_pasted_helper_explains_a_full_column(pasted):
    with pytest.raises(ValueError, match="column 0 is full"):
        pasted["drop_piece"]([[1, 0]], 0, 2, {"rows": 1, "columns": 2, "inarow": 2})


def test_the_tour_runs(root, capsys):
    runpy.run_path(str(root / "board" / "tour.py"))
    printed = capsys.readouterr().out
    assert "Player 1 would win in columns [2, 6]." in printed
    assert "Winning moves, from 0: [6, 11]" in printed
