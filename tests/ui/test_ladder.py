"""`cxkit ladder`."""

from click.testing import CliRunner

from cxkit.agents.registry import RUNGS
from cxkit.cli.commands.ladder import command


def test_every_rung_plays_on_the_host_beside_the_users_own_board_and_agents(cli, tmp_path):
    for name in ("board.py", "agents.py"):
        (tmp_path / name).write_text("raise SystemExit('the ladder imported a file of the user')")
    run = cli("ladder", "--games=2", "--workers=1")
    assert run.returncode == 0, run.stderr
    rows = [line.split() for line in run.stdout.splitlines()[4 : 4 + len(RUNGS)]]
    results = {row[1]: list(map(int, row[-4:])) for row in rows}  # Won, drew, lost, forfeited.
    assert {name: (sum(each[:3]), each[3]) for name, each in results.items()} == dict.fromkeys(
        RUNGS, (2 * (len(RUNGS) - 1), 0)
    )
    assert results["perfect"][2] == 0
    names = list(results)
    assert names.index("lookahead") < names.index("random")


def test_the_fast_ladder_takes_the_board_flags_and_shares_out_its_games(monkeypatch):
    simple = {name: RUNGS[name] for name in ("random", "win-if-possible", "win-or-block")}
    monkeypatch.setattr("cxkit.ladder.RUNGS", simple)
    run = CliRunner().invoke(command, ["--fast", "--game=tictactoe", "--workers=1"])
    lines = run.stdout.splitlines()
    assert lines[0] == "3 × 3 × 3 without gravity · 300 games · random 2-ply openings"
    assert [line.split()[1] for line in lines[4:7]] == list(reversed(simple))
