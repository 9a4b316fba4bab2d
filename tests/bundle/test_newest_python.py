"""An export made under Python 3.14, which puts off evaluating annotations, plays under this one."""

import os
import shutil
import subprocess

import pytest
from uv import find_uv_bin

import cxkit

LIBRARIES = "numpy beautifulsoup4 cloudpickle filelock parso platformdirs psutil typeshed-client"
AGENT = """
import dataclasses, typing

if typing.TYPE_CHECKING:
    from numpy.typing import NDArray

@dataclasses.dataclass
class Line:
    move: int
    rest: Line | None = None

class Seen(typing.NamedTuple):
    cells: NDArray

def agent(obs: Unknown, config) -> int:
    return Line(Seen(obs.board).cells.index(0)).move
"""


@pytest.mark.skipif(not shutil.which("python3.14"), reason="needs python3.14")
def test_annotations_that_only_python_3_14_accepts_do_not_reach_the_export(root, saved, tmp_path):
    path, uv, venv = saved(AGENT), [find_uv_bin(), "--quiet"], tmp_path / "venv"
    subprocess.check_call([*uv, "venv", "--python", shutil.which("python3.14"), venv])
    subprocess.check_call([*uv, "pip", "install", "--python", venv, *LIBRARIES.split()])
    command = [venv / "bin" / "python", "-c", "import cxkit; cxkit.export('agent.py')"]
    subprocess.check_call(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(root / "src")})
    assert cxkit.evaluate("connectx", [str(path.with_name("submission.py")), lambda: 6]) == [
        [1, -1]
    ]
