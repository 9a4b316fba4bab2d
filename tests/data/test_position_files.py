"""Position files as people save them."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from cxkit.board import Position, Rules
from cxkit.cli.commands.solve import command as solve
from cxkit.data.position_files import parse_positions, read_positions
from cxkit.data.position_lines import solved_line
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
        ("4053", "zero_based=True"),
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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("move,position\n4,4453\n2,44\n", "line 1: .*`move` or `position`"),
        ("move position\n4 4453\n", "line 1: .*`move` or `position`"),
        ("id,game,score\n1,4,2\n", "line 1: .*`id` or `game`"),
        ("4453 good position\n44\n", "line 1: 'good' is not a score"),
        ("position: 4453\n44\n", "line 1: "),
        ("moves,score\n4,4,7,3\n", "line 2: it has 4 fields under 2 headings"),
        ("moves score\n4 4 7 3\n", "line 2: it has 4 fields under 2 headings"),
        ("score,moves\n1,5,4453\n", "line 2: it has 3 fields"),
        ("1 4453\n2 44\n", "line 1: the position could be 1 or 4453"),
        ("7 2 1 -1 2 1 2 -1\n", "line 1: the moves could be 7 or 7,2,1"),
        ("4,4 5,5 3,3\n", "line 1: '5,5' is not a score"),
        (" 1\n4 -1\n44 1\n", "line 1: .*the score of the empty board, or the moves 1"),
        ("4 2\n 1\n", "line 2: .*the score of the empty board"),
        ("44,1\n,1\n", "line 2: .*the score of the empty board"),
    ],
)
def test_a_line_with_two_readings_is_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        moves_in(text)


@pytest.mark.parametrize(
    "text",
    [
        "move,moves\n4,4453\n2,-\n",
        "4453 # good position\n-\n",
        'moves,score\n"4,4,5,3",3\n-,1\n',
        "score moves\n3 4453 # hard\n1 -\n",
        "id,Positions\n1,4453\n2,-\n",
        "game,score\n4453,3\n-,1\n",
        "4453 -2\n- 1\n",
        "4 4 5 3 -2\n-\n",
    ],
)
def test_following_that_advice_gives_the_positions(text):
    assert moves_in(text) == [(3, 3, 4, 2), ()]


@pytest.mark.parametrize(
    "board",
    ["--rows 4 --columns 4", "--rows 2 --columns 10 --inarow 2", "--game tictactoe", "--seconds 0"],
)
@pytest.mark.parametrize("zero_based", [False, True])
def test_what_solve_prints_reads_back(board, zero_based, tmp_path):
    first, second = (0, 1) if zero_based else (1, 2)
    labels = ["-", *(str(first + move) for move in range(4)), f"{first},{second}"]
    path = tmp_path / "positions.txt"

    def solved(text, flags):
        path.write_text(text)
        flags = f"{board} {flags} --threads 1 {'--zero-based' * zero_based}".split()
        result = CliRunner().invoke(solve, ["--file", path, *flags], catch_exceptions=False)
        return result.stdout.splitlines()

    for flags in ("", "--each", "--line", "--each --line", "--each --weak", "--json"):
        lines = solved("\n".join(labels), flags)
        assert len(lines) == len(labels)
        for text, expected in [("\n".join(lines), labels), *zip(lines, zip(labels), strict=True)]:
            again = solved(text, "--json --seconds 0")
            assert [json.loads(each)["moves"] for each in again] == list(expected), text


def test_a_score_is_signed_where_it_would_read_as_a_move():
    position = Position.from_moves("1")
    line = solved_line("1", ["2", "4"], position, zero_based=False)  # A best line cut short.
    assert (line, moves_in(line)) == ("1 +2 4", [(0,)])
    assert moves_in("7 2 -2 1 -1 2 1 2 -1") == [(6,)]


@given(st.lists(st.integers(0, 99), max_size=41), st.sampled_from([Rules(), Rules(4, 4, 4, False)]))
def test_a_board_given_cell_by_cell_is_printed_as_moves_that_reach_it(choices, rules):
    position = Position.from_moves((), rules)
    for choice in choices:
        after = position.play(position.legal_moves[choice % len(position.legal_moves)])
        position = position if after.is_over else after
    (entry,) = parse_positions(json.dumps({"board": position.board}), "f", rules)
    assert parse_positions(f"{entry.move_string()} 0", "f", rules)[0].position == position


def uci_row(*columns):
    return ",".join("".join(column.ljust(6, "b") for column in columns)) + ",win\n"


def test_ucis_rows_go_by_columns_from_the_bottom():
    row = uci_row("xo", "", "", "xoxox", "o", "", "")
    for text in (row, row.upper(), row.replace(",", ";"), f"a1,a2,a3,class\n{row}"):
        (entry,) = parse_positions(text, "f", Rules())
        assert entry.position == Position.from_moves("11444445")


@pytest.mark.parametrize(
    ("row", "rules", "cause"),
    [
        (uci_row(*["xo"] * 6), Rules(), "has 36 cells"),
        (uci_row("bxo", *[""] * 6), Rules(), "floats"),
        (uci_row("xx", *[""] * 6), Rules(), "in turn"),
        (uci_row(*[""] * 7), Rules(7, 6), "game='connectx'"),
    ],
)
def test_a_wrong_uci_row_is_explained(row, rules, cause):
    with pytest.raises(FileError, match=f"line 1: .*{cause}"):
        moves_in(row, rules)


def test_without_gravity_pairs_are_rows_and_columns():
    rules = Rules(9, 9, 5, gravity=False)
    assert moves_in("2,3 4,5\n2, 3; 4, 5 -1\n2,3,4,5\n2,3 4\n", rules) == [
        (11, 31),
        (11, 31),
        (1, 2, 3, 4),
        (1, 2),
    ]
    assert parse_positions("2,3 4,5", "f", rules)[0].label == "12,32"
