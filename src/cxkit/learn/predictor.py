"""What takes the place of a Stable-Baselines3 model in an export: its `predict`, in NumPy."""

import math
from typing import Any, ClassVar

import numpy as np

from cxkit.models.graph import Graph
from cxkit.models.model import Array

Shapes = dict[str | None, tuple[int, ...]]
"""The shape of each part of a dict observation. A plain observation has the one key None."""


class StandIn:
    """An object with only some of the original's attributes."""

    lacked: ClassVar[set[str]] = set()
    """The others that were asked for in this process, even if the error was caught."""

    def __init__(self, **attributes: Any) -> None:
        vars(self).update(attributes)

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("__"):
            self.lacked.add(name)
        raise AttributeError(f"an exported model has `predict`, but no `{name}`")


class Predictor(StandIn):
    """A model or its policy. `graph` takes an observation's parts, flattened and joined."""

    graph: Graph
    shapes: Shapes
    images: list[str | None]
    """The parts that may also come with their channels last."""
    epsilon: float
    """How often a DQN explores."""

    def predict(
        self,
        observation: Any,
        state: Any = None,
        episode_start: Any = None,
        deterministic: bool = False,
        action_masks: Any = None,
    ) -> tuple[Array, Any]:
        """The action for an observation, or one for each of a batch, and `state` unchanged."""
        parts = [self._part(observation if k is None else observation[k], k) for k in self.shapes]
        observed = np.concatenate([rows for rows, _ in parts], axis=1)
        scores: Array = self.graph.outputs(observed)[0]
        if np.isnan(scores).any():
            raise ValueError("the model returned NaN")
        if action_masks is not None:
            scores = np.where(np.reshape(action_masks, scores.shape), scores, -1e8)
        if not deterministic and not self.graph.has_q_values:  # A draw from their softmax.
            scores = scores + np.random.gumbel(size=scores.shape)
        elif not deterministic and np.random.rand() < self.epsilon:
            scores = np.random.rand(*scores.shape)
        actions = scores.argmax(axis=1)
        return actions if any(is_batch for _, is_batch in parts) else actions.squeeze(0), state

    def _part(self, given: Any, key: str | None) -> tuple[Array, bool]:
        """A row for each observation, and whether they came as a batch."""
        array, shape = np.asarray(given, np.float32), self.shapes[key]
        if key in self.images and array.ndim > 2 and shape not in (array.shape, array.shape[1:]):
            array = np.moveaxis(array, -1, -3)
        if shape not in (array.shape, array.shape[1:]):
            raise ValueError(f"the model observes shape {shape}, not {np.shape(given)}")
        return array.reshape(-1, math.prod(shape)), array.shape != shape
