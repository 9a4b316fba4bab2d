"""`cxkit.review` and `cxkit review`."""

import functools
import json
import random
import subprocess
import sys

import pytest

import cxkit
from cxkit.analysis.reviews.result import Review, ReviewedMove
from cxkit.board import Position, Rules
from cxkit.board.record import GameRecord
from cxkit.cli.commands.review import command

TICTACTOE = Rules(3, 3, 3, gravity=False)


def sign(number):
    return (number > 0) - (number < 0)


def seeded_game(seed, rules, care):
    """A game of random moves, of which a share `care` take wins and block."""
    random.seed(seed)
    position = Position.from_moves((), rules)
    while not position.is_over:
        agent = cxkit.agents.win_or_block if random.random() < care else cxkit.agents.random_agent
        position = position.play(agent(position.observation(), position.configuration()))
    return position.moves


def check_against(review, value_of_moves):
    """Compare a review with an oracle that gives every move's value in a position."""
    for move in review.moves:
        values = value_of_moves(review.before(move))
        best = max(values.values())
        assert (move.before, move.after, move.estimate) == (best, values[move.column], False)
        assert bool(move.kind) == (values[move.column] < best)
        if move.kind:
            right = {each for each, value in values.items() if value == best}
            assert move.best
            assert set(move.best) <= right if move.kind == "missed win" else set(move.best) == right


@pytest.mark.parametrize("seed", range(6))
def test_values_and_right_moves_match_bitbully(seed):
    bitbully = pytest.importorskip("bitbully")
    oracle = bitbully.BitBully()

    def value_of_moves(position):
        scores = oracle.score_all_moves(bitbully.Board(list(position.moves)))
        return {move: sign(scores[move]) for move in position.legal_moves}

    check_against(cxkit.review(seeded_game(seed, Rules(), 0.9), seconds=600), value_of_moves)


@functools.cache
def by_full_search(position):
    children = {move: position.play(move) for move in position.legal_moves}
    return {
        move: 1 if child.winner else -max(by_full_search(child).values(), default=0)
        for move, child in children.items()
    }


@pytest.mark.parametrize("rules", [TICTACTOE, Rules(3, 4, 3)], ids=str)
def test_small_boards_match_a_full_search(rules):
    for seed in range(25):
        review = cxkit.review(seeded_game(seed, rules, 0.5), configuration=rules, seconds=600)
        check_against(review, by_full_search)


@pytest.mark.parametrize(
    ("moves", "kind", "best"),
    [("52", "deeper", (0, 2, 6, 8)), ("5142", "missed block", (5,)), ("51429", "missed win", (5,))],
)
def test_each_kind_of_mistake_is_told_apart(moves, kind, best):
    last = cxkit.review(moves, configuration=TICTACTOE).moves[-1]
    assert (last.kind, last.best) == (kind, best)


def test_what_cannot_be_solved_is_marked_and_tactics_are_still_exact():
    review = cxkit.review("10,1,10,1,10,20,10,20,3,10", rows=20, columns=20, inarow=5, seconds=0.1)
    assert review.moves[0].estimate
    assert (review.moves[8].before, review.moves[8].kind) == (1, "missed win")
    assert not review.guessed[8]
    assert "~ marks an estimate" in str(review)


def test_an_estimated_loss_does_not_excuse_a_missed_block():
    review = cxkit.review("10,1,10,1,10,20,10,20,10", rows=20, columns=20, inarow=5, seconds=0)
    missed = review.moves[7]
    assert (missed.before, missed.estimate) == (-1, True)
    assert (missed.kind, missed.best) == ("missed block", (9,))
    assert review.moves[8].kind is None


def test_a_game_that_ends_in_a_forfeit_is_reviewed_up_to_there():
    def fragile(obs):
        return 0 if obs.step < 2 else 1 / 0

    env = cxkit.make("tictactoe")
    env.run([lambda obs: 4 + obs.step, fragile])
    review = cxkit.review(env)
    assert [move.column for move in review.moves] == [4, 0, 6]
    assert "fragile lost on an error" in str(review)
    assert "ZeroDivisionError" in review.html()


def test_the_command_reviews_a_competition_episode(cli, shared_data, tmp_path):
    episode = shared_data / "episodes" / "episode_73404849.json"
    moves = json.loads(cli("review", episode, "--json", "--html", "game.html").stdout)["moves"]
    assert [move["ply"] for move in moves] == list(range(1, 42))
    assert (moves[0]["column"], moves[0]["before"], moves[-1]["after"]) == (3, 1, 1)
    assert (tmp_path / "game.html").stat().st_size < 50_000


def test_a_replay_of_a_full_board_is_under_50_kb():
    page = cxkit.review("455714637617614767242476316455122212535333", seconds=0).html()
    assert len(page.encode()) < 50_000


def test_a_team_is_followed_through_a_folder_and_its_mistakes_can_be_scored(
    cli, tmp_path, episode_of_record
):
    team = "[red]Zoë\x1b[2J<b>"
    games = [
        GameRecord(TICTACTOE, ("A", team), (4, 0, 3, 1, 5), 1, "line"),  # A missed block.
        GameRecord(TICTACTOE, ("B", team), (4, 1, 0, 2, 8), 1, "line"),  # An edge reply.
        GameRecord(TICTACTOE, (team, "A"), (4, 0, 3, 1, 8, 2), -1, "line"),  # A missed win.
        GameRecord(TICTACTOE, (team, "B"), (), -1, "timeout"),
        GameRecord(TICTACTOE, ("A", "B"), (4, 1, 0, 2, 8), 1, "line"),
    ]
    (tmp_path / "episodes").mkdir()
    for number, game in enumerate(games):
        (tmp_path / "episodes" / f"{number}.json").write_text(json.dumps(episode_of_record(game)))
    found = json.loads(cli("review", "episodes", "--team", team, "--json").stdout)
    assert (found["games"], found["forfeits"]) == (4, 1)
    assert found["by_kind"] == {"missed win": 1, "missed block": 1, "deeper": 1}
    assert found["by_ply"] == {"2": 1, "4": 1, "5": 1}

    table = cli("review", "episodes", team, "--positions", "p.txt", "-o", "p.html").stdout
    assert r"[red]Zoë\x1b[2J<b>: 3 mistakes in 4 games, and 1 forfeit." in table
    assert "<b>" not in (tmp_path / "p.html").read_text(encoding="utf-8")
    score = cli("score", "lookahead", "--positions", "p.txt", "--game", "tictactoe", "--json")
    assert json.loads(score.stdout).items() >= {"positions": 3, "good": 100}.items()


def test_a_tournaments_given_openings_are_nobodys_mistakes(tmp_path):
    game = GameRecord(TICTACTOE, ("a", "b"), (4, 1, 0, 2, 8), 1, "line", tags={"opening": 2})
    (tmp_path / "games.jsonl").write_text(f"{game.to_json()}\n" * 2)
    assert cxkit.review(tmp_path, "B").mistakes == []
    one = cxkit.review(tmp_path, number=2)
    assert one.mistakes == []
    assert [move.dealt for move in one.moves] == [True, True, False, False, False]
    assert "the dealt opening was already lost; move 4 ignored a threat at 9" in str(one)
    with pytest.raises(cxkit.InputError, match="choose from 'a', 'b'"):
        cxkit.review(tmp_path, "c")


@pytest.mark.parametrize(
    "arguments",
    [
        "out/games.jsonl --html out/../out/games.jsonl",
        "out --positions out/games.jsonl",
        "out --positions my_agent.py",
        "44 --html both --positions both",
    ],
)
def test_an_output_does_not_replace_what_is_needed(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "games.jsonl").write_text("44")
    with pytest.raises(cxkit.InputError, match="cannot write"):
        command.main(arguments.split(), standalone_mode=False)


def test_a_table_does_not_pass_over_right_moves_in_silence():
    assert "right: 2 or 4 or 6 or 8" in str(cxkit.review("1593", configuration=TICTACTOE))
    assert "right: 1 or 2 or 3 or 3 more" in str(
        Review(
            GameRecord(Rules(), ("A", "B"), (6,), 0, "unfinished"),
            (ReviewedMove(1, 6, 1, 0, kind="deeper", best=tuple(range(6))),),
            (1, 0),
            (False, False),
        )
    )


def test_an_agents_file_is_found_however_its_path_is_written():
    games = [GameRecord(Rules(), ("bots/a.py", "B"), (), 0, "unfinished")] * 2
    assert cxkit.review(games, "./bots/a.py").player == "bots/a.py"
    with pytest.raises(cxkit.InputError, match="one player"):
        cxkit.review(games, "bots/a.py", team="B")


def test_an_agent_that_never_moved_is_not_blamed_for_the_opening():
    game = GameRecord(TICTACTOE, ("a", "b"), (4, 1, 0), 1, "error", tags={"opening": 3})
    text = str(cxkit.review(game))
    assert "b: no move made" in text
    assert text.count("dealt") == 3
    assert "threw away" not in text


def test_a_loss_with_no_mistake_is_explained():
    review = cxkit.review("232233444", rows=3, columns=4, inarow=3)  # Best play for both sides.
    assert review.mistakes == []
    assert "Why Player 2 lost: lost from the start" in str(review)
    assert "the first player wins this board" in review.html()


def test_the_cause_of_a_loss_is_the_losers_last_mistake():
    assert cxkit.review("4434526").cause() == "move 4, threw away the win; right: 2 or 5"


def test_cells_are_reviewed_as_they_are_printed():
    review = cxkit.review("2,3 4,4", rows=4, columns=4, inarow=3, gravity=False, seconds=0)
    assert [move.column for move in review.moves] == [6, 15]
    assert "2,3" in str(review)


def test_an_output_that_was_edited_or_is_not_a_reviews_is_kept_as_a_copy(tmp_path):
    found = cxkit.review("4434526", seconds=0)
    for name, write in (("page.html", found.write_html), ("mistakes.txt", found.write_positions)):
        (tmp_path / name).write_text("mine")
        write(tmp_path / name)
        write(tmp_path / name)
        assert [each.read_text() for each in tmp_path.glob(f"{name}.*")] == ["mine"]


def test_the_page_is_written_although_nobody_reads_the_table(tmp_path):
    command = [sys.executable, "-m", "cxkit", "review", "51289", "--game=tictactoe", "-o", "r.html"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (tmp_path / "r.html").exists()


def test_a_review_in_python_names_no_flags_and_speaks_to_you():
    lost = GameRecord(Rules(), ("Bo", "You"), (3, 0, 3, 0, 3, 0, 3), 1, "line")
    one, many = cxkit.review(lost, seconds=0), cxkit.review([lost, lost], seconds=0, progress=False)
    assert "Why you lost" in str(one)
    assert "number=1" in str(many)
    assert "--" not in str(one) + str(many) + one.replay_data()["summary"]


def test_the_docs_name_every_key_of_the_json(root):
    lost = GameRecord(Rules(), ("A", "B"), (3, 0, 3, 0, 3, 0, 3), 1, "line")
    one, many = (cxkit.review(each, seconds=0).as_dict() for each in (lost, [lost, lost]))
    page = (root / "docs" / "review.md").read_text(encoding="utf-8")
    keys = {*one, *one["moves"][0], *many, *many["losses"][0]}
    assert {key for key in keys if f"`{key}`" not in page} == set()
