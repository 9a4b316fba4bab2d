"""The game behind every board."""

import io
import re
import sys
import threading
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cxkit
from cxkit.agents.registry import NAMED_AGENTS, RUNGS, Rung
from cxkit.arena.play.config import full_configuration
from cxkit.board import Position, Rules
from cxkit.errors import IllegalMoveError
from cxkit.host.episodes import record_of_episode, steps_of_record
from cxkit.process.capture import KEPT_CHARACTERS
from cxkit.ui.remote import Job, RemoteAgent
from cxkit.ui.seats import SeatedAgent, TurnRequest, seats_for, take_turn
from cxkit.ui.session import GameSession

CONFIG = full_configuration("connectx")


def sit(*specs, **sizes):
    config = full_configuration("connectx", sizes)
    return GameSession(Rules.of(config), seats_for(specs, config))


def send(session, command, **more):
    session.handle_command({"command": command, "revision": session.revision} | more)


def test_a_command_aimed_at_an_earlier_state_is_dropped():
    session = sit(None, None)
    for move in (3, 4):
        session.handle_command({"command": "move", "move": move, "revision": 0})
    assert session.position.moves == (3,)


def test_undo_goes_back_to_the_persons_turn_even_after_a_forfeit():
    session = sit(lambda obs: np.int64(3) if obs.step else 3, None)
    send(session, "advance")
    assert not session.view()["undoable"]
    send(session, "move", move=0)
    send(session, "advance")
    assert session.status() == "You win: agent lost on an illegal move"
    assert "int64" in session.view()["output"][-1]["text"]
    send(session, "undo")
    assert (session.position.moves, session.status()) == ((3,), "Your move")


def test_a_file_starts_afresh_in_a_rematch_and_sides_swap(tmp_path):
    path = tmp_path / "count.py"
    path.write_text("seen = []\ndef act(obs):\n    seen.append(0)\n    return len(seen)\n")
    session = sit(None, path)
    session.play(0)
    session.advance()
    send(session, "swap")
    session.advance()
    assert (session.view()["names"], session.position.moves) == (("count.py", "You"), (1,))


@pytest.mark.parametrize("strays", [["rematch"], ["swap"], ["swap", "rematch"], ["swap", "swap"]])
def test_undo_brings_back_the_game_that_a_restart_replaced(strays):
    session = sit(None, lambda: 0)
    for command in ("move", "advance", "move", "advance"):
        send(session, command, move=3)
    for command in strays:
        send(session, command)
        send(session, "advance")
    send(session, "undo")
    assert (session.position.moves, session.humans) == ((3, 0, 3, 0), [True, False])
    send(session, "undo")
    assert session.position.moves == (3, 0)


def test_after_a_takeback_a_file_reads_its_data_again_at_no_cost_to_its_bank(tmp_path):
    data, path = tmp_path / "column", tmp_path / "reads.py"
    data.write_text("1")
    path.write_text(
        f"import pathlib\nc = int(pathlib.Path({str(data)!r}).read_text())\nact = lambda obs: c"
    )
    session = GameSession(Rules(), seats_for([None, path], CONFIG | {"actTimeout": 0}))
    for command in ("move", "advance", "move", "advance", "undo"):
        send(session, command, move=3)
    data.write_text("2")
    for command in ("move", "advance"):
        send(session, command, move=3)
    assert (session.position.moves, session.turns[-1].overtime) == ((3, 1, 3, 2), 0)


def test_the_board_shows_every_winning_move_or_says_why_not():
    def counting(grid, mark, config):
        return int((grid[:, 3] == mark).sum())

    def thought_of(agent):
        session = GameSession(Rules(), seats_for([agent, None], CONFIG), opening=(2, 2, 3, 3))
        session.thoughts = {}
        session.advance()
        return session.view()["thought"]

    scores = thought_of(cxkit.agents.minimax(counting, depth=3))["rows"][0][1:]
    assert [column for column, score in enumerate(scores) if score == "win"] == [1, 4]
    assert "no scores" in thought_of(lambda: 0)["notes"][0]


def test_the_hint_takes_a_win_and_the_verdicts_agree():
    session = sit(None, None, rows=3, columns=4, inarow=3)
    for move in (0, 3, 0, 3):
        session.play(move)
    for command in ("solver", "judge", "hint"):
        send(session, command)
    assert session.status() == "Player 1 to move: try column 1"
    assert session.verdicts[:3] == [(0, 1, True), (1, -1, True), (2, -1, True)]


def test_an_agent_in_an_endless_loop_is_stopped_where_it_is():
    def spin(obs, config):
        while True:
            print("again")

    turn = take_turn(spin, CONFIG | {"actTimeout": 0.05}, Position.from_moves(), 0)
    assert (turn.move, turn.forfeit, len(turn.printed)) == (None, "timeout", KEPT_CHARACTERS)
    assert "in spin" in turn.detail


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def act(obs):\n    return (\n", "faulty.py:2: '(' was never closed"),
        ("import absent_module\n", "No module named 'absent_module'"),
        (
            "from cxkit.board import Position\ndef act(obs):\n    Position.from_moves('x')\n",
            "move 1 is 'x'",
        ),
        (
            "import cxkit\ndef act(obs):\n    try:\n        cxkit.load('nobody')\n"
            "    except ValueError:\n        return 1 / 0\n",
            "ZeroDivisionError",
        ),
    ],
)
def test_a_failure_starts_with_its_cause_and_shows_only_the_agents_frames(tmp_path, source, cause):
    (tmp_path / "faulty.py").write_text(source)
    session = sit(tmp_path / "faulty.py", None)
    session.advance()
    headline, _, trace = session.record().detail.partition("\n")
    assert cause in headline
    assert set(re.findall(r'File "(.*)"', trace)) == {str(tmp_path / "faulty.py")}


@pytest.fixture
def slow_to_compile(monkeypatch):
    """Make `mcts` a rung that takes longer to get ready than a whole game's clock allows."""
    ready = []

    def compile_once(rules, **options):
        if not ready:
            time.sleep(0.5)
            ready.append((rules, options))

    def rung(obs, config, *, nodes: int | None = None):
        compile_once(None)
        return 0

    for registry in (RUNGS, NAMED_AGENTS):
        monkeypatch.setitem(registry, "mcts", Rung(rung, warm_up=compile_once))
    return ready


@pytest.mark.parametrize("loaded", [False, True])
def test_a_rung_compiles_before_its_clock_starts(slow_to_compile, loaded):
    session = sit(cxkit.load("mcts:nodes=5") if loaded else "mcts:nodes=5", None, rows=5)
    session.advance()
    assert slow_to_compile == [(Rules(rows=5), {"nodes": 5})] and session.position.moves == (0,)


def test_a_rung_in_the_web_app_compiles_before_its_clock_starts(
    slow_to_compile, monkeypatch, tmp_path
):
    class InThisProcess:
        folder = tmp_path

        def ask(self, method, *arguments, timeout):
            asked.append((method, timeout > 60, len(slow_to_compile)))
            return getattr(server, method)(*arguments)

    asked, server, agent = [], SeatedAgent("mcts"), RemoteAgent("mcts", 0.4)
    monkeypatch.setattr(agent, "_child_of", lambda seat: InThisProcess())
    job = Job("game", 0, TurnRequest(Position.from_moves(), 60, is_first=True))
    assert agent.take_turn(job).turn.move == 0
    assert asked[:2] == [("prepare", True, 0), ("move", False, 1)]


def test_a_move_left_behind_in_one_tab_does_not_reset_the_globals_in_another(tmp_path, monkeypatch):
    (tmp_path / "counts.py").write_text(
        "CALLS = []\ndef agent(obs, config):\n    CALLS.append(1)\n"
        "    while obs.board[41]: pass\n    return len(CALLS)"
    )
    monkeypatch.setattr("cxkit.ui.remote.ABANDONED_SECONDS", 0)
    agent = RemoteAgent(str(tmp_path / "counts.py"), 600)

    def turn(tab, moves, patience=600):
        request = TurnRequest(Position.from_moves(moves), 60, is_first=len(moves) < 2)
        return agent.take_turn(Job(tab, 0, request), patience)

    try:
        assert turn("open", "").turn.move == 1
        assert turn("closed", "7", patience=0) is None
        assert turn("open", "21").turn.move == 2
    finally:
        agent.close()


def test_other_threads_keep_their_output_while_an_agent_thinks(monkeypatch):
    def agent(obs, config):
        print("mine")
        cell = threading.Thread(target=print, args=("theirs",))
        cell.start()
        cell.join()
        return 0

    monkeypatch.setattr(sys, "stdout", io.StringIO())
    assert take_turn(agent, CONFIG, Position.from_moves(), 60).printed == "mine\n"
    assert sys.stdout.getvalue() == "theirs\n"


@pytest.mark.parametrize("specs", [(None, None), (None, "random"), ("random", lambda: 0)])
@given(st.lists(st.sampled_from(["advance", "advance", "undo", "swap", -1, 0, 1, 2, 3])))
def test_any_run_of_commands_leaves_a_game_that_the_rules_accept(specs, commands):
    session = sit(*specs, rows=2, columns=3, inarow=3)
    for command in commands:
        try:
            send(session, command if isinstance(command, str) else "move", move=command)
        except IllegalMoveError:
            assert (
                session.agent_to_move
                or session.is_over
                or (command not in session.position.legal_moves)
            )
    record = session.record()
    steps = steps_of_record(record)
    episode = {"configuration": record.rules.configuration(), "steps": steps}
    read = record_of_episode(episode | {"statuses": [seat["status"] for seat in steps[-1]]})
    assert (read.moves, read.result, read.reason) == (record.moves, record.result, record.reason)
