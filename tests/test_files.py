"""Reading and writing files, and paths as users type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cxkit
from cxkit.files import decode_text, read_text, write_file


def test_a_tilde_is_the_home_folder_and_otherwise_a_letter(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    for typed, meant in {"~/a.txt": "home/a.txt", "~$b.txt": "~$b.txt"}.items():
        write_file(typed, typed)
        assert (tmp_path / meant).read_text() == read_text(typed) == typed
    with pytest.raises(cxkit.InputError, match="~draft"):
        cxkit.load("~draft.py")


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "kept.txt"
    write_file(path, "old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(cxkit.InputError, match="No space left"):
        write_file(path, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp1251", "лучший ход"), ("gbk", "最好的一步"), ("shift_jis", "最善手"), ("latin-1", "été")],
)
def test_source_is_read_in_the_coding_that_it_declares(encoding, words):
    text = f"#!/usr/bin/python\n# -*- coding: {encoding} -*-\nNAME = '{words}'\n"
    assert decode_text(text.encode(encoding), "agent.py") == text
    assert decode_text(text.encode(), "converted.py") == text


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(["{}", "# {}\n", "def agent(obs, config):\n    print('{}')\n    return 3\n"]),
    st.text("44 01,;-=#'(){}\n\tabXOé€ñ×→✓█─│🔴🟡ходы棋", min_size=1, max_size=60),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_unicode_text_reads_as_it_was_written(template, words, encoding):
    text = template.format(words)
    assert decode_text(text.encode(encoding), "a.txt") == text


@pytest.mark.core
@pytest.mark.parametrize("text", ["", "é", "# café\n", "Müller,4453\n", "print('🔴')\n", "+AGE-"])
def test_short_utf_8_is_never_taken_for_another_encoding(text):
    assert decode_text(text.encode(), "a.txt") == text


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "Příliš žluťoučký kůň hraje první sloupec"),
        ("shift_jis", "空いている最初の列を選びます"),
        ("cp1251", "выбираем первый свободный столбец"),
        ("gbk", "选择第一个空的列来下棋"),
        ("cp1252", "choisit la première colonne à côté"),
    ],
)
def test_source_in_an_undeclared_windows_encoding_reads_as_it_was_written(encoding, words):
    text = f"# {words}\ndef agent(obs, config):\n    return obs.board.index(0)\n"
    assert decode_text(text.encode(encoding), "agent.py") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), b"4\x004\x00"])
def test_a_binary_file_is_refused(data):
    with pytest.raises(cxkit.InputError, match="not a text file"):
        decode_text(data, "a.png")
