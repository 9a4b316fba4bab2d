"""Which evaluation the kit's own searches use on a board."""

import functools

from cxkit.board.rules import Rules
from cxkit.models.file import read_model
from cxkit.models.nnue import INAROWS, NNUE
from cxkit.models.shipped import read_shipped
from cxkit.search.alphabeta.evaluations.hand_weights import hand_weights
from cxkit.search.alphabeta.evaluations.nnue import NNUEEvaluation
from cxkit.search.boards import bitboard
from cxkit.search.boards.interface import BUILT_IN, Evaluation

SHIPPED_NNUES = {
    (inarow, gravity): f"nnue-{inarow}{'' if gravity else '-no-gravity'}.npz"
    for inarow in range(3, 7)
    for gravity in (True, False)
}


def unlearned_evaluation(rules: Rules) -> Evaluation:
    """`lookahead`'s: gomoku's patterns on a large board without gravity, else open lines."""
    if rules.gravity or bitboard.fits(rules) or rules.inarow not in INAROWS:
        return BUILT_IN
    return NNUEEvaluation(hand_weights(rules.inarow))


def strongest_evaluation(rules: Rules) -> Evaluation:
    """The kit's NNUE where it has one, else `lookahead`'s."""
    model = shipped_nnue(rules)
    return NNUEEvaluation(model) if model else unlearned_evaluation(rules)


def shipped_nnue(rules: Rules) -> NNUE | None:
    """The kit's model for a board, if it has one."""
    name = SHIPPED_NNUES.get((rules.inarow, rules.gravity))
    return _read(name) if name else None


@functools.cache
def _read(name: str) -> NNUE | None:
    data = read_shipped(name)
    model = read_model(data) if data else None
    return model if isinstance(model, NNUE) else None
