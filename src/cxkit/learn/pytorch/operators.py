"""PyTorch's core operators as steps of a graph. Names and parameters are `torch.ops.aten`'s."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.fx.node import map_aggregate

from cxkit.learn.pytorch import builder
from cxkit.learn.pytorch.builder import Step, as_step, elementwise, reshape
from cxkit.learn.pytorch.formulas import FORMULAS, standardise
from cxkit.models.graph import ELEMENTWISE, convolution_patches
from cxkit.models.model import Array

Tensor = Any

REARRANGEMENTS = {"slice_scatter": (0, 1), "copy": (0, 1), "index_put": (0, 2)} | dict.fromkeys((
    "alias", "clone", "view", "squeeze", "unsqueeze", "permute", "expand", "repeat", "flip", "cat",
    "select", "slice", "split_with_sizes", "diagonal", "index", "index_select", "gather",
    "constant_pad_nd", "upsample_nearest2d",
), (0,))  # fmt: skip
"""The operators that only move numbers, and which of their arguments hold those numbers."""
POOLINGS = (
    "max_pool2d_with_indices", "adaptive_max_pool2d", "avg_pool2d", "_adaptive_avg_pool2d",
    "upsample_bilinear2d",
)  # fmt: skip


@dataclass(frozen=True)
class Call:
    """An operator, and the shape and type of its first result.

    Its converter gets this, then the arguments. A tensor comes as a step, or if it does not depend
    on the observation, as an array.
    """

    name: str
    operator: Callable[..., Any]
    shape: builder.Shape
    dtype: Any


def _array(value: Any, default: Any = None) -> Array:
    """A weight or an index, which must not depend on the observation."""
    if isinstance(value, Step):
        raise NotImplementedError("weights or indices that depend on the observation")
    return default if value is None else value


def _elementwise(call: Call, *operands: Any, alpha: float = 1, rounding_mode: Any = None) -> Step:
    if rounding_mode:
        raise NotImplementedError("a division with rounding")
    if alpha != 1:
        operands = operands[0], as_step(operands[1]) * alpha
    result = elementwise(call.name, *operands)
    return _cast(call, result) if call.name == "add" else result  # True + True is True.


def _formula(call: Call, *arguments: Any, **options: Any) -> Step:
    if call.name.startswith("bitwise") and call.dtype is not torch.bool:
        raise NotImplementedError(f"`{call.name}` of integers")
    formula = FORMULAS[call.name.replace("bitwise", "logical")]
    return reshape(formula(*arguments, **options), call.shape)


def _cast(call: Call, x: Step, **placement: Any) -> Step:
    if call.dtype is torch.bool:
        return elementwise("ne", x, 0)
    return x if call.dtype.is_floating_point else elementwise("trunc", x)


def _reduction(call: Call, x: Step, dim: Any = None, keepdim: bool = False, **dtype: Any) -> Step:
    operation = {"max": "amax", "min": "amin"}.get(call.name, call.name)
    return reshape(builder.reduce(operation, x, dim), call.shape)


def _rearrangement(call: Call, *arguments: Any, **options: Any) -> Any:
    """Run on the places of the numbers, such an operator shows where each one goes."""
    parts: list[Step] = []

    def places(value: Any) -> Tensor:
        start = sum(part.size for part in parts)
        parts.append(part := as_step(value))
        return torch.arange(start, start + part.size, dtype=torch.float64).reshape(part.shape)

    def index(value: Any) -> Any:
        return torch.as_tensor(value) if isinstance(_array(value), np.ndarray) else value

    given: list[Any] = [
        map_aggregate(each, places if number in REARRANGEMENTS[call.name] else index)
        for number, each in enumerate(arguments)
    ]
    if call.name == "constant_pad_nd":
        given[2:] = [places((*arguments, 0)[2]).item()]
    moved, source = call.operator(*given, **options), builder.concatenate(parts)
    return map_aggregate(moved, lambda each: builder.gather(source, each.long().numpy()))


def _assignment(call: Call, x: Any, indices: list[Any], value: Any, adds: bool = False) -> Step:
    """`x[indices] = value`. Only a mask may depend on the observation."""
    mask, *others = indices
    if adds or (isinstance(mask, Step) and (others or as_step(value).size > 1)):
        raise NotImplementedError("an assignment to a list of places")
    if not isinstance(mask, Step):
        return as_step(_rearrangement(call, x, indices, value))
    if mask.shape != call.shape[: len(mask.shape)]:
        raise NotImplementedError("weights or indices that depend on the observation")
    aligned = reshape(mask, mask.shape + (1,) * (len(call.shape) - len(mask.shape)))
    return elementwise("where", aligned, value, x)


def _pooling(call: Call, x: Step, *arguments: Any) -> Step:
    """Pooling each image that has a single 1 shows which cells each result takes, and how much."""
    cells = math.prod(x.shape[-2:])
    pooled = call.operator(torch.eye(cells).reshape(cells, 1, *x.shape[-2:]), *arguments)
    weight = (pooled[0] if isinstance(pooled, tuple) else pooled).reshape(cells, -1).numpy()
    if "max" not in call.name:
        planes = reshape(x, (x.size // cells, cells))
        return reshape(builder.linear(planes, weight, np.zeros(1)), call.shape)
    windows = [np.flatnonzero(column > 0) for column in weight.T]
    widest = max(map(len, windows))  # A window at the edge repeats its cells to be as wide.
    index = np.array([np.resize(window, widest) for window in windows]).T
    everywhere = index[:, None, :] + np.arange(0, x.size, cells)[:, None]
    return reshape(builder.reduce("amax", builder.gather(x, everywhere), [0]), call.shape)


def _convolution(call: Call, x: Step, weights: Any, bias: Any, *options: Any) -> Step:
    stride, padding, dilation, transposed, _, groups, *_ = options
    if transposed:
        raise NotImplementedError("a transposed convolution")
    weight, space = _array(weights), x.shape[2:]
    outputs, group_inputs, *kernel = weight.shape
    stride, padding, dilation = (np.resize(n, len(space)) for n in (stride, padding, dilation))
    patches = convolution_patches(space, kernel, stride, padding[:, None].repeat(2, 1), dilation)

    dense = np.zeros((math.prod(kernel), groups, group_inputs, groups, outputs // groups), "f4")
    for group, block in enumerate(weight.reshape(groups, outputs // groups, group_inputs, -1)):
        dense[:, group, :, group] = block.T
    arrays = {
        "patches": patches.ravel(),
        "weight": dense.reshape(-1, outputs),
        "bias": _array(bias, np.zeros(outputs, np.float32)),
    }
    return Step("convolution", call.shape, (x,), {"shape": list(call.shape)}, arrays)


def _batch_norm(call: Call, x: Step, *arguments: Any) -> Step:
    weight, bias, mean, variance, _, eps = arguments
    scale = _array(weight, 1) / np.sqrt(_array(variance) + eps)
    return builder.scale_channels(x, scale, _array(bias, 0) - _array(mean) * scale)


def _instance_norm(call: Call, x: Step, weight: Any, bias: Any, *settings: Any) -> Step:
    """A batch norm whose statistics are the observation's own."""
    normal, ones = standardise(x, [0, *range(2, len(x.shape))], settings[-1]), np.ones(x.shape[1])
    return builder.scale_channels(normal, _array(weight, ones), _array(bias, 0 * ones))


def _product(call: Call, left: Any, right: Any) -> Step:
    if isinstance(right, np.ndarray) and right.ndim == 2:
        return builder.linear(left, right, np.zeros(1))
    return Step("matmul", call.shape, (as_step(left), as_step(right)))


def _addmm(call: Call, bias: Any, left: Any, right: Any, beta: float = 1, alpha: float = 1) -> Step:
    if isinstance(bias, np.ndarray) and isinstance(right, np.ndarray) and bias.ndim == 1:
        return builder.linear(left, right * alpha, bias * beta)
    return _product(call, as_step(left), right) * alpha + as_step(bias) * beta


def _embedding(call: Call, weight: Any, indices: Step, *training_options: Any) -> Step:
    return Step("embedding", call.shape, (indices,), arrays={"weight": _array(weight)})


CONVERTERS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(ELEMENTWISE, _elementwise),
    **dict.fromkeys((*FORMULAS, "bitwise_not", "bitwise_and", "bitwise_or"), _formula),
    **dict.fromkeys(("sum", "mean", "amax", "amin", "max", "min"), _reduction),
    **dict.fromkeys(REARRANGEMENTS, _rearrangement),
    **dict.fromkeys(POOLINGS, _pooling),
    **dict.fromkeys(("convolution", "_convolution"), _convolution),
    **dict.fromkeys(("mm", "bmm"), _product),
    "addmm": _addmm,
    "_native_batch_norm_legit_no_training": _batch_norm,
    "_native_batch_norm_legit": _instance_norm,
    "embedding": _embedding,
    "index_put": _assignment,
    "_to_copy": _cast,
    "copy": lambda call, *arguments: _cast(call, _rearrangement(call, *arguments)),
    "full_like": lambda call, x, value, **_: torch.full(call.shape, value, dtype=call.dtype),
}
