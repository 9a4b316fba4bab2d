"""Messages suit where they are read: flags in a shell, keywords in Python, cells by their row."""

import pytest

import cxkit
from cxkit.board import Position


def test_one_mistake_gets_a_flag_in_a_shell_and_a_keyword_in_python(cli):
    assert "pass --zero-based if" in cli("review", "40").stderr
    with pytest.raises(cxkit.InputError, match="pass zero_based=True if"):
        cxkit.review("40")


@pytest.mark.filterwarnings("ignore:.*forfeits")
def test_a_cell_of_a_large_board_is_named_by_its_row_and_column():
    with pytest.raises(cxkit.InputError, match="cannot be row 9, column 8"):
        Position.from_moves("9,8 9,8", rows=15, columns=15, gravity=False)
    env = cxkit.make("mnk", {"rows": 4, "columns": 4, "inarow": 3})
    env.run([lambda: 6, lambda: 6])
    assert "(row 2, column 3)" in cxkit.review(env, seconds=0).cause()
