"""Positions from random play, made with `Position` alone."""

from cxkit.board import Position


def random_game(rules, rng):
    """The unfinished positions of a game in which wins are often left untaken."""
    position = Position.from_moves((), rules)
    while not position.is_over:
        yield position
        position = position.play(rng.choice(position.legal_moves))


def random_position(stones, rng, rules=None):
    """An unfinished position with exactly so many stones. A game that ends sooner is dropped."""
    while True:
        position = Position.from_moves((), rules)
        while position.ply < stones and not position.is_over:
            position = position.play(rng.choice(position.legal_moves))
        if not position.is_over:
            return position


def after_random_moves(count, rng, rules=None):
    """The position after so many random moves, without those that would end the game."""
    position = Position.from_moves((), rules)
    for _ in range(count):
        child = position.play(rng.choice(position.legal_moves))
        position = position if child.is_over else child
    return position
