"""What a model that plays without search makes of each move."""

import numpy as np

from cxkit.board.position import Position
from cxkit.models.model import Model
from cxkit.search.boards.interface import open_cells
from cxkit.search.thoughts import Thought


def model_thought(model: Model, move: int, position: Position, deadline: float) -> Thought:
    """A table's and an n-tuple network's Q-values, or a network's probabilities and outputs."""
    cells = open_cells(position.board, position.rules)
    outputs = model.preferences(np.array(position.board, np.int8), position.mark, cells)
    if model.kind == "network":
        weights = np.exp(outputs - outputs.max())
        columns = {"probability": weights / weights.sum(), "output": outputs}
    else:
        columns = {"Q-value": np.tanh(outputs) if model.kind == "ntuple" else outputs}
    figures = {
        name: dict(zip(position.legal_moves, values.tolist(), strict=True))
        for name, values in columns.items()
    }
    return Thought(model.kind.replace("ntuple", "n-tuple network"), move, figures)
