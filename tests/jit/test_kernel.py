import subprocess
import sys

import pytest

from cxkit.jit.kernel import compiled, interpreted, is_compiled, kernel

FACTOR = 2


@kernel
def scale(x):
    return FACTOR * x


@kernel
def negate(x):
    return -x


@kernel
def scale_and_add_one(x):
    return scale(x) + 1


def test_bindings_reach_callees_and_do_not_leak():
    for twin in (compiled, interpreted):
        assert twin(scale_and_add_one, FACTOR=10)(3) == 31
        assert twin(scale_and_add_one, scale=negate)(3) == -2
        assert twin(scale_and_add_one)(3) == 7
    assert is_compiled(scale_and_add_one, FACTOR=10)
    assert not is_compiled(scale_and_add_one, FACTOR=11)


@pytest.mark.parametrize("twin", [compiled, interpreted])
def test_a_binding_that_nothing_reads_is_an_error(twin):
    with pytest.raises(TypeError, match="reads FACTRO"):
        twin(scale_and_add_one, FACTRO=10)
    with pytest.raises(TypeError, match="reads FACTOR"):  # Its only reader is replaced.
        twin(scale_and_add_one, scale=negate, FACTOR=10)
    assert twin(scale_and_add_one, {"FACTOR": 10, "OF_ANOTHER_KERNEL": 1})(3) == 31


def test_equal_constants_of_two_types_get_a_twin_each():
    class Wide(int):
        pass

    zeros = 0, Wide(0), (0,), (Wide(0),)
    for zero in zeros:
        assert interpreted(scale, FACTOR=zero).__globals__["FACTOR"] is zero


def test_the_disk_cache_notices_a_change_in_a_callees_file(tmp_path):
    marked = "from cxkit.jit.kernel import kernel\n"
    (tmp_path / "outer.py").write_text(
        f"{marked}from inner import g\n@kernel\ndef f(): return g()\nf.__module__ = 'cxkit.f'\n"
    )
    run = "import outer, cxkit.jit.kernel as c; print(c.compiled(outer.f)())"
    for answer in ("1", "22"):
        (tmp_path / "inner.py").write_text(f"{marked}@kernel\ndef g(): return {answer}\n")
        printed = subprocess.check_output([sys.executable, "-c", run], cwd=tmp_path, text=True)
        assert printed.strip() == answer
    assert list(tmp_path.glob("__pycache__/*.nbc"))


@pytest.mark.parametrize("damage", ["emptied", "one bit", "unwritable", "full"])
def test_a_damaged_cache_means_compiling_again(tmp_path, damage):
    (tmp_path / "answer.py").write_text(
        "from cxkit.jit.kernel import compiled, kernel\n"
        "@kernel\ndef f(): return 42\nf.__module__ = 'cxkit.f'\n"
        "def run(): print(compiled(f)(), len(compiled(f).stats.cache_hits))\n"
    )

    def run(before="pass"):
        command = [sys.executable, "-B", "-c", f"{before}; import answer; answer.run()"]
        return subprocess.check_output(command, cwd=tmp_path, text=True).split()

    assert run() == ["42", "0"]
    (stored,) = tmp_path.glob("__pycache__/*.nbc")
    data = bytearray(stored.read_bytes())
    data[len(data) // 2] ^= 1
    stored.write_bytes(data if damage == "one bit" else b"")
    if damage == "unwritable":  # File permissions would not stop root.
        stored.unlink()
        stored.mkdir()
    if damage == "full":
        pytest.importorskip("resource")
        full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
        assert run(full) == ["42", "0"]
    else:
        assert run() == ["42", "0"]
    if damage == "one bit":
        assert run() == ["42", "1"]


def test_two_plain_functions_never_share_a_twin():
    import numba

    for twin, wrap in ((interpreted, lambda function: function), (compiled, numba.njit)):
        assert twin(scale_and_add_one, scale=wrap(lambda x: 10 * x))(3) == 31
        assert twin(scale_and_add_one, scale=wrap(lambda x: 20 * x))(3) == 61
