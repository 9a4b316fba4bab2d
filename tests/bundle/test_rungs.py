"""The rungs as single files, under the stock host in environments without cxkit."""

import re

import pytest

import cxkit
from cxkit.agents.registry import RUNGS
from cxkit.board import Position, Rules
from cxkit.bundle.exporter.main import export_rungs, rung_filename
from cxkit.models.shipped import read_shipped

SIMPLE = ["random", "win-if-possible", "win-or-block"]
BOARDS = [Rules(6, 7, 4), Rules(4, 5, 3), Rules(8, 9, 5), Rules(20, 20, 6)]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """Each rung's file, as `submissions/` must hold it."""
    return dict(
        zip(RUNGS, export_rungs(tmp_path_factory.mktemp("rungs"), verify=False), strict=True)
    )


@pytest.mark.parametrize("rung", RUNGS)
def test_no_submission_is_stale(root, exported, rung):
    committed = root / "submissions" / rung_filename(rung)
    is_fresh = committed.exists() and committed.read_bytes() == exported[rung].read_bytes()
    assert is_fresh, "run: cxkit export --rungs submissions"


def test_submissions_holds_nothing_but_the_rungs(root):
    names = {path.name for path in (root / "submissions").glob("*.py")}
    assert names <= set(map(rung_filename, RUNGS))


@pytest.mark.parametrize(
    ("venv", "boards"), [("server", BOARDS), ("oldest", BOARDS[:2]), ("latest", BOARDS[1:3])]
)
def test_every_rung_finishes_games_in_both_seats(exported, stock_host, venv, boards):
    games = [
        # A short move time keeps the games brief, and makes being on time harder.
        {"agents": seats, "configuration": rules.configuration() | {"actTimeout": 0.1}}
        for rules in boards
        for path in exported.values()
        for seats in ([path, "random"], [exported["win-if-possible"], path])
    ]
    games.append({"agents": [exported["lookahead"], exported["learned"]]})
    for game, result in zip(games, stock_host(venv, games), strict=True):
        assert result["statuses"] == ["DONE", "DONE"], (game, result["errors"])
        assert Position.from_moves(result["moves"], game.get("configuration")).is_over


@pytest.mark.parametrize("rung", RUNGS)
@pytest.mark.usefixtures("short_games")
def test_every_rung_passes_the_check(exported, rung):
    report = cxkit.check(exported[rung])
    assert report.problems == ()
    assert not {each.code for each in report.warnings} & {"fixed-size", "unusual-import"}


@pytest.mark.parametrize("rung", SIMPLE)
def test_a_simple_rung_is_short_and_flat(exported, rung):
    text = exported[rung].read_text(encoding="utf-8")
    assert text.count("\n") < 170  # About 60 of these check the board, as every rung does.
    assert not re.search(r"exec\(|base64|numpy", text)


def test_every_rung_is_under_the_size_that_a_repository_can_bear(exported):
    assert max(path.stat().st_size for path in exported.values()) < 6_000_000
    assert exported["perfect"].stat().st_size < 1_000_000


def test_options_travel_and_two_exports_never_meet(tmp_path, stock_host):
    paths = [
        cxkit.export(f"lookahead:depth={depth}", tmp_path / f"{depth}.py", verify=False)
        for depth in (1, 3)
    ]
    packages = {re.search(r"_cxkit_\w+", path.read_text(encoding="utf-8"))[0] for path in paths}
    assert len(packages) == 2
    (game,) = stock_host("no-numba", [{"agents": paths}])
    originals, position = [cxkit.load("lookahead", depth=d) for d in (1, 3)], Position.from_moves()
    for ply, move in enumerate(game["moves"]):
        assert move == originals[ply % 2](position.observation(5), position.configuration())
        position = position.play(move)


@pytest.mark.usefixtures("short_games")
def test_a_model_file_travels_inside_its_export(tmp_path, stock_host):
    model = tmp_path / "my model.npz"
    model.write_bytes(read_shipped(RUNGS["learned"].shipped[0]))
    path = cxkit.export(model, tmp_path / "out.py")
    model.unlink()
    assert str(tmp_path) not in path.read_text(encoding="utf-8")
    assert path.stat().st_size < 1.4 * len(read_shipped(RUNGS["learned"].shipped[0])) + 400_000
    (game,) = stock_host("no-numba", [{"agents": [path, "random"]}])
    assert game["statuses"] == ["DONE", "DONE"]
    assert Position.from_moves(game["moves"]).winner == 1


def test_the_export_of_a_model_for_another_board_says_so(root, tmp_path, capsys):
    model = root / "tests" / "models" / "samples" / "table-v1.npz"
    cxkit.export(model, tmp_path / "out.py", verify=False)
    assert "Warning: it plays only 3 × 3 × 3 without gravity" in capsys.readouterr().out
