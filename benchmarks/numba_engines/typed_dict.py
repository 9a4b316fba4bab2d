"""A jitclass that Python keeps between moves, with a typed Dict as its table."""

import numpy as np
from numba import int64, njit, types
from numba.experimental import jitclass
from numba.typed import Dict

ENTRY = types.UniTuple(int64, 2)
TABLE = types.DictType(int64, ENTRY)


@jitclass([("own", int64), ("both", int64), ("order", int64[::1]), ("table", TABLE)])
class Engine:
    def __init__(self):
        self.own, self.both, self.order = 0, 0, np.array([3, 2, 4, 1, 5, 0, 6])
        self.table = Dict.empty(int64, ENTRY)

    def has_lost(self):
        bits = self.own ^ self.both
        for step in (1, 6, 7, 8):
            pairs = bits & bits >> step
            if pairs & pairs >> 2 * step:
                return True
        return False

    def best_move(self, depth):
        if len(self.table) > 200_000:
            self.table = Dict.empty(int64, ENTRY)
        return search(self, depth)[1]


@njit
def search(engine, depth):
    if engine.has_lost():
        return -100 - depth, -1
    if depth == 0:
        return 0, -1
    own, both = engine.own, engine.both
    key = (own + both) * 32 + depth
    if key in engine.table:
        return engine.table[key]
    best, move = 0, -1
    for column in engine.order:
        if not both & 32 << 7 * column:
            engine.own, engine.both = own ^ both, both | both + (1 << 7 * column)
            score = -search(engine, depth - 1)[0]
            engine.own, engine.both = own, both
            if move < 0 or score > best:
                best, move = score, column
    engine.table[key] = best, move
    return best, move


ENGINE = Engine()


def agent(obs, config):
    own = both = 0
    for cell, mark in enumerate(obs.board):
        stone = 1 << 7 * (cell % 7) + 5 - cell // 7
        own, both = own | stone * (mark == obs.mark), both | stone * (mark > 0)
    ENGINE.own, ENGINE.both = own, both
    return ENGINE.best_move(config.get("effort", 9))
