"""Reshaping an array in place."""

from cxkit.jit.runtime.primitives import exported, words


@exported("numba_attempt_nocopy_reshape")
def reshape(
    ndim: int,
    shape: int,
    strides: int,
    new_ndim: int,
    new_shape: int,
    new_strides: int,
    itemsize: int,
) -> int:
    """Write the strides that show the same items in a new shape, in C order; 0 if none do.

    From the last axis on, each new axis is cut from a run of evenly spaced items. The run takes in
    old axes for as long as they continue it.
    """
    is_empty = False
    for axis in range(ndim):
        is_empty |= words(shape)[axis] == 0
    old, run, stride = ndim - 1, 1, itemsize
    for axis in range(new_ndim - 1, -1, -1):
        size = max(words(new_shape)[axis], 1)
        while not is_empty and run % size:
            if old < 0:
                return 0
            old_size, old_stride = words(shape)[old], words(strides)[old]
            if old_size > 1 and run == 1:
                stride = old_stride
            elif old_size > 1 and old_stride != stride * run:
                return 0
            old, run = old - 1, run * old_size
        words(new_strides)[axis] = stride
        run, stride = run // size, stride * size
    return 1
