"""Blocks of memory with a count of references. Numba's code does the counting itself.

| count | destructor | unused | data | size | whether the data is a block of its own | data...
"""

from cxkit.jit.runtime.primitives import (
    WORD,
    call,
    exported,
    free,
    internal,
    malloc,
    realloc,
    words,
)

COUNT, DESTRUCTOR, DATA, SIZE, IS_APART = 0, 1, 3, 4, 5
HEADER_BYTES = 6 * WORD
LOW_HALF = 0xFFFFFFFF


@internal
def _new_block(size: int, alignment: int, destructor: int) -> int:
    block: int = malloc(HEADER_BYTES + size + alignment) if size >= 0 else 0
    if block:
        header = words(block)
        header[COUNT], header[DESTRUCTOR], header[SIZE], header[IS_APART] = 1, destructor, size, 0
        header[DATA] = block + HEADER_BYTES + alignment - 1 & -alignment
    return block


@exported("NRT_MemInfo_alloc", "NRT_MemInfo_alloc_safe")
def allocate(size: int) -> int:
    return _new_block(size, 2 * WORD, 0)


@exported("NRT_MemInfo_alloc_aligned", "NRT_MemInfo_alloc_safe_aligned")
def allocate_aligned(size: int, alignment: int) -> int:
    return _new_block(size, alignment & LOW_HALF, 0)


@exported("NRT_MemInfo_alloc_dtor", "NRT_MemInfo_alloc_dtor_safe")
def allocate_with_destructor(size: int, destructor: int) -> int:
    return _new_block(size, 2 * WORD, destructor)


@exported("NRT_MemInfo_call_dtor")
def release(block: int) -> None:
    """Free a block whose count has reached zero."""
    header = words(block)
    if header[DESTRUCTOR]:
        call(header[DESTRUCTOR], header[DATA], header[SIZE], 0)
    if header[IS_APART]:
        free(header[DATA])
    free(block)


@exported("NRT_MemInfo_varsize_alloc")
def replace_data(block: int, size: int) -> int:
    """Give a block new data. The caller frees the old."""
    data: int = malloc(size)
    if data:
        words(block)[DATA], words(block)[SIZE] = data, size
    return data


@exported("NRT_MemInfo_new_varsize_dtor")
def allocate_resizable(size: int, destructor: int) -> int:
    """A block for a list or a set, whose data can move."""
    block: int = _new_block(0, 2 * WORD, destructor)
    if block and not replace_data(block, size):
        free(block)
        return 0
    if block:
        words(block)[IS_APART] = 1
    return block


@exported("NRT_MemInfo_varsize_realloc")
def resize_data(block: int, size: int) -> int:
    data: int = realloc(words(block)[DATA], size)
    if data:
        words(block)[DATA], words(block)[SIZE] = data, size
    return data


@exported("NRT_MemInfo_varsize_free")
def free_data(block: int, data: int) -> None:
    free(data)
    if words(block)[DATA] == data:
        words(block)[DATA] = 0
