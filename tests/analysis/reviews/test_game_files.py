"""What a review can be given."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.analysis.reviews.game_files import find_games, games_in_text
from cxkit.board import Position, Rules
from cxkit.board.record import GameRecord
from cxkit.errors import InputError
from cxkit.host.environments import make_environment

GAME = GameRecord(Rules(), ("Zoë", "Bo"), (0, 1, 0, 1, 0, 1, 0), 1, "line")


@pytest.fixture(scope="module")
def episode(episode_of_record):
    return json.dumps(episode_of_record(GAME), ensure_ascii=False)


def moves_in(source):
    return [game.moves for game in find_games(source, Rules())]


def test_every_form_of_a_game_gives_the_same_moves(episode):
    env = make_environment("connectx")
    steps = env.run([lambda: 0, lambda: 1])
    forms = ["1212121", " 1, 2, 1, 2, 1, 2, 1\n", GAME.moves, Position.from_moves("1212121")]
    forms += [GAME, GAME.to_json(), env, steps, env.toJSON(), episode]
    assert moves_in(forms) == [GAME.moves] * len(forms)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_people_save_them(tmp_path, episode, encoding):
    texts = [json.dumps(json.loads(episode), indent=2), episode, f"\n{GAME.to_json()},\n\n"]
    texts.append(f"```json\n// From the forum\n{episode}\n```\n")
    for text in texts:
        (tmp_path / "game").write_text(text, encoding=encoding, newline="\r\n")
        assert find_games(tmp_path / "game", Rules()) == [GAME]


def test_a_folder_passes_over_a_bad_download_and_says_so(tmp_path, episode):
    for name, text in {"1.json": episode, "2.json": episode[:-400], "3.JSON": episode}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.warns(UserWarning, match=r"2\.json: the episode is cut off in step 7"):
        assert moves_in(str(tmp_path)) == [GAME.moves] * 2


def test_a_torn_last_record_is_left_out_but_a_broken_one_within_is_named():
    line = GAME.to_json()
    with pytest.warns(UserWarning, match="last line"):
        assert moves_in(f"{line}\n{line[:40]}") == [GAME.moves]
    with pytest.raises(InputError, match="line 2"):
        moves_in(f"{line}\n{line[:40]}\n{line}")
    for first in (line[30:], line.replace("]", "", 1), line.replace("players", "names")):
        with pytest.raises(InputError, match=r"^line 1: "):
            moves_in(f"{first}\n{line}")


def test_an_episode_cut_anywhere_in_its_steps_names_the_step(episode):
    start, end = episode.index('"steps": [') + 10, episode.rindex('], "rewards"')
    for length in range(start, end, 7):
        with pytest.raises(InputError, match=r"cut off in step \d") as caught:
            games_in_text(episode[:length], Rules())
        assert f"step {episode[start:length].count('}]')}" in str(caught.value)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("4403", "zero_based=True"),
        ("44x3", "move 3 is 'x'"),
        ("1111111", "move 7 .* full"),
        ("44\n48", "line 2: move 2"),
        ("absent.json", "cannot read absent.json"),
        ("", "no game here"),
        (4453, "give moves as text"),
        ('{"game 0": {}}', "final boards"),
        ('{"cells": []}', "not an episode"),
        ("[" * 100_000, "damaged"),
        (GAME.to_json().replace('"result":1', '"result":-1'), "does not show the result"),
        (GAME.to_json().replace("[0,1,", "[0,9,"), "move 2 .* off the board"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_game_is_explained(source, message):
    with pytest.raises(InputError, match=message):
        moves_in(source)


@given(st.data())
def test_any_one_wrong_value_in_an_episode_is_read_or_explained(episode, data):
    whole = parent = json.loads(episode)
    del whole["specification"]
    while True:
        key = data.draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        if not (isinstance(parent[key], dict | list) and parent[key] and data.draw(st.booleans())):
            break
        parent = parent[key]
    parent[key] = data.draw(st.sampled_from([None, -1, 2.5, "x", [], {}, [[]], True]))
    try:
        assert moves_in(whole) == [GAME.moves]
    except InputError as error:
        assert "\n" not in str(error)


def test_text_of_several_lines_is_never_taken_for_a_files_name():
    assert moves_in("# from the club\n44\n") == [(3, 3)]
    with pytest.raises(InputError, match=r"^this is not a game: .{,60}$"):
        moves_in("<html>\n<p>A page.</p>\n" * 100)


def test_a_search_that_found_no_files_is_no_empty_game(tmp_path):
    with pytest.raises(InputError, match="empty list"):
        moves_in(tmp_path.glob("*.json"))


@pytest.mark.parametrize("config", [{"rows": 5}, {"inarow": 3}])
def test_steps_from_another_board_say_which_was_assumed(config):
    steps = make_environment("connectx", config).run([lambda: 0, lambda: 1])
    with pytest.raises(InputError, match="read as 6 × 7 × 4: give the env") as caught:
        moves_in(steps)
    assert "ownload" not in str(caught.value)
