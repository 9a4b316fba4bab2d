"""From a Stable-Baselines3 model to a graph that plays the moves of its `predict`."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.preprocessing import preprocess_obs

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.learn.pytorch.modules import (
    ATOL,
    RTOL,
    Input,
    checked_graph,
    evaluating,
    sample_observations,
)
from cxkit.learn.pytorch.operators import Tensor
from cxkit.models.graph import Graph

ONE_PLANE_KINDS = {(0, 2): "board", (-1, 1): "signed"}  # By the bounds of the space.
BRIGHTEST = 255


def model_graph(model: Any, rules: Rules, observation: str | None) -> Graph:
    """A model, or its `policy`, as a graph. An actor-critic's value is its critic's."""
    policy, name = getattr(model, "policy", model), type(model).__name__
    if policy.action_space != spaces.Discrete(rules.actions):
        raise InputError(
            f"this {name} cannot play {rules}: its actions are {policy.action_space}, not "
            f"Discrete({rules.actions}). Pass its own configuration."
        )
    taken = _input_of(model, policy.observation_space, rules, observation)
    network = _network_of(policy, name)
    with evaluating(policy) as as_tensor:
        normalise = _normaliser_of(model, as_tensor)

        def forward(observed: Tensor) -> Any:
            return network(normalise(observed))

        graph = checked_graph(forward, policy, name, rules, taken, as_tensor)
        samples = sample_observations(rules, taken)
        moves, _ = policy.predict(normalise(as_tensor(samples)).cpu().numpy(), deterministic=True)
    scores = graph.outputs(samples)[0]
    if not np.allclose(scores[np.arange(len(moves)), moves], scores.max(axis=1), RTOL, ATOL):
        raise InputError(
            f"{type(policy).__name__} chooses its moves in a way of its own: "
            "give as_agent a module that returns its score for each move."
        )
    graph.details["q_values"] = not hasattr(policy, "action_net")
    return graph


def _network_of(policy: Any, name: str) -> Callable[[Tensor], Any]:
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


def _input_of(model: Any, space: Any, rules: Rules, observation: str | None) -> Input:
    """The observation that a space describes, or the one that the user named if it fits."""
    name, grid = type(model).__name__, (rules.rows, rules.columns)
    shape = space.shape
    flat = [(2 * rules.cells,), (2, rules.cells)]
    if shape in [(2, *grid), (*grid, 2), *flat]:
        kinds = ["channels_last" if shape == (*grid, 2) != (2, *grid) else "planes"]
        kinds += ["channels_last"] * (shape == flat[0])
    elif shape in [(1, *grid), (*grid, 1), grid, (rules.cells,), (1, rules.cells)]:
        kinds = ["board", "own", "signed"]
    else:
        raise InputError(
            f"this {name} cannot play {rules}: it observes {shape or type(space).__name__}, not "
            f"one or two planes of {grid}. Pass its own configuration, or train it on such a Box."
        )
    choices = " or ".join(f"observation={kind!r}" for kind in kinds)
    if observation not in (None, *kinds):
        raise InputError(f"this {name} observes shape {shape}: give {choices}.")
    if isinstance(space, spaces.Box):
        bounds = space.low.min(), space.high.max()
    else:
        bounds = 0, np.max(getattr(space, "nvec", 2)) - 1
    found = ONE_PLANE_KINDS.get(bounds) if "board" in kinds else kinds[0]
    if observation is None and (found is None or bounds[1] == BRIGHTEST):
        raise InputError(
            f"this {name} observes numbers from {bounds[0]:g} to {bounds[1]:g}, which does not say "
            f"what a stone is. If it fits help(as_agent), give {choices}."
        )
    if observation is None and shape == flat[0] and not _last_saw_planes(model, rules):
        raise InputError(
            f"this {name} observes two planes in one row: for their order, give {choices}."
        )
    return Input(observation or str(found), shape)


def _last_saw_planes(model: Any, rules: Rules) -> bool:
    """False if its last observations, read as the kit's planes, are not boards."""
    seen = getattr(model, "_last_original_obs", None)
    seen = getattr(model, "_last_obs", None) if seen is None else seen
    if seen is None:
        return True
    stones = np.reshape(seen, (-1, 2, rules.rows, rules.columns)).sum(axis=1)
    floating = rules.gravity and (stones[:, :-1] > stones[:, 1:]).any()
    return bool(stones.max() <= 1 and not floating)


def _normaliser_of(model: Any, as_tensor: Callable[[Any], Tensor]) -> Callable[[Tensor], Tensor]:
    """What `VecNormalize` did to the observations in training."""
    wrapper = model.get_vec_normalize_env() if hasattr(model, "policy") else None
    if wrapper is not None and wrapper.norm_obs:
        mean = as_tensor(wrapper.obs_rms.mean)
        deviation = as_tensor(np.sqrt(wrapper.obs_rms.var + wrapper.epsilon))
        return lambda x: ((x - mean) / deviation).clamp(-wrapper.clip_obs, wrapper.clip_obs)
    raw, seen = (getattr(model, name, None) for name in ("_last_original_obs", "_last_obs"))
    if raw is not None and seen is not None and not np.array_equal(raw, seen):
        raise InputError(
            f"this {type(model).__name__} was trained under VecNormalize, whose statistics it "
            "does not hold: load it with env=VecNormalize.load(path, env)."
        )
    return lambda x: x
