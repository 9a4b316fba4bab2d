"""Writing files, and paths as users type them."""

import pytest

import cxkit
from cxkit.files import write_file
from cxkit.sources.text import read_text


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
