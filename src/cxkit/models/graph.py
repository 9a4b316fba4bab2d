"""A network of any shape in NumPy: a list of steps, each an operation on earlier steps' results.

The steps describe the work for one observation. Every array has one more axis in front, for the
positions of a batch; a constant's has length 1.
"""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cxkit.models.model import Array, Boards, Floats, Model
from cxkit.models.observations import observations

CELLS_AT_ONCE = 2048  # A larger batch is split, so that a convolution's patches stay in the cache.
TINY = 1e-30  # In place of a probability of 0, which has no logarithm.
LOWEST_LOGIT = -1e30  # In place of a masked move's minus infinity.


def convolution_patches(space: Any, kernel: Any, stride: Any, padding: Any, dilation: Any) -> Array:
    """Shape (*places, *kernel): the cells under a kernel. `padding` has a pair for each axis."""
    cells = np.arange(math.prod(space), dtype=np.int32).reshape(space)
    padded = np.pad(cells, padding, constant_values=cells.size)
    spans = [(size - 1) * gap + 1 for size, gap in zip(kernel, dilation, strict=True)]
    every = tuple(slice(None, None, gap) for gap in (*stride, *dilation))
    return sliding_window_view(padded, tuple(spans))[every]


def _convolution(x: Array, shape: list[int], patches: Array, weight: Array, bias: Array) -> Array:
    """One matrix product over all patches (im2col), with the channels last in memory.

    `x` is (positions, images, inputs, *space). `patches` lists the cells under the kernel at each
    place, with the cell after the last for padding. `weight` is (kernel cells * inputs, outputs).
    """
    inputs, outputs = x.shape[2], len(bias)
    images = x.reshape(len(x) * x.shape[1], inputs, -1).transpose(0, 2, 1)
    padded = np.zeros((len(images), images.shape[1] + 1, inputs), np.float32)
    padded[:, :-1] = images
    sums = padded.take(patches, axis=1).reshape(-1, len(weight)) @ weight
    sums += bias
    return sums.reshape(len(images), -1, outputs).transpose(0, 2, 1).reshape(len(x), *shape)


def _linear(x: Array, weight: Array, bias: Array) -> Array:
    return (x.reshape(-1, len(weight)) @ weight + bias).reshape(*x.shape[:-1], -1)


def _concatenate(*parts: Array) -> Array:
    """Each position's numbers from all the parts, in one row."""
    positions = max(map(len, parts))
    rows = [part.reshape(len(part), -1) for part in parts]
    return np.concatenate([np.broadcast_to(row, (positions, row.shape[1])) for row in rows], axis=1)


def _log_softmax(x: Array, axis: int) -> Array:
    shifted = x - x.max(axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


def _erf(x: Array) -> Array:
    """Abramowitz and Stegun's formula 7.1.26, which is as exact as a float32."""
    t, series = 1 / (1 + 0.3275911 * np.abs(x)), 0.0
    for coefficient in (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592):
        series = (series + coefficient) * t
    return np.sign(x) * (1 - series * np.exp(-x * x))


def _gelu(x: Array, approximate: str = "none") -> Array:
    if approximate == "tanh":  # Hendrycks and Gimpel's formula.
        return x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))) / 2
    return x * (1 + _erf(x / math.sqrt(2))) / 2


def _comparison(compare: Callable[..., Array]) -> Callable[..., Array]:
    return lambda x, y: compare(x, y).astype(np.float32)


def _reduction(reduce: Callable[..., Array]) -> Callable[..., Array]:
    return lambda x, axes: reduce(x, tuple(axes))


ELEMENTWISE: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "pow": np.power,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "logaddexp": np.logaddexp,
    "abs": np.abs,
    "sign": np.sign,
    "trunc": np.trunc,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "erf": _erf,
    "tanh": np.tanh,
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "eq": _comparison(np.equal),
    "ne": _comparison(np.not_equal),
    "lt": _comparison(np.less),
    "le": _comparison(np.less_equal),
    "gt": _comparison(np.greater),
    "ge": _comparison(np.greater_equal),
    "where": np.where,
}

OPERATIONS: dict[str, Callable[..., Array]] = ELEMENTWISE | {
    "constant": lambda value: value[None],
    "reshape": lambda x, shape: x.reshape(len(x), *shape),
    "gather": lambda x, index: x.reshape(len(x), -1).take(index, axis=1),
    "concatenate": _concatenate,
    "embedding": lambda x, weight: weight[x.astype(np.intp)],
    "linear": _linear,
    "matmul": np.matmul,
    "convolution": _convolution,
    "sum": _reduction(np.sum),
    "mean": _reduction(np.mean),
    "amax": _reduction(np.max),
    "amin": _reduction(np.min),
    "log_softmax": _log_softmax,
    "softmax": lambda x, axis: np.exp(_log_softmax(x, axis)),
    "leaky_relu": lambda x, slope: np.where(x > 0, x, slope * x),
    "clip": lambda x, low, high: np.clip(x, low, high),
    "elu": lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x)),
    "gelu": _gelu,
    "silu": lambda x: x / (1 + np.exp(-x)),
    "mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
}


class Graph(Model):
    """A converted module, or a network that the kit trained. Its details are:

    observation:    an `ObservationKind`; `shape` is that of the first step's input.
    steps:          each a name in OPERATIONS, the numbers of its inputs, and its plain arguments.
                    Number 0 is the observation. Step n, from 1, keeps its arrays as `n.name`.
    outputs:        the step with a score for each action, and perhaps the step with the value.
    probabilities:  true if the scores are probabilities, whose logarithms are then the logits.
    value_only:     true if the scores are all 0, since the module gave a value alone.
    q_values:       true if the scores are Q-values.
    largest_value:  the size of the largest value that it gave when it was converted.
    """

    kind = "graph"

    @property
    def has_value(self) -> bool:
        return len(self.details["outputs"]) > 1

    @property
    def has_q_values(self) -> bool:
        """Whether an agent ranks its moves by values, and not by logits."""
        return bool(self.details.get("q_values") or self.details.get("value_only"))

    def outputs(self, observed: Floats) -> list[Floats]:
        """The scores (positions, actions) and, if it has them, the values (positions, 1)."""
        size = max(1, CELLS_AT_ONCE // self.rules.cells)
        # A branch that `where` drops, or a sigmoid's far end, may overflow on the way.
        with np.errstate(all="ignore"):
            parts = [self._run(observed[at : at + size]) for at in range(0, len(observed), size)]
        return parts[0] if len(parts) == 1 else list(map(np.concatenate, zip(*parts, strict=True)))

    def policy(self, observed: Floats) -> Floats | tuple[Floats, Floats]:
        """Logits for a batch of observations; with values from -1 to 1, if it has them."""
        scores, *values = self.outputs(observed)
        logits = np.log(scores + TINY) if self.details.get("probabilities") else scores
        return (logits, values[0][:, 0].clip(-1, 1)) if values else logits

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        answer = self.policy(observations(boards, marks, self.rules, self.details["observation"]))
        logits, values = answer if isinstance(answer, tuple) else (answer, np.zeros(len(boards)))
        return np.maximum(logits, LOWEST_LOGIT), values.astype(np.float32)

    def __getstate__(self) -> dict[str, Any]:
        return {"rules": self.rules, "arrays": self.arrays, "details": self.details}

    def _run(self, observed: Floats) -> list[Floats]:
        results = [
            observed.astype(np.float32, copy=False).reshape(len(observed), *self.details["shape"])
        ]
        for (name, inputs, arguments), arrays in zip(
            self.details["steps"], self._arrays_of_steps, strict=True
        ):
            results.append(OPERATIONS[name](*[results[n] for n in inputs], **arguments, **arrays))
        return [results[n].reshape(len(observed), -1) for n in self.details["outputs"]]

    @functools.cached_property
    def _arrays_of_steps(self) -> list[dict[str, Array]]:
        found: list[dict[str, Array]] = [{} for _ in self.details["steps"]]
        for key, array in self.arrays.items():
            number, name = key.split(".")
            found[int(number) - 1][name] = array
        return found
