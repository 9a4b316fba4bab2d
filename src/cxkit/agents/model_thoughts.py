"""What a model that plays without search makes of each move."""

import math

import numpy as np

from cxkit.board.position import Position
from cxkit.models.model import Model
from cxkit.search.thoughts import SearchInfo


def model_thought(
    model: Model, cells: list[int], move: int, position: Position, deadline: float
) -> SearchInfo:
    """A table's and an n-tuple network's Q-values, or a network's probabilities and outputs.

    The model chose among `cells`. Any other legal move loses at once.
    """
    outputs = model.preferences(np.array(position.board, np.int8), position.mark, cells)
    if model.kind == "graph" and not model.details.get("q_values"):
        weights = np.exp(outputs - outputs.max())
        columns = {"probability": weights / weights.sum(), "output": outputs}
    else:
        columns = {"Q-value": np.tanh(outputs) if model.kind == "ntuple" else outputs}
    moves = [cell % position.rules.actions for cell in cells]
    losses = dict.fromkeys(position.legal_moves, -math.inf)
    figures = {
        name: losses | dict(zip(moves, values.tolist(), strict=True))
        for name, values in columns.items()
    }
    name = {"ntuple": "n-tuple network", "graph": "network"}.get(model.kind, model.kind)
    return SearchInfo(name, move, figures)
