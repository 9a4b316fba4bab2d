"""From a Stable-Baselines3 model to a graph that plays the moves of its `predict`."""

import gc
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.on_policy_algorithm import OnPolicyAlgorithm
from stable_baselines3.common.preprocessing import is_image_space, preprocess_obs
from torch.fx.node import map_aggregate

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.learn.pytorch.heads import Network
from cxkit.learn.pytorch.modules import ATOL, RTOL, checked_graph, evaluating
from cxkit.learn.pytorch.operators import Tensor
from cxkit.learn.readings import OWN_FUNCTION, RANGES, Reading, name_the_reading, readings
from cxkit.models.graph import Graph
from cxkit.models.model import Array
from cxkit.models.observations import ObservationKind


def model_graph(given: Any, rules: Rules, observation: ObservationKind | None) -> Graph:
    """A model, or its `policy`, as a graph. An actor-critic's value is its critic's."""
    policy, name = getattr(given, "policy", given), type(given).__name__
    if policy.action_space != spaces.Discrete(rules.actions):
        raise InputError(
            f"this {name} cannot play {rules}: its actions are {policy.action_space}, not "
            f"Discrete({rules.actions}). Pass its own configuration."
        )
    space = policy.observation_space
    in_dict = isinstance(space, spaces.Dict) and set(space) == {"observation", "action_mask"}
    if in_dict and callable(observation):
        raise InputError(f"this {name} observes PettingZoo's dict: name its observation.")
    space = space["observation"] if in_dict else space
    named = observation or getattr(space, "cxkit_observation", None)  # See `Observer`.
    taken = _reading_of(space, name, rules, named)._replace(in_dict=in_dict)
    forward, samples = network_of(policy, name), taken.samples(rules)
    model = _model_of(policy) if given is policy else given
    if model is None and observation is None:
        cause = f"this {name} has no model to say how its observations were scaled. If they weren't"
        raise name_the_reading(cause, [taken])
    with evaluating(policy) as as_tensor:
        normalise = _normaliser_of(model, samples, as_tensor)

        def prepare(x: Any) -> Any:
            return normalise(x if taken.shape == space.shape else x.permute(0, 3, 1, 2))

        network = Network(lambda x: forward(prepare(x)), name, rules, taken)
        graph = checked_graph(network, policy, as_tensor)
        seen = map_aggregate(prepare(network.input(as_tensor(samples))), lambda x: x.cpu().numpy())
        moves, _ = policy.predict(dict(seen) if in_dict else seen, deterministic=True)
    scores = graph.outputs(samples)[0]
    if not np.allclose(scores[np.arange(len(moves)), moves], scores.max(axis=1), RTOL, ATOL):
        raise InputError(
            f"{type(policy).__name__} chooses its moves in a way of its own: "
            "give as_agent a module that returns its score for each move."
        )
    graph.details["q_values"] = not hasattr(policy, "action_net")
    return graph


def network_of(policy: Any, name: str) -> Callable[[Tensor], Any]:
    """The function from observations to Q-values, or to logits and values."""
    if hasattr(policy, "q_net"):
        return lambda observed: policy.q_net(observed)
    if hasattr(policy, "quantile_net"):
        return lambda observed: policy.quantile_net(observed).mean(dim=1)
    if hasattr(policy, "lstm_actor") or not hasattr(policy, "mlp_extractor"):
        raise InputError(
            f"cannot convert {name}, whose policy is recurrent or of an unknown kind: "
            "use PPO, MaskablePPO, A2C, TRPO, DQN or QRDQN."
        )

    def actor_and_critic(observed: Tensor) -> tuple[Tensor, Tensor]:
        x = preprocess_obs(observed, policy.observation_space, policy.normalize_images)
        actor = policy.mlp_extractor.forward_actor(policy.pi_features_extractor(x))
        critic = policy.mlp_extractor.forward_critic(policy.vf_features_extractor(x))
        return policy.action_net(actor), policy.value_net(critic).clamp(-1, 1)

    return actor_and_critic


def _reading_of(
    space: Any, name: str, rules: Rules, observation: ObservationKind | None
) -> Reading:
    """The only reading with the space's shape and range, or the one that the user named."""
    tried = readings(rules, observation)
    fitting = [each for each in tried if each.shape == space.shape]
    if is_image_space(space):
        if not callable(observation):
            raise InputError(
                f"this {name} observes an image, in which a stone may be 1 or 255: give "
                "observation=lambda planes: 255 * planes, or the function that drew its images."
            )
        channels, *size = space.shape  # The library moves an image's channels to the front.
        fitting = fitting or [each for each in tried if each.shape == (*size, channels)]
    if not fitting:
        raise InputError(
            f"this {name} cannot play {rules}: it observes {space.shape or type(space).__name__}, "
            f"not {tried[0].shape}. Pass its own configuration, or give observation= the name of "
            f"what it saw, or {OWN_FUNCTION}."
        )
    if isinstance(space, spaces.Box):
        low, high = space.low.min(), space.high.max()
    else:
        low, high = 0, np.max(getattr(space, "nvec", 2)) - 1
    cause = f"this {name} observes numbers from {low:g} to {high:g} in shape {space.shape}"
    if observation is not None:
        samples = fitting[0].samples(rules)
        if samples.min() < low or samples.max() > high:
            raise InputError(f"{cause}, and this observation has others: name the one that it saw.")
        return fitting[0]
    exact = [each for each in fitting if RANGES[str(each.observation)] == (low, high)]
    if len(exact) != 1:
        raise name_the_reading(
            f"{cause}, which does not say how a board is shown", exact or fitting
        )
    return exact[0]


def _model_of(policy: Any) -> Any:
    """The model that holds a policy, if it still exists. Only it knows of `VecNormalize`."""
    models = (each for each in gc.get_objects() if BaseAlgorithm in type(each).__mro__)
    return next((each for each in models if getattr(each, "policy", None) is policy), None)


def _normaliser_of(
    model: Any, samples: Array, as_tensor: Callable[[Any], Tensor]
) -> Callable[[Tensor], Tensor]:
    """What `VecNormalize` did to the observations in training."""
    wrapper = model and model.get_vec_normalize_env()
    if wrapper is not None and wrapper.norm_obs and isinstance(wrapper.obs_rms, dict):
        raise InputError("cannot convert VecNormalize of a dict: train with norm_obs=False.")
    if wrapper is None:
        lacks_statistics = model is not None and _was_normalised(model, samples)
    else:  # A new wrapper's count starts just above 0.
        lacks_statistics = wrapper.norm_obs and wrapper.obs_rms.count < 1 <= model.num_timesteps
    if lacks_statistics:
        raise InputError(
            f"this {type(model).__name__} was trained under VecNormalize or another scaling, "
            "which it does not hold: load it with env=VecNormalize.load(path, env), "
            "or give that scaling as the observation function."
        )
    if wrapper is None or not wrapper.norm_obs:
        return lambda x: x
    mean = as_tensor(wrapper.obs_rms.mean)
    deviation = as_tensor(np.sqrt(wrapper.obs_rms.var + wrapper.epsilon))
    return lambda x: ((x - mean) / deviation).clamp(-wrapper.clip_obs, wrapper.clip_obs)


def _was_normalised(model: Any, samples: Array) -> bool:
    """Whether a model that was saved without its `VecNormalize` shows that it had one.

    A saved model names no wrappers. It may hold its last input, which is then one that no board
    gives. And an on-policy model keeps an "original" observation only under that wrapper.
    """
    if (last := model._last_obs) is None:
        return isinstance(model, OnPolicyAlgorithm) and model._last_original_obs is not None
    last = last["observation"] if isinstance(last, dict) else last
    if (samples % 1).any():
        return not all(map(model.observation_space.contains, last))
    return bool((last % 1).any())
