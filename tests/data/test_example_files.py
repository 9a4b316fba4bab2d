import pytest

from cxkit import InputError
from cxkit.board import Position, Rules
from cxkit.data.example_files import read_examples

RULES = Rules(3, 3, 3, gravity=False)
CLEAN = "1,1,0,-1,-1,0,0,0,0,2\n-1,0,0,0,0,0,0,0,0,4\n"
EXPECTED = [(Position.from_moves("1425", RULES), [2]), (Position.from_moves("1", RULES), [4])]


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8", rules=RULES, **options):
        (tmp_path / "moves.csv").write_bytes(text.encode(encoding))
        return read_examples(tmp_path / "moves.csv", rules, **options)

    return read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "a,b,c,d,e,f,g,h,i,best\n" + CLEAN,
        "0,1,2,3,4,5,6,7,8,9\n" + CLEAN,
        "Best moves, 2026\n\nc0,c1,c2,c3,c4,c5,c6,c7,c8,move\n" + CLEAN,
        f"```csv\n{CLEAN}# 0,0,0\n```\n",
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", " "),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", ",,\n,,,,,,,,,,,\n"),
        CLEAN.replace(",", ".0,").replace("\n", ".0\n"),
        CLEAN.replace(",", ",0;"),
        CLEAN.replace("-1", "O").replace("1", "x"),
        "X,X,,o,o,,,,,2\no,,,,,,,,,4\n",
        CLEAN.replace("-1", '"-1"'),
        "".join(f'"{row}"\r\n' for row in CLEAN.split()),
        ",a,b,c,d,e,f,g,h,i,best\n0,{}\n1,{}\n".format(*CLEAN.split()),
        ",a,b,c,d,e,f,g,h,i,best\n,{}\n,{}\n".format(*CLEAN.split()),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, text, encoding):
    assert read(text, encoding) == EXPECTED


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("0,0,0,4", "it has 4 fields, not 10"),
        ("#DIV/0!,0,0,0,0,0,0,0,0,1", "cell 0 is '#DIV/0!'"),
        ("x,x,b,o,o,b,b,b,b,2", "cell 2 is 'b'"),
        ("0,0,0,0,2,0,0,0,0,1", "cell 4 is '2'"),
        ("0,0,0,0,0.5,0,0,0,0,1", "cell 4 is '0.5'"),
        ("0,0,0,0,0,0,0,0,0,9", "the best cell is '9'"),
        ("0,0,0,0,0,0,0,0,0,X", "the best cell is 'X'"),
        ("-1,0,0,0,0,0,0,0,0,0", "the best cell, 0, cannot be played"),
    ],
)
def test_a_bad_row_is_named_by_line_and_cause_even_if_it_comes_first(read, row, cause):
    with pytest.raises(InputError, match=f"line 4: {cause}"):
        read(f"{CLEAN}\n{row}")
    with pytest.raises(InputError, match=f"line 1: {cause}"):
        read(f"{row}\n{CLEAN}")


def test_a_file_with_no_rows_is_refused(read):
    with pytest.raises(InputError, match="holds no examples"):
        read("just,a,header\n")


def test_with_gravity_the_best_cell_is_where_the_piece_lands_or_its_column(read):
    rules = Rules(2, 3, 3)
    assert [moves for _, moves in read("0,0,0,0,0,0,4\n0,0,0,0,0,0,1", rules=rules)] == [[1], [1]]


def test_the_public_file_has_two_wrong_replies_and_a_finished_game(shared_data):
    with pytest.warns(UserWarning) as caught:
        examples = read_examples(shared_data / "base_tic_tac_toe_moves.csv", RULES)
    assert len(examples) == 30
    assert "line 14: the game is already over" in str(caught[0].message)
    assert "lines 3, 28: the move is not a best one" in str(caught[1].message)


def test_where_o_moves_in_some_rows_the_user_says_who_moves_at_equal_stones(read, tmp_path):
    o_moves = "1 0 0 0 0 0 0 0 0 4\n1 1 0 0 -1 0 0 0 0 2\n"
    games = [Position.from_moves(each, RULES) for each in ("1", "152")]
    assert [each for each, _ in read(o_moves)] == games
    with pytest.raises(InputError, match=r"line 3: either player .* first='x' or first='o'"):
        read(o_moves + "1 1 0 -1 -1 0 0 0 0 5\n")
    as_o = read_examples(tmp_path / "moves.csv", RULES, first="o")
    assert [each for each, _ in as_o] == [*games, Position.from_moves("4152", RULES)]
    with pytest.warns(UserWarning, match="line 3: the move is not a best one"):
        read(o_moves + "1 1 0 -1 -1 0 0 0 0 8\n", first="x")
    with pytest.raises(InputError, match=r"line 1: X \(1\) has 2 stones and O \(-1\) has 0"):
        read("1 1 0 0 0 0 0 0 0 2\n")


def test_ucis_rows_get_their_best_moves_from_the_solver(read, tmp_path):
    row = ",".join("b" * 12 + "xobbbb" + "xobbbb" + "b" * 18) + ",win\n"
    example = Position.from_moves("3344"), [1, 2, 3, 4]  # The moves that win, as BitBully has them.
    with pytest.raises(InputError, match="game='connectx'"):
        read(row)
    assert read(row * 3, rules=Rules()) == [example] * 3
    with pytest.warns(UserWarning, match="2 of its 3 positions; raise positions="):
        assert len(read_examples(tmp_path / "moves.csv", Rules(), 2)) == 2
