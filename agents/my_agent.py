"""Your agent. Edit it, then:

cxkit evaluate agents/my_agent.py win-or-block --games 1000
cxkit export agents/my_agent.py -o submission.py
cxkit check submission.py
"""

from cxkit.board import Configuration, Observation, Position


def my_agent(obs: Observation, config: Configuration) -> int:
    """Win if possible; else avoid losing at once; else keep to the middle."""
    position = Position.from_observation(obs, config)

    def merit(move: int) -> tuple[bool, bool, float]:
        after = position.play(move)
        loses = any(after.play(reply).winner for reply in after.legal_moves)
        off_centre = abs(move % position.rules.columns - (position.rules.columns - 1) / 2)
        return after.winner is not None, not loses, -off_centre

    return max(position.legal_moves, key=merit)
