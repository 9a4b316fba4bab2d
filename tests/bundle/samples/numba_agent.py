"""An agent whose moves depend on Numba's arithmetic, and on what it keeps between moves."""

import numba
import numpy as np
from numba import int32, njit, types, uint64
from numba.experimental import jitclass
from numba.typed import Dict

TALLY = numba.deferred_type()


@jitclass([("total", int32), ("cells", numba.int8[::1]), ("first", numba.optional(TALLY))])
class Tally:
    def __init__(self, cells):
        self.total, self.cells, self.first = 0, cells, None

    def add(self, number):
        self.total += number * 1_000_003_000 + self.cells[-4]


TALLY.define(Tally.class_type.instance_type)
CELLS = np.zeros(42, np.int8)
KEPT = Tally(CELLS)
KEPT.first = KEPT
SEEN = Dict.empty(types.int64, types.int8)


@njit(uint64(uint64), cache=True)
def mix(bits):
    return (bits ^ (bits >> 31)) * np.uint64(0xBF58476D1CE4E5B9)


@numba.vectorize
def scaled(number):
    return number * 100


def agent(obs, config):
    from numba import njit as compile_now

    columns = config["columns"]

    @compile_now
    def column(number):
        return number % columns

    CELLS[:] = obs["board"]
    KEPT.first.add(len(SEEN) + int(scaled(CELLS)[-4]))
    SEEN[KEPT.total] = 300
    move = column(mix(abs(KEPT.total) + sum(SEEN.values())) >> 8)
    return obs["board"].index(0) if obs["board"][move] else move
