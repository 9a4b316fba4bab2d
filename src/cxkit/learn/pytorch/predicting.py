"""From a Stable-Baselines3 model to a `Predictor`, which takes whatever its `predict` takes.

The agent prepares the observation itself, so nothing here depends on the board.
"""

import copy
import math
from typing import Any

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.preprocessing import is_image_space

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.learn.predictor import Predictor, Shapes, StandIn
from cxkit.learn.pytorch.builder import listed
from cxkit.learn.pytorch.modules import agree, evaluating
from cxkit.learn.pytorch.operators import Tensor
from cxkit.learn.pytorch.stable_baselines import network_of
from cxkit.learn.pytorch.tracing import trace
from cxkit.learn.readings import SAMPLES
from cxkit.models.graph import Graph
from cxkit.models.model import Array

LIBRARIES = "stable_baselines3", "sb3_contrib"


def predictor_of(model: Any) -> Predictor:
    """A model, or its `policy`, checked against the original on random observations."""
    policy, name = getattr(model, "policy", model), type(model).__name__
    actions, space = policy.action_space, copy.deepcopy(policy.observation_space)
    if not isinstance(actions, spaces.Discrete):
        raise InputError(f"its actions are {actions}, not Discrete.")
    for method in (model.predict, policy.predict, policy._predict):
        if str(getattr(method, "__module__", "")).partition(".")[0] not in LIBRARIES:
            raise InputError("it chooses its moves in a way of its own.")
    parts = dict(space.items()) if isinstance(space, spaces.Dict) else {None: space}
    shapes: Shapes = {key: tuple(map(int, each.shape or ())) for key, each in parts.items()}
    space.seed(0)
    samples = np.array(
        [np.concatenate([np.ravel(p.sample()) for p in parts.values()]) for _ in range(SAMPLES)],
        np.float32,
    )
    attributes = {
        "graph": _graph_of(policy, name, shapes, samples),
        "shapes": shapes,
        "images": [key for key, each in parts.items() if is_image_space(each)],
        "observation_space": StandIn(shape=shapes.get(None)),
        "action_space": StandIn(n=int(actions.n)),
    }
    of_policy = Predictor(**attributes, epsilon=0.0)
    if model is policy:
        return of_policy
    epsilon = float(getattr(model, "exploration_rate", 0))
    return Predictor(**attributes, epsilon=epsilon, policy=of_policy)


def _graph_of(policy: Any, name: str, shapes: Shapes, samples: Array) -> Graph:
    """The graph from flat observations to Q-values or log-probabilities."""
    network, has_q_values = network_of(policy, name), not hasattr(policy, "action_net")

    def observed(rows: Tensor) -> Any:
        parts, start = {}, 0
        for key, shape in shapes.items():
            parts[key] = rows[:, start : start + math.prod(shape)].reshape(-1, *shape)
            start += math.prod(shape)
        return parts.get(None, parts)

    def forward(rows: Tensor) -> list[Tensor]:
        answer = network(observed(rows))
        return [answer if has_q_values else answer[0].log_softmax(1)]

    with evaluating(policy) as as_tensor:
        try:
            arrays, details = listed(*trace(forward, policy, as_tensor(samples[:1])))
        except NotImplementedError as error:
            raise InputError(f"it uses {error}.") from error
        seen = observed(as_tensor(samples))
        own = network(seen) if has_q_values else policy.get_distribution(seen).distribution.logits
    graph = Graph(Rules(), arrays, details | {"q_values": has_q_values})
    if not agree(graph.outputs(samples), [own.float().cpu().numpy()]):
        raise InputError("in NumPy's float32 it does not give its own outputs.")
    return graph
