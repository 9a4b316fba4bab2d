"""Saying in an agent's log that it did less than it was asked to."""

import sys

_stones_when_last_seen: dict[str, int] = {}


def tell_once(cause: str, message: str, stones: int) -> None:
    """Print a message, unless one of the same cause was printed earlier in this game.

    `stones` is the number on the board. Fewer than the last time means that a new game has begun.
    """
    if cause not in _stones_when_last_seen or stones < _stones_when_last_seen[cause]:
        print(message, file=sys.stderr)
    _stones_when_last_seen[cause] = stones
