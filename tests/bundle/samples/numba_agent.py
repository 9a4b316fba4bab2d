"""An agent whose every move depends on what sets Numba's arithmetic apart from Python's."""

import numba
import numpy as np
from numba import int32, njit, prange, types, uint64
from numba.experimental import jitclass
from numba.typed import Dict, List

KEY = types.UniTuple(types.int64, 2)
SEEN = Dict.empty(KEY, types.int8)


@jitclass([("total", int32), ("cells", numba.int8[:])])
class Tally:
    def __init__(self, cells):
        self.total, self.cells = 0, cells

    def add(self, number):
        self.total += number * 1_000_003


@njit(uint64(uint64))
def mix(bits):
    bits = (bits ^ (bits >> 31)) * np.uint64(0xBF58476D1CE4E5B9)
    return bits ^ (bits >> 27)


@njit("int64(int8[:], int64)", locals={"small": numba.uint8})
def digest(cells, depth):
    number, small = 1469598103934665603, 0
    for cell in cells:
        number = (number ^ cell * 1000) * 1099511628211
        small += 77
    return number + small + (digest(cells[1:], depth - 1) if depth else 0)


@njit(parallel=False)
def choose(cells, seen):
    scores, free = np.zeros(7, np.int16), List.empty_list(types.int64)
    for column in prange(7):
        scores[column] = mix(digest(cells, 2) + column) % 1_000_003
        seen[(column, 0)] = scores[column]
        if cells[column] == 0:
            free.append(column)
    return free[(scores[0] + seen[(3, 0)]) % len(free)]


def agent(obs, config):
    from numba import njit as compile_now

    cells = np.array(obs.board, np.int8)
    tally = Tally(cells)
    tally.add(123_456 + obs.step)
    cells[-1] += tally.total % 3 * (compile_now is not None)
    return choose(cells, SEEN)
