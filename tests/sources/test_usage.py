"""What a watched process is seen to use."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cxkit.sources.usage import ABSENT, Usage, Use

WATCHED = """
import json, sys
from cxkit.sources.usage import Watcher
uses = []
Watcher(uses.append)
exec(compile(sys.argv[1], "agent.py", "exec"), {})
print(json.dumps(uses))
"""


@pytest.fixture
def usage_of(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data").mkdir()
    for name in ("helper.py", "data/a.json", "data/b.onnx", "notes.txt"):
        Path(name).write_text("1")

    def watch(code):
        printed = subprocess.check_output([sys.executable, "-c", WATCHED, code])
        return Usage(tuple(Use(*use) for use in json.loads(printed.splitlines()[-1])))

    return watch


def names(paths):
    return {path.name for path in paths}


def test_files_are_read_written_or_missing_by_what_happened_and_not_by_what_is_named(usage_of):
    code = """
import helper, linecache, os, numpy as np
np.loadtxt(os.path.join("data", "a" + ".json"))
np.savetxt("log.csv", [1])
linecache.getline("notes.txt", 1)  # As a traceback does.
try: open("book.bin")
except OSError: pass
"""
    for _ in range(2):  # The second import opens only the helper's bytecode.
        usage = usage_of(code)
        assert names(usage.read) == {"helper.py", "a.json"}
        assert names(usage.written) == {"log.csv"}
        assert Use("read", str(Path("book.bin").absolute()), ABSENT) in usage.uses


def test_a_hidden_file_counts_unless_a_library_reads_it_as_it_is_imported(usage_of, monkeypatch):
    Path("site/tool-1.dist-info").mkdir(parents=True)
    Path("site/tool.py").write_text("import os; open(os.path.expanduser('~/.toolrc'))")
    for name in (".toolrc", ".weights"):
        Path("data", name).touch()
    monkeypatch.setenv("HOME", str(Path("data").absolute()))
    monkeypatch.setenv("PYTHONPATH", "site")
    usage = usage_of("import os, tool; open(os.path.expanduser('~/.weights'))")
    assert names(usage.read) == {".weights"}


@pytest.mark.skipif(not shutil.which("cat"), reason="it needs a POSIX system")
def test_programs_and_libraries_are_seen_with_the_files_that_they_may_open(usage_of):
    usage = usage_of(
        "import subprocess; subprocess.check_output(['cat', 'notes' + '.txt'.strip()])"
    )
    assert (names(usage.programs), names(usage.read)) == ({"cat"}, {"notes.txt"})
    usage = usage_of("import click, ctypes; ctypes.CDLL('libm.so.6'); parts = 'data', 'b.onnx'")
    assert (usage.libraries, names(usage.shared_libraries)) == (["click"], {"libm.so.6"})
    assert names(usage.read) == {"b.onnx"}
