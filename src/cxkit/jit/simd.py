"""Words of 64 or 128 bits, and lanes: a row of numbers that one instruction works on at once.

A kernel uses the ordinary operators on both, and a single number stands for itself in every lane,
so the function that finds the threats of one position finds those of all its children too. In
Python a word is an `int` and lanes are a NumPy array; `native` makes them registers.
`>>` fills with zeros, and comparisons are signed.
"""

from typing import Any

import numpy as np

from cxkit.jit.kernel import kernel

Bits = Any  # A word, or lanes of words.
Lanes = Any
Pointer = Any

inline = kernel(forceinline=True, no_cpython_wrapper=True)
"""Marks a kernel that only other kernels call."""


def _native_lanes() -> Any:
    from cxkit.jit.numba_types import Vector, instruction

    def emit(builder: Any, signature: Any, words: Any) -> Any:
        kind = signature.return_type
        return kind.on(builder).pack([builder.extract_value(words, i) for i in range(kind.count)])

    return instruction(1, lambda words: Vector(words.dtype.width, words.count), emit)


@kernel(native=_native_lanes)
def lanes(words: tuple[int, ...]) -> Lanes:
    """A tuple of words, one to a lane."""
    return np.array(words, dtype=object)


def _native_lane() -> Any:
    from cxkit.jit.numba_types import Vector, instruction

    def emit(builder: Any, signature: Any, values: Any, index: Any) -> Any:
        return signature.args[0].on(builder).lane(values, index)

    return instruction(2, lambda values, index: Vector(values.width, 1), emit)


@kernel(native=_native_lane)
def lane(values: Lanes, index: int) -> Bits:
    """The word in one lane."""
    return values[index]


def _native_where() -> Any:
    from cxkit.jit.numba_types import Vector, common, convert, instruction

    def result(condition: Any, yes: Any, no: Any) -> Any:
        return Vector(common(yes, no).width, common(condition, yes, no).count)

    def emit(builder: Any, signature: Any, condition: Any, yes: Any, no: Any) -> Any:
        kind = signature.return_type
        yes = convert(builder, yes, signature.args[1], kind)
        no = convert(builder, no, signature.args[2], kind)
        return kind.on(builder).select(condition, yes, no)

    return instruction(3, result, emit)


@kernel(native=_native_where)
def where(condition: Any, yes: Bits, no: Bits) -> Bits:
    """In each lane, `yes` if the condition holds and otherwise `no`."""
    if isinstance(condition, np.ndarray):
        return np.where(condition, yes, no)
    return yes if condition else no


def _native_any_lane() -> Any:
    from cxkit.jit.numba_types import BOOLEAN, instruction

    def emit(builder: Any, signature: Any, condition: Any) -> Any:
        return signature.args[0].on(builder).reduce("or", condition)

    return instruction(1, lambda condition: BOOLEAN, emit)


@kernel(native=_native_any_lane)
def any_lane(condition: Lanes) -> bool:
    """Whether a condition holds in some lane."""
    return bool(condition.any())


def _native_largest() -> Any:
    from cxkit.jit.numba_types import INTEGER, Vector, convert, instruction

    def emit(builder: Any, signature: Any, values: Any) -> Any:
        narrow = Vector(32, signature.args[0].count)
        best = narrow.on(builder).reduce(
            "smax", convert(builder, values, signature.args[0], narrow)
        )
        return convert(builder, best, Vector(32, 1), Vector(64, 1))

    return instruction(1, lambda values: INTEGER, emit)


@kernel(native=_native_largest)
def largest(values: Lanes) -> int:
    """The largest value in any lane, or a word, as an integer. All must fit in 32 bits."""
    return int(values.max() if isinstance(values, np.ndarray) else values)


def _native_count_bits() -> Any:
    from cxkit.jit.numba_types import instruction

    def emit(builder: Any, signature: Any, words: Any) -> Any:
        return signature.return_type.on(builder).count_bits(words)

    return instruction(1, lambda words: words, emit)


@kernel(native=_native_count_bits)
def count_bits(words: Bits) -> Bits:
    """How many bits are set, lane by lane."""
    return np.frompyfunc(int.bit_count, 1, 1)(words)
