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


def _native_wrapping_product() -> Any:
    from numba.extending import intrinsic

    def typed(context: Any, one: Any, other: Any) -> Any:
        from numba import int64

        return int64(int64, int64), lambda context, builder, signature, args: builder.mul(*args)

    return intrinsic(typed)


@kernel(native=_native_wrapping_product)
def wrapping_product(one: int, other: int) -> int:
    """The low 64 bits of a product. Numba's own `*` lets LLVM assume that it never overflows."""
    return int(one) * int(other) & (1 << 64) - 1


@kernel(forceinline=True)
def not_literal(value: int) -> int:
    """The same number, typed as any integer. Numba compiles a callee anew for each literal."""
    return value + 0


def _native_call_with_record() -> Any:
    from llvmlite import ir
    from numba import float64
    from numba.extending import intrinsic

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address, record = args
        function_type = ir.FunctionType(ir.DoubleType(), [record.type])
        return builder.call(builder.inttoptr(address, function_type.as_pointer()), [record])

    return intrinsic(lambda context, address, record: (float64(address, record), generate))


@kernel(native=_native_call_with_record)
def call_with_record(function: Any, record: Any) -> float:
    """Call a function that returns a float. In machine code, it is the address of a C function."""
    return float(function(record))
