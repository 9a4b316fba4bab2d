"""Distances to a win, best lines and ignored threats, on the boards and in reviews."""

import functools
import random

import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.ui.seats import Seat
from cxkit.ui.session import GameSession


@functools.cache
def plies_to_end(position):
    """By brute force: the mover's result, and the plies left if the winner hurries."""
    if position.is_over:
        return -bool(position.winner), 0
    replies = (plies_to_end(position.play(move)) for move in position.legal_moves)
    outcomes = [(-value, plies + 1) for value, plies in replies]
    return max(outcomes, key=lambda each: (each[0], -each[0] * each[1]))


@pytest.mark.parametrize("rules", [Rules(3, 3, 3, gravity=False), Rules(3, 4, 3)], ids=str)
@pytest.mark.parametrize("seed", range(6))
def test_distances_and_lines_match_a_full_search(rules, seed):
    position, generator = Position.from_moves((), rules), random.Random(seed)
    for _ in range(3 + seed % 2):
        position = position.play(generator.choice(position.legal_moves))
    session = GameSession(rules, (Seat("A"), Seat("B")), opening=position.moves)
    session.judge()
    session.toggle_line()
    for move in position.legal_moves:
        value, plies = plies_to_end(position.play(move))
        assert session.distances[move] == (plies // 2 + 1 if value else None)
    assert len(session.best_line.cells) == plies_to_end(position)[1]


def test_a_review_says_how_soon_and_gives_the_line_on_request(cli):
    lines = cli("review", "52931", "--game=tictactoe", "--lines").stdout.splitlines()
    assert lines[5].split()[5:9] == ["draw", "loss", "in", "3"]
    assert lines[8].split()[5:] == ["win", "in", "1", "win", "in", "1"]
    assert lines[-1].startswith("In place of move 2. Best line: ")
    assert lines[-1].endswith("and it is a draw.")


def test_an_ignored_threat_is_told_as_well_as_lost_from_the_start():
    review = cxkit.review("21212", rows=3, columns=4, inarow=3)
    assert [move.ignored for move in review.moves] == [(), (), (), (1,), ()]
    assert review.cause().startswith("lost from the start: ")
    assert review.cause().endswith("; move 4 ignored a threat at 2")
