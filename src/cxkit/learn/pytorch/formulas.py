"""PyTorch's core operators that a graph lacks, each as a formula in those that it has.

The names and parameters are those of `torch.ops.aten`. True and false are 1 and 0.
"""

import math
from collections.abc import Callable, Iterable
from typing import Any

from cxkit.learn.pytorch.builder import Step, as_step, elementwise, reduce, reshape


def standardise(x: Step, axes: Iterable[int], eps: float) -> Step:
    """`x` with a mean of 0 and a variance of 1 over some axes."""
    axes = list(axes)
    centred = x - reduce("mean", x, axes)
    return centred / elementwise("sqrt", reduce("mean", centred * centred, axes) + eps)


def _affine(x: Step, weight: Any, bias: Any, shape: Iterable[int]) -> Step:
    x = x if weight is None else x * reshape(weight, tuple(shape))
    return x if bias is None else x + reshape(bias, tuple(shape))


def _layer_norm(x: Step, shape: list[int], weight: Any, bias: Any, eps: float) -> Step:
    return _affine(standardise(x, range(-len(shape), 0), eps), weight, bias, shape)


def _group_norm(x: Step, weight: Any, bias: Any, *sizes: Any) -> Step:
    images, channels, cells, groups, eps = sizes
    normal = standardise(reshape(x, (images, groups, channels // groups * cells)), [2], eps)
    return _affine(reshape(normal, (images, channels, cells)), weight, bias, (channels, 1))


def _variance(x: Step, dim: Any = None, *, correction: Any = 1, keepdim: bool = False) -> Step:
    mean = reduce("mean", x, dim)
    return reduce("sum", (x - mean) ** 2, dim) / float(x.size // mean.size - correction)


def _norm(x: Step, order: float = 2, dim: Any = None, *flags: Any, **dtype: Any) -> Step:
    if math.isinf(order):
        return reduce("amax" if order > 0 else "amin", elementwise("abs", x), dim)
    if order == 0:
        return reduce("sum", _is_true(x), dim)
    return reduce("sum", elementwise("abs", x) ** order, dim) ** (1 / order)


def _clamp(x: Step, low: Any = None, high: Any = None) -> Step:
    x = x if low is None else elementwise("maximum", x, low)
    return x if high is None else elementwise("minimum", x, high)


def _elu(x: Step, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Step:
    return _step("elu", x * input_scale, alpha=alpha * input_scale) * (scale / input_scale)


def _floor(x: Step) -> Step:
    whole = elementwise("trunc", x)
    return whole - elementwise("gt", whole, x)


def _step(operation: str, x: Step, **arguments: Any) -> Step:
    return Step(operation, x.shape, (x,), arguments)


def _is_true(x: Any) -> Step:
    return elementwise("ne", x, 0)


FORMULAS: dict[str, Callable[..., Step]] = {
    "neg": lambda x: x * -1,
    "reciprocal": lambda x: x**-1,
    "rsqrt": lambda x: x**-0.5,
    "log1p": lambda x: elementwise("log", x + 1),
    "expm1": lambda x: elementwise("exp", x) - 1,
    "floor": _floor,
    "remainder": lambda x, y: as_step(x) - _floor(as_step(x) / y) * y,
    "fmod": lambda x, y: as_step(x) - elementwise("trunc", as_step(x) / y) * y,
    "clamp": _clamp,
    "hardtanh": lambda x, low=-1, high=1: _step("clip", x, low=low, high=high),
    "leaky_relu": lambda x, slope=0.01: _step("leaky_relu", x, slope=slope),
    "elu": _elu,
    "gelu": lambda x, **options: _step("gelu", x, **options),
    "_log_softmax": lambda x, dim, _: _step("log_softmax", x, axis=dim % len(x.shape) + 1),
    "_softmax": lambda x, dim, _: _step("softmax", x, axis=dim % len(x.shape) + 1),
    "native_layer_norm": _layer_norm,
    "native_group_norm": _group_norm,
    "var": _variance,
    "linalg_vector_norm": _norm,
    "logical_not": lambda x: elementwise("eq", x, 0),
    "logical_and": lambda x, y: _is_true(x) * _is_true(y),
    "logical_or": lambda x, y: elementwise("maximum", _is_true(x), _is_true(y)),
    "any": lambda x, dim=None, keepdim=False: reduce("amax", _is_true(x), dim),
}
