"""From a policy trained elsewhere to an agent. PyTorch is imported only if the policy uses it."""

import os
from dataclasses import replace
from typing import Any

from cxkit.agents.built import name_of
from cxkit.agents.policies import MAX_VALUE, Policy, policy_of
from cxkit.agents.policy_search import policy_agent
from cxkit.board.protocol import Agent, Configuration
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.files import check_writable
from cxkit.learn.readings import check_observation
from cxkit.models.file import model_bytes
from cxkit.models.graph import Graph
from cxkit.models.observations import ObservationKind
from cxkit.outputs import write_output
from cxkit.search.mcts.kernels import MAX_BATCH_SIZE
from cxkit.validation import checked_option, whole_number

BATCH_SIZE = 32


def as_agent(
    policy: Any,
    config: Configuration = None,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    observation: ObservationKind | None = None,
    vectorized: bool = False,
    batch_size: int | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Agent:
    """An agent from a policy. It plays only legal moves, pickles, and suits `cxkit.export`.

    The policy is a PyTorch module or a Stable-Baselines3 model, which becomes a NumPy network for
    the board in `config`; or a function of one observation. It returns a score for each move, a
    value from -1 to 1 for the mover, or both. A module's value may be three numbers: a win's, a
    draw's and a loss's. Without search, a function's single number is its move.

    nodes, seconds:  search with MCTS, for so many simulations or so long. It needs a value.
    observation:     what the policy sees. A function sees "planes" unless told. A network whose
                     input can be read in more than one way needs it named:
        "planes"         (2, rows, columns): the mover's stones, then the opponent's
        "channels_last"  (rows, columns, 2): the same, as PettingZoo's Connect Four has them
        "board"          (1, rows, columns): the host's 0, 1 and 2, as in Kaggle's course
        "own"            (1, rows, columns): 1 for the mover's stones and 2 for the opponent's
        "signed"         (1, rows, columns): 1 for the mover's stones and -1 for the opponent's
        a function       from planes of shape (..., 2, rows, columns) to what the policy takes
    vectorized:      the function takes a batch of observations, and answers for each.
    batch_size:      the most leaves that the search evaluates at once.
    out:             also store the network as a model file, which plays as this agent does.
    """
    nodes = None if nodes is None else checked_option("nodes", nodes, int)
    seconds = None if seconds is None else checked_option("seconds", seconds, float)
    searches = nodes is not None or seconds is not None
    if batch_size is not None and not searches:
        raise InputError("batch_size is for a search: give nodes= or seconds= too.")
    if out is not None:
        check_writable(out)
    converted = as_policy(policy, config, observation, vectorized, needs_value=searches)
    if batch_size is None:
        batch_size = BATCH_SIZE if converted.vectorized else 1
    batch_size = whole_number("batch_size", batch_size, 1, MAX_BATCH_SIZE)
    if out is not None:
        if converted.graph is None:
            raise InputError(
                f"cannot store a {type(policy).__name__}: give a PyTorch module or a "
                "Stable-Baselines3 model, or leave out `out`."
            )
        if callable(converted.observation):
            raise InputError(
                "a model file cannot hold an observation function: export the agent instead, "
                "or do that function's work in `forward`."
            )
        search = {"nodes": nodes, "seconds": seconds, "batch_size": batch_size}
        stored = replace(converted.graph, details=converted.graph.details | search)
        write_output(out, model_bytes(stored), f"as_agent {name_of(policy)}")
    return policy_agent(converted, name_of(policy), nodes, seconds, batch_size)


def as_policy(
    policy: Any,
    config: Configuration,
    observation: ObservationKind | None,
    vectorized: bool,
    *,
    needs_value: bool,
) -> Policy:
    """Anything that `as_agent` takes, or an agent that it made, as a `Policy`."""
    if observation is not None:
        check_observation(observation, Rules.of(config))
    own = policy_of(policy)
    is_network = _is_module(policy) or _is_module(getattr(policy, "policy", None))
    if vectorized and (own or is_network):
        raise InputError("vectorized is for a function: leave it out.")
    if own:
        if own.graph and observation not in (None, own.observation):
            raise InputError("this agent's network has its observation: convert the network again.")
        converted = replace(own, observation=observation or own.observation)
    elif is_network:
        converted = Policy.of_graph(_graph_of(policy, Rules.of(config), observation))
    elif callable(policy) and not isinstance(policy, type):
        converted = Policy(policy, observation or "planes", vectorized)
    else:
        kind = f"the class {policy.__name__}" if callable(policy) else f"a {type(policy).__name__}"
        raise InputError(
            f"cannot use {kind}: give a PyTorch module, a Stable-Baselines3 model, "
            "or a function of one observation."
        )
    if needs_value and converted.graph:
        check_value(converted.graph, type(policy).__name__)
    return converted


def _is_module(value: Any) -> bool:
    return hasattr(value, "register_forward_hook") and not isinstance(value, type)


def _graph_of(policy: Any, rules: Rules, observation: ObservationKind | None) -> Graph:
    if hasattr(policy, "observation_space") and hasattr(policy, "predict"):
        from cxkit.learn.pytorch.stable_baselines import model_graph

        return model_graph(policy, rules, observation)
    from cxkit.learn.pytorch.modules import module_graph

    return module_graph(policy if _is_module(policy) else policy.policy, rules, observation)


def check_value(graph: Graph, name: str) -> None:
    """Refuse now what a search could not use."""
    if not graph.has_value:
        raise InputError(
            f"{name} returned {graph.rules.actions} scores and no value, which a search needs: "
            "return (logits, value), or play without search."
        )
    if (reach := graph.details["largest_value"]) > MAX_VALUE:
        raise InputError(
            f"{name} returned a value of size {reach:.3g}: a search needs one from -1 to 1 "
            "for the mover, so end the value head with tanh."
        )
