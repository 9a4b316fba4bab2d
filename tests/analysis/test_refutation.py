"""`cxkit.refute`."""

import json

import pytest

import cxkit
from cxkit.analysis.refutation import search
from cxkit.board import Position, Rules

TICTACTOE = Rules(3, 3, 3, gravity=False)
WON = Rules(3, 4, 3, gravity=False)  # The first player wins.


def refute(agent, rules=None, seconds=600):
    return cxkit.refute(agent, seconds, configuration=rules, progress=False)


def test_the_line_replays_and_its_mistake_is_one_for_score(tmp_path):
    agent = cxkit.load("lookahead:depth=4")
    found = refute(agent)
    position = Position.from_moves(())
    for move in found.moves:
        if position.mark == 1:
            assert agent(position.observation(), position.configuration()) == move
        position = position.play(move)
    assert (position.winner, found.outcome, found.worked, found.replays) == (2, "loss", 20, 20)
    mistake = found.mistakes[-1]
    assert mistake.after == -1 < mistake.before and mistake.column not in mistake.best
    assert f"Move {mistake.ply}, column {mistake.column + 1}" in str(found)
    assert "<iframe" in found._repr_html_()
    assert found.write_positions(tmp_path / "lost.txt") == len(found.mistakes)
    assert cxkit.score(agent, tmp_path / "lost.txt").good == 0


def test_it_goes_on_past_a_draw_to_the_one_line_that_an_agent_loses():
    def nearly_perfect(obs, config):
        if not any(obs.board):
            return 4
        if obs.board == [0, 0, 0, 0, 1, 0, 0, 0, 2]:
            return 0
        if obs.board == [1, 0, 0, 0, 1, 0, 2, 0, 2]:
            return 1  # It does not block.
        return cxkit.agents.perfect(obs, config, traps=False)

    found = refute(nearly_perfect, TICTACTOE)
    assert found.moves == [4, 8, 0, 6, 1, 7] and found.games > 1


def test_where_there_is_only_a_draw_it_gives_that(monkeypatch):
    monkeypatch.setattr(search, "MOST_REPEATS", 1)
    found = refute("perfect:traps=false", TICTACTOE)
    assert (found.outcome, len(found.moves)) == ("draw", 9)
    assert "It made no mistake" in str(found)


def test_against_perfect_play_it_finds_nothing_and_claims_no_proof(monkeypatch):
    monkeypatch.setattr(search, "MOST_REPEATS", 1)
    found = refute("perfect", WON)
    assert (found.moves, found.outcome, found.mistakes) == (None, None, [])
    assert found.games > 5 and f"{found.games} games" in str(found) and "no proof" in str(found)
    assert "no proof" in found.html()


def test_it_says_how_often_a_line_works_against_a_random_agent():
    found = refute("random", TICTACTOE)
    assert found.outcome == "loss" and found.worked < found.replays == 20
    assert f"worked in {found.worked} of 20" in str(found)


def test_an_agent_that_hangs_is_stopped_and_not_refuted():
    def hangs(obs, config):
        import time

        time.sleep(1000)

    found = refute(hangs, seconds=1)
    assert (found.moves, found.games) == (None, 0)


def test_the_command_shows_a_forfeit_and_keeps_the_agents_file(cli, tmp_path):
    source = "def agent(obs, config):\n    return 0\n"
    (tmp_path / "mine.py").write_text(source)
    found = json.loads(cli("refute", "mine.py", "--game", "tictactoe", "--json").stdout)
    assert (found["outcome"], found["moves"][0], len(found["moves"])) == ("loss", 0, 2)
    assert cli("refute", "mine.py", "--positions", "mine.py").returncode == 2
    assert (tmp_path / "mine.py").read_text() == source


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(cxkit.InputError, match="is a folder"):
        refute(tmp_path)
