"""Compiled lanes mean what Python's integers mean."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.jit.kernel import compiled, kernel
from cxkit.jit.pointers import pointer, read, write
from cxkit.jit.simd import count_bits, lane, lanes, where
from cxkit.jit.words import DoubleWord, Word

pytestmark = pytest.mark.core

INDICES = ()


@kernel
def every_operation(array, distance):
    memory, index = pointer(array), lanes(INDICES)
    a, b = read(memory, index), read(memory, index + 3)
    results = (
        a + b,
        a - b,
        a * b,
        a << distance,
        a >> distance,
        count_bits(~a),
        where(a < b, a, b),
    )
    for number, result in enumerate(results):
        for column in range(3):
            write(memory, lane(index, column) + 3 * number, lane(result, column))


@pytest.mark.parametrize(("word", "width"), [(Word, 64), (DoubleWord, 128)])
@given(data=st.data(), distance=st.integers(0, 130))
def test_compiled_lanes_wrap_shift_and_compare_like_machine_words(word, width, data, distance):
    size, top = width // 8, 1 << width
    edges = st.sampled_from([0, 1, 2**63, 2**64 - 1, top // 2, top - 1])
    words = data.draw(st.lists(st.integers(0, top - 1) | edges, min_size=6, max_size=6))
    memory = bytearray(b"".join(each.to_bytes(size, "little") for each in words + [0] * 15))

    run = compiled(every_operation, INDICES=tuple(map(word, range(3))))
    run(np.frombuffer(memory, np.int64), distance)

    found = [int.from_bytes(memory[at : at + size], "little") for at in range(0, 21 * size, size)]
    for column, (a, b) in enumerate(zip(words[:3], words[3:], strict=True)):
        lesser = min(a, b, key=lambda each: each ^ top // 2)
        expected = a + b, a - b, a * b, a << distance, a >> distance, width - a.bit_count(), lesser
        assert found[column::3] == [each % top for each in expected]
