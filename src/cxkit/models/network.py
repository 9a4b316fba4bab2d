"""A feed-forward network in NumPy."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cxkit.models.encodings import ENCODINGS, Array
from cxkit.models.model import Boards, Floats, Model, own_view


def _linear(x: Array, weight: Array, bias: Array) -> Array:
    return x.reshape(len(x), -1) @ weight + bias


def _convolution(
    x: Array, weight: Array, bias: Array, stride: list[int], padding: list[list[int]]
) -> Array:
    """`x` is (positions, inputs, rows, columns) and `weight` (outputs, inputs, height, width)."""
    padded = np.pad(x, [[0, 0], [0, 0], *padding])
    patches = sliding_window_view(padded, weight.shape[2:], axis=(2, 3))
    sums = np.tensordot(patches[:, :, :: stride[0], :: stride[1]], weight, ([1, 4, 5], [1, 2, 3]))
    return np.moveaxis(sums + bias, 3, 1)


def _sigmoid(x: Array) -> Array:
    return (1 + np.tanh(x / 2)) / 2


def _log_softmax(x: Array) -> Array:
    return x - np.logaddexp.reduce(x, axis=1, keepdims=True)


def _gelu(x: Array, approximate: str) -> Array:
    if approximate == "tanh":  # Hendrycks and Gimpel's formula, as in PyTorch.
        return x * _sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x**3))
    return np.asarray(x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2, np.float32)


LAYERS: dict[str, Callable[..., Array]] = {
    "linear": _linear,
    "convolution": _convolution,
    "flatten": lambda x: x.reshape(len(x), -1),
    "relu": lambda x: np.maximum(x, 0),
    "leaky_relu": lambda x, slope: np.where(x > 0, x, slope * x),
    "clip": lambda x, low, high: np.clip(x, low, high),
    "elu": lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(np.minimum(x, 0))),
    "gelu": _gelu,
    "silu": lambda x: x * _sigmoid(x),
    "mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
    "sigmoid": _sigmoid,
    "tanh": np.tanh,
    "softmax": lambda x: np.exp(_log_softmax(x)),
    "log_softmax": _log_softmax,
}


class Network(Model):
    """Details: `encoding`, and `layers`, each a name in LAYERS with its plain arguments.

    Layer n keeps its arrays as `n.weight` and `n.bias`. The last gives a logit for each action and
    perhaps one more output, whose tanh is the value.
    """

    kind = "network"

    @property
    def has_value(self) -> bool:
        return self.outputs(np.zeros((1, self.rules.cells), np.int8)).size > self.rules.actions

    def outputs(self, views: Boards) -> Floats:
        """From `views` (positions, cells) to the last layer's outputs."""
        x: Floats = ENCODINGS[self.details["encoding"]](views, self.rules)
        for number, (name, arguments) in enumerate(self.details["layers"]):
            names = f"{number}.weight", f"{number}.bias"
            arrays = [self.arrays[each] for each in names if each in self.arrays]
            x = LAYERS[name](x, *arrays, **arguments)
        return x

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        outputs, actions = self.outputs(own_view(boards, marks)), self.rules.actions
        return outputs[:, :actions], np.tanh(outputs[:, actions:].sum(axis=1))  # 0 with no value.
