"""`cxkit record`."""

import json

import pytest

from cxkit.arena import recording
from cxkit.arena.play.referee import Outcome
from cxkit.arena.play.runner import GameTask
from cxkit.arena.recording import record_games
from cxkit.board import Rules
from cxkit.board.record import GameRecord
from cxkit.errors import FileError

LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


def test_boards_have_the_shape_that_course_material_reads(cli, tmp_path):
    done = cli("record", "--game=tictactoe", "--games=300", "--format=boards", "-o", "b.json")
    assert done.returncode == 0, done.stderr
    games = json.loads((tmp_path / "b.json").read_text())
    assert list(games) == [f"game {number}" for number in range(300)]
    for game in games.values():
        assert list(game) == ["board", "winner", "starting player"]
        assert list(game["board"]) == list("123456789")
        cells = "".join(game["board"].values())
        lines = {"".join(game["board"][cell] for cell in line) for line in LINES}
        assert game["winner"] == ("X" if "XXX" in lines else "O" if "OOO" in lines else "Stalemate")
        assert 2 * cells.count(game["starting player"]) - (9 - cells.count(" ")) in (0, 1)
    starters = "".join(game["starting player"] for game in games.values())
    assert 110 < starters.count("X") < 190
    assert "XXX" in starters


def test_records_are_the_same_for_a_seed_on_any_number_of_workers(cli, tmp_path):
    def games(workers):
        cli("record", "win-or-block", "--games=20", "--workers", workers, "-o", "g.jsonl")
        records = map(GameRecord.from_json, (tmp_path / "g.jsonl").read_text().splitlines())
        return [(game.players, game.moves) for game in records]

    alone = games(1)
    assert len(alone) == 20
    assert {players[0] for players, _ in alone} == {"win-or-block", "random"}
    assert games(2) == alone


@pytest.mark.parametrize("boards", [False, True])
@pytest.mark.parametrize("ending", [KeyboardInterrupt, MemoryError])
def test_a_crash_keeps_the_finished_games_and_any_earlier_file(
    boards, ending, tmp_path, monkeypatch, capsys
):
    def saved_games():
        text = (tmp_path / name).read_text()
        return json.loads(text) if boards else list(map(GameRecord.from_json, text.splitlines()))

    def five_games(*args, **options):
        for number in range(5):
            yield GameTask(0, 1, number, None), Outcome((0, 1) * 3 + (0,), 1, "line", ())
        assert len(saved_games()) == 5  # What a kill at this moment would leave.
        raise ending

    monkeypatch.setattr(recording, "play_on_pool", five_games)
    for name in ("g.json", "g.partial.json"):
        with pytest.raises(ending):
            record_games("random", "random", tmp_path / "g.json", Rules(), games=9, boards=boards)
        assert len(saved_games()) == 5
        assert name in capsys.readouterr().err
        (tmp_path / name).write_text("mine")
    assert (tmp_path / "g.json").read_text() == "mine"


def test_only_its_own_file_is_replaced_without_a_copy(tmp_path):
    (tmp_path / "mine.npz").write_text("a model")
    for games in (1, 2):
        record_games("random", "random", tmp_path / "mine.npz", Rules(), games=games, workers=1)
    assert sorted(path.name for path in tmp_path.glob("mine*")) == ["mine.npz", "mine.npz.1.bak"]
    assert (tmp_path / "mine.npz.1.bak").read_text() == "a model"
    assert len((tmp_path / "mine.npz").read_text().splitlines()) == 2


def test_no_games_is_bad_input(cli):
    done = cli("record", "--games=0", "-o", "g.jsonl")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize("out", ["agent.py", "folder", "agent.py/games.jsonl"])
def test_a_wrong_output_is_refused_before_any_game(out, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "agent.py").write_text("mine")
    with pytest.raises(FileError, match="cannot write"):
        record_games("nobody", "random", tmp_path / out, Rules(), games=1)
    assert (tmp_path / "agent.py").read_text() == "mine"
