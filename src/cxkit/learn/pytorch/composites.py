"""PyTorch's operators that a graph lacks, each written with those that it has.

The names and parameters are those of `torch.ops.aten`. Where an operator has several results,
these give the first.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

Tensor = Any


def _standardise(x: Tensor, axes: Sequence[int], eps: float) -> Tensor:
    """`x` with a mean of 0 and a variance of 1 over some axes."""
    centred = x - x.mean(axes, keepdim=True)
    return centred / ((centred * centred).mean(axes, keepdim=True) + eps).sqrt()


def _affine(x: Tensor, weight: Tensor, bias: Tensor, shape: Sequence[int]) -> Tensor:
    x = x if weight is None else x * weight.view(shape)
    return x if bias is None else x + bias.view(shape)


def _layer_norm(x: Tensor, shape: list[int], weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    return _affine(_standardise(x, list(range(-len(shape), 0)), eps), weight, bias, shape)


def _group_norm(x: Tensor, weight: Tensor, bias: Tensor, *sizes: Any) -> Tensor:
    images, channels, _, groups, eps = sizes
    normal = _standardise(x.reshape(images, groups, -1), [2], eps).reshape(images, channels, -1)
    return _affine(normal, weight, bias, [channels, 1]).reshape(x.shape)


def _variance(x: Tensor, dim: Any = None, *, correction: Any = 1, keepdim: bool = False) -> Tensor:
    mean = x.mean(dim, keepdim=True)
    return ((x - mean) ** 2).sum(dim, keepdim=keepdim) / (x.numel() // mean.numel() - correction)


def _norm(x: Tensor, order: float = 2, dim: Any = None, keepdim: bool = False) -> Tensor:
    return (x.abs() ** order).sum(dim, keepdim=keepdim) ** (1 / order)


def _clamp(x: Tensor, low: Any = None, high: Any = None) -> Tensor:
    x = x if low is None else torch.maximum(x, torch.as_tensor(low).to(x))
    return x if high is None else torch.minimum(x, torch.as_tensor(high).to(x))


def _elu(x: Tensor, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Tensor:
    return scale * torch.where(x > 0, x, alpha * ((x * input_scale).exp() - 1))


def _gelu(x: Tensor, *, approximate: str = "none") -> Tensor:
    if approximate == "tanh":  # Hendrycks and Gimpel's formula.
        return x * torch.sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x * x * x))
    return x * (1 + torch.erf(x / math.sqrt(2))) / 2


def _softplus(x: Tensor, beta: float = 1, threshold: float = 20) -> Tensor:
    return torch.where(x * beta > threshold, x, torch.logaddexp(x * beta, x.new_zeros(())) / beta)


def _attention(query: Tensor, key: Tensor, value: Tensor, *flags: Any, **options: Any) -> Tensor:
    scores = query @ key.transpose(-2, -1) * (options.get("scale") or query.shape[-1] ** -0.5)
    mask = options.get("attn_mask")
    return (scores if mask is None else scores + mask).softmax(-1) @ value


def _cast(x: Tensor, *, dtype: Any = None, **placement: Any) -> Tensor:
    if dtype is torch.bool:
        return x != 0
    return x.trunc() if x.is_floating_point() and dtype and not dtype.is_floating_point else x


def _assign_by_mask(x: Tensor, indices: list[Tensor], value: Tensor, *flags: Any) -> Tensor:
    """`x[mask] = number`."""
    mask = indices[0]
    if len(indices) > 1 or mask.dtype is not torch.bool or value.numel() > 1:
        raise NotImplementedError("an assignment to a list of places")
    return torch.where(mask.reshape(*mask.shape, *[1] * (x.dim() - mask.dim())), value, x)


def _one_hot(tensor: Tensor, num_classes: int = -1) -> Tensor:
    if num_classes < 0:
        raise NotImplementedError("`one_hot` without `num_classes`")
    return (tensor[..., None] == torch.arange(num_classes, device=tensor.device)).long()


class TraceableFunctions(TorchFunctionMode):  # type: ignore[misc]
    """While it is entered, `one_hot` does not read its input's values to check their range."""

    def __torch_function__(
        self, function: Any, types: Any, arguments: Any = (), options: Any = None
    ) -> Any:
        chosen = _one_hot if function is torch.nn.functional.one_hot else function
        return chosen(*arguments, **options or {})


COMPOSITES: dict[str, Callable[..., Tensor]] = {
    "neg": lambda x: x * -1,
    "rsub": lambda x, other, alpha=1: x * -alpha + other,
    "reciprocal": lambda x: x**-1.0,
    "rsqrt": lambda x: x**-0.5,
    "log1p": lambda x: (x + 1).log(),
    "clamp": _clamp,
    "clamp_min": _clamp,
    "clamp_max": lambda x, high: _clamp(x, None, high),
    "hardtanh": lambda x, low=-1, high=1: _clamp(x, low, high),
    "hardsigmoid": lambda x: _clamp(x / 6 + 0.5, 0, 1),
    "hardswish": lambda x: x * _clamp(x / 6 + 0.5, 0, 1),
    "leaky_relu": lambda x, slope=0.01: x.relu() * (1 - slope) + x * slope,
    "_prelu_kernel": lambda x, slope: x.relu() * (1 - slope) + x * slope,
    "elu": _elu,
    "celu": lambda x, alpha=1: _elu(x, alpha, 1, 1 / alpha),
    "gelu": _gelu,
    "silu": lambda x: x * x.sigmoid(),
    "softplus": _softplus,
    "mish": lambda x: x * _softplus(x).tanh(),
    "_softmax": lambda x, dim, half_to_float: x.log_softmax(dim).exp(),
    "_safe_softmax": lambda x, dim: x.softmax(dim),
    "native_layer_norm": _layer_norm,
    "native_group_norm": _group_norm,
    "var": _variance,
    "std": lambda *arguments, **options: _variance(*arguments, **options).sqrt(),
    "linalg_vector_norm": _norm,
    "_scaled_dot_product_flash_attention_for_cpu": _attention,
    "baddbmm": lambda x, left, right, beta=1, alpha=1: x * beta + left @ right * alpha,
    "mv": lambda matrix, vector: (matrix @ vector[:, None])[:, 0],
    "dot": lambda x, y: (x * y).sum(),
    "_to_copy": _cast,
    "copy": lambda x, source, *flags: source.to(x.dtype).expand(x.shape),
    "masked_fill": lambda x, mask, value: torch.where(mask, value, x),
    "index_put": _assign_by_mask,
    "logical_not": lambda x: x == 0,
    "bitwise_not": lambda x: x == 0,
    "logical_and": lambda x, y: (x != 0) * (y != 0),
    "bitwise_and": lambda x, y: (x != 0) * (y != 0),
    "logical_or": lambda x, y: torch.maximum(x != 0, y != 0),
    "bitwise_or": lambda x, y: torch.maximum(x != 0, y != 0),
    "any": lambda x, *axes: (x != 0).sum(*axes) > 0,
    "all": lambda x, *axes: (x == 0).sum(*axes) == 0,
}
