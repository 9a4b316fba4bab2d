"""Training a dense network with JAX, which uses a GPU when it has one."""

import itertools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from cxkit.board.rules import Rules
from cxkit.models.archive import Arrays
from cxkit.models.encodings import ENCODINGS
from cxkit.models.network import Network
from cxkit.training.method import Method

Weights = list[tuple[Any, Any]]
Loss = Callable[..., Any]
"""From the network's outputs and the rest of a batch, one number."""

CALL_SIZES = 4
"""Batches are padded to a power of this, so that few shapes are ever compiled."""


class Dense:
    """Linear layers with ReLU between them, their optimiser, and the loss that trains them."""

    def __init__(
        self,
        rules: Rules,
        encoding: str,
        widths: list[int],
        loss: Loss,
        random: np.random.Generator,
    ) -> None:
        self.rules, self.encoding = rules, encoding
        inputs = ENCODINGS[encoding](np.zeros((1, rules.cells), np.int8), rules).shape[1]
        self.weights: Weights = [
            (jnp.asarray(random.normal(0, before**-0.5, (before, after))), jnp.zeros(after))
            for before, after in itertools.pairwise([inputs, *widths])
        ]
        adam = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(0.02))
        self.moments = adam.init(self.weights)

        def step(carry: tuple[Any, ...], batch: tuple[Any, ...]) -> tuple[tuple[Any, ...], Any]:
            (weights, moments, rate), (views, *targets) = carry, batch
            value, slopes = jax.value_and_grad(lambda w: loss(self._forward(w, views), *targets))(
                weights
            )
            changes, moments = adam.update(slopes, moments, weights)
            return (jax.tree.map(lambda w, c: w - rate * c, weights, changes), moments, rate), value

        self._fit = jax.jit(lambda carry, batches: jax.lax.scan(step, carry, batches))
        self._outputs = jax.jit(self._forward)

    def _forward(self, weights: Weights, views: Any) -> Any:
        x = ENCODINGS[self.encoding](views, self.rules, jnp)
        for weight, bias in weights[:-1]:
            x = jax.nn.relu(x @ weight + bias)
        return x @ weights[-1][0] + weights[-1][1]

    def outputs(self, views: Any, weights: Weights | None = None) -> Any:
        """The last layer's outputs, by these weights or else the current ones."""
        size = 16
        while size < len(views):
            size *= CALL_SIZES
        padded = np.zeros((size, views.shape[1]), np.int8)
        padded[: len(views)] = views
        return np.asarray(self._outputs(weights or self.weights, padded))[: len(views)]

    def fit(self, rate: float, views: Any, *targets: Any) -> float:
        """Take one step for each batch, the first axis of every array; return the mean loss."""
        carry = self.weights, self.moments, np.float32(rate)
        (self.weights, self.moments, _), losses = self._fit(carry, (views, *targets))
        return float(losses.mean())

    def snapshot(self) -> Arrays:
        """All that `fit` changes."""
        leaves = jax.tree.leaves((self.weights, self.moments))
        return {f"dense.{number}": np.asarray(leaf) for number, leaf in enumerate(leaves)}

    def restore(self, arrays: Arrays) -> None:
        """Go back to a snapshot."""
        shape = jax.tree.structure((self.weights, self.moments))
        leaves = [jnp.asarray(arrays[name]) for name in self.snapshot()]
        self.weights, self.moments = jax.tree.unflatten(shape, leaves)

    def network(self, **details: Any) -> Network:
        """The same network for NumPy."""
        arrays = {}
        for number, (weight, bias) in enumerate(self.weights):
            arrays[f"{2 * number}.weight"] = np.asarray(weight)
            arrays[f"{2 * number}.bias"] = np.asarray(bias)
        layers: list[Any] = [["linear", {}], ["relu", {}]] * len(self.weights)
        details |= {"encoding": self.encoding, "layers": layers[:-1]}
        return Network(self.rules, arrays, details)


class DenseMethod(Method):
    """A method whose model is a dense network."""

    dense: Dense

    def snapshot(self) -> Arrays:
        return self.state | self.dense.snapshot()

    def restore(self, arrays: Arrays) -> None:
        super().restore(arrays)
        self.dense.restore(arrays)

    def model(self) -> Network:
        return self.dense.network()


def falling(rate: float, share_done: float) -> float:
    """A learning rate that falls along a cosine to a fiftieth of its start."""
    return float(rate * (0.51 + 0.49 * np.cos(np.pi * share_done)))
