"""The states of `random` and `np.random`: Matsumoto and Nishimura's Mersenne Twister, MT19937.

Numba's code draws the numbers itself, from a state of 32-bit words:

    | index of the next word | 624 words | whether a normal deviate is saved | that double | ...
"""

from typing import Any

from numba import types
from numba.extending import intrinsic

from cxkit.jit.runtime.primitives import c_function, calloc, exported, internal, pointer_to

SIZE, OFFSET = 624, 397
TWIST, SEED_MULTIPLIER = 0x9908B0DF, 1812433253
TOP_BIT, LOW_HALF = 1 << 31, 0xFFFFFFFF
INDEX, FIRST_WORD, HAS_NORMAL = 0, 1, SIZE + 1
STATE_BYTES = 2560
GENERATORS = 3  # Those of `random` and `np.random`, and one for Numba's own use.

KEY_MARKER = object()
"""Its address marks the link through which the loader gives the key of thread-local storage."""

_halves = pointer_to(types.uint32)
_get_local, _set_local = c_function("pthread_getspecific", 1), c_function("pthread_setspecific", 2)
_getrandom = c_function("getrandom", 3)


def _emit_key(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    key = context.add_dynamic_addr(builder, id(KEY_MARKER), "")
    return builder.ptrtoint(key, context.get_value_type(types.int64))


_key = intrinsic(lambda context: (types.int64(), _emit_key))


@internal
def _states() -> int:
    """This thread's generators. They start from the system's entropy."""
    states: int = _get_local(_key())
    if not states:
        states = calloc(GENERATORS, STATE_BYTES)
        for state in range(states, states + GENERATORS * STATE_BYTES, STATE_BYTES):
            _getrandom(state + 4 * FIRST_WORD, 4 * SIZE, 0)
            _halves(state)[INDEX] = SIZE
        _set_local(_key(), states)
    return states


@exported("numba_get_py_random_state")
def python_state() -> int:
    return _states()


@exported("numba_get_np_random_state")
def numpy_state() -> int:
    return _states() + STATE_BYTES


@exported("numba_get_internal_random_state")
def internal_state() -> int:
    return _states() + 2 * STATE_BYTES


@exported("numba_rnd_init")
def seed(state: int, value: int) -> None:
    value &= LOW_HALF
    for index in range(SIZE):
        _halves(state)[FIRST_WORD + index] = value
        value = SEED_MULTIPLIER * (value ^ value >> 30) + index + 1 & LOW_HALF
    _halves(state)[INDEX], _halves(state)[HAS_NORMAL] = SIZE, 0


@internal
def _twisted(word: int, following: int, far: int) -> int:
    joined = word & TOP_BIT | following & TOP_BIT - 1
    return far ^ joined >> 1 ^ -(joined & 1) & TWIST


@exported("numba_rnd_shuffle")
def twist(state: int) -> None:
    """Make the next 624 words. No index wraps within a loop, so that each can be vectorised."""
    word = _halves(state + 4 * FIRST_WORD)
    for index in range(SIZE - OFFSET):
        word[index] = _twisted(word[index], word[index + 1], word[index + OFFSET])
    for index in range(SIZE - OFFSET, SIZE - 1):
        word[index] = _twisted(word[index], word[index + 1], word[index + OFFSET - SIZE])
    word[SIZE - 1] = _twisted(word[SIZE - 1], word[0], word[OFFSET - 1])
