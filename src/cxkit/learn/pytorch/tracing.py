"""From a module's `forward` to the steps of a graph, through `torch.export`.

PyTorch records `forward` on tensors that have a shape and no values, so a branch on the board
cannot pass unnoticed. It then rewrites the record in its core operators, which change nothing in
place. Those that do not depend on the observation are run here, once.
"""

import contextlib
import io
import operator
import traceback
import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch.fx.node import map_aggregate, map_arg

from cxkit.learn.pytorch.builder import Step, as_step
from cxkit.learn.pytorch.operators import CONVERTERS, Call, Tensor

READS_VALUES = "reads values in Python (as `if`, `.item()`, `.tolist()` and `.numpy()` do)"


class _Function(torch.nn.Module):  # type: ignore[misc]
    """A function as a module, which is what `torch.export` takes."""

    def __init__(self, function: Callable[[Tensor], list[Tensor]], owner: Any) -> None:
        super().__init__()
        self.function = function
        # PyTorch restores what a child's `forward` assigns to `self`. TorchScript cannot be one.
        self.owner = None if isinstance(owner, torch.jit.ScriptModule) else owner

    def forward(self, observed: Tensor) -> list[Tensor]:
        return self.function(observed.clone())


def trace(
    forward: Callable[[Tensor], list[Tensor]], owner: Any, example: Tensor
) -> tuple[Step, list[Step]]:
    """The observation's step and the outputs' steps. `owner` holds the weights of `forward`.

    It raises NotImplementedError, naming the cause, for what a graph cannot do.
    """
    program = _exported(_Function(forward, owner), example)
    observation = Step("observation", tuple(example.shape))
    *nodes, output = program.graph.nodes
    needed = set(output.all_input_nodes)  # Not PyTorch's assertions, nor what only they use.
    for node in reversed(nodes):
        if node in needed:
            needed.update(node.all_input_nodes)
    values: dict[Any, Any] = {}
    for node in filter(needed.__contains__, nodes):
        if node.op == "placeholder":
            values[node] = observation
        elif node.op == "get_attr":
            values[node] = operator.attrgetter(node.target)(program)
        else:
            values[node] = _result(node, values)
    return observation, [as_step(_in_numpy(values[node])) for node in output.args[0]]


def _exported(module: Any, example: Tensor) -> Any:
    try:
        # PyTorch warns of its own internals, and prints all that it had recorded when it fails.
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stderr(io.StringIO()):
            program = torch.export.export(module, (example,), strict=False)
            return program.run_decompositions().module()
    except Exception as error:  # `forward` has just run on tensors that had values.
        frames = traceback.extract_tb(error.__traceback__)
        own = [each for each in frames if not each.filename.startswith(torch.__path__[0])][-1]
        place = f"`{own.line:.80}`" if own.line else f"line {own.lineno} of {own.filename}"
        cause = f"a `forward` that {READS_VALUES}, or that torch.export cannot follow, at {place}"
        raise NotImplementedError(cause) from error


def _result(node: Any, values: dict[Any, Any]) -> Any:
    """What an operator gives: a tensor if it is the same for every board, or else a step."""
    arguments, options = map_arg((node.args, node.kwargs), values.__getitem__)
    if node.target is operator.getitem:
        results, index = arguments
        if index >= len(results):
            raise NotImplementedError("the place of a maximum, or another second result")
        return results[index]
    if not any(isinstance(values[each], Step) for each in node.all_input_nodes):
        return node.target(*arguments, **options)

    name, shown = node.target.__name__.partition(".")[0], node.meta["val"]
    first = shown[0] if isinstance(shown, list | tuple) else shown
    if not isinstance(first, torch.Tensor) or not all(type(size) is int for size in first.shape):
        raise NotImplementedError(f"a `forward` that {READS_VALUES}, or shapes that vary")
    if name not in CONVERTERS:
        raise NotImplementedError(f"the operation `{name}`")
    call = Call(name, node.target, tuple(first.shape), first.dtype)
    arguments, options = map_aggregate((arguments, options), _in_numpy)
    result = CONVERTERS[name](call, *arguments, **options)
    return [result] if first is not shown and isinstance(result, Step) else result


def _in_numpy(value: Any) -> Any:
    if not isinstance(value, torch.Tensor):
        return value
    return (value.float() if value.is_floating_point() else value).detach().cpu().numpy()
