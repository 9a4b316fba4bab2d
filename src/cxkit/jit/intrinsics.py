"""Single machine instructions that Numba does not expose, each with its meaning in Python."""

from typing import Any

from cxkit.jit.kernel import kernel


def _native_popcount() -> Any:
    from numba.extending import intrinsic

    def typed(context: Any, bits: Any) -> Any:
        from numba import int64

        return int64(int64), lambda context, builder, signature, args: builder.ctpop(args[0])

    return intrinsic(typed)


@kernel(native=_native_popcount)
def popcount(bits: int) -> int:
    """How many bits of a word are set."""
    return int(bits).bit_count()


@kernel(forceinline=True)
def not_literal(value: int) -> int:
    """The same number, typed as any integer. Numba compiles a callee anew for each literal."""
    return value + 0
