"""The global random generators, which agents use without being given them.

The checker's child runs this file without cxkit, so it imports nothing of ours.
"""

import contextlib
import random
import sys
from collections.abc import Iterator

import numpy as np


def seed_random(seed: int) -> None:
    """Seed Python's generator, NumPy's, and PyTorch's if it has been imported."""
    random.seed(seed)
    np.random.seed(seed % 2**32)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed % 2**63)


@contextlib.contextmanager
def random_state_kept() -> Iterator[None]:
    """Put those generators back as they were, after the block."""
    torch = sys.modules.get("torch")
    states = random.getstate(), np.random.get_state(), torch and torch.get_rng_state()
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        if torch:
            torch.set_rng_state(states[2])
