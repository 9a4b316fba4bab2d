"""In an archive, the server's folder stands for the local one, however an agent reaches into it."""

import io

import numpy as np
import pytest

import cxkit
from cxkit.sources.archives import pack

TOP = """
import io, os, sys, numpy as np
from pathlib import Path
FOLDER = '/kaggle_simulations/agent'
sys.path.append(FOLDER + '/code')
"""


def archive(path, expression, number=7):
    np.save(array := io.BytesIO(), number)
    main = f"{TOP}def agent(obs, config): return {expression}"
    files = {"main.py": main, "n.txt": str(number), "code/packed.py": f"NUMBER = {number}"}
    files["where.txt"] = "/kaggle_simulations/agent/n.txt"
    path.write_bytes(
        pack({n: text.encode() for n, text in files.items()} | {"n.npy": array.getvalue()})
    )
    return cxkit.load(path)


@pytest.mark.parametrize(
    "reading",
    [
        "Path('/kaggle_simulations', 'agent', 'n.txt').read_text() == '7'",
        "os.path.exists(FOLDER + '/n.txt') and os.path.isdir(FOLDER + '/')",
        "'n.txt' in os.listdir(FOLDER)",
        "np.loadtxt(FOLDER + '/n.txt') == np.load(FOLDER + '/n.npy') == 7",
        "np.loadtxt(Path(FOLDER, 'where.txt').read_text()) == 7",
        "not os.path.exists(FOLDER + 's')",
        "type(open) is type(os.stat) is type(len)",
    ],
)
def test_files_are_found_at_the_servers_path(tmp_path, reading):
    assert archive(tmp_path / "a.tar.gz", reading)({}, {})


def test_each_archive_serves_its_own_modules(tmp_path):
    for number in (1, 2):
        agent = archive(tmp_path / f"{number}.tar.gz", "NUMBER\nfrom packed import NUMBER", number)
        assert agent({}, {}) == number
