"""`cxkit ladder`."""

import json

from cxkit.agents.registry import RUNGS


def test_every_rung_plays_on_the_host_beside_the_users_own_board_and_agents(cli, tmp_path):
    for name in ("board.py", "agents.py"):
        (tmp_path / name).write_text("raise SystemExit('the ladder imported a file of the user')")
    run = cli("ladder", "--games=2", "--workers=1", "--json")
    assert run.returncode == 0, run.stderr
    standings = json.loads(run.stdout)["standings"]
    assert {line["name"]: (line["games"], line["forfeits"]) for line in standings} == dict.fromkeys(
        RUNGS, (2 * (len(RUNGS) - 1), 0)
    )
    names = [line["name"] for line in standings]
    assert names.index("lookahead") < names.index("random")


def test_the_fast_ladder_takes_the_board_flags_and_prints_a_table(cli):
    run = cli("ladder", "--fast", "--game=tictactoe", "--games=2", "--workers=1")
    assert run.stdout.startswith("3 × 3 × 3 without gravity"), run.stderr
    assert all(name in run.stdout for name in RUNGS) and "forfeited" not in run.stdout
