"""`cxkit ladder`."""

import json

import pytest
from click.testing import CliRunner

from cxkit.agents.registry import RUNGS
from cxkit.cli.commands.ladder import command


def test_every_rung_plays_on_the_host_beside_the_users_own_board_and_agents(cli, tmp_path):
    for name in ("board.py", "agents.py"):
        (tmp_path / name).write_text("raise SystemExit('the ladder imported a file of the user')")
    run = cli("ladder", "--games=2", "--workers=1", "--json")
    assert run.returncode == 0, run.stderr
    standings = json.loads(run.stdout)["standings"]
    assert {line["name"]: (line["games"], line["forfeits"]) for line in standings} == dict.fromkeys(
        RUNGS, (2 * (len(RUNGS) - 1), 0)
    )
    assert next(line["losses"] for line in standings if line["name"] == "perfect") == 0
    names = [line["name"] for line in standings]
    assert names.index("lookahead") < names.index("random")


def test_the_fast_ladder_takes_the_board_flags_and_shares_out_its_games(monkeypatch):
    simple = {name: RUNGS[name] for name in ("random", "win-if-possible", "win-or-block")}
    monkeypatch.setattr("cxkit.ladder.RUNGS", simple)
    with pytest.warns(UserWarning, match="learned has no model"):
        run = CliRunner().invoke(command, ["--fast", "--game=tictactoe", "--workers=1"])
    lines = run.stdout.splitlines()
    assert lines[0] == "3 × 3 × 3 without gravity · 300 games · random 2-ply openings"
    assert [line.split()[1] for line in lines[4:7]] == list(reversed(simple))
