"""The weights of an NNUE: a small network whose first layer a search updates move by move."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from cxkit.board.rules import Rules
from cxkit.models.archive import Arrays

HIDDEN_UNITS = 16
LEAK = 3
"""The leaky ReLU shifts a negative input right by so many bits."""
LOGIT = 256
"""The fixed-point scale: a weight or a score of this size is one logit."""
INAROWS = range(3, 9)


@dataclass(eq=False)
class NNUE:
    """A model for boards of every size with the `inarow` and `gravity` of `rules`.

    It has no `evaluate`: the boards in `search.boards.nnue` find its features. Arrays, of int16:

    value:  (features, HIDDEN_UNITS). A position's features are summed into the hidden units. The
            logit of the mover's winning is the first half's sum after a leaky ReLU, less the
            second half's.
    policy: (features,). A move's features sum to its logit, which orders and prunes the moves.
    """

    kind: ClassVar[str] = "nnue"

    rules: Rules
    arrays: Arrays
    details: dict[str, Any] = field(default_factory=dict)

    def plays(self, rules: Rules) -> bool:
        """Whether its features are those of a board."""
        return (rules.inarow, rules.gravity) == (self.rules.inarow, self.rules.gravity)

    def check(self) -> None:
        """Raise ValueError unless the arrays have the right form."""
        value, policy = self.arrays["value"], self.arrays["policy"]
        is_whole = value.dtype == policy.dtype == np.int16
        if not is_whole or value.shape != (*policy.shape, HIDDEN_UNITS):
            raise ValueError("the arrays are not an NNUE's")
        if self.rules.inarow not in INAROWS:
            raise ValueError("no NNUE has this inarow")
