"""`cxkit evaluate`, through our referee and through the host."""

import json

import pytest

from cxkit.arena.matches import match
from cxkit.arena.play.config import match_config
from cxkit.board import Rules


@pytest.mark.parametrize("rules", [Rules(4, 5, 3), Rules(3, 3, 3, gravity=False)], ids=str)
def test_the_host_and_our_referee_play_the_same_match(rules):
    ours, hosts = (
        match(
            "random", "win-or-block", match_config(rules, host=host), 9, workers=1, opening_plies=1
        )
        for host in (False, True)
    )
    assert ours.to_dict() == hosts.to_dict()
    assert [game.moves for game in ours.standings.lost_games] == [
        game.moves for game in hosts.standings.lost_games
    ]
    assert sum(ours.standings.crosstable["random", "win-or-block"]) == 9


@pytest.mark.parametrize("flags", [[], ["--host"]], ids=["referee", "host"])
def test_a_forfeit_is_a_loss_with_its_reason(flags, agent_file, cli):
    agent_file("mine.py", "return 3.0 if obs.mark == 1 else 1 / 0")
    run = cli("evaluate", "mine.py", "random", "--games=3", "--workers=1", "--json", *flags)
    assert json.loads(run.stdout) == {"wins": 0, "draws": 0, "losses": 3, "forfeits": 3}
    assert "mine.py forfeited 3 games" in run.stderr and "ZeroDivisionError" in run.stderr


@pytest.mark.parametrize(
    "arguments", [["nobody"], ["random", "--rows=0"], ["random", "--host", "--bank=1"], ["."]]
)
def test_bad_input_is_one_line_and_status_2(arguments, cli):
    run = cli("evaluate", "random", *arguments)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
