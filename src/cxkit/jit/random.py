"""Seeded random numbers for kernels, the same whether compiled or interpreted."""

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory

MODULUS, MULTIPLIER = 2**31 - 1, 48271  # Park and Miller's "minimal standard".


@kernel(forceinline=True)
def randrange(memory: Memory, stop: int) -> int:
    """A number below `stop`, by Lehmer's generator. `memory.rng_state` is from 1 to MODULUS - 1."""
    memory.rng_state = memory.rng_state * MULTIPLIER % MODULUS
    number: int = memory.rng_state * stop >> 31
    return number
