"""Options in a spec, for a user's function."""

import nbformat
import pytest

import cxkit
from cxkit.arena.store.fingerprint import fingerprint
from cxkit.board import Position, Rules
from cxkit.sources.entrant import Entrant

SOURCE = """
def echo(obs, config, depth: int = 3, three=10, greedy=False, name="x", model=None):
    return depth, three, greedy, name, model

def column(obs, first=0):
    return next(col % 7 for col in range(first, first + 7) if not obs.board[col % 7])

def build(first=0, step=1):
    return lambda obs, config: first + step

class Fixed:
    def __init__(self, move):
        self.move = move

    def __call__(self, obs, config):
        return self.move

def forgetful(depth=3):
    pass

def needy(depth, width):
    pass
"""


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(SOURCE)


def answer(spec, **options):
    start = Position.from_moves()
    return cxkit.load(spec, **options)(start.observation(), start.configuration())


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ("echo:depth=4,three=12", (4, 12, False, "x", None)),
        ("echo:three=-2.5, greedy=yes,name=7", (3, -2.5, True, "7", None)),
        ("echo:model=data/w.npz,name=C:\\a.py", (3, 10, False, "C:\\a.py", "data/w.npz")),
        ("echo:model=1e3", (3, 10, False, "x", 1000.0)),
        ("column:first=5", 5),
        ("build:step=4", 4),
        ("Fixed:move=2", 2),
    ],
)
def test_a_function_gets_its_options_as_values_of_their_own_types(spec, expected):
    assert repr(answer(f"mine.py:{spec}")) == repr(expected)


def test_keywords_of_load_and_notebooks_take_options_too():
    assert answer("mine.py:build:first=2", step=3) == 5
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SOURCE)]), "n.ipynb")
    assert answer("n.ipynb:column:first=6") == 6


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("echo:dept=4", "echo has no option 'dept'.*depth, three"),
        ("echo:depth=2.5", "depth cannot be '2.5': give a whole number"),
        ("echo:three=many", "three cannot be 'many': give a number"),
        ("echo:depth", "no values"),
        ("depth=4", "name its function"),
        ("forgetful:depth=1", "returned None, not an agent"),
        ("needy:depth=1", "'width'"),
    ],
)
def test_a_wrong_option_is_named(spec, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.load(f"mine.py:{spec}")


def test_a_tournament_plays_each_set_of_options_and_refuses_a_typo_before_any_game():
    specs = [f"mine.py:column:first={first}" for first in (0, 6)]
    prints = {fingerprint(Entrant.of(spec, Rules())) for spec in [*specs, "mine.py:column"]}
    assert len(prints) == 3
    standings = cxkit.tournament(specs, 2, opening_plies=0, workers=1, progress=False)
    # In columns of their own the first player wins; in the same column it would be no race.
    assert [(standings[spec].wins, standings[spec].forfeits) for spec in specs] == [(1, 0)] * 2
    assert cxkit.evaluate("connectx", ["mine.py:Fixed:move=9", "random"]) == [[None, 0]]
    with pytest.raises(cxkit.InputError, match="no option 'frist'"):
        cxkit.tournament(["mine.py:column:frist=1", "random"])
