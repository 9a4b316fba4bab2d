"""Recording what a module does to one observation, as the steps of a graph.

PyTorch shows a dispatch mode each operator that runs, whether a layer, a function or `+` called it.
What does not depend on the observation becomes a constant. Steps are kept by a tensor's storage, so
views need no converting, and a change in place shows through each of them as it does in PyTorch.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from cxkit.learn.pytorch import builder
from cxkit.learn.pytorch.builder import Step
from cxkit.learn.pytorch.composites import COMPOSITES, Tensor
from cxkit.learn.pytorch.operators import CONVERTERS, Call
from cxkit.models.encodings import Array

USES_ONLY_THE_SHAPE = (
    "empty_like", "zeros_like", "ones_like", "full_like",
    "new_empty", "new_zeros", "new_ones", "new_full",
)  # fmt: skip
LEAVES_PYTORCH = ("_local_scalar_dense", "item", "is_nonzero", "equal")


class Stored(NamedTuple):
    """What a storage holds."""

    step: Step | None
    """None for a result that the graph does not compute."""
    places: Array
    """For each element of the storage, its place in the step's flattened result."""
    tensor: Tensor
    """Held so that no other storage gets its address."""


class Tracer(TorchDispatchMode):  # type: ignore[misc]
    """While it is entered, it follows all that is computed from `observation`.

    It raises NotImplementedError, naming the cause, for what a graph cannot do.
    """

    def __init__(self, observation: Tensor) -> None:
        super().__init__()
        self._stored: dict[int, Stored] = {}
        self.observation = Step("observation", tuple(observation.shape))
        self._write(observation, self.observation)

    def read(self, value: Any) -> Any:
        """An operator's argument, with steps in place of tensors."""
        if isinstance(value, list | tuple):
            return list(map(self.read, value))
        if not isinstance(value, torch.Tensor):
            return value
        if not self._is_traced(value):
            return builder.constant(value.detach().float().cpu().numpy())
        step, places, _ = self._stored[_address(value)]
        if step is None:
            raise NotImplementedError("the place of a maximum, or another second result")
        return builder.gather(step, places[_offsets(value)])

    def __torch_dispatch__(
        self, operator: Any, types: Any, arguments: Any = (), options: Any = None
    ) -> Any:
        options, full_name = options or {}, operator.overloadpacket.__name__
        name = full_name.removesuffix("_")  # The mark of a change in place.
        inputs = [
            each for each in _tensors([arguments, *options.values()]) if self._is_traced(each)
        ]
        if not inputs or name in USES_ONLY_THE_SHAPE or torch.Tag.inplace_view in operator.tags:
            return operator(*arguments, **options)
        if name in LEAVES_PYTORCH:
            raise NotImplementedError("an `if` or `.item()` on the observation's values")

        if name in COMPOSITES:
            with self:
                equivalent = COMPOSITES[name](*arguments, **options)
            step = self.read(equivalent)
            result = operator(*arguments, **options)
        elif name in CONVERTERS:
            before = self.read(arguments)
            result = operator(*arguments, **options)
            call = Call(name, operator, tuple(next(_tensors(result)).shape))
            step = CONVERTERS[name](call, *before, **options)
        else:
            with self:
                result = operator.decompose(*arguments, **options)
            if result is not NotImplemented:
                return result
            result = operator(*arguments, **options)
            if name == full_name and {*map(_address, _tensors(result))} <= {*map(_address, inputs)}:
                return result  # Views.
            raise NotImplementedError(f"the operation `{name}`")

        first, *others = _tensors(result)
        self._write(first, step)
        for other in others:
            self._stored[_address(other)] = Stored(None, np.zeros(0), other)
        return result

    def _is_traced(self, tensor: Tensor) -> bool:
        return bool(tensor.numel()) and _address(tensor) in self._stored

    def _write(self, tensor: Tensor, step: Step) -> None:
        size = tensor.untyped_storage().nbytes() // tensor.element_size()
        places, start = np.arange(size), 0
        if tensor.numel() < size:  # The rest of the storage keeps its numbers.
            step = builder.concatenate([self.read(tensor.as_strided([size], [1], 0)), step])
            start = size
        places[_offsets(tensor).ravel()] = start + np.arange(tensor.numel())
        self._stored[_address(tensor)] = Stored(step, places, tensor)


def _address(tensor: Tensor) -> int:
    return int(tensor.untyped_storage().data_ptr())


def _offsets(tensor: Tensor) -> Array:
    """Where in its storage each element of a tensor lies."""
    indices = np.indices(tuple(tensor.shape), sparse=True)
    steps = (index * stride for index, stride in zip(indices, tensor.stride(), strict=True))
    return np.asarray(sum(steps, tensor.storage_offset()))


def _tensors(value: Any) -> Iterator[Tensor]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _tensors(each)
