"""Seeded random numbers for kernels, the same whether compiled or interpreted."""

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory

MODULUS = 2**31 - 1


@kernel(forceinline=True)
def roll(memory: Memory, sides: int) -> int:
    """A number below `sides`, from Lehmer's generator in `memory.dice` (1 to MODULUS - 1)."""
    memory.dice = memory.dice * 48271 % MODULUS
    face: int = memory.dice * sides >> 31
    return face
