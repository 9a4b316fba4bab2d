"""A stack of layers as a graph: the kit's own MLPs, and model files of the kind "network"."""

from typing import Any

import numpy as np

from cxkit.board.rules import Rules
from cxkit.models.archive import Arrays
from cxkit.models.graph import Graph, convolution_patches


def graph_of_layers(rules: Rules, weights: Arrays, details: dict[str, Any]) -> Graph:
    """`details` has an `encoding`, and `layers`: each an operation with its plain arguments.

    Layer n keeps its arrays as `n.weight` and `n.bias`. The last gives a logit for each action and
    perhaps one more output, whose tanh is the value.
    """
    details, space, width = dict(details), (rules.rows, rules.columns), 0
    observation, layers = details.pop("encoding"), details.pop("layers")
    steps: list[Any] = []
    arrays: Arrays = {}

    def add(operation: str, arguments: dict[str, Any], source: int = 0, **own: Any) -> int:
        steps.append([operation, [source or len(steps)], arguments])
        arrays.update({f"{len(steps)}.{name}": array for name, array in own.items()})
        return len(steps)

    for number, (name, arguments) in enumerate(layers):
        weight, bias = weights.get(f"{number}.weight"), weights.get(f"{number}.bias")
        if name == "flatten":
            add("reshape", {"shape": [1, -1]})
        elif weight is None:
            add(name, {"axis": 2} if "softmax" in name else arguments)
        elif name == "linear":
            add(name, {}, weight=weight, bias=bias)
            width = weight.shape[1]
        else:
            patches = convolution_patches(space, weight.shape[2:], **arguments, dilation=(1, 1))
            space, matrix = patches.shape[:2], weight.transpose(2, 3, 1, 0).reshape(-1, len(weight))
            shape = [1, len(weight), *space]
            add(name, {"shape": shape}, patches=patches.ravel(), weight=matrix, bias=bias)
    outputs = [last := len(steps)]
    if width > rules.actions:
        outputs = [add("gather", {}, last, index=np.arange(rules.actions))]
        add("gather", {}, last, index=np.array([rules.actions]))
        outputs.append(add("tanh", {}))
    shape = [1, 2, rules.rows, rules.columns] if observation == "planes" else [1, -1]
    details |= {"observation": observation, "shape": shape, "steps": steps, "outputs": outputs}
    return Graph(rules, arrays, details)
