"""PyTorch's operators as steps of a graph. The names and parameters are `torch.ops.aten`'s."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

from cxkit.learn.pytorch import builder
from cxkit.learn.pytorch.builder import Step
from cxkit.models.encodings import Array
from cxkit.models.graph import ELEMENTWISE


@dataclass(frozen=True)
class Call:
    """An operator that has run. Its converter gets this, then the arguments, tensors as steps."""

    name: str
    operator: Callable[..., Any]
    shape: builder.Shape
    """Of its result."""


def _array(step: Step | None, default: Any = None) -> Array:
    """A weight or an index, which must not depend on the observation."""
    if step is None:
        return default
    if step.operation != "constant":
        raise NotImplementedError("weights or indices that depend on the observation")
    return step.arrays["value"]


def _elementwise(call: Call, *operands: Any, alpha: float = 1, rounding_mode: Any = None) -> Step:
    if rounding_mode:
        raise NotImplementedError("a division with rounding")
    steps = [each if isinstance(each, Step) else builder.constant(each) for each in operands]
    if alpha != 1:
        steps[1] = builder.elementwise("mul", steps[1], builder.constant(alpha))
    return builder.elementwise(call.name, *steps)


def _reduction(call: Call, x: Step, dim: Any = None, keepdim: bool = False, **dtype: Any) -> Step:
    operation = {"max": "amax", "min": "amin"}.get(call.name, call.name)
    axes = [dim] if isinstance(dim, int) else dim or list(range(len(x.shape)))
    return builder.reshape(builder.reduce(operation, x, axes), call.shape)


def _rearrangement(call: Call, source: Step | list[Step], *arguments: Any, **options: Any) -> Step:
    """An operator that only moves numbers. Run on their places, it shows where each one goes."""

    def with_indices(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(with_indices, value))
        return torch.as_tensor(_array(value)).long() if isinstance(value, Step) else value

    parts = source if isinstance(source, list) else [source]
    places = torch.arange(sum(part.size for part in parts), dtype=torch.float64)
    pieces = places.split([part.size for part in parts])
    numbered = [piece.reshape(part.shape) for piece, part in zip(pieces, parts, strict=True)]
    if call.name == "constant_pad_nd":
        padding, value = (*arguments, 0)[:2]
        parts, arguments = [*parts, builder.constant(value)], (padding, len(places))
    first = numbered if isinstance(source, list) else numbered[0]
    index = call.operator(first, *map(with_indices, arguments), **options)
    return builder.gather(builder.concatenate(parts), index.long().numpy())


def _pooling(call: Call, x: Step, *arguments: Any) -> Step:
    """Pooling each image that has a single 1 shows which cells each result takes, and how much."""
    cells = math.prod(x.shape[-2:])
    pooled = call.operator(torch.eye(cells).reshape(cells, 1, *x.shape[-2:]), *arguments)
    weight = (pooled[0] if isinstance(pooled, tuple) else pooled).reshape(cells, -1).numpy()
    if "max" not in call.name:
        planes = builder.reshape(x, (x.size // cells, cells))
        return builder.reshape(builder.linear(planes, weight, np.zeros(1)), call.shape)
    windows = [np.flatnonzero(column > 0) for column in weight.T]
    widest = max(map(len, windows))  # A window at the edge repeats its cells to be as wide.
    index = np.array([np.resize(window, widest) for window in windows]).T
    everywhere = index[:, None, :] + np.arange(0, x.size, cells)[:, None]
    return builder.reshape(builder.reduce("amax", builder.gather(x, everywhere), [0]), call.shape)


def _convolution(call: Call, x: Step, weights: Step, bias: Step | None, *options: Any) -> Step:
    stride, padding, dilation, transposed, _, groups = options
    if transposed:
        raise NotImplementedError("a transposed convolution")
    weight, space = _array(weights), x.shape[2:]
    outputs, group_inputs, *kernel = weight.shape
    stride, padding, dilation = (np.resize(n, len(space)) for n in (stride, padding, dilation))

    cells = np.arange(math.prod(space), dtype=np.int32).reshape(space)
    padded = np.pad(cells, [(size, size) for size in padding], constant_values=cells.size)
    spans = [(size - 1) * gap + 1 for size, gap in zip(kernel, dilation, strict=True)]
    every = tuple(slice(None, None, gap) for gap in (*stride, *dilation))
    patches = sliding_window_view(padded, tuple(spans))[every].ravel()

    dense = np.zeros((math.prod(kernel), groups, group_inputs, groups, outputs // groups), "f4")
    for group, block in enumerate(weight.reshape(groups, outputs // groups, group_inputs, -1)):
        dense[:, group, :, group] = block.T
    arrays = {
        "patches": patches,
        "weight": dense.reshape(-1, outputs),
        "bias": _array(bias, np.zeros(outputs, np.float32)),
    }
    return Step("convolution", call.shape, (x,), {"shape": list(call.shape)}, arrays)


def _batch_norm(call: Call, x: Step, *arguments: Any) -> Step:
    weight, bias, mean, variance, *_, eps = arguments
    if mean is None:  # As in an instance norm, the statistics are the observation's own.
        x, eps = _standardised(x, eps), 0
    scale = _array(weight, 1) / np.sqrt(_array(variance, np.ones(x.shape[1], np.float32)) + eps)
    return builder.scale_channels(x, scale, _array(bias, 0) - _array(mean, 0) * scale)


def _standardised(x: Step, eps: float) -> Step:
    """`x` with a mean of 0 and a variance of 1 in each channel."""

    def channel_means(y: Step) -> Step:
        means = builder.reduce("mean", y, [0, *range(2, len(y.shape))])
        return builder.reshape(means, (means.size,) + (1,) * (len(y.shape) - 2))

    centred = builder.elementwise("sub", x, channel_means(x))
    variance = channel_means(builder.elementwise("mul", centred, centred))
    padded = builder.elementwise("add", variance, builder.constant(eps))
    return builder.elementwise("div", centred, builder.elementwise("sqrt", padded))


def _product(call: Call, left: Step, right: Step) -> Step:
    if right.operation == "constant" and len(right.shape) == 2:
        return builder.linear(left, _array(right), np.zeros(1))
    return Step("matmul", call.shape, (left, right))


def _product_and_sum(call: Call, bias: Step, left: Step, right: Step) -> Step:
    if bias.operation == right.operation == "constant" and len(bias.shape) == 1:
        return builder.linear(left, _array(right), _array(bias))
    return builder.elementwise("add", _product(call, left, right), bias)


def _log_softmax(call: Call, x: Step, dim: int, half_to_float: bool) -> Step:
    return Step("log_softmax", x.shape, (x,), {"axis": dim % len(x.shape) + 1})


def _embedding(call: Call, weight: Step, indices: Step, *training_options: Any) -> Step:
    return Step("embedding", call.shape, (indices,), arrays={"weight": _array(weight)})


_REARRANGEMENTS = (
    "clone", "cat", "stack", "flip", "roll", "repeat", "index", "index_select", "gather", "im2col",
    "constant_pad_nd", "reflection_pad2d", "replication_pad2d", "upsample_nearest2d",
)  # fmt: skip
_POOLINGS = (
    "max_pool2d", "max_pool2d_with_indices", "adaptive_max_pool2d", "avg_pool2d",
    "_adaptive_avg_pool2d", "upsample_bilinear2d",
)  # fmt: skip

CONVERTERS: dict[str, Callable[..., Step]] = {
    **dict.fromkeys(ELEMENTWISE, _elementwise),
    **dict.fromkeys(("sum", "mean", "amax", "amin", "max", "min"), _reduction),
    **dict.fromkeys(_REARRANGEMENTS, _rearrangement),
    **dict.fromkeys(_POOLINGS, _pooling),
    "convolution": _convolution,
    "native_batch_norm": _batch_norm,
    "_native_batch_norm_legit_no_training": _batch_norm,
    "mm": _product,
    "bmm": _product,
    "addmm": _product_and_sum,
    "_log_softmax": _log_softmax,
    "embedding": _embedding,
}
