"""Perfect play in a style of your own. Change the style: the solver overrules only its errors."""

from cxkit.agents import with_solver
from cxkit.board import Configuration, Observation, Position, windows


def attacker(obs: Observation, config: Configuration) -> int:
    """Make as many threats as possible, so that the opponent has the most ways to go wrong."""
    position = Position.from_observation(obs, config)

    def merit(move: int) -> tuple[bool, bool, int]:
        after = position.play(move)
        lines = windows(after.grid, config)
        threats = ((lines == position.mark).sum(axis=1) == config.inarow - 1) & (lines == 0).any(1)
        return after.winner is not None, not after.winning_moves(), threats.sum()

    return max(position.legal_moves, key=merit)


agent = with_solver(attacker)
