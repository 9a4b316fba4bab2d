"""Every construct that an export compiles. `numba` is the real one, or else the stand-in.

Each `case_` function takes a seeded `random.Random`, and returns values to be compared.
"""

import collections
import ctypes
import enum
import math
import random
import time

import numpy as np

numba = import_numba("numba")  # noqa: F821
types, typed = import_numba("numba.core.types"), import_numba("numba.typed")  # noqa: F821
jitclass = import_numba("numba.experimental").jitclass  # noqa: F821
trailing_zeros = import_numba("numba.cpython.unsafe.numbers").trailing_zeros  # noqa: F821
njit, Dict, List = numba.njit, typed.Dict, typed.List

ORDER = np.array([3, 2, 4, 1, 5, 0, 6])
ZOBRIST = np.random.default_rng(1).integers(0, 2**63, (2, 42))
LARGE = np.arange(200_000)
KEY = types.UniTuple(types.int64, 2)
ENTRY = np.dtype([("key", np.uint64), ("score", np.int16)], align=True)
Config = collections.namedtuple("Config", "rows scale")
c_abs = ctypes.CDLL(None).labs
c_abs.argtypes, c_abs.restype = [ctypes.c_long], ctypes.c_long
live_offset = 0


class Bound(enum.IntEnum):
    LOWER, UPPER = 1, 2


class OutOfTime(Exception):
    pass


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, error.args


@njit
def reply(bits, depth, alpha):
    return 0 if depth < 0 else -negamax(bits, depth - 1, -alpha)


@njit
def negamax(bits, depth, alpha):
    if depth == 0:
        return (bits * 0x5851F42D4C957F2D >> 40) % 100
    for column in ORDER:
        alpha = max(alpha, reply(bits ^ ZOBRIST[depth & 1, column], depth, alpha))
    return alpha + LARGE[bits % 1000] + trailing_zeros(bits) + c_abs(-depth)


@njit(types.uint64(types.uint64, types.int8[:]), locals={"small": numba.uint8}, nogil=True)
def mix(bits, cells):
    small = 200
    for cell in cells:
        small += 77
        bits = (bits ^ np.uint64(cell)) * np.uint64(0xBF58476D1CE4E5B9)
    return bits + small


def case_recursion_constants_and_signatures(rng):
    cells = np.array([rng.randrange(3) for _ in range(8)], np.int8)
    mixed = [mix(each, cells[::2]) for each in (rng.getrandbits(64), 7, np.int16(5), 2.5)]
    return negamax(rng.getrandbits(62), 3, -1000), mixed, outcome(mix, 1, np.zeros(2))[0]


@njit
def scalars(pair, config, small, flag, wide, text, bound, scale=0.5, extra=None):
    total = math.sqrt(abs(pair[1])) * scale + math.pow(1.5, small) + config.scale
    best = None if flag else total
    return pair[0] * 2**40, small + 1, not flag, wide, text, Config(1, total), best, bound


def case_scalars_and_tuples(rng):
    given = (rng.getrandbits(40), rng.random()), Config(6, 0.25), np.int8(rng.randrange(9))
    rest = 2**63 + rng.getrandbits(9), "a→b", Bound.UPPER
    return scalars(*given, True, *rest), scalars(*given, False, *rest, scale=2.0)


@njit(parallel=True)
def total_below(count):
    total = 0
    for number in numba.prange(count):
        total += number
    return total


@njit
def arrays(grid, table):
    copy = grid.copy()
    copy[1, ::2][1] = 5
    grid[0, 0] = 9
    table[1].score += 3
    return grid, copy[1:, ::-2], ORDER[2:]


@njit
def record(entry):
    entry.key += 1
    return entry


@njit
def products(grid, weights):
    columns = grid[0].nonzero()[0]
    return columns, grid.reshape(7, 3, 2), weights @ weights.T, weights @ weights[0]


def case_arrays(rng):
    grid = np.array([rng.randrange(3) for _ in range(42)]).reshape(6, 7)
    table, weights = np.zeros(2, ENTRY), grid[:3].astype(np.float32)
    same, *others = arrays(grid, table)
    made = products(grid, weights), total_below(99)
    return same is grid, grid, others, record(table[1]), table, made


@njit
def lists(board, function):
    free = [column for column in range(7) if board[column] == 0]
    seen = {board[0]}
    for number in range(100):
        seen.add(number * 7 % 31)
        free.append(function(number))
    board.append(len(seen))
    return free, [(free.pop(), np.ones(2))]


@njit
def halve(number):
    return number // 2


def case_lists_and_sets(rng):
    board = [rng.randrange(2) for _ in range(7)]
    return lists(board, halve), board


@njit
def draws(seed, generator):
    random.seed(seed)
    np.random.seed(seed + 1)
    total = 0
    for _ in range(1500):
        total += random.randrange(1000) ^ np.random.randint(0, 77)
    return total, random.gauss(0, 1), np.random.normal(), generator.random()


def case_random_numbers(rng):
    generator = np.random.default_rng(rng.getrandbits(9))
    return draws(rng.getrandbits(31), generator), generator.random()


@njit
def raising(number):
    if number == 1:
        raise OutOfTime("late", 3)
    if number == 2:
        raise ValueError("bad", number * 2)
    assert number != 3, "three"
    return 10 // number


@njit
def catching(number):
    try:
        return raising(number)
    except Exception:
        return -1


def case_exceptions(rng):
    try:
        raising(1)
    except OutOfTime:
        return [(outcome(raising, each), catching(each)) for each in range(5)]


@njit
def churn(table, stack, steps):
    named = {"a": np.zeros(1)}
    for step in steps:
        key = step % 61, step % 3
        if step % 5 == 0 and key in table:
            stack.append(table.pop(key))
        elif step % 97 == 0 and len(table):
            stack.append(table.popitem()[1])
        else:
            table[key] = table.get(key, 0) + step
        named["b" if step % 2 else "a"] = np.full(2, step * 1.0)
    del stack[1::3]
    return table, [each.sum() for each in named.values()]


def case_typed_containers(rng):
    table, stack = Dict.empty(KEY, types.int64), List([1, 2])
    table[0, 0] = np.int8(4)
    for _ in range(3):
        same, sums = churn(table, stack, np.array([rng.randrange(10**4) for _ in range(900)]))
        stack.insert(1, stack.pop() + 1)
    del same[next(iter(table))]
    copy = table.copy()
    table.clear()
    missing = outcome(lambda: copy[99, 9])[0], outcome(lambda: stack[10**6])[0]
    return list(copy.items()), len(same), list(stack), list(stack[2:5]), sums, missing


NODE = numba.deferred_type()


@jitclass([("cells", numba.int8[:]), ("total", numba.int32), ("parent", numba.optional(NODE))])
class Node:
    visits: float

    def __init__(self, cells, total=1):
        self.cells, self.total, self.parent, self.visits = cells, total, None, 0

    def child(self, number):
        made = Node(self.cells, self.total + number * 1_000_003)
        made.parent = self
        self.cells[0] += 1
        return made

    @property
    def doubled(self):
        return 2 * self.total + ZOBRIST[0, 0]


NODE.define(Node.class_type.instance_type)


def case_jitclass(rng):
    cells = np.zeros(2, np.int8)
    node = Node(cells)
    for _ in range(3):
        node = node.child(rng.getrandbits(20))
    node.visits += 2
    return (
        node.doubled,
        node.parent.total,
        node.visits,
        node.cells is cells,
        cells,
        isinstance(node, Node),
    )


def case_functions_defined_inside(rng):
    def made(rows, weights):
        @njit
        def weigh(index):
            return weights[index] * rows

        return weigh

    return [made(rows, np.arange(3) + rng.randrange(99))(2) for rows in (6, 7, 6)]


@njit
def timed(number):
    with numba.objmode(now="float64", shifted="int64"):
        now = time.perf_counter()
        shifted = number + live_offset
    return now > 0, shifted


def case_objmode(rng):
    global live_offset
    live_offset = rng.randrange(99)
    return timed(5)
