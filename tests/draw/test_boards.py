"""Still pictures of positions."""

import random
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from cxkit.board import Position
from cxkit.draw.boards import position_svg


def placed(picture, shape, columns):
    """The cells on which a shape is drawn."""
    uses = ElementTree.fromstring(picture).findall("{*}use")
    chosen = (use for use in uses if use.get("href").endswith(f"-{shape}"))
    return [int(use.get("y")) // 100 * columns + int(use.get("x")) // 100 for use in chosen]


@given(st.integers(1, 12), st.integers(1, 12), st.booleans(), st.integers(0, 99))
def test_a_position_draws_each_stone_its_last_move_and_its_line(rows, columns, gravity, seed):
    before = position = Position.from_moves(rows=rows, columns=columns, gravity=gravity)
    choose = random.Random(seed).choice
    while not position.is_over:
        before, position = position, position.play(choose(position.legal_moves))
    picture, cells = position._repr_svg_(), range(rows * columns)
    for mark in (1, 2):
        assert placed(picture, mark, columns) == [c for c in cells if position.board[c] == mark]
    last = [cell for cell in cells if position.board[cell] != before.board[cell]]
    assert placed(picture, "dot", columns) == last
    assert placed(picture, "ring", columns) == list(position.winning_line or last)


def test_a_caption_stays_text():
    picture = ElementTree.fromstring(position_svg(Position.from_moves("4"), "<b>&\0</svg>"))
    assert picture.findall("{*}text")[-1].text == r"<b>&\x00</svg>"
