"""`cxkit play`, through a pseudo-terminal."""

import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.board import Position
from cxkit.errors import NotationError
from cxkit.ui.terminal import board_text, typed_move

pexpect = pytest.importorskip("pexpect")


@pytest.fixture
def terminal(tmp_path):
    children = []

    def start(*args):
        command = ["-m", "cxkit", "play", *args]
        env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
        options = {"encoding": "utf-8", "timeout": 120, "cwd": tmp_path, "env": env}
        children.append(pexpect.spawn(sys.executable, command, **options))
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


def converse(child, *exchanges):
    for prompt, answer in exchanges:
        child.expect_exact(prompt)
        child.sendline(answer)


def ending(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus, child.before


def test_two_people_play_tictactoe_through_typos_and_an_undo(terminal):
    child = terminal("--game", "tictactoe", "--humans", "2")
    converse(
        child,
        ("Player 1 (X): ", "u"),
        ("nothing to undo", "5"),
        ("Player 2 (O): ", "5"),
        ("Cell 5 is taken", "five"),
        ("'five' is not a move", "0"),
        ("off the board", "4 1"),
        ("off the board", ""),
        ("u undoes", "9"),
        ("Player 1 (X): ", "U"),
        ("Player 2 (O): ", "1,2"),
        ("Player 1 (X): ", "1 1"),
        ("Player 2 (O): ", "3"),
        ("Player 1 (X): ", "9"),
    )
    status, shown = ending(child)
    assert (status, shown.count("*X*")) == (0, 3)
    assert "Player 1 wins." in shown
    assert "cxkit review 52139 --game tictactoe\r" in shown


def test_an_agent_starts_prints_and_wins(terminal, tmp_path):
    (tmp_path / "left.py").write_text("def act(obs):\n    print('[b]\\x1b[2J')\n    return 0\n")
    child = terminal("left.py", "--first", "agent")
    converse(child, (r"[b]\x1b[2J", "2"), ("plays column 1.", "2"), ("plays column 1.", "2"))
    status, shown = ending(child)
    assert status == 0
    assert "left.py wins." in shown


@pytest.mark.parametrize("leave", ["q\n", "quit\n", "\x03", "\x04"])
def test_leaving_is_clean(terminal, leave):
    child = terminal("random")
    child.expect_exact("Your move (X): ")
    child.send(leave)
    status, shown = ending(child)
    assert (status, "Bye." in shown, "Traceback" in shown) == (0, True, False)


def test_two_agents_play_the_same_game_for_a_seed(cli):
    args = ("play", "random", "win-or-block", "--first=random", "--seed=3")
    first, second = cli(*args), cli(*args, "--humans=0")
    assert first.stdout == second.stdout
    assert "win-or-block wins." in first.stdout


@pytest.mark.parametrize(
    "args", [["nobody"], ["random", "--humans=2"], ["negamax", "--game=tictactoe"], ["--rows=0"]]
)
def test_a_game_that_cannot_be_is_one_line(cli, args):
    done = cli("play", *args, input="")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@given(st.text("0123456789 ,;()x-.²", max_size=6), st.integers(1, 12), st.booleans())
def test_whatever_is_typed_is_a_legal_move_or_an_explanation(text, columns, gravity):
    position = Position.from_moves([0], rows=3, columns=columns, gravity=gravity)
    try:
        assert typed_move(text, position) in position.legal_moves
    except NotationError as error:
        assert ": " in str(error)


def test_a_board_without_gravity_labels_rows_and_columns():
    position = Position.from_moves([0, 11], rows=3, columns=4, gravity=False)
    assert [line.rstrip() for line in board_text(position).plain.splitlines()][1:] == [
        "    1  2  3  4",
        " 1  X  .  .  .",
        " 2  .  .  .  .",
        " 3  .  .  . [O]",
    ]
