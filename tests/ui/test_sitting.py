"""The game behind every board."""

import io
import sys
import threading

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.arena.config import full_configuration
from cxkit.board import Position, Rules
from cxkit.errors import IllegalMoveError
from cxkit.host.episodes import record_of_episode, steps_of_record
from cxkit.ui.players import seated_players
from cxkit.ui.session import Sitting
from cxkit.ui.turns import PRINT_LIMIT, take_turn

CONFIG = full_configuration("connectx")


def sit(*specs, **sizes):
    config = full_configuration("connectx", sizes)
    return Sitting(Rules.of(config), seated_players(specs, config))


def obey(sitting, command, **more):
    sitting.obey({"command": command, "revision": sitting.revision} | more)


def test_a_command_aimed_at_an_earlier_state_is_dropped():
    sitting = sit(None, None)
    for move in (3, 4):
        sitting.obey({"command": "move", "move": move, "revision": 0})
    assert sitting.position.moves == (3,)


def test_undo_goes_back_to_the_persons_turn_even_after_a_forfeit():
    sitting = sit(lambda obs: np.int64(3) if obs.step else 3, None)
    obey(sitting, "advance")
    assert not sitting.view()["undoable"]
    obey(sitting, "move", move=0)
    obey(sitting, "advance")
    assert sitting.status() == "You win: agent lost on an illegal move"
    assert "int64" in sitting.view()["output"][-1]["text"]
    obey(sitting, "undo")
    assert (sitting.position.moves, sitting.status()) == ((3,), "Your move")


def test_a_file_starts_afresh_in_a_rematch_and_sides_swap(tmp_path):
    path = tmp_path / "count.py"
    path.write_text("seen = []\ndef act(obs):\n    seen.append(0)\n    return len(seen)\n")
    sitting = sit(None, path)
    sitting.play(0)
    sitting.advance()
    obey(sitting, "swap")
    sitting.advance()
    assert (sitting.view()["names"], sitting.position.moves) == (("count.py", "You"), (1,))


def test_the_hint_takes_a_win_and_the_verdicts_agree():
    sitting = sit(None, None, rows=3, columns=4, inarow=3)
    for move in (0, 3, 0, 3):
        sitting.play(move)
    for command in ("solver", "judge", "hint"):
        obey(sitting, command)
    assert sitting.status() == "Player 1 to move: try column 1"
    assert sitting.verdicts[:3] == [(0, 1, True), (1, -1, True), (2, -1, True)]


def test_an_agent_in_an_endless_loop_is_stopped_where_it_is():
    def spin(obs, config):
        while True:
            print("again")

    turn = take_turn(spin, CONFIG | {"actTimeout": 0.05}, Position.from_moves(), 0)
    assert (turn.move, turn.forfeit, len(turn.printed)) == (None, "timeout", PRINT_LIMIT)
    assert "in spin" in turn.detail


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
    sitting = sit(*specs, rows=2, columns=3, inarow=3)
    for command in commands:
        try:
            obey(sitting, command if isinstance(command, str) else "move", move=command)
        except IllegalMoveError:
            assert (
                sitting.agent_to_move
                or sitting.is_over
                or (command not in sitting.position.legal_moves)
            )
    record = sitting.record()
    steps = steps_of_record(record)
    episode = {"configuration": record.rules.configuration(), "steps": steps}
    read = record_of_episode(episode | {"statuses": [seat["status"] for seat in steps[-1]]})
    assert (read.moves, read.result, read.reason) == (record.moves, record.result, record.reason)
