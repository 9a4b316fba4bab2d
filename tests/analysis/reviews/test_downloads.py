"""What Kaggle gives for download: replays with agent logs, and Game Arena replays."""

import json
import pickle
import shutil

import pytest

import cxkit
from cxkit.analysis.reviews.game_files import find_games
from cxkit.board import Rules
from cxkit.host.environments import host, make_environment

LOG = "episode-7-agent-1-logs.json"


def fragile(obs):
    print("thinking at step", obs.step)
    return 3 if obs.step < 4 else {}["centre"]


@pytest.fixture(scope="module")
def downloaded(tmp_path_factory):
    """A game on the host, saved as Kaggle's command line saves it. The second player crashes."""
    folder = tmp_path_factory.mktemp("downloads")
    env = make_environment("connectx", info={"TeamNames": ["Them", "Us"], "EpisodeId": 7})
    env.run([lambda: 3, fragile])
    entries = [step[1] for step in env.logs if step and step[1]]
    times = 7.5, 0.25, 0.125
    log = [[entry | {"duration": time}] for entry, time in zip(entries, times, strict=True)]
    (folder / "episode-7-replay.json").write_text(json.dumps(env.toJSON()))
    (folder / LOG).write_text(json.dumps(log))
    (folder / "episodes.csv").write_text("id,createTime,endTime,state,type\n")
    return folder


@pytest.fixture
def folder(downloaded, tmp_path):
    return shutil.copytree(downloaded, tmp_path / "downloads")


@pytest.mark.filterwarnings("error")
def test_a_forfeit_shows_its_traceback_and_the_times_of_its_moves(folder):
    for source in (folder, folder / "episode-7-replay.json", folder.glob("*.json")):
        review = cxkit.review(source, "Us", seconds=0)
        for text in (str(review), review.html()):
            assert all(each in text for each in ("in fragile", "at step 5", "7.50 s", "125 ms"))
            assert "kaggle_environments" not in text
    assert review.game.seconds == (0, 7.5, 0, 0.25, 0, 0.125)
    assert review.cause() == "forfeited on move 6: KeyError: 'centre'"
    (loss,) = cxkit.review(folder, "Us", seconds=0).as_dict()["losses"]
    assert (loss["episode"], loss["cause"]) == (7, review.cause())
    assert cxkit.review(folder, "Them", seconds=0).losses == {}


def test_an_episode_that_was_downloaded_twice_counts_once_and_keeps_its_log(folder, tmp_path):
    replay = folder / "episode-7-replay.json"
    shutil.copy(replay, folder / "episode-7-replay (1).json")
    without_log = shutil.copy(replay, tmp_path / "7.json")
    for source in (folder, [without_log, folder], [folder, without_log]):
        (game,) = find_games(source, Rules())
        assert game.seconds[1] == 7.5


def test_a_missing_log_or_replay_is_named_with_its_command(folder):
    (folder / LOG).rename(folder / "episode-8-agent-1-logs.json")
    with pytest.warns(UserWarning, match="`kaggle competitions replay 8 -p "):
        (game,) = find_games(folder, Rules())
    assert f"kaggle competitions logs 7 1 -p {folder}" in game.detail


def test_a_log_alone_leads_to_its_replay(folder):
    with pytest.raises(cxkit.InputError, match=r"review .*episode-7-replay\.json"):
        find_games(folder / LOG, Rules())
    with pytest.raises(cxkit.InputError, match="name it episode-ID-agent-SEAT-logs"):
        find_games((folder / LOG).rename(folder / "log.json"), Rules())


@pytest.mark.parametrize(
    "text",
    ['[[{"duration": 1', "null", '["ab"]', '[[{"duration": NaN}]]', str([[{"duration": 1}]] * 9)],
)
def test_a_bad_log_is_left_out_and_the_game_is_kept(folder, text):
    (folder / LOG).write_text(text.replace("'", '"'))
    with pytest.warns(UserWarning, match=f"left out .*{LOG}"):
        (game,) = find_games(folder, Rules())
    assert (game.moves, game.seconds) == ((3,) * 5, ())


def test_the_public_game_arena_replay_is_read_without_its_pickles(shared_data, monkeypatch):
    for name in ("loads", "load", "Unpickler"):
        monkeypatch.delattr(pickle, name)
    (game,) = find_games(shared_data / "episodes" / "open_spiel_74175276.json", Rules())
    monkeypatch.undo()
    assert (len(game.moves), game.result, game.reason) == (20, -1, "line")
    assert (game.moves[:4], game.seconds[:2]) == ((3, 3, 3, 2), (12.57, 51.695))


def arena_game(second, **configuration):
    pytest.importorskip("pyspiel")
    env = host().make("open_spiel_connect_four", configuration)
    env.run([lambda: {"submission": 0}, lambda obs: {"submission": second(obs)}])
    return json.loads(json.dumps(env.toJSON()))


@pytest.mark.parametrize(
    ("second", "moves", "reason"),
    [
        (lambda obs: 1, (4, 4, 0, 1, 0, 1, 0), "line"),
        (lambda obs: 9, (4, 4, 0), "invalid"),
        (lambda obs: 1 / 0 if obs.step else -1, (4, 4, 0), "error"),
    ],
)
def test_game_arena_games_end_as_the_host_ended_them(second, moves, reason):
    sizes = {"rows": 4, "columns": 5, "x_in_row": 3}
    episode = arena_game(second, initialActions=[4, 4], openSpielGameParameters=sizes)
    for step in episode["steps"]:
        for seat in step:
            del seat["observation"]  # Nothing in it may be needed, since it holds pickles.
    (game,) = find_games(episode, Rules())
    assert (game.rules, game.moves, game.opening) == (Rules(4, 5, 3), moves, 2)
    assert (game.result, game.reason) == (1, reason)
    del episode["steps"][-1]
    with pytest.raises(cxkit.InputError, match="Download it again"):
        find_games(episode, Rules())
