"""An agent from the user's own policy over the learning environments' observations."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cxkit.board.helpers import legal_moves
from cxkit.board.protocol import Agent, Configuration, Observation, field
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.models.encodings import planes
from cxkit.models.model import Floats, own_view
from cxkit.search.thoughts import Thought, report


def observe(board: Any, mark: int, rules: Rules) -> Floats:
    """A flat board as the environments show it: shape (2, rows, columns), `mark`'s stones first."""
    observation: Floats = planes(own_view(np.array([board]), np.array([mark])), rules)[0]
    return observation


def policy_agent(policy: Callable[[Floats], Any]) -> Agent:
    """`policy(observation)` gives a move, or a score for each. The move played is always legal."""

    def agent(obs: Observation, config: Configuration) -> int:
        rules, moves = Rules.of(config), legal_moves(obs, config)
        answer = np.ravel(policy(observe(field(obs, "board"), field(obs, "mark"), rules)))
        if answer.dtype.kind not in "iuf" or len(answer) not in (1, rules.actions):
            raise SpecError(
                f"the policy returned {answer.tolist()!r}: "
                f"return one move, or {rules.actions} scores."
            )
        if len(answer) == rules.actions:
            best = moves[answer[moves].argmax()]
            figures = {"score": dict(zip(moves, answer[moves].tolist(), strict=True))}
            thought = Thought("policy", best, figures)
            report(field(obs, "board"), field(obs, "mark"), lambda position, deadline: thought)
            return best
        return min(moves, key=lambda move: abs(move - float(answer[0])))

    vars(agent)["made_by"] = "policy_agent", {"policy": policy}
    return agent
