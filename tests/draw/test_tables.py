"""Tables in terminals and spreadsheets."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from cxkit.draw.tables import Bar, Interval, Table, csv_text, print_blocks

pytestmark = pytest.mark.core


def printed(name, width, encoding="utf-8"):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    console = Console(file=file, width=width, force_terminal=True, color_system=None)
    print_blocks([Table("", ["Agent", "", "Elo"], [[name, Interval(0, 0.5, 1), "+123"]])], console)
    file.seek(0)
    return file.read()


@pytest.mark.parametrize("width", [20, 40, 60, 80])
def test_a_narrow_terminal_loses_the_interval_but_no_name_or_number(width):
    text = printed("x" * 45, width)
    assert max(map(len, text.splitlines())) <= width
    assert (text.count("x"), "+123" in text, "●" in text) == (45, True, width == 80)


def test_an_ascii_terminal_gets_ascii():
    assert "--o--" in printed("x", 80, "ascii")


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_pipe_in_a_narrow_code_page_gets_bars_and_no_escapes(encoding):
    file = io.TextIOWrapper(io.BytesIO(), encoding, "backslashreplace")
    table = Table("", ["Ply", ""], [["1–2", Bar(0.5)]])
    print_blocks(["6 × 7 · done", table], Console(file=file))
    file.seek(0)
    text = file.read()
    assert "6 x 7 - done" in text and "1-2 |####" in text and "\\" not in text


@given(st.text("=+-@\t\r\n ,\"'1a"), st.integers())
def test_no_text_becomes_a_formula_and_numbers_stay_numbers(text, number):
    _, (name, value) = csv.reader(io.StringIO(csv_text(["name", "n"], [[text, number]])))
    assert not name.lstrip().startswith(("=", "+", "-", "@")) and int(value) == number
