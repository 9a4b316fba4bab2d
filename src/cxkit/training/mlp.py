"""A multilayer perceptron trained by AdamW in JAX, which uses a GPU when it has one."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.models.archive import Arrays
from cxkit.models.graph import Graph
from cxkit.models.layers import graph_of_layers
from cxkit.models.model import Array
from cxkit.models.observations import ENCODINGS
from cxkit.training.method import WEIGHT_DECAY, Method

Params = list[tuple[Array, Array]]  # Each layer's weight (inputs, outputs) and bias (outputs,).

ADAMW = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(WEIGHT_DECAY))
MIN_PADDED_BATCH = 16
BYTES_PER_PARAM = 24  # Its value, its gradient, Adam's two moments, and copies during a step.


class MLP:
    """Linear layers with ReLU between them. `loss(outputs, *targets)` is what `fit` minimises."""

    def __init__(
        self,
        rules: Rules,
        encoding: str,
        widths: list[int],
        loss: Callable[..., Any],
        rng: Generator,
    ) -> None:
        self.rules, self.encoding = rules, encoding
        inputs = ENCODINGS[encoding](np.zeros((1, rules.cells), np.int8), rules).size
        self.params: Params = [  # LeCun initialisation.
            (jnp.asarray(rng.normal(0, fan_in**-0.5, (fan_in, fan_out))), jnp.zeros(fan_out))
            for fan_in, fan_out in itertools.pairwise([inputs, *widths])
        ]
        self.loss, self.opt_state = loss, ADAMW.init(self.params)

    def outputs(self, views: Array, params: Params | None = None) -> Array:
        """From `views` (positions, cells) to (positions, outputs); `params` overrides its own."""
        size = MIN_PADDED_BATCH
        while size < len(views):  # JAX compiles for each shape, so pad to a power of four.
            size *= 4
        padded = np.zeros((size, views.shape[1]), np.int8)
        padded[: len(views)] = views
        found = _outputs(self.rules, self.encoding, params or self.params, padded)
        return np.asarray(found)[: len(views)]

    def fit(self, rate: float, views: Array, *targets: Array) -> float:
        """Take gradient steps and return their mean loss. Every array is (steps, batch, ...)."""
        carry = self.params, self.opt_state, np.float32(rate)
        carry, losses = _fit(self.rules, self.encoding, self.loss, carry, (views, *targets))
        self.params, self.opt_state, _ = carry
        return float(np.asarray(losses).mean())


@functools.partial(jax.jit, static_argnums=(0, 1))
def _outputs(rules: Rules, encoding: str, params: Params, views: Array) -> Array:
    x = ENCODINGS[encoding](views, rules, jnp).reshape(len(views), -1)
    for weight, bias in params[:-1]:
        x = jax.nn.relu(x @ weight + bias)
    weight, bias = params[-1]
    return x @ weight + bias


@functools.partial(jax.jit, static_argnums=(0, 1, 2))
def _fit(rules: Rules, encoding: str, loss: Callable[..., Any], carry: Any, batches: Any) -> Any:
    """Compiled once for all the runs of a process that have the same shapes."""

    def batch_loss(params: Params, views: Array, *targets: Array) -> Any:
        return loss(_outputs(rules, encoding, params, views), *targets)

    def step(carry: tuple[Any, ...], batch: tuple[Array, ...]) -> tuple[Any, Array]:
        params, opt_state, rate = carry
        value, grads = jax.value_and_grad(batch_loss)(params, *batch)
        updates, opt_state = ADAMW.update(grads, opt_state, params)
        params = jax.tree.map(lambda param, update: param - rate * update, params, updates)
        return (params, opt_state, rate), value

    return jax.lax.scan(step, carry, batches)


class MLPMethod(Method):
    """A method whose model is an MLP."""

    mlp: MLP

    def snapshot(self) -> Arrays:
        leaves = jax.tree.leaves((self.mlp.params, self.mlp.opt_state))
        return self.state | {f"dense.{i}": np.asarray(leaf) for i, leaf in enumerate(leaves)}

    def restore(self, arrays: Arrays) -> None:
        super().restore(arrays)
        leaves, tree = jax.tree.flatten((self.mlp.params, self.mlp.opt_state))
        leaves = [jnp.asarray(arrays[f"dense.{i}"]) for i in range(len(leaves))]
        self.mlp.params, self.mlp.opt_state = jax.tree.unflatten(tree, leaves)

    def model(self, **details: Any) -> Graph:
        arrays = {}
        for index, (weight, bias) in enumerate(self.mlp.params):  # Odd layers are the ReLUs.
            arrays[f"{2 * index}.weight"] = np.asarray(weight)
            arrays[f"{2 * index}.bias"] = np.asarray(bias)
        layers: list[Any] = [["linear", {}], ["relu", {}]] * len(self.mlp.params)
        details |= {"encoding": self.mlp.encoding, "layers": layers[:-1]}
        return graph_of_layers(self.rules, arrays, details)
