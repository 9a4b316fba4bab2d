"""Reading and writing words and lanes through a bare pointer.

Numba passes an array as seven machine words, which a recursive search pays for at every node. A
pointer is one. In Python it is simply the array.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cxkit.jit.kernel import kernel
from cxkit.jit.simd import Bits, Lanes, Pointer

CACHE_LINE = 64


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line. For a large array, NumPy asks for huge pages."""
    size = count * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + size].view(dtype)


def _native_pointer() -> Any:
    from numba import types
    from numba.extending import intrinsic

    def typed(context: Any, array: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return context.make_array(array)(context, builder, args[0]).data

        return types.CPointer(array.dtype)(array), generate

    return intrinsic(typed)


@kernel(native=_native_pointer)
def pointer(array: NDArray[Any]) -> Pointer:
    """The address of an array's first item. It can be indexed like the array."""
    return array


def _native_read() -> Any:
    from cxkit.jit.llvm import address
    from cxkit.jit.numba_types import instruction

    def emit(builder: Any, signature: Any, memory: Any, index: Any) -> Any:
        words = signature.return_type.on(builder)
        places = [address(builder, memory, each) for each in words.unpack(index)]
        return words.pack([builder.load(place, align=8) for place in places])

    return instruction(2, lambda memory, index: index, emit)


@kernel(native=_native_read)
def read(memory: Pointer, index: Bits) -> Bits:
    """The word at an index, lane by lane. Memory is taken to hold words as wide as the index."""
    return memory[np.asarray(index, dtype=int)]


def _native_write() -> Any:
    from cxkit.jit.llvm import address
    from cxkit.jit.numba_types import NOTHING, instruction

    def emit(builder: Any, signature: Any, memory: Any, index: Any, word: Any) -> None:
        builder.store(word, address(builder, memory, index), align=8)

    return instruction(3, lambda memory, index, word: NOTHING, emit)


@kernel(native=_native_write)
def write(memory: Pointer, index: Bits, word: Bits) -> None:
    """Put a word at an index."""
    memory[index] = word


def _native_prefetch() -> Any:
    from cxkit.jit.llvm import address, emit_prefetch
    from cxkit.jit.numba_types import NOTHING, instruction

    def emit(builder: Any, signature: Any, memory: Any, indices: Any) -> None:
        for index in signature.args[1].on(builder).unpack(indices):
            emit_prefetch(builder, address(builder, memory, index))

    return instruction(2, lambda memory, indices: NOTHING, emit)


@kernel(native=_native_prefetch)
def prefetch(memory: Pointer, indices: Lanes) -> None:
    """Start fetching the words that `read` will soon be asked for."""
