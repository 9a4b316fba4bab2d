"""The user's policy and value in the kit's MCTS. An export with no search needs none of this."""

import functools

from cxkit.agents.built import BuiltAgent, call_name
from cxkit.agents.mcts_move import mcts_move
from cxkit.agents.policies import Policy, policy_move
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules


def policy_agent(
    policy: Policy, name: str, nodes: int | None, seconds: float | None, batch_size: int
) -> BuiltAgent:
    """An agent from a policy called `name`. It searches if it is given `nodes` or `seconds`."""
    rules = policy.graph.rules if policy.graph else None
    name = call_name("as_agent", name, nodes=nodes, seconds=seconds)
    if nodes is None and seconds is None:
        return BuiltAgent("policy", policy_move, {"policy": policy}, name, rules)
    options = {"policy": policy, "nodes": nodes, "seconds": seconds, "batch_size": batch_size}
    return BuiltAgent("policy", policy_search_move, options, name, rules)


def policy_search_move(
    obs: Observation,
    config: Configuration,
    *,
    policy: Policy,
    nodes: int | None,
    seconds: float | None,
    batch_size: int,
) -> int:
    """The move of MCTS with a policy's priors and values. It keeps its tree from move to move."""
    rules = Rules.of(config)
    policy.check_board(rules)
    evaluator = functools.partial(policy.evaluate, rules)
    return mcts_move(
        obs, config, nodes, seconds, lambda _: evaluator, owner=policy, batch_size=batch_size
    )
