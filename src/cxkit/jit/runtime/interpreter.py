"""Taking Python's global lock, for `print` and `objmode`."""

from numba import types

from cxkit.jit.runtime.primitives import c_function, exported, pointer_to

_integers = pointer_to(types.int32)
_ensure = c_function("PyGILState_Ensure", 0, types.int32)
_release = c_function("PyGILState_Release", 1, types.none)


@exported("numba_gil_ensure")
def take_lock(state: int) -> None:
    _integers(state)[0] = _ensure()


@exported("numba_gil_release")
def release_lock(state: int) -> None:
    _release(_integers(state)[0])
