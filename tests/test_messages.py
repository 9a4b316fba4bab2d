"""Messages suit where they are read: flags in a shell, keywords in Python, cells by their row."""

import ast
import re

import pytest

import cxkit
from cxkit.board import Position


def test_outside_the_command_line_no_message_names_a_flag(root):
    """`errors.option` words an option for its reader. A whole shell command may have flags."""
    named = []
    for path in (root / "src" / "cxkit").rglob("*.py"):
        if "cli" in path.relative_to(root).parts:
            continue
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        named += [
            f"{path.relative_to(root)}:{node.lineno}"
            for node in nodes
            if isinstance(node, ast.Constant) and node not in docstrings
            if re.search(r"[a-z,] \(?--[a-z]|^--[a-z-]+ [a-z]", str(node.value))
            and "cxkit " not in str(node.value)
        ]
    assert named == []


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
