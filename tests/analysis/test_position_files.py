"""Position files as people save them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.analysis.position_files import parse_positions, read_positions
from cxkit.board import Position, Rules
from cxkit.errors import FileError


def moves_in(text, rules=None, **options):
    return [each.position.moves for each in parse_positions(text, "f", rules or Rules(), **options)]


@pytest.mark.parametrize(
    "text",
    [
        "4453\n4\n-\n",
        "4453 -2\n4 2\n- 1",
        "# mine\n\n  4453\t-2  # hard\n\n4\t2\n-\n",
        "moves,score\n4453,-2\n4,2\n-,1\n,\n",
        'sep=;\n"Moves";"Score"\n"4453";"−2"\n"4";"2,0"\n"-";"1"\n',
        'My positions\n\nscore,note,moves\n-2,hard,"4,4,5,3"\n2,,4\n1,"a, b",-\n',
        "```\n// mine\n4453\n4\n-\n```\n",
        "4,4,5,3 -2\n4 2\n-\n",
        "4 4 5 3\n4\n-\n",
        "4453 unknown[-3,5]\n4 -1 2 2 1 -1 1 2 2\n- 1\n",
    ],
)
def test_usual_spellings_read_alike(text):
    assert moves_in(text) == [(3, 3, 4, 2), (3,), ()]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("4 2", (3,)),
        ("4,2", (3, 1)),
        ("1 2 3\n4 2", (3, 1)),
        ("11,0\n4,2", (3,)),
        ("4,2 1", (3, 1)),
    ],
)
def test_a_pair_of_numbers_is_read_as_the_rest_of_the_file_suggests(text, last):
    assert moves_in(text)[-1] == last


def test_wide_boards_and_counting_from_zero():
    assert moves_in("4,4,10 3\n12 1", Rules(6, 12)) == [(3, 3, 9), (11,)]
    assert moves_in("0019 3", Rules(6, 10), zero_based=True) == [(0, 0, 1, 9)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_read(tmp_path, encoding):
    (tmp_path / "f").write_bytes("4453 1\r\n44 1\r\n".encode(encoding))
    assert [entry.label for entry in read_positions(tmp_path / "f", Rules())] == ["4453", "44"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("448", "move 3 is column 8"),
        ("4444444", "the column is full"),
        ("1212121 0", "the game is over"),
        ("4053", "--zero-based"),
        ("44x3", "move 3 is 'x'"),
        ("#REF!", "move 1 is '#'"),
        ("4453 good", "not a score"),
        ("2.25258E+21 1", "spreadsheet"),
        ('{"board": [0, 0', "not a whole JSON object"),
        ('{"board": [0, 0]}', "has 2 cells"),
        (json.dumps({"board": [0] * 42, "move score": [1]}), "7 whole numbers"),
        (json.dumps({"board": [0] * 42, "move score": [-99] * 7}), "open column as full"),
    ],
)
def test_a_bad_line_is_named_by_its_number_with_the_cause(line, cause):
    with pytest.raises(FileError, match=f"f, line 3: .*{cause}"):
        moves_in(f"44\n\n{line}\n45\n")


@given(st.text('0147 ,;-#"{}[]:.e\n²', max_size=20))
def test_any_text_gives_positions_or_one_line(text):
    try:
        entries = parse_positions(text, "f", Rules())
    except FileError as error:
        assert "\n" not in str(error)
    else:
        assert all(isinstance(entry.position, Position) for entry in entries)
