"""Engines that speak the Gomocup protocol."""

import sys
from pathlib import Path

import psutil
import pytest

import cxkit
from cxkit.board import Position, Rules

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the engine is a script")

BOARD = {"game": "mnk", "rows": 6, "columns": 7, "inarow": 5}
RULES = Rules(6, 7, 5, gravity=False)
ENGINE = '''
"""It plays the last free cell. Like many engines, it keeps its stones through BOARD."""
import sys
stones, log = set(), open("commands.log", "a", 1)
for line in sys.stdin:
    log.write(line)
    word, _, rest = line.strip().partition(" ")
    if word == "RECTSTART":
        width, height = map(int, rest.split(","))
    if word in ("RECTSTART", "RESTART"):
        stones.clear()
        print("MESSAGE ready, 1,2\\nOK", end="\\r\\n", flush=True)
    elif word == "START":
        print("ERROR unsupported size", flush=True)
    elif word == "TURN" or word[0].isdigit():
        stones.add(tuple(map(int, (rest or word).split(",")[:2])))
    if word in ("BEGIN", "TURN", "DONE"):
        y, x = max((y, x) for x in range(width) for y in range(height) if (x, y) not in stones)
        stones.add((x, y))
        print(f"{x},{y}", flush=True)
'''


@pytest.fixture
def engine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "my engine").write_text(f"#!{sys.executable} -S{ENGINE}")
    file.chmod(0o755)
    return "gomocup:my engine"


def test_it_follows_a_game_and_takebacks_and_ends_with_its_agent(engine):
    before = set(psutil.Process().children())
    agent = cxkit.load(f"{engine}:seconds=0.25")
    for moves, last_free in (([], 41), ([41, 40], 39), ([0], 41), ([0, 41, 1], 40), ([41], 40)):
        position = Position.from_moves(moves, RULES)
        assert agent(position.observation(), position.configuration()) == last_free
    sent = Path("commands.log").read_text().splitlines()
    assert sent[0] == "RECTSTART 7,6" and "INFO timeout_turn 250" in sent and "TURN 5,5" in sent
    del agent
    assert set(psutil.Process().children()) <= before


def test_it_plays_a_tournament_that_notices_a_new_build(engine):
    def play(games):
        return cxkit.tournament([engine, "random"], games, "out", workers=1, **BOARD)

    assert play(2)[engine].forfeits == 0
    Path("my engine").write_text(Path("my engine").read_text() + "# Rebuilt.")
    with pytest.raises(cxkit.InputError, match="my engine changed"):
        play(4)


def test_each_refusal_names_its_cause(engine):
    square = Position.from_moves([], Rules(9, 9, 5, gravity=False))
    attempts = {
        "is not a program": lambda: cxkit.load("gomocup:absent"),
        "no option 'depth'": lambda: cxkit.load(f"{engine}:depth=3"),
        "five in a row without gravity": lambda: cxkit.tournament([engine, "random"]),
        "unsupported size": lambda: cxkit.load(engine)(
            square.observation(), square.configuration()
        ),
        "cannot be exported": lambda: cxkit.export(engine),
    }
    for cause, attempt in attempts.items():
        with pytest.raises(cxkit.InputError, match=cause):
            attempt()
