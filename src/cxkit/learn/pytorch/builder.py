"""Building a `models.graph.Graph`, step by step."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cxkit.models.archive import Arrays
from cxkit.models.model import Array

Shape = tuple[int, ...]


@dataclass(eq=False)
class Step:
    """An operation on earlier steps, and the shape of its result for one observation."""

    operation: str
    shape: Shape
    inputs: tuple["Step", ...] = ()
    arguments: dict[str, Any] = field(default_factory=dict)
    arrays: Arrays = field(default_factory=dict)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __add__(self, other: Any) -> "Step":
        return elementwise("add", self, other)

    def __sub__(self, other: Any) -> "Step":
        return elementwise("sub", self, other)

    def __mul__(self, other: Any) -> "Step":
        return elementwise("mul", self, other)

    def __truediv__(self, other: Any) -> "Step":
        return elementwise("div", self, other)

    def __pow__(self, other: Any) -> "Step":
        return elementwise("pow", self, other)


def as_step(value: Any) -> Step:
    """A step as it is, and a number or an array as a constant. All numbers are float32."""
    if isinstance(value, Step):
        return value
    array = np.array(value, np.float32)
    return Step("constant", array.shape, arrays={"value": array})


def reshape(value: Any, shape: Shape) -> Step:
    """The same numbers in the same order."""
    x = as_step(value)
    if x.operation == "constant":
        return as_step(x.arrays["value"].reshape(shape))
    if x.operation == "reshape":
        x = x.inputs[0]
    return x if x.shape == shape else Step("reshape", shape, (x,), {"shape": list(shape)})


def gather(x: Step, index: Array) -> Step:
    """The numbers at these places of the flattened `x`, in the shape of `index`."""
    if x.operation == "reshape":
        return gather(x.inputs[0], index)
    if x.operation == "gather":
        return gather(x.inputs[0], x.arrays["index"].ravel()[index])
    if np.array_equal(index.ravel(), np.arange(x.size)):
        return reshape(x, index.shape)
    return Step("gather", index.shape, (x,), arrays={"index": np.array(index, np.int32)})


def concatenate(parts: list[Step]) -> Step:
    """All the parts' numbers in one row."""
    size = sum(part.size for part in parts)
    return parts[0] if len(parts) == 1 else Step("concatenate", (size,), tuple(parts))


def elementwise(operation: str, *operands: Any) -> Step:
    """Inputs get equally many axes, so that broadcasting leaves the batch's axis alone."""
    inputs = list(map(as_step, operands))
    shape = np.broadcast_shapes(*(x.shape for x in inputs))
    aligned = (reshape(x, (1,) * (len(shape) - len(x.shape)) + x.shape) for x in inputs)
    return Step(operation, shape, tuple(aligned))


def reduce(operation: str, x: Step, dim: int | list[int] | None) -> Step:
    """A sum, mean or extreme over some axes, or by default over all. They keep a length of 1."""
    every = range(len(x.shape))
    axes = [every[axis] for axis in ([dim] if isinstance(dim, int) else dim or every)]
    dropped = tuple(size for axis, size in enumerate(x.shape) if axis not in axes)
    step = Step(operation, dropped, (x,), {"axes": [axis + 1 for axis in axes]})
    return reshape(step, tuple(1 if axis in axes else size for axis, size in enumerate(x.shape)))


def linear(x: Step, weight: Array, bias: Array) -> Step:
    """`x @ weight + bias`."""
    arrays = {"weight": np.ascontiguousarray(weight, np.float32), "bias": bias.astype(np.float32)}
    return Step("linear", (*x.shape[:-1], weight.shape[1]), (x,), arrays=arrays)


def scale_channels(x: Step, scale: Array, shift: Array) -> Step:
    """`x * scale + shift` along axis 1. After a convolution, it is folded into the weights."""
    if x.operation == "convolution":
        weights = {"weight": x.arrays["weight"] * scale, "bias": x.arrays["bias"] * scale + shift}
        return Step(x.operation, x.shape, x.inputs, x.arguments, x.arrays | weights)
    shape = (-1,) + (1,) * (len(x.shape) - 2)
    return x * reshape(scale, shape) + reshape(shift, shape)


def listed(observation: Step, outputs: list[Step]) -> tuple[Arrays, dict[str, Any]]:
    """A graph's arrays and details, with only the steps that the outputs need."""
    numbers, stack = {observation: 0}, list(outputs)
    steps: list[Any] = []
    arrays: Arrays = {}
    while stack:
        step = stack[-1]
        if missing := [each for each in step.inputs if each not in numbers]:
            stack += missing
        elif stack.pop() not in numbers:
            numbers[step] = len(numbers)
            steps.append([step.operation, [numbers[each] for each in step.inputs], step.arguments])
            arrays |= {f"{numbers[step]}.{name}": array for name, array in step.arrays.items()}
    shape, ends = list(observation.shape), [numbers[each] for each in outputs]
    return arrays, {"shape": shape, "steps": steps, "outputs": ends}
