"""What a command did not write itself is never lost."""

import stat
import subprocess
import sys

import pytest

import cxkit
from cxkit.outputs import lock, output, write_output


def texts(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_command_replaces_its_own_output_without_a_copy(tmp_path):
    for text in ("one", "two", "three"):
        write_output(tmp_path / "a.txt", text, "record")
    assert texts(tmp_path) == {"a.txt": "three"}


def test_the_users_file_an_edit_and_another_commands_output_are_all_kept(tmp_path, capsys):
    path = tmp_path / "a.txt"
    path.write_text("mine")
    write_output(path, "recorded", "record")
    write_output(path, "exported", "export")
    path.write_text("exported, and edited")
    write_output(path, "exported again", "export")
    assert texts(tmp_path) == {
        "a.txt": "exported again",
        "a.txt.1.bak": "mine",
        "a.txt.2.bak": "recorded",
        "a.txt.3.bak": "exported, and edited",
    }
    assert capsys.readouterr().err.count(".bak") == 3


def test_a_file_that_would_not_change_needs_no_copy(tmp_path):
    (tmp_path / "a.txt").write_text("same")
    write_output(tmp_path / "a.txt", "same", "export")
    assert texts(tmp_path) == {"a.txt": "same"}


def test_a_file_written_bit_by_bit_is_the_commands_own(tmp_path):
    with output(tmp_path / "a.txt", "record"):
        (tmp_path / "a.txt").write_text("game")
    write_output(tmp_path / "a.txt", "other game", "record")
    assert texts(tmp_path) == {"a.txt": "other game"}


def test_without_a_state_folder_a_copy_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", "/dev/null")
    for text in ("one", "two"):
        write_output(tmp_path / "a.txt", text, "record")
    assert texts(tmp_path) == {"a.txt": "two", "a.txt.1.bak": "one"}


@pytest.mark.parametrize("mode", [0o600, 0o755])
def test_a_replaced_file_and_its_copy_keep_its_permissions(tmp_path, mode):
    path = tmp_path / "a.txt"
    path.write_text("mine")
    path.chmod(mode)
    write_output(path, "new", "export")
    assert [stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()] == [mode, mode]


@pytest.mark.core
@pytest.mark.parametrize("name", ["", "new/model.npz"])
def test_a_folder_or_file_is_held_by_one_run_at_a_time(tmp_path, name):
    path = tmp_path / name
    with lock(path), pytest.raises(cxkit.InputError, match="in use"), lock(path):
        pass
    with lock(path):
        write_output(tmp_path / "after.txt", "free again", "train")


def test_a_file_is_written_although_nobody_reads_what_is_printed(tmp_path):
    arguments = ["review", "4455667", "--seconds", "0", "--html", "r.html"]
    with subprocess.Popen(
        [sys.executable, "-m", "cxkit", *arguments],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        process.stdout.close()
    assert process.returncode == 0
    assert "<html" in (tmp_path / "r.html").read_text(encoding="utf-8")
