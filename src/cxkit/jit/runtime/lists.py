"""The typed `List`: items side by side, in a block that doubles when it is full."""

from cxkit.jit.runtime.primitives import (
    WORD,
    calloc,
    copy,
    exported,
    free,
    internal,
    memmove,
    notify,
    realloc,
    words,
)  # fmt: skip

LENGTH, CAPACITY, ITEM_SIZE, ITEMS, IS_MUTABLE, INCREF, DECREF = range(7)
HEADER_WORDS = 7
OK, BAD_INDEX, NO_MEMORY, IMMUTABLE = 0, -1, -2, -5


@internal
def _item(items: int, index: int) -> int:
    return int(words(items)[ITEMS] + index * words(items)[ITEM_SIZE])


@internal
def _reserve(items: int, capacity: int) -> bool:
    header = words(items)
    data: int = realloc(header[ITEMS], max(capacity * header[ITEM_SIZE], 1))
    if data:
        header[ITEMS], header[CAPACITY] = data, capacity
    return data != 0


@exported("numba_list_new")
def new(result: int, item_size: int, capacity: int) -> int:
    items = calloc(HEADER_WORDS, WORD)
    if not items:
        return NO_MEMORY
    words(items)[ITEM_SIZE], words(items)[IS_MUTABLE] = item_size, 1
    if capacity and not _reserve(items, capacity):
        free(items)
        return NO_MEMORY
    words(result)[0] = items
    return OK


@exported("numba_list_set_method_table")
def set_functions(items: int, functions: int) -> None:
    words(items)[INCREF], words(items)[DECREF] = words(functions)[0], words(functions)[1]


@exported("numba_list_free")
def destroy(items: int) -> None:
    header = words(items)
    if header[DECREF]:
        for index in range(header[LENGTH]):
            notify(header[DECREF], _item(items, index))
    free(header[ITEMS])
    free(items)


@exported("numba_list_size_address")
def length_address(items: int) -> int:
    return items + LENGTH * WORD


@exported("numba_list_base_ptr")
def first_item(items: int) -> int:
    return int(words(items)[ITEMS])


@exported("numba_list_allocated")
def capacity_of(items: int) -> int:
    return int(words(items)[CAPACITY])


@exported("numba_list_is_mutable")
def is_mutable(items: int) -> int:
    return int(words(items)[IS_MUTABLE])


@exported("numba_list_set_is_mutable")
def set_mutable(items: int, flag: int) -> None:
    words(items)[IS_MUTABLE] = flag & 1


@exported("numba_list_append")
def append(items: int, item: int) -> int:
    header = words(items)
    if not header[IS_MUTABLE]:
        return IMMUTABLE
    if header[LENGTH] == header[CAPACITY] and not _reserve(items, max(2 * header[LENGTH], 8)):
        return NO_MEMORY
    copy(_item(items, header[LENGTH]), item, header[ITEM_SIZE])
    notify(header[INCREF], item)
    header[LENGTH] += 1
    return OK


@exported("numba_list_setitem")
def replace(items: int, index: int, item: int) -> int:
    header = words(items)
    if not header[IS_MUTABLE]:
        return IMMUTABLE
    if not 0 <= index < header[LENGTH]:
        return BAD_INDEX
    notify(header[INCREF], item)
    notify(header[DECREF], _item(items, index))
    copy(_item(items, index), item, header[ITEM_SIZE])
    return OK


@exported("numba_list_delitem")
def delete(items: int, index: int) -> int:
    header = words(items)
    if not header[IS_MUTABLE]:
        return IMMUTABLE
    if not 0 <= index < header[LENGTH]:
        return BAD_INDEX
    notify(header[DECREF], _item(items, index))
    header[LENGTH] -= 1
    after = (header[LENGTH] - index) * header[ITEM_SIZE]
    memmove(_item(items, index), _item(items, index + 1), after)
    return OK


@exported("numba_list_delete_slice")
def delete_slice(items: int, start: int, stop: int, step: int) -> int:
    """Remove the items of `range(start, stop, step)`, which Numba has fitted to the list."""
    header, kept = words(items), 0
    if not header[IS_MUTABLE]:
        return IMMUTABLE
    for index in range(header[LENGTH]):
        is_within = start <= index < stop if step > 0 else stop < index <= start
        if is_within and (index - start) % step == 0:
            notify(header[DECREF], _item(items, index))
        else:
            copy(_item(items, kept), _item(items, index), header[ITEM_SIZE])
            kept += 1
    header[LENGTH] = kept
    return OK
