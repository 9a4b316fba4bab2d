"""No command or function writes over one of its inputs, or over a tournament's games."""

import importlib
import os
import shutil

import pytest

import cxkit
from cxkit.board import GameRecord, Rules

AGENT = "import json\nORDER = json.load(open('order.json'))\ndef agent(obs): return ORDER[0]\n"


@pytest.fixture(autouse=True)
def files(root, tmp_path, monkeypatch):
    """A folder of inputs, which must all be as they were afterwards."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(root / "tests/models/samples/table-v1.npz", "m.npz")
    os.link("m.npz", "linked.npz")
    shutil.copytree(root / "tests/arena/samples/version_1/out", "out")
    texts = {
        "agent.py": AGENT,
        "order.json": "[0]",
        "data.tar.gz": "",
        "net.curve.csv": "0,0,0,0,0,0,0,0,0,4\n",
        "game.json": GameRecord(Rules(), ("a", "b"), (3,), 0, "unfinished").to_json(),
        "episode-7-agent-0-logs.json": "[]",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    yield
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize(
    "line",
    [
        "record m.npz:nodes=1 random --game tictactoe -o m.npz",
        "record random learned:model=./m.npz --game tictactoe -o out/../m.npz",
        "record m.npz --game tictactoe -o linked.npz",
        "record agent.py:agent -o order.json",
        "record -o out/games.jsonl",
        "record -o out/tournament.json",
        "train supervised --data net.curve.csv -o net.npz",
        "train qtable -o out/games.jsonl",
        "book -o out/superseded.jsonl",
        "export agent.py --include data.tar.gz -o ./data.tar.gz",
        "review 44 --positions out/games.jsonl",
        "review game.json --html episode-7-agent-0-logs.json",
    ],
)
def test_a_command_refuses(line):
    name, *arguments = line.split()
    command = importlib.import_module(f"cxkit.cli.commands.{name}").command
    with pytest.raises(cxkit.InputError, match="cannot write"):
        command.main(arguments, standalone_mode=False)


@pytest.mark.parametrize("source", ["game.json", ["game.json", "44"]])
@pytest.mark.parametrize("method", ["write_html", "write_positions"])
@pytest.mark.parametrize("path", ["game.json", "out/games.jsonl"])
def test_a_review_refuses(source, method, path):
    with pytest.raises(cxkit.InputError, match="cannot write"):
        getattr(cxkit.review(source, seconds=0), method)(path)
