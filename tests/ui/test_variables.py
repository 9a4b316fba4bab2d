"""Which agent a notebook's board plays in a rematch."""

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

SETUP = """
import functools
from cxkit.arena.play.config import full_configuration
from cxkit.board import Rules
from cxkit.ui.seats import seats_for
from cxkit.ui.session import GameSession

boards = []
def play(specs):
    boards.append(GameSession(Rules(), seats_for(specs, full_configuration("connectx"))))
def always(column):
    return lambda obs, config: column
def mine(obs, config, column=0):
    return column
class Bot:
    def __init__(self, column):
        self.column = column
    def act(self, obs, config):
        return self.column
"""
REDEFINE = "def mine(obs, config, column=1):\n    return column"


@pytest.fixture
def shell():
    yield InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    ("cells", "first_moves"),
    [
        (["play([mine, None])", REDEFINE], [1]),
        (["play([mine, None])", "mine = always(2)"], [2]),
        (["play([mine, None])\nmine = always(2)"], [2]),
        (["play([mine, None])", "mine = Bot(3).act"], [3]),
        (["play([mine, None])", "mine = 'def act(obs):\\n    return 4'"], [4]),
        (["play([mine, None])", "del mine"], [0]),
        (["play([mine, None])", "mine = 5"], [None]),
        (["spec = 'random'\nplay([spec, None])", "spec = always(6)"], [6]),
        (["old = mine\nplay([old, None])\nplay([mine, None])", REDEFINE], [0, 1]),
        (["old = mine\nplay([old, mine])\nplay([mine, old])", REDEFINE], [0, 1]),
        (["players = [mine, None]\nplay(players)", "mine = always(2)"], [2]),
        (["for each in (mine, always(5)):\n    play([each, None])"], [0, 5]),
        (["for each in (mine, always(5), mine):\n    play([each, None])", REDEFINE], [1, 5, 1]),
        (["bot = Bot(2)\nplay([bot.act, None])", "bot = Bot(3)"], [3]),
        (["play([functools.partial(mine), None])", REDEFINE], [1]),
    ],
)
def test_a_rematch_plays_what_the_variable_holds_now(shell, cells, first_moves):
    for cell in (SETUP, *cells):
        shell.run_cell(cell, store_history=True).raise_error()
    for board in shell.user_ns["boards"]:
        board.rematch()
        board.advance()
    assert [board.turns[0].move for board in shell.user_ns["boards"]] == first_moves
