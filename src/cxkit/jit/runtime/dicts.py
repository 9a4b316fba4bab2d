"""The typed `Dict`: entries in the order of insertion, found through a table of their numbers.

    table    | -1 | 2 | -1 | -2 | 0 | ...      open addressing, linear probing, at most half full
    entries  | hash, key, value | removed | hash, key, value | ...

Numba's hash of an integer is the integer, and bitboards differ in few bits. So the slot comes from
the top bits of a product with the golden ratio (Fibonacci hashing).
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types

from cxkit.jit.runtime.primitives import (
    WORD,
    call,
    calloc,
    copy,
    exported,
    free,
    internal,
    malloc,
    memcmp,
    notify,
    pointer_to,
    words,
)  # fmt: skip

# The words of a dictionary. The last five are functions, in the order in which Numba gives them.
KEY_SIZE, VALUE_SIZE, VALUE_OFFSET, ENTRY_SIZE, TABLE, TABLE_BITS, ENTRIES = range(7)
LENGTH, END, ROOM = range(7, 10)  # Live entries; one past the last; insertions until a rebuild.
KEYS_EQUAL, KEY_INCREF, KEY_DECREF, VALUE_INCREF, VALUE_DECREF = range(10, 15)
HEADER_WORDS = 15
# The words of an iterator.
OWNER, POSITION, LENGTH_AT_START = range(3)

EMPTY, VACATED = -1, -2  # In the table.
REMOVED = -1  # In place of an entry's hash. As in Python, no hash is -1.
OK, REPLACED, NO_MEMORY, MUTATED, EXHAUSTED, IS_EMPTY = 0, 1, -1, -2, -3, -4
GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)
MIN_TABLE_BITS, MAX_TABLE_BITS = 4, 32

slots = pointer_to(types.int32)
int64: Callable[[Any], int] = types.int64


@internal
def _entry(dictionary: int, number: int) -> int:
    return int(words(dictionary)[ENTRIES] + number * words(dictionary)[ENTRY_SIZE])


@internal
def _first_slot(dictionary: int, hashed: int) -> int:
    shift = np.uint64(64 - words(dictionary)[TABLE_BITS])
    return int64(np.uint64(hashed) * GOLDEN_RATIO >> shift)


@internal
def _slot_holding(dictionary: int, hashed: int, number: int) -> int:
    """The first slot for a hash that holds an entry's number, or EMPTY."""
    header, slot = words(dictionary), _first_slot(dictionary, hashed)
    while slots(header[TABLE])[slot] != number:
        slot = slot + 1 & (1 << header[TABLE_BITS]) - 1
    return slot


@internal
def _find(dictionary: int, key: int, hashed: int) -> int:
    """The number of a key's entry, or EMPTY."""
    header, slot = words(dictionary), _first_slot(dictionary, hashed)
    while True:
        number = int64(slots(header[TABLE])[slot])
        if number == EMPTY:
            return number
        entry = _entry(dictionary, number)
        if number != VACATED and words(entry)[0] == hashed:
            if header[KEYS_EQUAL]:
                is_equal = call(header[KEYS_EQUAL], entry + WORD, key, 0) > 0
            elif header[KEY_SIZE] == WORD:
                is_equal = words(entry)[1] == words(key)[0]
            else:
                is_equal = memcmp(entry + WORD, key, header[KEY_SIZE]) == 0
            if is_equal:
                return number
        slot = slot + 1 & (1 << header[TABLE_BITS]) - 1


@internal
def _rebuild(dictionary: int, capacity: int) -> bool:
    """Drop what was removed, and make room for at least `capacity` entries in all."""
    header, bits = words(dictionary), MIN_TABLE_BITS
    while bits <= MAX_TABLE_BITS and 1 << bits - 1 < capacity:
        bits += 1
    table, entries = malloc(4 << bits), malloc(header[ENTRY_SIZE] << bits - 1)
    if bits > MAX_TABLE_BITS or not table or not entries:
        free(table)
        free(entries)
        return False
    for slot in range(1 << bits):
        slots(table)[slot] = EMPTY
    free(header[TABLE])
    header[TABLE], header[TABLE_BITS], kept = table, bits, 0
    for number in range(header[END]):
        entry = _entry(dictionary, number)
        if words(entry)[0] != REMOVED:
            copy(entries + kept * header[ENTRY_SIZE], entry, header[ENTRY_SIZE])
            slots(table)[_slot_holding(dictionary, words(entry)[0], int64(EMPTY))] = kept
            kept += 1
    free(header[ENTRIES])
    header[ENTRIES], header[END], header[ROOM] = entries, kept, (1 << bits - 1) - kept
    return True


@internal
def _unlist(dictionary: int, number: int) -> None:
    header, entry = words(dictionary), words(_entry(dictionary, number))
    slots(header[TABLE])[_slot_holding(dictionary, entry[0], number)] = VACATED
    entry[0] = REMOVED
    header[LENGTH] -= 1


@internal
def _release(dictionary: int, entry: int) -> None:
    notify(words(dictionary)[KEY_DECREF], entry + WORD)
    notify(words(dictionary)[VALUE_DECREF], entry + words(dictionary)[VALUE_OFFSET])


@exported("numba_dict_new_sized")
def new(result: int, capacity: int, key_size: int, value_size: int) -> int:
    dictionary = calloc(HEADER_WORDS, WORD)
    if not dictionary:
        return NO_MEMORY
    header = words(dictionary)
    header[KEY_SIZE], header[VALUE_SIZE] = key_size, value_size
    header[VALUE_OFFSET] = WORD + (key_size + WORD - 1 & -WORD)
    header[ENTRY_SIZE] = header[VALUE_OFFSET] + (value_size + WORD - 1 & -WORD)
    if not _rebuild(dictionary, capacity):
        free(dictionary)
        return NO_MEMORY
    words(result)[0] = dictionary
    return OK


@exported("numba_dict_set_method_table")
def set_functions(dictionary: int, functions: int) -> None:
    for index in range(HEADER_WORDS - KEYS_EQUAL):
        words(dictionary)[KEYS_EQUAL + index] = words(functions)[index]


@exported("numba_dict_free")
def destroy(dictionary: int) -> None:
    header = words(dictionary)
    if header[KEY_DECREF] or header[VALUE_DECREF]:
        for number in range(header[END]):
            if words(_entry(dictionary, number))[0] != REMOVED:
                _release(dictionary, _entry(dictionary, number))
    free(header[TABLE])
    free(header[ENTRIES])
    free(dictionary)


@exported("numba_dict_length")
def length(dictionary: int) -> int:
    return int(words(dictionary)[LENGTH])


@exported("numba_dict_lookup")
def lookup(dictionary: int, key: int, hashed: int, value: int) -> int:
    header, number = words(dictionary), _find(dictionary, key, hashed)
    if number != EMPTY:
        copy(value, _entry(dictionary, number) + header[VALUE_OFFSET], header[VALUE_SIZE])
    return number


@exported("numba_dict_insert")
def insert(dictionary: int, key: int, hashed: int, value: int) -> int:
    header, number = words(dictionary), _find(dictionary, key, hashed)
    if number != EMPTY:
        stored = _entry(dictionary, number) + header[VALUE_OFFSET]
        notify(header[VALUE_INCREF], value)
        notify(header[VALUE_DECREF], stored)
        copy(stored, value, header[VALUE_SIZE])
        return REPLACED
    if not header[ROOM] and not _rebuild(dictionary, 2 * header[LENGTH]):
        return NO_MEMORY
    entry = _entry(dictionary, header[END])
    slots(header[TABLE])[_slot_holding(dictionary, hashed, int64(EMPTY))] = header[END]
    words(entry)[0] = hashed
    copy(entry + WORD, key, header[KEY_SIZE])
    copy(entry + header[VALUE_OFFSET], value, header[VALUE_SIZE])
    notify(header[KEY_INCREF], key)
    notify(header[VALUE_INCREF], value)
    header[END] += 1
    header[LENGTH] += 1
    header[ROOM] -= 1
    return OK


@exported("numba_dict_delitem")
def delete(dictionary: int, hashed: int, number: int) -> int:
    _unlist(dictionary, number)
    _release(dictionary, _entry(dictionary, number))
    return OK


@exported("numba_dict_popitem")
def pop_last(dictionary: int, key: int, value: int) -> int:
    """Move the last entry to the caller, with its references."""
    header = words(dictionary)
    if not header[LENGTH]:
        return IS_EMPTY
    number = header[END] - 1
    while words(_entry(dictionary, number))[0] == REMOVED:
        number -= 1
    copy(key, _entry(dictionary, number) + WORD, header[KEY_SIZE])
    copy(value, _entry(dictionary, number) + header[VALUE_OFFSET], header[VALUE_SIZE])
    _unlist(dictionary, number)
    header[END] = number
    return OK


@exported("numba_dict_iter")
def start_iterating(iterator: int, dictionary: int) -> None:
    state = words(iterator)
    state[OWNER], state[POSITION] = dictionary, 0
    state[LENGTH_AT_START] = words(dictionary)[LENGTH]


@exported("numba_dict_iter_next")
def next_entry(iterator: int, key: int, value: int) -> int:
    """Write the addresses of the next key and value."""
    state = words(iterator)
    header = words(state[OWNER])
    if header[LENGTH] != state[LENGTH_AT_START]:
        return MUTATED
    while state[POSITION] < header[END]:
        entry = _entry(state[OWNER], state[POSITION])
        state[POSITION] += 1
        if words(entry)[0] != REMOVED:
            words(key)[0], words(value)[0] = entry + WORD, entry + header[VALUE_OFFSET]
            return OK
    return EXHAUSTED
