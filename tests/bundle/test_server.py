"""The rungs' files on a stand-in for Kaggle's server, where Numba cannot be imported."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cxkit
from cxkit.agents.registry import RUNGS
from cxkit.board import Position, Rules
from cxkit.bundle.exporter import precompiled
from cxkit.bundle.exporter.main import rung_filename
from cxkit.jit import shipped
from cxkit.jit.machine_code import AVX2, BASELINE, is_target_platform

pytestmark = pytest.mark.skipif(not is_target_platform(), reason="the server is Linux x86-64")

SEARCHING = ["lookahead", "mcts", "learned", "perfect"]
LARGE = Rules(12, 13, 5)


def seeded_positions(rules, stones):
    rng, positions = random.Random(0), []
    for count in stones:
        position = None
        while position is None or position.is_over:
            position = Position.from_moves((), rules)
            while position.ply < count and not position.is_over:
                position = position.play(rng.choice(position.legal_moves))
        positions.append(position)
    return positions


def ask(python, path, positions, setup="", emulator=()):
    """What the file did in a new process, and what it wrote to standard error."""
    script = Path(__file__).parent / "samples" / "ask_moves.py"
    questions = json.dumps([(each.observation(60), each.configuration()) for each in positions])
    command = [*emulator, python, "-I", script, path, setup]
    done = subprocess.run(command, input=questions, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def kits_moves(spec, positions):
    agent, moves = cxkit.load(spec), []
    for seed, position in enumerate(positions):
        random.seed(seed)
        moves.append(agent(position.observation(60), position.configuration()))
    return moves


@pytest.fixture(scope="module")
def server(stock_python):
    python = stock_python("server")
    failed = subprocess.run([python, "-c", "import numba"], capture_output=True, check=False)
    assert b"ImportError" in failed.stderr
    return python


@pytest.fixture
def file_of(root):
    return lambda rung: root / "submissions" / rung_filename(rung)


def test_the_shipped_machine_code_is_not_stale():
    assert shipped.kernels_package()["kernels"], "run: scripts/regenerate"
    assert shipped.runtime_images(), "run: scripts/regenerate"


@pytest.mark.parametrize("rung", [name for name in RUNGS if name != "perfect"])
def test_a_file_chooses_the_kits_moves(server, file_of, rung):
    positions = seeded_positions(Rules(), range(0, 24, 2)) + seeded_positions(
        LARGE, range(0, 40, 7)
    )
    done, errors = ask(server, file_of(rung), positions)
    assert done["moves"] == kits_moves(rung, positions)
    assert bool(done["levels"]) == (rung in SEARCHING)
    assert "machine code" not in errors


def test_the_perfect_file_chooses_the_kits_moves_where_its_solver_ends_in_time(server, file_of):
    """Elsewhere it thinks by the clock. Among wins, it plays the fastest and then the central."""
    usual = [
        each for each in seeded_positions(Rules(), [*range(16, 28)] * 2) if cxkit.solve(each) > 0
    ]
    tall = seeded_positions(Rules(30, 4, 12), range(104, 110))
    done, errors = ask(server, file_of("perfect"), usual + tall)
    assert done["moves"] == kits_moves("perfect", usual + tall)
    assert len(usual) > 10
    assert done["levels"]
    assert not errors


def test_on_another_small_board_the_general_kernels_solve_and_numba_is_left_alone(file_of):
    positions = seeded_positions(Rules(4, 5, 3), range(5))
    done, _ = ask(sys.executable, file_of("perfect"), positions)
    for position, move in zip(positions, done["moves"], strict=True):
        best = cxkit.solve(position, weak=True)
        after = position.play(move)
        assert after.winner or -cxkit.solve(after, weak=True) == best
    assert not done["numba"]


@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-user")
@pytest.mark.parametrize(
    ("processor", "level"), [("Nehalem", BASELINE), ("Haswell,-bmi2", BASELINE), ("Haswell", AVX2)]
)
def test_an_older_processor_gets_only_its_own_instructions(server, file_of, processor, level):
    positions = [Position.from_moves("44444417161"), Position.from_moves("4455")]
    done, _ = ask(
        server, file_of("perfect"), positions, emulator=["qemu-x86_64", "-cpu", processor]
    )
    assert done["levels"] == [level]
    assert done["moves"][0] == 0
    assert done["moves"][1] in (2, 5)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ("import platform; platform.machine = lambda: 'aarch64'", "not linux aarch64"),
        ("import mmap; mmap.PROT_EXEC = 1 << 20", "refuses to make memory executable"),
        ("random.Random.getrandbits = lambda self, bits: 0", "failed its self-test"),
    ],
)
def test_without_machine_code_it_runs_in_python_and_says_so_once(server, file_of, setup, reason):
    done, errors = ask(server, file_of("lookahead"), [Position.from_moves("414141")] * 2, setup)
    assert (done["moves"], done["levels"]) == ([3, 3], [])
    (line,) = errors.splitlines()
    assert reason in line
    assert "runs in Python" in line


def test_without_machine_code_it_falls_back_to_numba_first(file_of):
    positions = seeded_positions(Rules(), range(4))
    setup = "import mmap; mmap.PROT_EXEC = 1 << 20"
    done, errors = ask(sys.executable, file_of("lookahead"), positions, setup)
    assert done["moves"] == kits_moves("lookahead", positions)
    assert errors.count("Numba compiles") == 1


def test_an_export_for_another_board_is_specialised_for_it(server, tmp_path, capsys):
    rules = Rules(5, 6, 3)
    path = cxkit.export("lookahead", tmp_path / "out.py", configuration=rules, verify=False)
    assert "nothing is compiled" in capsys.readouterr().out
    assert "export lookahead --game connectx --rows 5 --columns 6" in path.read_text("utf-8")[:999]
    positions = seeded_positions(rules, [0, 1, 2, 3, 4] * 2)
    done, errors = ask(server, path, positions)
    assert (done["moves"], errors) == (kits_moves("lookahead", positions), "")


def test_an_export_from_another_system_is_the_same_or_says_so(
    file_of, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(precompiled, "is_target_platform", lambda: False)
    path = cxkit.export("perfect", tmp_path / "out.py", verify=False)
    assert path.read_bytes() == file_of("perfect").read_bytes()
    assert "Warning" not in capsys.readouterr().out
    cxkit.export("perfect", path, configuration=Rules(5, 6, 4), verify=False)
    assert "not specialised for 5 × 6 × 4, so it is slower" in capsys.readouterr().out
