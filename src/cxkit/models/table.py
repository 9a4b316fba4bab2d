"""A table of move values, one row for each position that training met."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.models.model import Boards, Floats, Model, own_view


class Table(Model):
    """Arrays: `views` (rows, cells), boards from the mover's side, and `values` (rows, actions)."""

    kind = "table"

    @cached_property
    def _rows(self) -> dict[bytes, Floats]:
        pairs = zip(self.arrays["views"], self.arrays["values"], strict=True)
        return {view.tobytes(): values for view, values in pairs}

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        unseen = np.zeros(self.rules.actions, np.float32)
        values = np.array([self._rows.get(v.tobytes(), unseen) for v in own_view(boards, marks)])
        return values, np.where(boards[:, : self.rules.actions], -1, values).max(axis=1)
