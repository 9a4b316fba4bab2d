"""`@` and `np.dot` for float32 and float64, as plain loops. Matrices are stored by columns.

The order of the sums is not that of a BLAS library, so the last digits can differ.
"""

import functools
from typing import Any

from numba import types

from cxkit.jit.runtime.primitives import exported, internal, pointer_to

FLOAT32, FLOAT64, TRANSPOSED = ord("s"), ord("d"), ord("t")
OK, UNSUPPORTED = 0, -1
LOW_BYTE = 0xFF

_singles, _doubles = pointer_to(types.float32), pointer_to(types.float64)


@functools.partial(internal, fastmath={"reassoc", "contract"})
def _multiply(shape: Any, a: Any, b: Any, c: Any) -> None:
    """C = A B, where C is m × n and A is m × k. B's items are `b_row` and `b_column` apart."""
    m, n, k, is_a_transposed, lda, b_row, b_column, ldc = shape
    for column in range(n):
        out, first = column * ldc, column * b_column
        for row in range(m):
            c[out + row] = 0
        if is_a_transposed:
            for row in range(m):
                total = c[out + row]
                for inner in range(k):
                    total += a[row * lda + inner] * b[first + inner * b_row]
                c[out + row] = total
        else:
            for inner in range(k):
                factor = b[first + inner * b_row]
                for row in range(m):
                    c[out + row] += a[inner * lda + row] * factor


@internal
def _product(kind: int, shape: Any, a: int, b: int, c: int) -> int:
    if kind & LOW_BYTE == FLOAT32:
        _multiply(shape, _singles(a), _singles(b), _singles(c))
    elif kind & LOW_BYTE == FLOAT64:
        _multiply(shape, _doubles(a), _doubles(b), _doubles(c))
    else:
        return UNSUPPORTED
    return OK


@exported("numba_xxdot")
def dot(kind: int, conjugate: int, count: int, a: int, b: int, result: int) -> int:
    return _product(kind, (1, 1, count, 1, 0, 1, 0, 0), a, b, result)


@exported("numba_xxgemv")
def matrix_vector(
    kind: int, order: int, m: int, n: int, alpha: int, a: int, lda: int, x: int, beta: int, y: int
) -> int:
    """y = A x. Numba's alpha is always 1, and its beta 0."""
    if order & LOW_BYTE == TRANSPOSED:
        return _product(kind, (n, 1, m, 1, lda, 1, 0, 0), a, x, y)
    return _product(kind, (m, 1, n, 0, lda, 1, 0, 0), a, x, y)


@exported("numba_xxgemm")
def matrix_matrix(
    kind: int, a_order: int, b_order: int, m: int, n: int, k: int,
    alpha: int, a: int, lda: int, b: int, ldb: int, beta: int, c: int, ldc: int,
) -> int:  # fmt: skip
    b_row, b_column = (ldb, 1) if b_order & LOW_BYTE == TRANSPOSED else (1, ldb)
    is_a_transposed = int(a_order & LOW_BYTE == TRANSPOSED)
    return _product(kind, (m, n, k, is_a_transposed, lda, b_row, b_column, ldc), a, b, c)
