"""The integer power that LLVM expects a C compiler's own library to supply."""

from numba import types

from cxkit.jit.runtime.primitives import exported


@exported("__powidf2", signature=(types.float64, types.int32))
def power(base: float, exponent: int) -> float:
    """By repeated squaring."""
    result, bits = 1.0, abs(exponent + 0)
    while bits:
        if bits & 1:
            result *= base
        base, bits = base * base, bits >> 1
    return 1 / result if exponent < 0 else result
