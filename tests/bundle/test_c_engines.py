"""Libraries and programs travel with an export, and `check` reads them against the server."""

import functools
import platform
import random
import shutil
import subprocess
import tarfile
from contextlib import closing

import pytest

import cxkit
from cxkit.arena.play.config import match_config
from cxkit.board import Position, Rules
from cxkit.bundle import ExportError
from cxkit.bundle.checker import binaries
from cxkit.bundle.checker.playtest import Playtest
from cxkit.bundle.isolated import IsolatedAgent
from cxkit.sources.archives import pack

pytestmark = pytest.mark.skipif(
    not shutil.which("cc") or (platform.system(), platform.machine()) != ("Linux", "x86_64"),
    reason="needs a C compiler on Linux x86-64",
)

SHARED = "-shared", "-fPIC"
PICK = "int pick(void) { return 3; }"
TINY = {"rows": 1, "columns": 7}
TOP = "import ctypes, os, subprocess\nHERE = os.path.dirname(os.path.abspath(__file__))\n"


def agent(top, number):
    return (
        f"{top}\ndef agent(obs, config):\n"
        "    free = [c for c in range(config.columns) if obs.board[c] == 0]\n"
        f"    return free[int({number}) % len(free)]\n"
    )


def move(agent, position=None):
    position = position or Position.from_moves()
    return agent(position.observation(), position.configuration())


@pytest.fixture
def built(tmp_path):
    """`built(source, name, *flags)` is a file that the C compiler made, in the agent's folder."""

    def build(source, name, *flags):
        (home := tmp_path / "home").mkdir(exist_ok=True)
        command = ["cc", "-xc", "-", "-xnone", "-o", name, *flags]
        subprocess.run(command, input=source.encode(), cwd=home, check=True)
        return home / name

    return build


def findings(*paths):
    found = binaries.binary_findings({path.name: path.read_bytes() for path in paths})
    return [[each.code for each in kind] for kind in found]


def test_a_library_that_is_set_up_at_the_top_is_set_up_again(built, saved, tmp_path):
    built("int two(void) { return 2; }", "libtwo.so", *SHARED)
    source = """
        int two(void); static int total;
        void add(int n) { total += n; }
        int *create(void) { static int cell; cell = two(); return &cell; }
        double pick(int *cell) { return total + *cell; }
    """
    built(source, "libpick.so", *SHARED, "-L.", "-ltwo", "-Wl,-rpath,$ORIGIN")
    top = (
        f"{TOP}library = ctypes.CDLL(os.path.join(HERE, 'lib' + 'pick.so'))\n"
        "pick = library.pick\n"
        "pick.argtypes, pick.restype = [ctypes.c_void_p], ctypes.c_double\n"
        "library.create.restype = ctypes.c_void_p\n"
        "handle = library.create()\n"
        "library.add(1)\n"
        "def prepare(): library.add(2)\n"
        "prepare()\n"
    )
    out = cxkit.export(saved(agent(top, "pick(handle)"), "home/mine.py"), tmp_path / "out.py")
    shutil.rmtree(tmp_path / "home")
    assert move(cxkit.load(out)) == 5
    assert str(tmp_path) not in out.read_text()


def test_a_library_in_an_object_and_one_in_a_function_travel(built, saved, tmp_path):
    built(PICK, "one.so", *SHARED), built(PICK, "two.so", *SHARED)
    top = (
        f"{TOP}class Engine:\n    def __init__(self): self.c = ctypes.CDLL(HERE + '/one.so')\n"
        "engine = Engine()"
    )
    path = saved(agent(top, "engine.c.pick() + ctypes.CDLL(HERE + '/two.so').pick()"), "home/a.py")
    out = cxkit.export(path, tmp_path / "out.py")
    shutil.rmtree(tmp_path / "home")
    assert move(cxkit.load(out)) == 6


def test_a_library_that_no_statement_made_is_refused_by_name(saved):
    top = "import ctypes\ndef load():\n    global native\n    native = ctypes.CDLL(None)\nload()"
    path = saved(agent(top, "native.abs(1)"))
    with pytest.raises(ExportError, match=r"`native`.*ctypes"):
        cxkit.export(path, path.with_name("out.py"))


@pytest.mark.parametrize("name", ["out.py", "out.tar.gz"])
def test_a_program_keeps_its_mode(built, saved, tmp_path, name):
    built('#include <stdio.h>\nint main(void) { puts("4"); }', "engine")
    path = saved(agent(TOP, "subprocess.check_output([HERE + '/engine'])"), "home/mine.py")
    out = cxkit.export(path, tmp_path / name, configuration=TINY, verify=False)
    shutil.rmtree(tmp_path / "home")
    assert move(cxkit.load(out)) == 4
    if name == "out.tar.gz":
        with tarfile.open(out) as archive:
            assert archive.getmember("engine").mode == 0o755


def test_a_program_that_runs_all_game_is_started_anew_and_the_live_one_is_left(built, saved):
    loop = "for (int n = 0; getchar() > 0;) putchar(n++), fflush(0);"
    built(f"#include <stdio.h>\nint main(void) {{ {loop} }}", "counter")
    top = f"{TOP}run = subprocess.Popen([HERE + '/counter'], 0, stdin=-1, stdout=-1)"
    path = saved(agent(top, "run.stdin.write(b'?') and run.stdout.read(1)[0]"), "home/mine.py")
    live = cxkit.load(f"{path}:agent")
    out = cxkit.export(live, path.parents[1] / "out.py")
    assert [move(each) for each in (live, cxkit.load(out)) for _ in range(2)] == [0, 1, 0, 1]


def test_each_seat_of_each_game_has_a_library_to_itself(built, saved):
    library = built("int count(void) { static int moves; return moves++; }", "a.so", *SHARED)
    top = "import ctypes\nlibrary = ctypes.CDLL('/kaggle_simulations/agent/a.so')"
    main = agent(top, "0 / (library.count() == obs.step // 2)").encode()
    with closing(IsolatedAgent({"main.py": main, "a.so": library.read_bytes()})) as submission:
        playtest = Playtest(submission, match_config(TINY), 0)
        playtest.play(None, None), playtest.play(None, None)
    assert (playtest.problems, playtest.moves) == ([], 14)


def test_a_library_on_the_authors_disk_fails_the_check(built, saved):
    library = built(PICK, "libpick.so", *SHARED)
    path = saved(agent("import ctypes", f"ctypes.CDLL({str(library)!r}).pick()"))
    assert [each.code for each in cxkit.check(path).problems] == ["missing-file"]


def test_the_advice_on_a_relative_library_leads_to_a_file_that_passes(built, saved, tmp_path):
    main = agent("import ctypes\nlibrary = ctypes.CDLL('./libpick.so')", "library.pick()")
    files = {"main.py": main.encode(), "libpick.so": built(PICK, "x.so", *SHARED).read_bytes()}
    path = saved(pack(files), "in.tar.gz")
    (problem,) = cxkit.check(path).problems
    assert (problem.code, "cxkit export" in problem.fix) == ("missing-file", True)
    assert cxkit.check(cxkit.export(path, tmp_path / "out.tar.gz", verify=False)).ok


def test_avx512_in_an_export_is_found_and_the_advised_flag_mends_it(built, saved, tmp_path, capsys):
    source = PICK + "void add(int *a, int n) { for (int i = 0; i < n; i++) a[i] *= a[i]; }"
    built(source, "lib.so", *SHARED, "-O3", "-mavx512f")
    path = saved(agent(TOP, "ctypes.CDLL(HERE + '/lib.so').pick()"), "home/mine.py")
    (problem,) = cxkit.check(cxkit.export(path, tmp_path / "out.py", verify=False)).problems
    assert problem.code == "avx512" and problem.fix in capsys.readouterr().out
    flag = problem.fix.split("`")[1]
    assert findings(built(source, "lib.so", *SHARED, "-O3", flag)) == [[], []]


def test_a_static_program_is_not_blamed_for_the_variants_in_its_c_library(built):
    assert findings(built("int main(void) {}", "engine", "-static")) == [[], []]


def test_a_library_that_the_server_lacks_is_found(built, tmp_path):
    other = built("int two(void) { return 2; }", "libtwo.so", *SHARED)
    source, link = "int two(void); int pick(void) { return two(); }", (*SHARED, "-L.", "-ltwo")
    beside = built(source, "a.so", *link, "-Wl,-rpath,$ORIGIN")
    at_home = built(source, "b.so", *link, f"-Wl,-rpath,{other.parent}")
    assert findings(beside, other) == [[], []]
    assert findings(beside) == findings(at_home, other) == [["missing-library"], []]


@pytest.mark.parametrize(("version", "found"), [("2.35", []), ("2.38", ["newer-library"])])
def test_a_newer_glibc_is_found(built, saved, version, found):
    script = saved(f"GLIBC_{version} {{ global: fresh; }};", "versions")
    flags = "-Wl,-soname,libm.so.6", f"-Wl,--version-script={script}"
    built("int fresh(void) { return 1; }", "new.so", *SHARED, *flags)
    library = built(
        "int fresh(void); int pick(void) { return fresh(); }", "a.so", *SHARED, "new.so"
    )
    assert findings(library) == [found, []]


def test_a_binary_for_another_processor_or_system_is_found(built, saved):
    linux = built(PICK, "pick.so", *SHARED)
    arm = saved(
        linux.read_bytes()[:18] + (183).to_bytes(2, "little") + linux.read_bytes()[20:], "arm.so"
    )
    for other in (arm, saved(b"\xcf\xfa\xed\xfe", "pick.dylib"), saved(b"MZ", "pick.dll")):
        assert findings(other) == [["wrong-platform"], []]
        assert findings(other, linux) == [[], ["wrong-platform"]]
    assert findings(saved(linux.read_bytes()[:100], "cut.so")) == [["wrong-platform"], []]


@pytest.fixture
def starter(root, tmp_path):
    (home := tmp_path / "home").mkdir()
    for path in (root / "agents").glob("c_starter.*"):
        shutil.copy(path, home)
    return home / "c_starter.py"


def test_the_c_starter_plays_on_the_stand_in_after_its_folder_is_deleted(starter, stock_host):
    out = cxkit.export(f"{starter}:agent:share=0.002", starter.parents[1] / "out.py", verify=False)
    shutil.rmtree(starter.parent)
    assert cxkit.check(out).problems == ()
    (game,) = stock_host("server", [{"agents": [out, "random"]}])
    assert game["statuses"] == ["DONE", "DONE"]
    assert Position.from_moves(game["moves"]).winner == 1


@pytest.mark.parametrize("rules", [Rules(4, 4, 3), Rules(3, 3, 3, gravity=False)], ids=str)
def test_given_time_the_c_starter_keeps_the_value_that_brute_force_gives(starter, rules):
    @functools.cache
    def value(position):
        if position.is_over:
            return -bool(position.winner)
        return max(-value(position.play(each)) for each in position.legal_moves)

    engine, rng = cxkit.load(f"{starter}:agent", share=30), random.Random(0)
    for _ in range(20):
        position = Position.from_moves((), rules)
        while not position.is_over:
            if rules.cells - position.ply <= 8:
                assert -value(position.play(move(engine, position))) == value(position)
            position = position.play(rng.choice(position.legal_moves))
